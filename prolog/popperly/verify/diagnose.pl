:- module(popperly_diagnose,
          [ claim_verdict/2,            % +Claim, -Verdict
            error_name/1                % ?Error
          ]).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module('../rules/rules').

/** <module> The taxonomy of errors, and patches

A Claim is claim(Fact, Expected, Legs): a step's fact, the set of relations that
its premises allow between its two people, and the two legs of the chain that
gave them, or [] where there was no such chain. Expected is `unsupported` for a
step whose premises are missing or say nothing of the two.
*/

%!  error_name(?Error) is nondet.
%   The errors, in order of precedence.
error_name(Error) :-
    member(Error, [hallucinated, direction_rev, missing_inv, wrong_rule]).

%!  claim_verdict(+Claim, -Verdict) is det.
%   Verdict is `ok` where the claim is all that its premises allow,
%   `unverifiable` where it is one of several, is loosely said, or the rules are
%   silent, and else violation(Error, Patch). Patch is a fact, or `none`.
claim_verdict(Claim, Verdict) :-
    Claim = claim([_, Claimed, _], Expected, _),
    (   Expected = [Only],
        agrees(Claimed, Only)
    ->  Verdict = ok
    ;   (   Expected == []
        ;   expected(Claim, Relation),
            ( agrees(Claimed, Relation) ; loosely(Claimed, Relation) )
        )
    ->  Verdict = unverifiable
    ;   diagnosis(Claim, Error),
        patch(Claim, Patch),
        Verdict = violation(Error, Patch)
    ).

diagnosis(Claim, Error) :-
    once(explains(Error, Claim)).

explains(hallucinated,  claim(_, unsupported, _)).
explains(wrong_rule,    Claim) :- expected(Claim, R), claims_kind(Claim, R).   % the gender
explains(direction_rev, Claim) :- expected(Claim, R), inverted(R, any, C), claims_kind(Claim, C).
explains(missing_inv,   Claim) :- composed_uninverted(Claim, C), claims_kind(Claim, C).
explains(wrong_rule,    _).

expected(claim(_, Expected, _), Relation) :-
    member(Relation, Expected).

claims_kind(claim([_, Claimed, _], _, _), Relation) :-
    word(Claimed, Kind, _),
    word(Relation, Kind, _).

composed_uninverted(claim(_, _, [leg(First, Written1), leg(Second, Written2)]), Result) :-
    member(A-B, [Written1-Second, First-Written2, Written1-Written2]),
    composition(A, B, Results),
    member(Result, Results).

% Where nothing else gives the person's gender, the step's own word does.
patch(claim([A, Claimed, B], Expected, _), Patch) :-
    (   Expected = [Only],
        Only \== other
    ->  once(word(Claimed, _, Gender)),
        gendered(Only, Gender, Relation),
        Patch = [A, Relation, B]
    ;   Patch = none
    ).
