:- module(popperly_wrong_answer,
          [ contradicts/5,              % +Judged, +Story, +Claim, +Open, -Expected
            answer_fault/5              % +Judged, +Story, +Claim, +Expected, -Step
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../derive/path').
:- use_module('../rules/domain').
:- use_module(diagnose).
:- use_module(effort).
:- use_module(grounds).
:- use_module(inferences).
:- use_module(repair).

/** <module> A wrong answer, judged as the last step of its trace

A Claim is the model's answer, as a fact.
*/

%!  contradicts(+Judged, +Story, +Claim, +Open, -Expected) is semidet.
%   Claim is none of the relations that are Open, even without the genders that were
%   only presumed. Expected are those relations, so worded.
contradicts(Judged, Story, Claim, Open, Expected) :-
    Claim = [_, Word, B],
    trace_genders(Judged, Story, Genders),
    (   memberchk(B-_, Genders)
    ->  Expected = Open
    ;   findall(Kind, ( member(Relation, Open), kind(Relation, Kind) ), Kinds),
        list_to_set(Kinds, Expected)
    ),
    \+ ( member(Relation, Expected), ( agrees(Word, Relation) ; loosely(Word, Relation) ) ).

kind(Relation, Kind) :-
    (   word(Relation, Found, _)
    ->  Kind = Found
    ;   Kind = Relation
    ).

%!  answer_fault(+Judged, +Story, +Claim, +Expected, -Step) is semidet.
%   Step is the answer as a judged step. Fails where a violation before it explains
%   it, so that one slip counts once.
answer_fault(Judged, Story, Claim, Expected, judged(N, from(Cites), Claim, Verdict, Reason)) :-
    \+ explained(Judged, Claim),
    maplist(arg(1), Judged, Numbers),
    max_list(Numbers, Last),
    N is Last + 1,
    trace_genders(Judged, Story, Genders),
    reverse(Judged, Earlier),
    Verdict = violation(_, _),
    new_budget(Budget),
    (   afforded(Budget,
                 ( surroundings(Story, Judged, Around),
                   judge_inference([], Claim, Earlier, known(Genders, Around), Cites, Found, Reason)
                 ),
                 done),
        Found = Verdict
    ->  true
    ;   claim_verdict(claim(Claim, Expected, []), Found),
        Found = Verdict, Cites = [], Reason = follows(Expected)
    ).

% A violation is on the way between the two people, or a step about them rests on it.
explained(Judged, [A, _, B]) :-
    Fault = judged(_, _, Fact, violation(_, _), _),
    append(_, [Fault|Later], Judged),
    (   Fact = [X, _, Y],
        member(Take, [accepted, written]),
        convlist(Take, Judged, Facts),
        shortest_path(Facts, A, B, Path),
        people(Path, People),
        subtract([X, Y], People, [])
    ;   dependents(Fault, Later, Dependents),
        member(judged(_, _, Resting, _, _), [Fault|Dependents]),
        other_end(Resting, A, B)
    ),
    !.

written(judged(_, stated, [A, Word, B], _, _), [A, Word, B]).
