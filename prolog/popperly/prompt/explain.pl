:- module(popperly_explain,
          [ explanation/2,              % +JudgedStep, -Text
            evidence_sentence/2,        % +JudgedStep, -Sentence
            step_text/2,                % +Step, -Text
            fact_text/2,                % +Fact, -Text
            wording/2,                  % +Fact, -Text
            relation_phrase/2,          % +Relation, -Phrase
            filled/3                    % +Template, +Slots, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/domain').

/** <module> Facts and reasons in words
*/

%!  fact_text(+Fact, -Text) is det.
%   Fact as the domain's sentence, without a full stop.
fact_text([A, other, B], Text) :-
    !,
    atomic_list_concat([B, ' and ', A, ' are related in a way that has no word'], Text).
fact_text([A, Relation, B], Text) :-
    once(wording([A, Relation, B], Text)).

%!  wording(+Fact, -Text) is multi.
%   Text says Fact in one of the domain's ways, the usual one first.
wording([A, Relation, B], Text) :-
    (   declared(sentence(Template))
    ;   declared(reading(Template))
    ;   declared(reading(Template, Relation))
    ),
    relation_phrase(Relation, Phrase),
    filled(Template, [a-A, b-B, r-Phrase], Text).

%!  relation_phrase(+Relation, -Phrase) is det.
%   What stands for Relation in a sentence.
relation_phrase(Relation, Phrase) :-
    (   declared(phrase(Relation, Text))
    ->  atom_string(Phrase, Text)
    ;   spelling(Relation, Spelled)
    ->  Phrase = Spelled
    ;   Phrase = Relation
    ).

%!  filled(+Template, +Slots, -Text) is det.
%   Template with each {key} replaced by its value in Slots, in one pass.
filled(Template, Slots, Text) :-
    split_string(Template, "{}", "", Parts),
    fill(Parts, Slots, Pieces),
    atomic_list_concat(Pieces, Text).

fill([Last], _, [Last]) :- !.
fill([Literal, Name|Parts], Slots, [Literal, Value|Pieces]) :-
    atom_string(Key, Name),
    memberchk(Key-Value, Slots),
    fill(Parts, Slots, Pieces).

%!  explanation(+JudgedStep, -Text) is det.
%   Why the step got its verdict, as one sentence without a full stop.
explanation(judged(_, _, Fact, Verdict, Reason), Text) :-
    once(phrase(( reason(Reason, Fact), slip(Verdict) ), Pieces)),
    atomic_list_concat(Pieces, Text).

reason(given, _) --> ['taken as given'].
reason(unread, _) --> ['no fact could be read here'].
reason(not_two_premises, _) --> ['the paper\'s method judges only steps that cite two others'].
reason(stranger(Person), _) --> [Person, ' is not in the story'].
reason(missing_step(N), _) --> ['it cites step ', N, ', which does not come before it'].
reason(unread_premise(N), _) --> ['it cites step ', N, ', which could not be read'].
reason(unlinked, [A, _, B]) --> ['the steps it cites do not link ', A, ' and ', B].
reason(told(_, _), _) --> ['the story says so'].
reason(implied, _) --> ['it follows from what the story says'].
reason(near(_), _) --> ['a passage speaks of both, but no relation could be read in it'].
reason(denied(_), _) --> ['the story denies it'].
reason(unsaid, [A, _, B]) --> ['no sentence was found that relates ', A, ' and ', B].
reason(misread(_, Truth), _) --> ['the story says that '], fact(Truth).
reason(conflict([], _), _) --> ['it cannot be true'].
reason(conflict(Rivals, told(_, _)), _) -->
    ['the story says so, but it cannot hold together with '], rivals(Rivals).
reason(conflict(Rivals, _), _) --> ['it cannot hold together with '], rivals(Rivals).
reason(unmeasured, _) --> ['it rests on a step that is not sound'].
reason(underived, [A, _, B]) --> ['the rules derive nothing between ', A, ' and ', B].
reason(follows([]), _) --> ['its premises cannot hold together'].
reason(follows(Results), [A, _, B]) --> ['by its premises, '], facts(Results, A, B).
reason(rule(First, Second, []), _) -->
    ['no rule composes '], relation(First), [' with '], relation(Second).
reason(rule(_, _, Results), Fact) -->
    { once(declared(sentence(Template))), \+ sub_string(Template, _, _, _, "'s {r}") },
    reason(follows(Results), Fact).
reason(rule(First, Second, Results), [A, _, _]) -->
    [A, '\'s '], relation(First), ['\'s '], relation(Second),
    [' is ', A, '\'s '], alternatives(Results).

slip(violation(direction_rev, _)) --> ['; the step has it the wrong way round'].
slip(violation(missing_inv, _)) --> ['; the step used a premise without turning it round'].
slip(_) --> [].

fact(Fact) --> { fact_text(Fact, Text) }, [Text].

facts([Only], A, B) --> fact([A, Only, B]).
facts([First|Others], A, B) --> fact([A, First, B]), [', or '], facts(Others, A, B).

rivals([Only]) --> rival(Only).
rivals([First|Others]) --> rival(First), [' and '], rivals(Others).

rival(step(N)) --> ['step ', N].
rival(story(Sentence)) --> ['"', Sentence, '"'].
rival(gender(Person, Gender)) --> [Person, ' being ', Gender].

%!  evidence_sentence(+JudgedStep, -Sentence) is semidet.
%   The story's Sentence behind a stated step, or against it.
evidence_sentence(judged(_, _, _, _, Reason), Sentence) :-
    evidence(Reason, Sentence).

evidence(told(Sentence, _), Sentence).
evidence(denied(Sentence), Sentence).
evidence(near(Sentence), Sentence).
evidence(misread(Sentence, _), Sentence).
evidence(conflict(_, Reason), Sentence) :- evidence(Reason, Sentence).

%!  step_text(+Step, -Text) is det.
%   Step as a line of a trace.
step_text(step(N, Source, Fact), Text) :-
    (   Source = from(Cites)
    ->  atomic_list_concat(Cites, ', ', Numbers),
        atom_concat('from ', Numbers, Tag)
    ;   Tag = Source
    ),
    fact_text(Fact, Sentence),
    format(atom(Text), "~d. [~w] ~w.", [N, Tag, Sentence]).

relation(other) --> ['relative that has no word'].
relation(Relation) --> { relation_phrase(Relation, Word) }, [Word].

alternatives([Only]) --> relation(Only).
alternatives([First|Others]) --> relation(First), [' or '], alternatives(Others).
