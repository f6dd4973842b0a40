:- module(popperly_graph_answers,
          [ grounded/2,                 % +JudgedStep, -Fact
            answered/3,                 % +Query, +Given, -Fact
            graph_answer/5              % +Facts, +Options, -Own, -Answer, -Grounds
          ]).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../rules/domain').
:- use_module('../verify/grounds').
:- use_module(entailment).
:- use_module(laws).

/** <module> The answer to a question about a graph

A query is [A, B] for a relation, or a fact with `?` for the thing that is asked for.
An answer is a relation, or thing(Name). Several may be true at once.
*/

%!  grounded(+JudgedStep, -Fact) is semidet.
%   An answer may rest on a stated step, or on an inference that the story bears out.
grounded(Step, Fact) :-
    (   Step = judged(_, from(_), Said, ok, Reason)
    ->  memberchk(Reason, [told(_, _), implied]), Fact = Said
    ;   accepted(Step, Fact)
    ).

%!  graph_answer(+Facts, +Options, -Own, -Answer, -Grounds) is det.
%   Own and Answer are lists of at most one. The model's Own answer stands if it
%   follows, and else the surest does. Grounds is proved(Proof, Doubts), or `none`.
graph_answer(Facts, Options, Own, Answer, Grounds) :-
    option(query(Query), Options, []),
    option(answer(Given), Options, []),
    findall(Said, said(Query, Given, Said), Own),
    (   (   Own = [Found]
        ;   further(Query, Facts, Found)
        ;   true
        ),
        asked(Query, Fact, Found),
        follows(Facts, Fact, Doubts, Proof)
    ->  Answer = [Found], Grounds = proved(Proof, Doubts)
    ;   Answer = Own, Grounds = none
    ).

%!  answered(+Query, +Given, -Fact) is semidet.
%   What an answer line claims, where it answers the question.
answered(Query, Given, Fact) :-
    said(Query, Given, Answer),
    once(asked(Query, Fact, Answer)).

asked([A, B], [A, Relation, B], Relation).
asked([A, Relation, ?], [A, Relation, B], thing(B)) :- A \== (?).
asked([?, Relation, B], [A, Relation, B], thing(A)).

said(Query, Given, Answer) :-
    (   atom(Given), Given \== []
    ->  (   Query = [_, _, _]
        ->  ( spelling(Given, Name) -> true ; Name = Given ),       % named as a relation is
            Answer = thing(Name)
        ;   Answer = Given
        )
    ;   Query == []
    ->  Given = [_, Answer, _]
    ;   once(asked(Query, Given, Answer))
    ).

% Of several things, one that takes an inference is what a chain of steps was after.
further(Query, Facts, thing(Thing)) :-
    asked(Query, Fact, thing(Thing)),
    findall(Thing, ( entailed(Facts, Fact, Doubts, derived(_, _)), likely(Doubts) ), Things),
    last(Things, Thing).
