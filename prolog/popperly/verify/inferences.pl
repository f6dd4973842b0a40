:- module(popperly_inferences,
          [ judge_full/5,               % +Steps, +Options, -Judged, -Tiers, -Genders
            accepted/2                  % +JudgedStep, -Fact
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(conflicts).
:- use_module(diagnose).
:- use_module('../rules/domain').
:- use_module('../derive/gender').
:- use_module(distances).
:- use_module('../derive/network').
:- use_module('../derive/path').
:- use_module(premises).
:- use_module('../derive/proof').
:- use_module('../derive/reasoner').
:- use_module('../rules/rules').
:- use_module(story).
:- use_module(verify).

/** <module> The full verifier

Stated steps are checked first, since the genders that may accuse an inference
come from them. An inference may cite any number of steps. Where it cites none,
its premises are found.
*/

%!  judge_full(+Steps, +Options, -Judged, -Tiers, -Genders) is det.
%   Options are those of analyse/3, and Genders the known ones. Tiers says what
%   an answer may rest on, best first: each is a list of facts.
judge_full(Steps, Options, Judged, Tiers, Genders) :-
    option(story(Story), Options, none),
    option(repairs(Repairs), Options, none),
    sourced(Steps, Story, Linking),
    (   Story == none,
        set_valued
    ->  option(query(Query), Options, []),
        foldl(narrowing(Query), Steps, Linking, Sourced, [], _)
    ;   Sourced = Linking
    ),
    premises(Sourced, Story, Stated),
    settle_conflicts(Stated, Story, Repairs, Settled),
    convlist(accepted, Settled, Facts),
    tiers(Story, Settled, Facts, Tiers),
    story_cues(Story, Cues),
    known_genders(Facts, Cues, Genders),
    judge_steps(Sourced, Settled, Genders, [], Judged).

% A step that no one sentence says is a shortcut, and the sentences that it skips
% are surer. Only where that leads nowhere does an undoubted step give way to them too,
% and does a guessed reading count.
tiers(Story, Stated, Facts, Tiers) :-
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
    memberchk(Reason, [told(_, _), misread(_, _), conflict(_, told(_, _))]).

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

% Where paths narrow each other, a bare fact that closes a loop may well be news.
narrowing(Query, step(_, Written, _), step(N, Guessed, Fact), step(N, Source, Fact), Known, Facts) :-
    (   Written-Guessed == untagged-from([]),
        Fact = [A, Claimed, B],
        \+ permutation([A, B], Query),
        derivations(Known, [], [A, B], [One, Other|More]),
        member(derivation(_, Relation, _), [One, Other|More]),
        agrees(Claimed, Relation)
    ->  Source = stated
    ;   Source = Guessed
    ),
    (   Source == stated,
        Fact \== unparsed
    ->  Facts = [Fact|Known]
    ;   Facts = Known
    ).

premises([], _, []).
premises([step(N, Source, Fact)|Steps], Story, Stated) :-
    (   Source == stated,
        Fact \== unparsed
    ->  judge_premise(Story, Fact, Verdict, Reason),
        Stated = [judged(N, stated, Fact, Verdict, Reason)|Rest]
    ;   Stated = Rest
    ),
    premises(Steps, Story, Rest).

%!  accepted(+JudgedStep, -Fact) is semidet.
%   The Fact that an answer may take from a stated step: its own, its patch, or
%   what the story says of the same two people instead.
accepted(judged(_, stated, Written, Verdict, Reason), Fact) :-
    (   Reason = misread(_, Truth)
    ->  Fact = Truth
    ;   Verdict = violation(_, Patch)
    ->  Fact = Patch
    ;   Fact = Written
    ),
    Fact = [_, _, _].

judge_steps([], _, _, _, []).
judge_steps([step(N, Source, Fact)|Steps], Stated, Genders, Earlier, [Step|Judged]) :-
    (   Fact == unparsed
    ->  Step = judged(N, Source, Fact, unparsed, unread), Later = Stated
    ;   Source == stated
    ->  Stated = [Step|Later]
    ;   Source = from(Written),
        Step = judged(N, from(Cites), Fact, Verdict, Reason), Later = Stated,
        (   Written == []
        ->  judge_uncited(Fact, Earlier, Genders, Cites, Verdict, Reason)
        ;   judge_measured(Written, Earlier, Fact, Verdict, Reason)
        ->  Cites = Written
        ;   Cites = Written,
            cited_steps(Cites, Earlier, Cited),
            judge_inferred(Cited, Fact, Genders, Verdict, Reason)
        )
    ),
    judge_steps(Steps, Later, Genders, [Step|Earlier], Judged).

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
