:- module(popperly_grounds,
          [ accepted/2,                 % +JudgedStep, -Fact
            surroundings/3,             % +Story, +Judged, -Background
            trace_genders/3,            % +Judged, +Story, -Genders
            tiers/3                     % +Story, +Stated, -Tiers
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../derive/background').
:- use_module('../derive/gender').
:- use_module('../rules/rules').
:- use_module(premises).
:- use_module(story).

/** <module> The facts that an answer may rest on
*/

%!  accepted(+JudgedStep, -Fact) is semidet.
%   The Fact that an answer may take from a stated step: its own, its patch, or
%   what the story says of the same two people instead.
accepted(judged(_, stated, Written, Verdict, Reason), Fact) :-
    (   ( Reason = misread(_, Truth) ; Reason = inexact(_, Truth) )
    ->  Fact = Truth
    ;   Verdict = violation(_, Patch)
    ->  Fact = Patch
    ;   Fact = Written
    ),
    Fact = [_, _, _].

%!  trace_genders(+Judged, +Story, -Genders) is det.
%   The genders that the accepted steps and Story leave in no doubt.
trace_genders(Judged, Story, Genders) :-
    convlist(accepted, Judged, Facts),
    story_cues(Story, Cues),
    known_genders(Facts, Cues, Genders).

%!  surroundings(+Story, +Judged, -Background) is det.
%   The background/3 of the accepted steps and sound denials, and of what Story plainly says or denies.
surroundings(Story, Judged, Background) :-
    exclude(groundless, Judged, Standing),
    convlist(accepted, Standing, Accepted),
    findall(Fact, story_reading(Story, Fact, _, plain), Facts, Accepted),
    findall(Fact, denied(Story, Judged, Fact), Denied),
    background(Facts, Denied, Background).

% A step that the story has nothing for is no sign of an unusual world.
groundless(judged(_, stated, _, unverifiable, Reason)) :-
    Reason \= near(_),
    Reason \= inexact(_, _).

denied(Story, _, Fact) :-
    story_reading(Story, Fact, _, denied).
denied(_, Judged, Fact) :-
    member(judged(_, _, _, ok, claim(not, Facts, _)), Judged),
    member(Fact, Facts).

%!  tiers(+Story, +Stated, -Tiers) is det.
%   Tiers lists sets of facts that the judged steps Stated give, best first.
%
%   A step that no one sentence says is a shortcut, and the sentences that it skips
%   are surer. Only where that leads nowhere does an undoubted step give way to them too,
%   and does a guessed reading count.
tiers(Story, Stated, Tiers) :-
    convlist(accepted, Stated, Facts),
    (   Story \== none,
        \+ maplist(has_sentence, Stated)
    ->  foldl(unfolded(Story, doubted), Stated, Doubted, []),
        foldl(unfolded(Story, all), Stated, All, []),
        list_to_set([Doubted, Facts, All], Tiers)
    ;   Tiers = [Facts]
    ).

stands(near(_)).
stands(implied) :- rules_source(table(_)).      % a semantics may need its distance

strengths(doubted, [plain, loose]).
strengths(all, [plain, loose, guess]).

has_sentence(judged(_, _, _, _, Reason)) :-
    memberchk(Reason, [told(_, _), misread(_, _), inexact(_, _), conflict(_, told(_, _))]).

unfolded(Story, Which, Step, Facts, Rest) :-
    Step = judged(_, _, Written, _, Reason),
    (   \+ has_sentence(Step),
        \+ ( Which == doubted, stands(Reason) ),
        strengths(Which, Strengths),
        told_between(Story, Strengths, Written, Told)
    ->  append(Told, Rest, Facts)
    ;   accepted(Step, Fact)
    ->  Facts = [Fact|Rest]
    ;   Facts = Rest
    ).
