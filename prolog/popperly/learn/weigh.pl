:- module(popperly_learn_weigh,
          [ weigh/4,                    % +Level, +MinSupport, +Sightings, -Weighed
            lifted/2                    % +Entry, -Rule
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../rules/domain').
:- use_module(extract).

/** <module> From noisy sightings to examples that a learner can take as certain

Support is support(Right, Wrong): in how many traces with a right and a wrong
final answer a triple stood. One false step nearly always spoils an answer,
while a spoilt answer says little about any one step, so the two do not count
the same.
*/

%!  weigh(+Level, +MinSupport, +Sightings, -Weighed) is det.
%   Sightings lists Triple-Support. Weighed has weighed(Entry, Support, Standing)
%   for each entry seen. At Level `ground` an entry stands alone. At `lifted` it
%   shares the standing of its gender-free rule, judged on the pooled support.
%
%   | Standing        | the claim                                            |
%   |-----------------|------------------------------------------------------|
%   | `accepted`      | is taken as true                                     |
%   | `refuted`       | stood in wrong traces only                           |
%   | `genders_clash` | gives one person two genders                         |
%   | `outweighed`    | stood in too many wrong traces                       |
%   | `too_rare`      | stood in fewer than MinSupport right traces          |
%   | `rivalled`      | has a weightier rival, and a pair has one result     |
%   | `tied`          | has a rival as weighty, and a pair has one result    |
weigh(Level, MinSupport, Sightings, Weighed) :-
    findall(Entry-Support,
            ( member(Triple-Support, Sightings),
              Support \== support(0, 0),
              instance(Triple, Entry)
            ),
            Instances),
    totals(Instances, Seen),
    findall(Claim-Support, ( member(Entry-Support, Seen), claim(Level, Entry, Claim) ), Claims),
    totals(Claims, Pooled),
    standings(Pooled, MinSupport, Standings),
    maplist(weighed(Level, Standings), Seen, Weighed).

totals(Pairs, Totals) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(total, Groups, Totals).

total(Key-Supports, Key-Total) :-
    foldl(add, Supports, support(0, 0), Total).

add(support(Right1, Wrong1), support(Right2, Wrong2), support(Right, Wrong)) :-
    Right is Right1 + Right2,
    Wrong is Wrong1 + Wrong2.

claim(Level, Entry, Claim) :-
    \+ genders_clash(Entry),
    (   Level == lifted
    ->  lifted(Entry, Claim)
    ;   Claim = Entry
    ).

genders_clash(compose(_, Second, Result)) :-
    word(Second, _, Gender1),
    word(Result, _, Gender2),
    Gender1 \== Gender2,
    Gender1 \== any,
    Gender2 \== any.

%!  lifted(+Entry, -Rule) is det.
%   Rule is Entry without its genders.
lifted(compose(A, B, C), compose(First, Second, Result)) :-
    maplist(kind, [A, B, C], [First, Second, Result]).

kind(Word, Kind) :-
    once(word(Word, Kind, _)).

standings(Pooled, MinSupport, Standings) :-
    map_list_to_pairs(premises, Pooled, Keyed),
    group_pairs_by_key(Keyed, Groups),
    findall(Claim-Standing,
            ( member(_-Group, Groups),
              select(Claim-Support, Group, Rivals),
              once(standing(Standing, Support, Rivals, MinSupport))
            ),
            Pairs),
    list_to_assoc(Pairs, Standings).

premises(compose(First, Second, _)-_, First-Second).

standing(refuted,    support(0, _), _, _).
standing(outweighed, Support, _, _)         :- weight(Support, Weight), Weight =< 0.
standing(too_rare,   support(Right, _), _, Min) :- Right < Min.
standing(rivalled,   Support, Rivals, Min)  :- rival(>, Support, Rivals, Min).
standing(tied,       Support, Rivals, Min)  :- rival(=, Support, Rivals, Min).
standing(accepted,   _, _, _).

weight(support(Right, Wrong), Weight) :-
    Weight is 2 * Right - Wrong.

rival(Order, Support, Rivals, MinSupport) :-
    declared(single_valued),
    weight(Support, Weight),
    member(_-Rival, Rivals),
    Rival = support(Right, _),
    Right >= MinSupport,
    weight(Rival, RivalWeight),
    compare(Order, RivalWeight, Weight).

weighed(Level, Standings, Entry-Support, weighed(Entry, Support, Standing)) :-
    (   claim(Level, Entry, Claim)
    ->  get_assoc(Claim, Standings, Standing)
    ;   Standing = genders_clash
    ).
