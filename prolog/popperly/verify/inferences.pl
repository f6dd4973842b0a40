:- module(popperly_inferences,
          [ judge_inference/7           % +Written, +Fact, +Earlier, +Genders, -Cites, -Verdict, -Reason
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../derive/path').
:- use_module('../derive/proof').
:- use_module('../derive/reasoner').
:- use_module('../rules/domain').
:- use_module(diagnose).
:- use_module(distances).
:- use_module(grounds).
:- use_module(verify).

/** <module> An inferred step, as the full verifier judges it
*/

%!  judge_inference(+Written, +Fact, +Earlier, +Genders, -Cites, -Verdict, -Reason) is det.
%   Written may cite any number of steps. Where it cites none, Cites are found.
judge_inference([], Fact, Earlier, Genders, Cites, Verdict, Reason) :-
    !,
    judge_uncited(Fact, Earlier, Genders, Cites, Verdict, Reason).
judge_inference(Cites, Fact, Earlier, Genders, Cites, Verdict, Reason) :-
    (   judge_measured(Cites, Earlier, Fact, Verdict, Reason)
    ->  true
    ;   cited_steps(Cites, Earlier, Cited),
        judge_inferred(Cited, Fact, Genders, Verdict, Reason)
    ).

judge_inferred(facts(Premises), Fact, Genders, Verdict, Reason) :-
    !,
    (   judge_pair(Fact, Premises, Genders, Verdict0, Reason0),
        Reason0 \= rule(_, _, [])
    ->  Verdict = Verdict0, Reason = Reason0
    ;   judge_by_closure(Fact, Premises, Genders, _, Verdict0, Reason0)
    ->  Verdict = Verdict0, Reason = Reason0
    ;   judge_pair(Fact, Premises, Genders, Verdict, Reason)
    ->  true
    ;   Fact = [A, _, B],
        shortest_path(Premises, A, B, _)
    ->  Verdict = unverifiable, Reason = underived
    ;   Verdict = violation(hallucinated, none), Reason = unlinked
    ).
judge_inferred(Cited, Fact, Genders, Verdict, Reason) :-
    judge_cited(Cited, Fact, Genders, Verdict, Reason).

% Fails where nothing is derived. Used are the premises of the shortest proof.
judge_by_closure(Fact, Premises, Genders, Used, Verdict, follows(Expected)) :-
    Fact = [A, Claimed, B],
    derivations(Premises, Genders, [A, B], Derivations),
    Derivations = [Shortest|_],
    maplist(expected(Premises, Genders, B), Derivations, Expected),
    claim_verdict(claim(Fact, Expected, []), Verdict),
    (   member(Derivation, Derivations),
        arg(2, Derivation, Relation),
        agrees(Claimed, Relation)
    ->  true
    ;   Derivation = Shortest
    ),
    arg(3, Derivation, Proof),
    (   Proof == none
    ->  shortest_path(Premises, A, B, Used)
    ;   proof_premises(Proof, Used)
    ).

% A gender that only the semantics presumes accuses nobody.
expected(Premises, Genders, Person, derivation(_, Relation, _), Expected) :-
    (   \+ memberchk(Person-_, Genders),
        \+ memberchk([_, Relation, Person], Premises),
        word(Relation, Kind, _)
    ->  Expected = Kind
    ;   Expected = Relation
    ).

% Two earlier steps that give the claim clear it, as if it had cited them. Else
% it must agree with the accepted facts, and a pair that gives the same verdict
% has the finer diagnosis.
judge_uncited(Fact, Earlier, Genders, Cites, Verdict, Reason) :-
    (   earlier_pair(Fact, Earlier, Genders, Cites, ok, Reason)
    ->  Verdict = ok
    ;   convlist(accepted, Earlier, Facts),
        judge_by_closure(Fact, Facts, Genders, Used, Whole, Follows)
    ->  (   Whole = violation(_, Patch),
            Verdict = violation(_, Patch),
            earlier_pair(Fact, Earlier, Genders, Cites, Verdict, Reason)
        ->  true
        ;   Verdict = Whole, Reason = Follows,
            step_numbers(Used, Earlier, Cites)
        )
    ;   Cites = [], Verdict = unverifiable, Reason = underived
    ).

earlier_pair(Fact, Earlier, Genders, Cites, Verdict, Reason) :-
    Fact = [A, _, B],
    member(judged(I, _, First, _, _), Earlier),
    other_end(First, A, Middle),
    member(judged(J, _, Second, _, _), Earlier),
    other_end(Second, Middle, B),
    judge_pair(Fact, [First, Second], Genders, Found, Reason),
    Found = Verdict,
    sort([I, J], Cites).

step_numbers(Facts, Earlier, Numbers) :-
    findall(N,
            ( member(Fact, Facts),
              once(( member(Step, Earlier), accepted(Step, Fact) )),
              arg(1, Step, N)
            ),
            Found),
    sort(Found, Numbers).
