:- module(popperly_premises,
          [ judge_premise/4,            % +Story, +Fact, -Verdict, -Reason
            told_between/4,             % +Story, +Strengths, +Fact, -Facts
            misreading/4                % +Fact, +Truth, -Error, -Patch
          ]).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module('../derive/gender').
:- use_module('../derive/path').
:- use_module('../derive/reasoner').
:- use_module(story).

/** <module> A stated step against the story

A sentence that says the fact clears the step. It is accused only by a sentence
that says something else of the same two people, and never by a guess at one.
Genders, and what takes several sentences, are left to conflicts.pl.
*/

%!  judge_premise(+Story, +Fact, -Verdict, -Reason) is det.
judge_premise(none, _, ok, given) :- !.
judge_premise(Story, Fact, Verdict, Reason) :-
    once(premise(Story, Fact, Verdict, Reason)).

premise(Story, Fact, violation(hallucinated, none), stranger(Person)) :-
    stranger(Story, Fact, Person).
premise(Story, Fact, ok, told(Sentence, Strength)) :-
    Fact = [_, Claimed, _],
    member(Strength, [plain, loose, guess]),
    says(Story, Fact, Relation, Sentence, Strength),
    agrees(Claimed, Relation).
premise(Story, Fact, unverifiable, inexact(Sentence, [A, Truth, B])) :-
    Fact = [A, Claimed, B],
    says(Story, Fact, Truth, Sentence, plain),
    loosely(Claimed, Truth).
premise(Story, Fact, violation(Error, Patch), misread(Sentence, [A, Truth, B])) :-
    Fact = [A, _, B],
    member(Strength, [plain, loose]),
    says(Story, Fact, Relation, Sentence, Strength),
    story_genders(Story, Genders),
    gender(Genders, B, Gender),
    gendered(Relation, Gender, Truth),
    misreading(Fact, Truth, Error, Patch).
premise(Story, Fact, violation(hallucinated, none), denied(Sentence)) :-
    Fact = [_, Claimed, _],
    says(Story, Fact, Relation, Sentence, denied),
    (   Relation == Claimed
    ;   word(Claimed, Relation, _)
    ).
premise(Story, Fact, ok, implied) :-
    Fact = [A, Claimed, B],
    findall(Told, story_reading(Story, Told, _, plain), Facts),
    story_genders(Story, Genders),
    derivations(Facts, Genders, [A, B], Derivations),
    member(derivation(_, Relation, _), Derivations),
    agrees(Claimed, Relation).
premise(Story, [A, _, B], unverifiable, near(Sentence)) :-
    story_passage(Story, A, B, Sentence).
premise(_, _, unverifiable, unsaid).

says(Story, [A, _, B], Relation, Sentence, Strength) :-
    (   story_reading(Story, [A, Relation, B], Sentence, Strength)
    ;   Strength \== denied,
        story_reading(Story, [B, Told, A], Sentence, Strength),
        inverted(Told, any, Relation)
    ).

story_genders(Story, Genders) :-
    story_cues(Story, Cues),
    known_genders([], Cues, Genders).

%!  told_between(+Story, +Strengths, +Fact, -Facts) is semidet.
%   Facts are the fewest readings of those Strengths that link Fact's two people.
told_between(Story, Strengths, [A, _, B], Facts) :-
    findall(Told, ( member(Sure, Strengths), story_reading(Story, Told, _, Sure) ), All),
    shortest_path(All, A, B, Facts).

%!  misreading(+Fact, +Truth, -Error, -Patch) is det.
%   How a stated Fact went wrong, where its relation should have been Truth.
misreading([A, Claimed, B], Truth, Error, Patch) :-
    once(word(Claimed, Kind, _)),
    (   word(Truth, Kind, _)
    ->  Error = wrong_rule, Patch = [A, Truth, B]
    ;   inverted(Truth, any, Kind)
    ->  Error = direction_rev, Patch = [A, Truth, B]
    ;   Error = hallucinated, Patch = none
    ).
