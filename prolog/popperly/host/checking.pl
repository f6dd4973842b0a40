:- module(popperly_checking,
          [ check/3,                    % +Trace, +Why, -Result
            mend/3,                     % +Trace, +Complete, -Review
            mend_posed/2,               % +Trace, -Review
            rereadings/4,               % +Trace, +Story, +Most, -Rereadings
            linking_steps/3,            % +Trace, +Reread, -Lines
            poses/2,                    % +Trace, -Flag
            compose_path/3,             % +Trace, +Order, -Answer
            applications/2,             % +Lines, -Applications
            reward/3,                   % +Trace, +Label, -Merit
            save_trace/6,               % +File, +Id, +Trace, +Steps, +Status, -Done
            line_step/2                 % ?Line, ?Step
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- autoload(library(solution_sequences)).
:- autoload('../console/deduction_words', [instead_text/2]).
:- use_module('../console/explain').
:- use_module('../console/status_words').
:- use_module('../english/spans').
:- use_module('../logic/limit').
:- use_module('../rules/domain').
:- use_module('../verify/effort').
:- use_module('../verify/hallucination').
:- use_module('../verify/status').
:- use_module('../verify/analyse').
:- use_module('../verify/answers').
:- use_module('../verify/judged').
:- use_module('../verify/repair').
:- use_module('../verify/warrant').
:- reexport(reading, [trace_parts/3]).
:- use_module(reading).
:- autoload('../learn/reward').
:- autoload('../verify/applications').
:- autoload('../verify/missed_links').
:- autoload('../verify/proofs', [missing_steps/3]).

/** <module> Services about one trace
*/

:- meta_predicate bounded(0).

%!  line_step(?Line, ?Step) is det.
line_step(line(N, Source, Fact, _), step(N, Source, Fact)).

%!  check(+Trace, +Why, -Result) is det.
%   Judge every step and answer the query. Where Why is true, also prove the answer.
check(Trace, Why, Result) :-
    check(Trace, Why, Result, _, _).

check(Trace, Why, result(Shown, Own, Answer, Derived, Possible, Understood, Name, Because, LeftOut,
                         Proof, Remark), Analysis, Options) :-
    trace_parts(Trace, Lines, Steps, Options),
    review(Steps, Options, review(Analysis, Conclusion, Status, LeftOut)),
    Analysis = analysis(Judged, _, _),
    Conclusion = conclusion(Owns, Answers, Possible),
    maplist(at_most_one, [Owns, Answers], [Own, Answer]),
    truth(( Possible = [_], Answers = [_] ), Derived),
    hallucinations(Judged, Options, Kinds),
    all_shown(Lines, Judged, Kinds, Options, Shown),
    with_spans(Trace, Shown),
    understood(Judged, Understood),
    status_text(Status, Name, Because),
    answer_remark(Analysis, Options, Conclusion, Remark),
    (   Why == true,
        new_budget(Budget),
        afforded(Budget, answer_proof(Analysis, Options, Proved), done)
    ->  maplist(proof_step, Proved, Proof)
    ;   Proof = []
    ).

% A wrong answer is a judged step that has no line among the steps.
all_shown([], Judged, Kinds, Options, Shown) :-
    maplist(answer_shown(Options), Judged, Kinds, Shown).
all_shown([Line|Lines], [Step|Steps], [Kind|Kinds], Options, [First|Others]) :-
    shown(Line, Step, Kind, First),
    all_shown(Lines, Steps, Kinds, Options, Others).

answer_shown(Options, Step, Hallucination, Shown) :-
    judged(N, _, Fact, Verdict, _, Step),
    (   memberchk(answer_line(At, Text), Options)
    ->  true
    ;   At = [], ( answer_text(Fact, Text) -> true ; claim_text(Step, Text) )
    ),
    (   Verdict = violation(_, [A, Relation, B]) -> answer_text([A, Relation, B], Patched)
    ;   Verdict = violation(_, Patch), instead_text(Patch, Patched) -> true
    ;   Patched = []
    ),
    shown(line(N, from([]), Fact, Text, At), Step, Hallucination, true, Patched, Shown).

% Steps that came already read stand in no text.
with_spans(Trace, Shown) :-
    maplist(place, Shown, Places, Spans),
    (   arg(1, Trace, Text), atom(Text) -> spans(Text, Places, Spans) ; maplist(=([]), Spans) ).

place(Shown, At-Text, Span) :-
    arg(10, Shown, Text), arg(11, Shown, At), arg(17, Shown, Span).

% A reward has no step to leave undecided, so past its limit it refuses.
bounded(Goal) :-
    within_limit(60_000_000, 'scoring the trace', Goal).

at_most_one([], []).
at_most_one([Only], Only).

truth(Goal, Flag) :-
    (   call(Goal)
    ->  Flag = true
    ;   Flag = false
    ).

understood(Judged, Share) :-
    exclude(unread, Judged, Read),
    length(Read, Count),
    length(Judged, All),
    Share is float(Count) / max(All, 1).

unread(Step) :-
    step_verdict(Step, unparsed).

proof_step(Step, Shown) :-
    ( Step = line(N, Source, Text) -> Fact = unparsed ; Step = step(N, Source, Fact), step_text(Step, Text) ),
    judged(N, Source, Fact, ok, given, Judged),
    shown(line(N, Source, Fact, Text, []), Judged, [], Shown),
    place(Shown, _, []).

shown(Line, Judged, Hallucination, Shown) :-
    (   violation(Judged, _, Instead), Instead = instead(_, _)
    ->  instead_text(Instead, Patched)
    ;   violation(Judged, _, Patch),
        Patch \== none
    ->  judged(N, Written, _, _, _, Judged),
        patch_source(Judged, Source),
        (   Source == Written
        ->  arg(4, Line, Text), patch_text(Text, Patch, Patched)
        ;   step_text(step(N, Source, Patch), Patched)
        )
    ;   Patched = []
    ),
    shown(Line, Judged, Hallucination, false, Patched, Shown).

shown(line(_, Written, _, Text, At), Judged, Hallucination, Answers, Patched,
      step(N, Kind, Cites, Fact, Name, Error, Patch, Why, Evidence, Text, At, Claim, Answers, Found,
           Patched, Hallucination, _Span)) :-
    judged(N, Source, Fact, Verdict, _, Judged),
    (   claim_text(Judged, Said) -> Claim = Said ; Claim = [] ),
    (   Source = from(Cites)
    ->  Kind = inferred,
        (   Written == Source -> Found = false ; Found = true )
    ;   Kind = stated, Cites = [], Found = false
    ),
    (   Verdict = violation(Error, Patch)
    ->  Name = violation
    ;   Name = Verdict, Error = [], Patch = none
    ),
    (   Verdict == ok, \+ step_reason(Judged, usually([_|_])) -> Why = [] ; explanation(Judged, Why) ),
    (   evidence_sentence(Judged, Sentence) -> Evidence = Sentence ; Evidence = [] ).

%!  mend(+Trace, +Complete, -Review) is det.
%   Review is review(Result, Fault): what check/3 says of a text, and its next fault, or [].
%   Where Complete is true, to stop short of an answer that can be proved is one.
mend(Trace, Complete, review(Result, Fault)) :-
    check(Trace, false, Result, Analysis, Options),
    arg(1, Result, Shown), arg(1, Analysis, Judged),
    maplist(placed, Shown, Judged, Placed),
    (   first_fault(Placed, mending(Position, Claim, Span, Patch, Lead, Rests))
    ->  nth0(Position, Shown, Step), Fault = mending(Step, Claim, Span, Patch, Lead, Rests)
    ;   Complete == true,
        new_budget(Budget), arg(1, Trace, Text), atom_length(Text, Length),
        (   memberchk(theory(_), Options)
        ->  afforded(Budget, missing_steps(Options, Judged, Said), done),
            atomic_list_concat([''|Said], '\n', Patch), Fault = mending([], '', Length-Length, Patch, Patch, false)
        ;   afforded(Budget, answer_proof(Analysis, Options, Proof), done), shortfall(Placed, Proof, Length, Fault)
        )
    ->  true
    ;   Fault = []
    ).

%!  mend_posed(+Trace, -Review) is det.
%   As mend/3, with only such a fault as warrant.pl lets us mend in the reply to a prompt.
mend_posed(Trace, review(Result, Fault)) :-
    check(Trace, false, Result, analysis(Judged, _, _), Options),
    arg(1, Result, Shown), arg(7, Trace, Facts),
    (   poses_problem(Facts, Options),
        maplist(if_warranted(Options), Judged, Warranted),
        maplist(placed, Shown, Warranted, Placed),
        first_fault(Placed, mending(Position, Claim, Span, Patch, Lead, Rests))
    ->  nth0(Position, Shown, Step), Fault = mending(Step, Claim, Span, Patch, Lead, Rests)
    ;   Fault = []
    ).

%!  rereadings(+Trace, +Story, +Most, -Rereadings) is det.
%   Up to Most Passage-Pair of missed_link/5. Story is the trace's, as the model was shown it.
rereadings(Trace, Story, Most, Rereadings) :-
    findall(Passage-Pair,
            ( arg(3, Trace, [A, B]), stated(Trace, _, Facts),
              limit(Most, distinct(missed_link(Facts, [A, B], Story, Passage, Pair)))
            ),
            Rereadings).

%!  linking_steps(+Trace, +Reread, -Lines) is det.
%   The steps that the trace Reread states and that link more of Trace's people, numbered to follow it.
linking_steps(Trace, Reread, Lines) :-
    stated(Trace, Last, Facts), stated(Reread, _, Offered),
    links(Offered, Facts, Links),
    findall(Line, ( nth1(Place, Links, Fact), N is Last + Place, step_text(step(N, stated, Fact), Line) ), Lines).

stated(Trace, Last, Facts) :-
    trace_parts(Trace, Steps, _),
    maplist(arg(1), Steps, Numbers), max_list([0|Numbers], Last),
    findall([A, Relation, B], member(step(_, stated, [A, Relation, B]), Steps), Facts).

%!  poses(+Trace, -Flag) is det.
%   Whether mend_posed/2 may find a fault in any reply to the trace's prompt.
poses(Trace, Flag) :-
    trace_parts(Trace, _, Options),
    arg(7, Trace, Facts),
    truth(poses_problem(Facts, Options), Flag).

placed(Shown, Judged, placed(Role, Judged, Text, Span)) :-
    place(Shown, _-Text, Span),
    (   arg(13, Shown, true) -> Role = answer ; Role = step ).

%!  compose_path(+Trace, +Order, -Answer) is det.
%   The answer of exogenous/4, or [].
compose_path(Trace, Order, Answer) :-
    trace_parts(Trace, Steps, Options),
    (   exogenous(Order, Steps, Options, Relation)
    ->  Answer = Relation
    ;   Answer = []
    ).

%!  applications(+Lines, -Applications) is det.
%   The rule that each inference applies.
applications(Lines, Applications) :-
    maplist(line_step, Lines, Steps),
    findall(application(Position, First, Second, Results),
            application(Steps, Position, rule(First, Second, Results)),
            Applications).

%!  reward(+Trace, +Label, -Merit) is det.
reward(Trace, Label, Merit) :-
    with_filler(Trace, Whole),
    trace_parts(Whole, Steps, Options),
    bounded(merit(Steps, Options, Label, Merit)).

%!  save_trace(+File, +Id, +Trace, +Steps, +Status, -Done) is det.
%   Add to the file of save_setup/2. The parts of Id are joined by slashes.
%   A run's judged Steps and its Status, [Name, Reason], stand in for ours unless they are [].
save_trace(File, [First|Others], Trace, Shown, Status, []) :-
    trace_parts(Trace, Steps, Own),
    maplist(stored_step, Shown, Judged),
    findall(Option, stored_option(Judged, Status, Option), Options, Own),
    foldl(slashed, Others, First, Id),
    setup_call_cleanup(
        open(File, append, Out, [encoding(utf8)]),
        format(Out, "~k.~n", [trace(Id, Steps, Options)]),
        close(Out)).

slashed(Part, Left, Left/Part).

stored_option([Step|Steps], _, stored_steps([Step|Steps])).
stored_option(_, [Name, Reason], stored_status(Status)) :-
    Status =.. [Name, stored(Reason)].

stored_step(step(N, Kind, Cites, Fact, Name, Error, Patch, Why, Evidence, _, _, _, _, _, _, _, _),
            Step) :-
    judged(N, Source, Fact, Verdict, stored(Reason, Evidence), Step),
    memberchk(Kind-Source, [stated-stated, inferred-from(Cites)]),
    (   Patch = [_, _, _] -> Mended = Patch ; Mended = none ),
    (   Name == violation -> Verdict = violation(Error, Mended) ; Verdict = Name ),
    (   Why == [] -> Reason = 'as the run has it' ; Reason = Why ).
