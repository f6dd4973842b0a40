:- module(popperly_inferences,
          [ linking_pair/3,             % +Fact, +Earlier, -Cites
            judge_inference/7           % +Written, +Fact, +Earlier, +Known, -Cites, -Verdict, -Reason
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../derive/background').
:- use_module('../derive/backing').
:- use_module('../derive/chain').
:- use_module('../derive/gender').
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

%!  judge_inference(+Written, +Fact, +Earlier, +Known, -Cites, -Verdict, -Reason) is det.
%   Written may cite any number of steps. Where it cites none, Cites are found.
%   Known is known(Genders, Background), for the whole trace.
judge_inference(Written, Fact, Earlier, known(Genders, Around), Cites, Verdict, Reason) :-
    supposing(Fact, Around, Background),
    Known = known(Genders, Background),
    (   Written == []
    ->  judge_uncited(Fact, Earlier, Known, Cites, Verdict, Reason)
    ;   Cites = Written,
        (   judge_measured(Cites, Earlier, Fact, Verdict, Reason)
        ->  true
        ;   cited_steps(Cites, Earlier, Cited),
            judge_inferred(Cited, Fact, Known, Verdict, Reason)
        )
    ).

judge_inferred(facts(Premises), Fact, Known, Verdict, Reason) :-
    !,
    (   judge_by_rule(Fact, Premises, Known, Verdict0, Reason0),
        Reason0 \= rule(_, _, [])
    ->  Verdict = Verdict0, Reason = Reason0
    ;   judge_by_closure(Fact, Premises, Known, _, Verdict0, Reason0)
    ->  Verdict = Verdict0, Reason = Reason0
    ;   judge_by_rule(Fact, Premises, Known, Verdict, Reason)
    ->  true
    ;   Fact = [A, _, B],
        shortest_path(Premises, A, B, _)
    ->  Verdict = unverifiable, Reason = underived
    ;   Verdict = violation(hallucinated, none), Reason = unlinked
    ).
judge_inferred(Cited, Fact, known(Genders, _), Verdict, Reason) :-
    judge_cited(Cited, Fact, Genders, Verdict, Reason).

% Fails where Premises are no chain of two. In an unusual world no rule holds as it stands.
judge_by_rule(Fact, Premises, Known, Verdict, Reason) :-
    Fact = [From, _, To],
    Known = known(Genders, Background),
    chain(From, To, Premises, Genders, Legs),
    (   Background = unusual(_)
    ->  judge_by_closure(Fact, Premises, Known, _, Verdict, Reason)
    ;   Legs = [leg(First, _), leg(Second, _)],
        gender(Genders, From, Gender),
        backed_composition(Gender, First, Second, Expected),
        claim_verdict(claim(Fact, Expected, Legs), Verdict),
        Reason = rule(First, Second, Expected)
    ).

% Fails where nothing is derived. Used are the premises of the shortest proof.
judge_by_closure(Fact, Premises, known(Genders, Background), Used, Verdict, follows(Expected)) :-
    Fact = [A, Claimed, B],
    derivations(Background, Premises, Genders, [A, B], Found),
    (   \+ among(Found, derivation(_, Claimed, _)),     % a hasty entry accuses no truth
        in_truth(Premises, Genders, [A, B], Found, Meant),
        among(Meant, derivation(_, Claimed, _))
    ->  Derivations = Meant
    ;   Derivations = Found
    ),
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
judge_uncited(Fact, Earlier, Known, Cites, Verdict, Reason) :-
    Fact = [A, _, B],
    neighbours(Earlier, A, B, Firsts),
    neighbours(Earlier, B, A, Seconds),
    (   earlier_pair(Fact, Firsts, Seconds, Known, Cites, ok, Reason)
    ->  Verdict = ok
    ;   convlist(accepted, Earlier, Facts),
        judge_by_closure(Fact, Facts, Known, Used, Whole, Follows)
    ->  (   Whole = violation(_, Patch),
            Verdict = violation(_, Patch),
            earlier_pair(Fact, Firsts, Seconds, Known, Cites, Verdict, Reason)
        ->  true
        ;   Verdict = Whole, Reason = Follows,
            step_numbers(Used, Earlier, Cites)
        )
    ;   Cites = [], Verdict = unverifiable, Reason = underived
    ).

% Each earlier fact that leads from Person to someone but Other: once, and the latest first.
neighbours(Earlier, Person, Other, Neighbours) :-
    findall(by(Fact, N, Middle),
            ( member(judged(N, _, Fact, _, _), Earlier),
              other_end(Fact, Person, Middle),
              Middle \== Other
            ),
            Found),
    sort(1, @<, Found, Distinct),
    sort(2, @>=, Distinct, Neighbours).

earlier_pair(Fact, Firsts, Seconds, Known, Cites, Verdict, Reason) :-
    member(by(First, I, Middle), Firsts),
    member(by(Second, J, Middle), Seconds),
    judge_by_rule(Fact, [First, Second], Known, Found, Reason),
    Found = Verdict,
    sort([I, J], Cites).

%!  linking_pair(+Fact, +Earlier, -Cites) is nondet.
%   Two of the judged steps Earlier link Fact's people by way of a third, the latest first.
linking_pair([A, _, B], Earlier, Cites) :-
    neighbours(Earlier, A, B, Firsts),
    neighbours(Earlier, B, A, Seconds),
    member(by(_, I, Middle), Firsts),
    member(by(_, J, Middle), Seconds),
    sort([I, J], Cites).

step_numbers(Facts, Earlier, Numbers) :-
    findall(N,
            ( member(Fact, Facts),
              once(( member(Step, Earlier), accepted(Step, Fact) )),
              arg(1, Step, N)
            ),
            Found),
    sort(Found, Numbers).
