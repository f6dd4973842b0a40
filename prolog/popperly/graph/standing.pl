:- module(popperly_graph_standing,
          [ graph_standing/4            % +Judged, +Options, -All, -Standing
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../derive/proof').
:- use_module(answers).
:- use_module(entailment).
:- use_module(judging).

/** <module> How a trace's answer stands, in a graph domain

Only sure rules and supported premises verify an answer, and only a sure rival faults it.
*/

%!  graph_standing(+Judged, +Options, -All, -Standing) is det.
%   Standing is `verified` or unchecked(Why), as status.pl has them. All is Judged,
%   and the answer as one more step where it is at fault and no other step is.
graph_standing(Judged, Options, All, Standing) :-
    (   claimed(Judged, Options, Claim)
    ->  convlist(grounded, Judged, Facts),
        include(supported(Judged), Facts, Supported),
        once(standing(Judged, Facts, Supported, Claim, Standing)),
        (   Standing \== verified,
            answer_fault(Judged, Options, Claim, Fault)
        ->  append(Judged, [Fault], All)
        ;   All = Judged
        )
    ;   All = Judged,
        (   option(query(_), Options) -> Why = no_answer ; Why = no_question ),
        Standing = unchecked(Why)
    ).

% With no question asked, a trace answers with its last inference.
claimed(Judged, Options, Claim) :-
    option(answer(Given), Options, []),
    (   option(query(Query), Options)
    ->  answered(Query, Given, Claim)
    ;   Given = [_, _, _]
    ->  Claim = Given
    ;   reverse(Judged, Latest),
        Claim = [_, Relation, _],
        memberchk(judged(_, from(_), Claim, _, _), Latest),
        memberchk(Given, [[], Relation])
    ).

supported(Judged, Fact) :-
    member(Step, Judged),
    Step = judged(_, _, Fact, ok, _),
    grounded(Step, Fact),
    !.

standing(_, _, Supported, Claim, Standing) :-
    follows(Supported, Claim, Doubts, _),
    (   Doubts == [] -> Standing = verified ; Standing = unchecked(doubted(Claim, usually(Doubts))) ).
standing(Judged, Facts, Supported, Claim, unchecked(Step)) :-
    follows(Facts, Claim, _, Proof),
    proof_premises(Proof, Premises),
    member(Premise, Premises),
    \+ memberchk(Premise, Supported),
    Step = judged(_, stated, Premise, _, _),
    memberchk(Step, Judged).
standing(_, _, _, Claim, unchecked(doubted(Claim, unentailed))).

answer_fault(Judged, Options, Claim, judged(N, from(Cites), Claim, Verdict, Reason)) :-
    \+ option(mode(paper), Options),
    \+ memberchk(judged(_, _, _, violation(_, _), _), Judged),
    aggregate_all(max(Number), member(judged(Number, _, _, _, _), Judged), Last),
    N is Last + 1,
    option(story(Story), Options, none),
    reverse(Judged, Earlier),
    judge_conclusion(Story, [], Claim, Earlier, Cites, Verdict, Reason),
    Verdict = violation(_, _).
