:- module(popperly_steps,
          [ judge_trace/4,              % +Steps, +Options, -Judged, -Genders
            judge_alone/5               % +Story, +Fact, +Earlier, -Verdict, -Reason
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../derive/gender').
:- use_module(claims).
:- use_module('../rules/domain').
:- autoload('../graph/judging').
:- use_module(conflicts).
:- use_module(effort).
:- use_module(grounds).
:- use_module(inferences).
:- use_module(premises).
:- use_module(sources).
:- use_module(story).
:- use_module(verify).

/** <module> The step loop of both verifiers

A step is step(N, Source, Fact). Source is `stated`, from(Cites), or `untagged`
where the text does not say. Fact is [A, Relation, B], `unparsed`, or a claim
of claims.pl.

A judged step is judged(N, Source, Fact, Verdict, Reason), where Source is no
longer `untagged`, Verdict is `unparsed` or comes from claim_verdict/2, and
Reason is a term that explain.pl puts into words.

Stated steps are judged first, since the genders that may accuse an inference
come from them. Each fact is judged once, and in standard order, so neither the
order nor the repetition of stated steps can change a verdict.

A Mode is `paper` for the paper's verifier, or `full` for ours. In a graph domain,
graph/judging.pl gives the verdicts of either.
*/

%!  judge_trace(+Steps, +Options, -Judged, -Genders) is det.
%   Options are those of analyse/3, and Genders the known ones.
judge_trace(_, Options, Judged, []) :-
    memberchk(stored_steps(Judged), Options),
    !.
judge_trace(Steps, Options, Judged, Genders) :-
    memberchk(step(_, _, claim(_, _)), Steps),
    !,
    maplist(hidden_claim, Steps, Plain),
    granted_denials(Steps, Denials),
    judge_trace(Plain, [denials(Denials)|Options], Others, Genders),
    option(story(Story), Options, none),
    append(Denials, Others, Standing),
    catch(surroundings(Story, Standing, Background), limit(_), Background = usual([])),
    judge_claims(Steps, Story, known(Genders, Background), Others, Judged).
judge_trace(Steps, Options, Judged, Genders) :-
    option(mode(Asked), Options, full),
    option(story(Story), Options, none),
    sourced(Asked, Steps, Options, Sourced),
    (   declared(graph) -> Mode = graph(Asked, Story) ; Mode = Asked ),
    include(stated, Sourced, Repeated),
    sort(3, @<, Repeated, Distinct),
    new_budget(ForPremises),
    maplist(judge_stated(Mode, Story, ForPremises), Distinct, Alone),
    together(Mode, Story, Alone, Stated, Facts),
    story_cues(Story, Cues),
    known_genders(Facts, Cues, Genders),
    new_budget(Budget),
    (   Mode == full,
        memberchk(step(_, from(_), _), Sourced)
    ->  option(denials(Denials), Options, []),
        append(Denials, Stated, Standing),
        afforded(Budget, surroundings(Story, Standing, Background), Outcome)
    ;   Background = usual([]), Outcome = done
    ),
    (   Outcome == done -> Known = known(Genders, Background) ; Known = Outcome ),
    foldl(judge_step(Mode, Stated, Known, Budget), Sourced, Judged, []-[], _).

stated(step(_, stated, [_|_])).

judge_stated(Mode, Story, Budget, step(N, stated, Fact), judged(N, stated, Fact, Verdict, Reason)) :-
    decided(Budget, stated(Mode, Story, Fact), Verdict, Reason).

stated(paper, Story, Fact, Verdict, Reason) :-
    judge_given(Story, Fact, Verdict, Reason).
stated(full, Story, Fact, Verdict, Reason) :-
    judge_premise(Story, Fact, Verdict, Reason).
stated(graph(Mode, _), Story, Fact, Verdict, Reason) :-
    (   Mode == paper
    ->  judge_given(Story, Fact, Verdict, Reason)
    ;   judge_tie(Story, Fact, Verdict, Reason)
    ).

together(paper, _, Stated, Stated, Facts) :-
    maplist(arg(3), Stated, Facts).
together(full, Story, Alone, Stated, Facts) :-
    settle_conflicts(Alone, Story, Stated),
    convlist(accepted, Stated, Facts).
together(graph(Mode, _), _, Alone, Stated, []) :-
    (   Mode == paper -> Stated = Alone ; sort(1, @=<, Alone, Ordered), settle_ties(Ordered, Stated) ).

% Earlier has every step so far, the latest first, and Latest only the last that said each fact.
judge_step(Mode, Stated, Known, Budget, step(N, Source, Fact), Step, Earlier-Latest,
           [Step|Earlier]-[Step|Others]) :-
    (   Fact == unparsed
    ->  Step = judged(N, Source, Fact, unparsed, unread)
    ;   Source == stated
    ->  memberchk(judged(_, _, Fact, Verdict, Reason), Stated),
        Step = judged(N, Source, Fact, Verdict, Reason)
    ;   Source = from(Written),
        Step = judged(N, from(Cites), Fact, Verdict, Reason),
        (   Written == [] -> Before = Latest ; Before = Earlier ),
        decided(Budget, inferred(Mode, Written, Fact, Before, Known, Cites), Verdict, Reason),
        ( var(Cites) -> Cites = Written ; true )
    ),
    (   Source == stated -> Same = judged(_, stated, Fact, _, _) ; Same = judged(_, from(_), Fact, _, _) ),
    (   memberchk(Same, Latest) -> selectchk(Same, Latest, Others) ; Others = Latest ).

inferred(_, _, _, _, limit(Text), _, _, _) :-
    !,
    throw(limit(Text)).
inferred(paper, Cites, Fact, Earlier, known(Genders, _), Cites, Verdict, Reason) :-
    judge_two(Cites, Fact, Earlier, Genders, Verdict, Reason).
inferred(full, Written, Fact, Earlier, Known, Cites, Verdict, Reason) :-
    judge_inference(Written, Fact, Earlier, Known, Cites, Verdict, Reason).
inferred(graph(Mode, Story), Written, Fact, Earlier, Known, Cites, Verdict, Reason) :-
    (   Mode == full
    ->  judge_conclusion(Story, Written, Fact, Earlier, Cites, Verdict, Reason)
    ;   Written = [_, _]
    ->  judge_conclusion(none, Written, Fact, Earlier, Cites, Verdict, Reason)
    ;   inferred(paper, Written, Fact, Earlier, Known, Cites, Verdict, Reason)
    ).

%!  judge_alone(+Story, +Fact, +Earlier, -Verdict, -Reason) is det.
%   What the full verifier says of Fact as an inference that cites nothing, after
%   the judged steps Earlier, the latest first.
judge_alone(Story, Fact, Earlier, Verdict, Reason) :-
    (   declared(graph)
    ->  Mode = graph(full, none), Known = none
    ;   Mode = full, Known = known(Genders, Background),
        trace_genders(Earlier, Story, Genders),
        surroundings(Story, Earlier, Background)
    ),
    inferred(Mode, [], Fact, Earlier, Known, _, Verdict, Reason).
