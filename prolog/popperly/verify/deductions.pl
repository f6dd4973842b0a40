:- module(popperly_deductions,
          [ judge_deduction/4,          % +Posed, +Steps, +Answered, -Judged
            judge_claim/6,              % +Posed, +Source, +Claim, +Earlier, -Verdict, -Reason
            unread_bearing/3            % +Posed, +Steps, -Sentence
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../english/theory/familiar', [domain_predicate/2]).
:- autoload('../facts/store', [has_cell/3, stored_spelling/3]).
:- use_module('../logic/deduction').
:- use_module('../logic/formulas').
:- use_module(effort).
:- use_module(judged).
:- use_module(near_misses).

/** <module> The steps of a reply to a problem that gives its own theory

A step is judged by the premises, whatever it cites. One that only follows from an earlier fault is no fault again.

| reason              | is                                                            |
|---------------------|---------------------------------------------------------------|
| rests(Steps)        | its proof                                                     |
| against(Steps, Truth) | the proof of what holds instead                             |
| fails_in(Case, Near) | a case in which it fails, and the rule that it nearly applies |
| inherited(Numbers)  | the faulty steps that it follows from                         |
| `unsaid`, `likely`, `open`, `overturned` | why an unproved step is not accused      |
*/

%!  judge_deduction(+Posed, +Steps, +Answered, -Judged) is det.
%   Answered is right(Formula) where the reply's answer is proved, missed(Formula) where it passes over one that is, or `none`.
judge_deduction(Posed, Steps, Answered, Judged) :-
    new_budget(Budget),
    judged_steps(Steps, setting(Posed, Budget, Answered), [], Judged).

judged_steps([], _, _, []).
judged_steps([step(N, Written, Claim)|Later], Setting, Earlier, [Step|Steps]) :-
    Setting = setting(Posed, Budget, Answered),
    (   Claim == unparsed -> Verdict = unparsed, Reason = unread
    ;   Claim = retracted(_) -> Verdict = retracted, Reason = retracted
    ;   Claim == unanswerable
    ->  (   Answered = missed(Truth) -> decided(Budget, judge_claim(Posed, Written, untold(Truth), Earlier), Verdict, Reason)
        ;   Answered = right(Truth), ( Truth = untold(_) ; Truth = unsettled(_) ) -> Verdict = ok, Reason = open
        ;   Verdict = unverifiable, Reason = overturned
        )
    ;   saying(Claim, Earlier, Same), step_verdict(Same, ok) -> Verdict = ok, step_reason(Same, Reason)
    ;   meant(Posed, Answered, Claim, Meant),
        decided(Budget, judge_claim(Posed, Written, Meant, Earlier), Own, Why),
        ( ( Own = violation(missed, _) ; Claim = flanked(Said), Why = excused(_, _, _), \+ \+ ( Said = untold(_) ; Said = unsettled(_) ) ), overturned(Claim, Later, Answered) ->  Verdict = unverifiable, Reason = overturned
        ;   Own = violation(missed, _), Answered = right(_), Claim = untold(Passed), options(Posed, Passed) -> Verdict = unverifiable, Reason = overturned
        ;   Why = excused(hedged, _, _), member(step(_, _, Next), Later), Next \= hedged(_)         % a guess on the way
        ->  Verdict = unverifiable, Reason = unsaid
        ;   Verdict = Own, Reason = Why
        )
    ),
    once(source(Reason, Written, Earlier, Source)),
    judged(N, Source, Claim, Verdict, Reason, Step),
    judged_steps(Later, Setting, [Step|Earlier], Steps).

% Several options may hold, and to choose one is then to pass over the others.
options(Posed, Formula) :-
    arg(2, Posed, Terms), get_dict(offered, Terms, Offered),
    ( Formula = either(Options) -> true ; Options = [Formula] ), forall(member(Option, Options), memberchk(_-Option, Offered)).

% The answer bears out that something was missed.
meant(Posed, Answered, Claim, Meant) :-
    (   Claim = flanked(Said), Answered = missed(_), ( Said = untold(_) ; Said = unsettled(_) ) -> meant(Posed, Answered, Said, Meant)
    ;   Claim = untold(Asked), Answered \= right(_), asked(Posed, Asked) -> Meant = unsettled(Asked)
    ;   Meant = Claim
    ).

% Whoever cannot conclude what is asked, and then answers wrongly, has not seen that it is false either.
asked(Posed, Formula) :-
    arg(2, Posed, Terms), get_dict(query, Terms, whether(Asked, Sense)), Sense \== follows,
    ( Formula = Asked -> true ; negation(Formula, Asked) ).

% The reply goes on to find it after all.
overturned(Claim, Later, Answered) :-
    ( Claim = flanked(Own) -> true ; Own = Claim ), arg(1, Own, Formula),
    (   member(step(_, _, Said), Later) ; Answered = right(Said) ),
    ( Said = flanked(Found) -> true ; Found = Said ), Found \= untold(_), Found \= unsettled(_),
    (   Formula = linked(A, B) -> formula_things(Found, Things), subset([A, B], Things)
    ;   conjuncts(Found, Parts), member(Part, Parts), ( Part = not(Atom) -> true ; Atom = Part ), ( Atom == Formula ; formula_atom(Formula, Atom) )
    ),
    !.

source(inherited(Numbers), _, _, from(Numbers)).
source(rests([_]), Written, _, stated) :- Written \= from(_).
source(rests(Steps), _, Earlier, from(Cites)) :-
    last(Steps, step(_, _, Used)), findall(N, ( member(Atom, Used), saying(Atom, Earlier, Step), step_number(Step, N) ), Found), sort(Found, Cites).
source(_, from(_), _, from([])).
source(_, _, _, stated).

%!  judge_claim(+Posed, +Source, +Claim, +Earlier, -Verdict, -Reason) is det.
%   Earlier has the judged steps before it, the latest first.
judge_claim(Posed, Source, Claim, Earlier, Verdict, Reason) :-
    (   ( Claim = hedged(Formula) ; Claim = flanked(Formula) )
    ->  judge_claim(Posed, Source, Formula, Earlier, Own, Why),
        (   violation(judged(_, _, _, Own, _), _, Patch)
        ->  Verdict = unverifiable, functor(Claim, Excuse, 1),
            ( Excuse == hedged, Why = fails_in(_, _) -> Reason = unsaid ; Reason = excused(Excuse, Why, Patch) )
        ;   Verdict = Own, Reason = Why
        )
    ;   ( Claim = untold(Formula) ; Claim = unsettled(Formula) )
    ->  ignorance(Posed, Claim, Formula, Earlier, Verdict, Reason)
    ;   deduced(Posed, Claim, Standing),
        once(outcome(Standing, case(Posed, Source, Claim, Earlier), Verdict, Reason))
    ).

ignorance(Posed, Claim, Formula, Earlier, Verdict, Reason) :-
    (   ( Truth = Formula ; Claim = unsettled(_), Formula \= linked(_, _), opposite(Formula, Truth) ), proven(Posed, Truth, Steps)
    ->  accused(Posed, Steps, against(Steps, Truth), missed(Truth, Steps, Earlier), Verdict, Reason)
    ;   arg(4, Posed, Notes), memberchk(whole, Notes)
    ->  Verdict = ok, Reason = open
    ;   Verdict = unverifiable, Reason = open
    ).

% One cat that is not red does not settle "whether cats are red".
opposite(Formula, Opposite) :-
    (   Formula = all(Variables, if(Kind, Said)) -> negation(Said, Denied), Opposite = all(Variables, if(Kind, Denied)) ; negation(Formula, Opposite) ).

outcome(proved(_, by(steps(Steps), _)), _, ok, rests(Steps)).
outcome(_, case(Posed, _, Claim, Earlier), unverifiable, inherited(Numbers)) :-
    findall(Fault-step(N), ( member(Step, Earlier), violation(Step, Error, _), Error \== missed, judged(N, _, Fault, _, _, Step) ), Faults),
    Faults \== [],
    proven_with(Posed, Faults, Claim, Sources), maplist(arg(1), Sources, Numbers).
outcome(refuted(_, by(steps(Steps), _)), Case, Verdict, Reason) :-
    arg(1, Case, Posed),
    accused(Posed, Steps, against(Steps, Truth), refuted(Case, Truth), Verdict, Reason).
outcome(open(_, by(case(Failing), _)), Case, Verdict, Reason) :-
    Case = case(Posed, _, Claim, _), arg(4, Posed, Notes), memberchk(whole, Notes),
    \+ lenient(Posed, Claim),
    (   likely(Posed, Claim)
    ->  Verdict = unverifiable, Reason = likely
    ;   diagnosis(unproved(Case, Near), Verdict), case_literals(Posed, Failing, Literals), Reason = fails_in(Literals, Near),
        \+ ( Near == none, memberchk(self, Notes) )     % a trace need not say all that it knows
    ).
outcome(_, _, unverifiable, unsaid).

% What the domain may leave open, a supposition, a denial where no rule of the problem is at stake, a rule that takes something for granted,
% that an option about an order is wrong, or what is said of a cell's value, which may be another name for its row.
lenient(Posed, Claim) :-
    arg(3, Posed, Premises),
    (   memberchk(premise(all(_, if(given(popperly_familiar:_, _), _)), _, _), Premises), formula_atom(Claim, Atom), arg(1, Atom, P), domain_predicate(P, _)
    ->  true
    ;   arg(2, Posed, Terms), get_dict(columns, Terms, [_|_]), formula_atom(Claim, Atom), arg(2, Atom, Subject), atom(Subject),
        \+ has_cell(Terms.store, Subject, _), stored_spelling(Terms.store, Subject, _)
    ->  true
    ;   scale_of(Claim, _)
    ->  Claim = not(Denied), options(Posed, Denied)
    ;   Claim = if(_, _) -> \+ memberchk(premise(if(_, _), _, said(_)), Premises)
    ;   Claim = all(_, _) -> sub_term(the(_, _, _), Claim)
    ;   sub_term(not(_), Claim)
    ->  \+ ( member(premise(Rule, _, said(_)), Premises), ( Rule = all(_, _) ; Rule = if(_, _) ; Rule = some(_, _) ) )
    ).

accused(Posed, Steps, Why, Fault, Verdict, Reason) :-
    diagnosis(Fault, Own),
    (   unread_bearing(Posed, Steps, Sentence)
    ->  Own = violation(_, Patch), Verdict = unverifiable, Reason = excused(unread(Sentence), Why, Patch)
    ;   Verdict = Own, Reason = Why
    ).

%!  unread_bearing(+Posed, +Steps, -Sentence) is semidet.
%   A Sentence that was not read speaks of something in the proof Steps, or of a class of one of its things.
unread_bearing(Posed, Steps, Sentence) :-
    arg(4, Posed, Notes),
    member(unread(Sentence, Mentions), Notes),
    (   Mentions == all
    ;   member(step(Formula, _, _), Steps), formula_atom(Formula, Atom), compound(Atom), arg(_, Atom, Part),
        (   memberchk(Part, Mentions)
        ;   atom(Part), member(Class, Mentions), Class = p(_, _, none), proven(Posed, isa(Class, Part), _)
        )
    ),
    !.
