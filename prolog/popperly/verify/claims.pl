:- module(popperly_claims,
          [ hidden_claim/2,             % +Step, -Plain
            granted_denials/2,          % +Steps, -Judged
            judge_claims/5              % +Steps, +Story, +Known, +Judged0, -Judged
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../derive/background').
:- use_module('../derive/gender').
:- use_module('../derive/path').
:- use_module('../derive/reasoner').
:- use_module('../rules/domain').
:- use_module(diagnose).
:- use_module(effort).
:- use_module(grounds).
:- use_module(story).

/** <module> Claims that are no single fact

A step may say claim(Mood, Facts): that one of Facts holds (`sure`), probably
holds (`maybe`) or does not hold (`not`), or the writer has `retracted` it. In
such a fact, a number of levels may stand for the relation.

Nothing rests on these steps. They are judged against the story and the stated
steps before them, with `unparsed` for their fact and claim(Mood, Facts, Truths)
for their reason.
*/

%!  hidden_claim(+Step, -Plain) is det.
hidden_claim(step(N, Source, Fact), Plain) :-
    (   Fact = claim(_, _)
    ->  Plain = step(N, from([]), unparsed)
    ;   Plain = step(N, Source, Fact)
    ).

%!  granted_denials(+Steps, -Judged) is det.
%   In a trace that speaks of a stepmother, "not her mother" is news, and taken as sound.
granted_denials(Steps, Judged) :-
    (   member(step(_, _, Fact), Steps),
        unusual_fact(Fact)
    ->  findall(judged(N, from([]), unparsed, ok, claim(not, Facts, [])),
                member(step(N, _, claim(not, Facts)), Steps),
                Judged)
    ;   Judged = []
    ).

%!  judge_claims(+Steps, +Story, +Setting, +Judged0, -Judged) is det.
%   Setting is known(Genders, Background), as for an inference.
judge_claims(Steps, Story, Setting, Judged0, Judged) :-
    findall(Fact, story_reading(Story, Fact, _, plain), Told),
    new_budget(Budget),
    foldl(judged(Budget, Setting), Steps, Judged0, Judged, Told, _).

judged(Budget, Setting, step(N, _, Claim), Step, Judged, Known, Next) :-
    (   Claim = claim(Mood, Facts)
    ->  (   Mood == retracted
        ->  Verdict = retracted, Truths = []
        ;   afforded(Budget, maplist(finding(Known, Setting), Facts, Findings, Nested), Outcome),
            (   Outcome == done
            ->  append(Nested, All), list_to_set(All, Truths),
                once(verdict(Mood, Findings, Truths, Verdict))
            ;   Verdict = unverifiable, Truths = Outcome
            )
        ),
        Judged = judged(N, from([]), unparsed, Verdict, claim(Mood, Facts, Truths)),
        Next = Known
    ;   Judged = Step,
        (   accepted(Step, Fact), \+ memberchk(Fact, Known) -> Next = [Fact|Known] ; Next = Known )
    ).

% A finding is `true`, `open` or false(Error). Truths are what does hold of the two.
finding(Known, known(Genders, Background), [A, Claimed, B], Finding, Truths) :-
    (   integer(Claimed)
    ->  (   shortest_path(Known, A, B, Path), foldl(climbed, Path, A-0, _-Level)
        ->  Truths = [[A, Level, B]],
            ( Level =:= Claimed -> Finding = true ; Finding = false(wrong_rule) )
        ;   Truths = [], Finding = open
        )
    ;   catch(derivations(Background, Known, Genders, [A, B], Derivations), limit(_), Derivations = []),
        maplist(arg(2), Derivations, Expected),
        findall([A, Relation, B], member(Relation, Expected), Truths),
        (   Claimed == other
        ->  ( ( Expected == [] ; memberchk(other, Expected) ) -> Verdict = unverifiable
            ; Verdict = violation(wrong_rule, none) )
        ;   claim_verdict(claim([A, Claimed, B], Expected, []), Verdict)
        ),
        (   Verdict = violation(Error, _)
        ->  Finding = false(Error)
        ;   Verdict == ok
        ->  gender(Genders, B, Gender),
            ( once(word(Claimed, _, Said)), memberchk(Said, [any, Gender]) -> Finding = true
            ; Finding = likely )
        ;   Finding = open
        )
    ).

climbed(Fact, From-Level0, To-Level) :-
    (   Fact = [From, Word, To] -> Sign = 1 ; Fact = [To, Word, From], Sign = -1 ),
    declared(levels(_, Steps)),
    word(Word, Kind, _),
    (   memberchk(Kind-Up, Steps) -> true
    ; converse(Kind, Inverse), memberchk(Inverse-Down, Steps), Up is -Down ),
    !,
    Level is Level0 + Sign * Up.

verdict(not, Findings, _, ok) :-
    maplist(is_false, Findings).
verdict(not, Findings, Truths, violation(wrong_rule, Patch)) :-
    maplist(==(true), Findings),
    patch(Truths, Patch).
verdict(Mood, Findings, _, ok) :-
    Mood \== not,
    ( memberchk(true, Findings) ; memberchk(likely, Findings) ).
verdict(sure, [false(Error)|Findings], Truths, violation(Error, Patch)) :-
    maplist(is_false, Findings),
    patch(Truths, Patch).
verdict(_, _, _, unverifiable).

is_false(false(_)).

patch(Truths, Patch) :-
    (   Truths = [[A, Word, B]], word(Word, _, _) -> Patch = [A, Word, B] ; Patch = none ).
