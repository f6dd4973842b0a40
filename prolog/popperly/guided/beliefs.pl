:- module(popperly_guided_beliefs,
          [ scored_belief/3,            % +Chances, +Nothing, -Scored
            written_belief/2,           % +Fact, -Belief
            survey/3,                   % +Text, +Names, -Survey
            trusted/3                   % +Beliefs, +Strength, -Facts
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module('../english/names').
:- use_module('../english/story/narrative').
:- use_module('../rules/domain').
:- use_module('../verify/story').

/** <module> What a reader made of a passage

A _belief_ is belief(Costs, Silence, Genders). Costs lists Fact-Cost for rival
facts, cheapest first, of which one may be taken. Silence is the cost of taking
none. Genders lists (Person-Gender)-Support. All are in nats.

Facts are free of gender here, so that a wrong "her brother" for a sister loses
no link. Genders are weighed apart, over the whole story.
*/

rivals(4).                              % facts kept for one line
silence(5.0).                           % at most, to take nothing from a model's line
most_for_gender(3.0).                   % that one line can say about a gender
reversal(2.0).                          % of a written fact

% What it costs to overrule the grammar.
grammar(plain, 9.0).
grammar(loose, 2.0).
grammar(guess, 1.0).
grammar(cue, 9.0).
grammar(hint, 2.0).

%!  scored_belief(+Chances, +Nothing, -Scored) is det.
%   Chances lists Fact-LogProbability, and Nothing is that of the line "none".
%   A fact and its converse pool theirs, in the
%   likelier direction. Scored is Belief-Said, with the best fact in its likeliest word.
scored_belief(Chances, Nothing, belief(Costs, Silence, Genders)-Said) :-
    sort(2, @>=, Chances, Ranked),
    map_list_to_pairs(undirected, Ranked, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(pooled, Groups, Pools),
    sort(1, @>=, Pools, [Likeliest|Others]),
    rivals(Few),
    findall(Fact-Cost,
            ( limit(Few, member(pool(Mass-_, Fact, _), [Likeliest|Others])),
              Cost is max(-log(max(Mass, 1.0e-300)), 0.0)
            ),
            Costs),
    Likeliest = pool(_, Best, Said),
    silence(Most),
    Costs = [_-Least|_],
    (   -Nothing < Least
    ->  Silence is max(-Nothing, 0.0), Genders = []
    ;   Silence is max(min(-Nothing, Most), min(Least + 1, 2 * Most)),
        turned(Best, Converse),
        foldl(leaning(Chances), [Best, Converse], Genders, [])
    ).

undirected(Worded-_, Key) :-
    without_gender(Worded, Fact),
    Fact = [A, _, B],
    (   A @< B
    ->  Key = Fact
    ;   turned(Fact, Key)
    ).

pooled(_-Wordings, pool(Mass-Top, Fact, Said)) :-
    Wordings = [Said-Top|_],
    without_gender(Said, Fact),
    aggregate_all(sum(exp(Chance)), member(_-Chance, Wordings), Mass).

leaning(Chances, [A, Kind, B], Genders, Rest) :-
    findall(Gender-Chance,
            ( word(Word, Kind, Gender), Gender \== any, memberchk([A, Word, B]-Chance, Chances) ),
            Found),
    most_for_gender(Most),
    findall((B-Gender)-Support,
            ( aggregate_all(min(Chance), member(_-Chance, Found), Least),
              member(Gender-Own, Found),
              Support is min(Own - Least, Most)
            ),
            Genders, Rest).

%!  written_belief(+Fact, -Belief) is det.
%   From a fact that a model wrote, which may be the wrong way round.
written_belief([A, Word, B], belief([[A, Kind, B]-0.0|Reversed], Silence, Genders)) :-
    once(word(Word, Kind, Gender)),
    findall([B, Kind, A]-Cost, ( \+ converse(Kind, Kind), reversal(Cost) ), Reversed),
    findall((B-Gender)-Support, ( Gender \== any, most_for_gender(Support) ), Genders),
    silence(Silence).

%!  survey(+Text, +Names, -Survey) is det.
%   Survey is survey(Names, Beliefs, Passages): the names as facts spell them, what the
%   grammar reads in the story, and where a model might.
survey(Text, Written, survey(Names, Beliefs, Passages)) :-
    maplist(plain_name, Written, Names),
    read_passages(Text, Names, Story, Passages),
    findall(Belief, told(Story, Belief), Beliefs).

%!  trusted(+Beliefs, +Strength, -Facts) is det.
%   The best facts of a model, and the grammar's that are at least of Strength.
trusted(Beliefs, Strength, Facts) :-
    grammar(Strength, Least),
    findall(Fact,
            ( member(belief([Fact-Cost|Rivals], Silence, _), Beliefs),
              ( Rivals == [] -> Silence >= Least ; Cost < Silence )
            ),
            Facts).

told(Story, belief([Fact-0.0], Cost, Genders)) :-
    story_reading(Story, Worded, _, Strength),
    grammar(Strength, Cost),
    without_gender(Worded, Fact),
    Worded = [_, Word, Person],
    findall((Person-Gender)-Cost, ( once(word(Word, _, Gender)), Gender \== any ), Genders).
told(Story, belief([], 0.0, [Cue-Support])) :-
    (   story_cues(Story, Cues), grammar(cue, Support)
    ;   story_hints(Story, Cues), grammar(hint, Support)
    ),
    member(Cue, Cues).

without_gender([A, Word, B], [A, Kind, B]) :-
    once(word(Word, Kind, _)).

turned([A, Kind, B], [B, Inverse, A]) :-
    once(converse(Kind, Inverse)).
