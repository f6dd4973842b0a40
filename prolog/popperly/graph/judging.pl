:- module(popperly_graph_judging,
          [ concluded/2,                % +Before, +Fact
            judge_tie/4,                % +Story, +Fact, -Verdict, -Reason
            settle_ties/2,              % +Stated, -Settled
            judge_conclusion/7          % +Story, +Written, +Fact, +Earlier, -Cites, -Verdict, -Reason
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../derive/path').
:- use_module('../derive/proof').
:- use_module('../verify/grounds').
:- use_module('../verify/story').
:- use_module('../verify/verify').
:- use_module(entailment).
:- use_module(keys).
:- use_module(laws).
:- use_module(rivals).

/** <module> How the step loop judges a step of a graph domain

That two things have one relation says nothing against another, and a graph
lacks much that is true. So a step is accused only by a sure rival, or for what it
cites. Whatever else does not follow is unverifiable.
*/

%!  concluded(+Before, +Fact) is semidet.
%   A bare Fact is taken for an inference: it follows from other facts Before it,
%   or they link its two things by way of a third.
concluded(Before, Fact) :-
    Fact = [A, _, B],
    exclude(==(Fact), Before, Others),
    shortest_path(Others, A, B, Path),
    (   Path = [_, _|_]
    ->  \+ memberchk(Fact, Before)
    ;   call_with_inference_limit(follows(Others, Fact, _, _), 100_000, Outcome),
        Outcome \== inference_limit_exceeded
    ),
    !.

%!  judge_tie(+Story, +Fact, -Verdict, -Reason) is det.
%   A stated step against the story, or against the rows that stand for one.
judge_tie(none, _, ok, given) :- !.
judge_tie(Story, Fact, Verdict, Reason) :-
    told(Story, Told),
    once(tie(Story, Told, Fact, Verdict, Reason)).

tie(Story, _, Fact, ok, told(Sentence, Strength)) :-
    story_reading(Story, Fact, Sentence, Strength).
tie(_, Told, Fact, ok, Reason) :-
    follows(Told, Fact, Doubts, _),
    (   Doubts == [] -> Reason = implied ; Reason = usually(Doubts) ).
tie(Story, Told, Fact, Verdict, Reason) :-
    opposed(Told, Fact, hallucinated, Verdict, Found),
    \+ ( Verdict == unverifiable, stranger(Story, Fact, _) ),
    cited(Story, Found, Reason).
tie(Story, _, Fact, violation(hallucinated, none), unheard_of(Thing)) :-
    stranger(Story, Fact, Thing).
tie(Story, _, [A, _, B], unverifiable, near(Sentence)) :-
    story_passage(Story, A, B, Sentence),
    \+ story_reading(Story, _, Sentence, _).
tie(_, _, _, unverifiable, unlisted).

told(Story, Facts) :-
    findall(Fact, story_reading(Story, Fact, _, plain), Facts).

cited(Story, Reason, Cited) :-
    (   Reason = rival(_, Truth, _),
        story_reading(Story, Truth, Sentence, plain)
    ->  Cited = by(Sentence, Reason)
    ;   Cited = Reason
    ).

% Slip is the error of a wrong thing.
opposed(Facts, Claim, Slip, Verdict, rival(Rule, Truth, Doubts)) :-
    rival(Facts, Claim, Rule, Truth, Doubts),
    (   Doubts \== []
    ->  Verdict = unverifiable
    ;   Rule = one_way(_)
    ->  Verdict = violation(direction_rev, Truth)
    ;   Verdict = violation(Slip, Truth)
    ).

%!  settle_ties(+Stated, -Settled) is det.
%   A stated step that nothing backs is held against those before it, so that of two
%   values the second is at fault. Where none is, it is held against later ones too.
settle_ties(Stated, Settled) :-
    foldl(settled, Stated, Forwards, [], Facts),
    (   \+ memberchk(judged(_, _, _, violation(_, _), _), Forwards),
        select(Step, Forwards, Fault, Settled),
        arg(3, Step, Fact),
        selectchk(Fact, Facts, Others),
        settled(Step, Fault, Others, _),
        arg(4, Fault, violation(_, _))
    ->  true
    ;   Settled = Forwards
    ).

settled(Step, Settled, Before, Facts) :-
    Step = judged(N, Source, Fact, _, Reason),
    (   memberchk(Reason, [given, unlisted, near(_)]),
        opposed(Before, Fact, hallucinated, Verdict, Rival)
    ->  Settled = judged(N, Source, Fact, Verdict, Rival)
    ;   Settled = Step
    ),
    (   accepted(Settled, Taken)
    ->  Facts = [Taken|Before]
    ;   Facts = Before
    ).

%!  judge_conclusion(+Story, +Written, +Fact, +Earlier, -Cites, -Verdict, -Reason) is det.
%   Written may cite any number of steps. Where it cites none, Cites are found.
judge_conclusion(Story, [], Fact, Earlier, Cites, Verdict, Reason) :-
    !,
    convlist(usable(Fact), Earlier, Latest),
    reverse(Latest, Written),
    (   follows(Written, Fact, Doubts, Proof)
    ->  Verdict = ok, Reason = usually(Doubts),
        proof_premises(Proof, Used)
    ;   once(( convlist(accepted, Earlier, Sure),
               unproved(uncited(Earlier), Story, Sure, Earlier, Fact, Verdict, Reason) )),
        Used = []
    ),
    findall(N, ( member(Premise, Used), memberchk(judged(N, _, Premise, _, _), Earlier) ), Found),
    sort(Found, Cites).
judge_conclusion(Story, Cites, Fact, Earlier, Cites, Verdict, Reason) :-
    cited_steps(Cites, Earlier, Cited),
    (   Cited \= facts(_)
    ->  judge_cited(Cited, Fact, [], Verdict, Reason)
    ;   Cited = facts(Premises),
        (   follows(Premises, Fact, Doubts, _)
        ->  Verdict = ok, Reason = usually(Doubts)
        ;   once(unproved(cited, Story, Premises, Earlier, Fact, Verdict, Reason))
        )
    ).

% Steps count as written, so that one slip counts once. Saying it again proves nothing.
usable(Claim, judged(_, _, Fact, Verdict, _), Fact) :-
    Fact = [_, _, _],
    (   Fact == Claim -> Verdict == ok ; true ).

unproved(How, Story, Premises, _, Fact, Verdict, Reason) :-
    (   How == cited
    ->  Fact = [A, _, B], shortest_path(Premises, A, B, _)
    ;   true
    ),
    Story \== none,
    judge_tie(Story, Fact, Verdict, Reason),
    Verdict == ok.
unproved(How, Story, Premises, _, Fact, violation(hallucinated, Patch), unmentioned(Thing, Doubts)) :-
    mentioned(How, Story, Premises, Things),
    other_end(Fact, Thing, Kept),
    \+ ( member(Other, Things), may_be_one(Other, Thing) ),
    meant(Premises, Fact, Kept, Meant),
    (   Meant = none-_, told(Story, Told), rival(Told, Fact, one_valued(_), Truth, [])
    ->  Patch-Doubts = Truth-[]
    ;   Patch-Doubts = Meant
    ).
unproved(_, Story, Premises, Earlier, Fact, Verdict, Reason) :-
    convlist(accepted, Earlier, Stated),
    told(Story, Told),
    append(Stated, Told, Given),
    member(Verdict, [violation(_, _), unverifiable]),
    member(Facts, [Premises, Given]),
    opposed(Facts, Fact, wrong_rule, Found, Rival),
    Found = Verdict,
    cited(Story, Rival, Reason).
unproved(cited, _, Premises, _, [A, _, B], violation(hallucinated, none), unlinked) :-
    A \== B,
    people(Premises, Things),
    subset([A, B], Things),
    \+ shortest_path(Premises, A, B, _).
unproved(_, _, Premises, _, Fact, unverifiable, Reason) :-
    (   entailed(Premises, Fact, Doubts, _)
    ->  Reason = unlikely(Doubts)
    ;   Reason = unentailed
    ).

% Fails where a premise may lie in what could not be read.
mentioned(cited, _, Premises, Things) :-
    people(Premises, Things).
mentioned(uncited(Earlier), Story, _, Things) :-
    Earlier \== [],
    maplist(arg(3), Earlier, Facts),
    \+ memberchk(unparsed, Facts),
    people(Facts, Named),
    findall(Thing, story_passage(Story, Thing, Thing, _), Told),
    append(Named, Told, Things).

% The one fact of the claim's relation and its other thing that the premises add.
meant(Premises, [A, Relation, B], Kept, Patch) :-
    (   Kept == A -> Meant = [A, Relation, _] ; Meant = [_, Relation, B] ),
    findall(Meant-Doubts-Proof, ( entailed(Premises, Meant, Doubts, Proof), likely(Doubts) ), Found),
    exclude(subsumes_term(_-premise(_)), Found, New),
    (   ( New = [Only-_] ; Found = [Only-_] )
    ->  Patch = Only
    ;   Patch = none-[]
    ).
