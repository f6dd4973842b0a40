:- module(popperly_status,
          [ review/3                    % +Steps, +Options, -Review
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../derive/path').
:- autoload('../graph/standing').
:- use_module('../rules/domain').
:- use_module(analyse).
:- use_module(effort).
:- use_module(grounds).
:- use_module(premises).
:- use_module(story).
:- use_module(wrong_answer).

/** <module> One status for a whole trace

| status         | when                                                                    |
|----------------|-------------------------------------------------------------------------|
| faulty(Why)    | a violation stands, or the answer contradicts what follows              |
| verified(Why)  | only the model's answer follows from supported premises, and all is read |
| unchecked(Why) | anything else; Why is the first thing that is missing                   |
*/

%!  review(+Steps, +Options, -Review) is det.
%   Review is review(Analysis, Conclusion, Status, LeftOut). The first two are those of
%   analyse.pl, but a wrong answer that no step explains is one more judged step.
%   LeftOut lists the story's sentences that the answer needs and the trace lacks.
review(Steps, Options, review(analysis(All, Tiers, []), Conclusion, Status, [])) :-
    declared(graph),
    !,
    analyse(Steps, Options, Analysis),
    Analysis = analysis(Judged, Tiers, _),
    limited_conclusion(Analysis, Options, Conclusion, _),
    new_budget(Budget),
    afforded(Budget, graph_standing(Judged, Options, All, Standing), Outcome),
    (   Outcome == done -> true ; All = Judged, Standing = unchecked(Outcome) ),
    once(status(All, Options, Standing, Status)).
review(Steps, Options, review(analysis(All, Tiers, Genders), Conclusion, Status, LeftOut)) :-
    analyse(Steps, Options, Analysis),
    Analysis = analysis(Judged, Tiers, Genders),
    limited_conclusion(Analysis, Options, Conclusion, Outcome),
    option(story(Story), Options, none),
    foldl(supported(Story), Judged, Found, []),
    list_to_set(Found, Supported),
    (   claimed(Judged, Options, Conclusion, Claim)
    ->  standing(Analysis, Options, Conclusion-Outcome, Supported, Claim, Standing)
    ;   option(query(_), Options)
    ->  Standing = unchecked(no_answer)
    ;   Standing = unchecked(no_question)
    ),
    (   Standing = faulty(contradicted(Claim, Expected)),
        \+ option(mode(paper), Options),
        answer_fault(Judged, Story, Claim, Expected, Fault)
    ->  append(Judged, [Fault], All)
    ;   All = Judged
    ),
    once(status(All, Options, Standing, Status)),
    (   option(query([A, B]), Options),
        left_out(Story, Judged, A, B, Sentences)
    ->  LeftOut = Sentences
    ;   LeftOut = []
    ).

limited_conclusion(Analysis, Options, Conclusion, Outcome) :-
    new_budget(Budget),
    afforded(Budget, conclusion(Analysis, Options, Conclusion), Outcome),
    (   Outcome == done
    ->  true
    ;   arg(3, Analysis, Genders),
        conclusion(analysis([], [[]], Genders), Options, Conclusion)
    ).

status(_, Options, _, Status) :-
    memberchk(stored_status(Status), Options).
status(Judged, _, _, faulty(Step)) :-
    Step = judged(_, _, _, violation(_, _), _),
    memberchk(Step, Judged).
status(_, _, faulty(Why), faulty(Why)).
status([], _, _, unchecked(no_step)).
status(Judged, _, _, unchecked(Step)) :-
    member(Step, Judged),
    undecided(Step).
status(_, Options, verified, Status) :-
    (   option(story(none), Options, none)
    ->  Status = verified(given)
    ;   option(mode(paper), Options)
    ->  Status = unchecked(paper)
    ;   Status = verified(story)
    ).
status(_, _, Status, Status).

% Any of these may hide a fault, whatever the answer rests on.
undecided(judged(_, _, _, unparsed, _)).
undecided(judged(_, _, _, ok, usually([_|_]))).
undecided(judged(_, _, _, unverifiable, rival(_, _, _))).
undecided(judged(_, _, _, unverifiable, by(_, _))).
undecided(judged(_, _, _, unverifiable, limit(_))).
undecided(judged(_, _, _, unverifiable, claim(_, _, limit(_)))).
undecided(judged(_, _, _, unverifiable, conflict(_, _))).

% What several sentences imply rests on those sentences, which may leave more open than it says.
supported(Story, judged(_, Source, Fact, Verdict, Reason), Facts, Rest) :-
    (   Reason == implied,
        told_between(Story, [plain], Fact, Told)
    ->  append(Told, Rest, Facts)
    ;   Source-Verdict == stated-ok,
        Reason \= told(_, guess),
        Fact = [_, _, _]
    ->  Facts = [Fact|Rest]
    ;   Facts = Rest
    ).

% The model's answer, as a fact. With no question asked, a trace answers with its last inference.
claimed(Judged, Options, conclusion(Own, _, _), [A, Word, B]) :-
    (   option(query([A, B]), Options)
    ->  Own = [Word]
    ;   option(answer([A, Word, B]), Options)
    ->  true
    ;   reverse(Judged, Latest),
        memberchk(judged(_, from(_), [A, Word, B], _, _), Latest),
        forall(member(Answer, Own), agrees(Answer, Word))
    ).

% An answer is verified by the supported premises, and accused by those or by the trace's own.
standing(Analysis, Options, Known, Supported, Claim, Standing) :-
    Analysis = analysis(Judged, _, _),
    Claim = [A, _, B],
    open_for(Analysis, Options, Known, Supported, Claim, Open),
    (   Open \== []
    ->  against(Open, Judged, Options, Claim, Standing)
    ;   convlist(accepted, Judged, Repeated),
        list_to_set(Repeated, Accepted),
        (   shortest_path(Accepted, A, B, Path)
        ->  open_for(Analysis, Options, Known, Accepted, Claim, Own),
            on_own_premises(Own, Path, Supported, Judged, Options, Claim, Standing)
        ;   gap(Accepted, A, B, Standing)
        )
    ).

open_for(analysis(Judged, Tiers, Genders), Options, Known, Facts, [A, Word, B], Open) :-
    (   Tiers == [Facts],
        option(query(_), Options)
    ->  Known = Conclusion-Outcome
    ;   Asked = [query([A, B]), answer(Word)|Options],
        limited_conclusion(analysis(Judged, [Facts], Genders), Asked, Conclusion, Outcome)
    ),
    (   Outcome == done
    ->  arg(3, Conclusion, Open)
    ;   Open = Outcome
    ).

against(limit(Text), _, _, _, unchecked(limit(Text))).
against([First|Others], Judged, Options, Claim, Standing) :-
    Claim = [_, Word, _],
    option(story(Story), Options, none),
    (   Others == [],
        agrees(Word, First)
    ->  Standing = verified
    ;   contradicts(Judged, Story, Claim, [First|Others], Expected)
    ->  Standing = faulty(contradicted(Claim, Expected))
    ;   Standing = unchecked(open(Claim, [First|Others]))
    ).

on_own_premises(Own, Path, Supported, Judged, Options, Claim, Standing) :-
    (   Own \== [],
        against(Own, Judged, Options, Claim, Standing),
        Standing \= verified,
        Standing \= unchecked(open(_, _))
    ->  true
    ;   (   member(Fact, Path)
        ;   Own \== []
        ),
        Step = judged(_, stated, Fact, _, Reason),
        member(Step, Judged),
        Fact \== unparsed, Reason \== implied,
        \+ memberchk(Fact, Supported)
    ->  Standing = unchecked(Step)
    ;   Standing = unchecked(silent(Claim))
    ).

% The chain breaks after the last person that the trace reaches from either end.
gap(Facts, A, B, unchecked(gap(Near, Far, A, B))) :-
    reach(Facts, A, Near),
    reach(Facts, B, Far).

reach(Facts, Person, Last) :-
    (   select(Fact, Facts, Others),
        other_end(Fact, Person, Next),
        \+ ( member(Another, Others), other_end(Another, Person, Third), Third \== Next )
    ->  exclude(mentions(Person), Others, Onward),
        reach(Onward, Next, Last)
    ;   Last = Person
    ).

mentions(Person, Fact) :-
    other_end(Fact, Person, _),
    !.

% The trace's own facts come first, so the way takes a sentence only where it must.
left_out(Story, Judged, A, B, Sentences) :-
    Story \== none,
    convlist(accepted, Judged, Own),
    \+ shortest_path(Own, A, B, _),
    findall(Fact, ( member(Sure, [plain, loose]), story_reading(Story, Fact, _, Sure) ), Told),
    append(Own, Told, Facts),
    shortest_path(Facts, A, B, Path),
    findall(Sentence,
            ( member([X, Word, Y], Path),
              \+ shortest_path(Own, X, Y, _),
              once(story_reading(Story, [X, Word, Y], Sentence, _))
            ),
            Found),
    list_to_set(Found, Sentences).
