:- module(popperly_merit,
          [ merit/4                     % +Steps, +Options, +Label, -Merit
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(analyse).
:- use_module(border).
:- use_module(chain).
:- use_module(domain).
:- use_module(explain).

/** <module> What a trace has achieved, for a reward

A stated step is _grounded_ where a sentence of the story stands behind it. Only
grounded steps earn anything, so a trace gains nothing by stating its answer, or
premises made up to fit it.
*/

%!  merit(+Steps, +Options, +Label, -Merit) is det.
%   Merit is merit(Read, Answered, Proved, Wasted). Each of the first three is 1
%   or 0: the grounded facts give Label; the answer line does, in a trace that
%   has a grounded fact; and so does a step with nothing unsound under it.
%   Wasted counts the steps that do no work.
merit(Steps, Options, Label, merit(Read, Answered, Proved, Wasted)) :-
    analyse(Steps, Options, analysis(Judged, _, Genders)),
    option(query(Query), Options),
    include(grounded, Judged, Grounded),
    maplist(arg(3), Grounded, Facts),
    Grounds = analysis(Judged, [[Facts]], Genders),
    conclusion(Grounds, Options, conclusion(Own, _, _)),
    conclusion(Grounds, [query(Query), answer(Label)], conclusion(_, Answer, Possible)),
    truth(( Possible \== [], Answer == [Label] ), Read),
    truth(( Facts \== [], Own == [Label] ), Answered),
    (   argument(Judged, Query, Genders, Claimed, Argument),
        agrees(Claimed, Label),
        maplist(sound, Argument)
    ->  Proved = Answered
    ;   Proved = 0,
        once(( argument(Judged, Query, Genders, _, Argument) ; Argument = [] ))
    ),
    wasted(Judged, Argument, Wasted).

truth(Goal, Value) :-
    (   call(Goal)
    ->  Value = 1
    ;   Value = 0
    ).

grounded(Step) :-
    Step = judged(_, stated, _, ok, _),
    once(evidence_sentence(Step, _)).

sound(Step) :-
    (   Step = judged(_, from(_), _, ok, _)
    ->  true
    ;   grounded(Step)
    ).

% A step that says Claimed of the query's two people, and all that it rests on.
argument(Judged, [From, To], Genders, Claimed, [Step|Support]) :-
    Step = judged(_, _, Fact, _, _),
    append(Before, [Step|_], Judged),
    leg(Fact, From, To, Genders, leg(Claimed, _)),
    reverse(Before, Earlier),
    cites(Step, Cites),
    support(Earlier, Cites, Support).

support([], _, []).
support([Step|Earlier], Needed, Support) :-
    arg(1, Step, N),
    (   memberchk(N, Needed)
    ->  delete(Needed, N, Others),
        cites(Step, Cites),
        union(Cites, Others, Still),
        Support = [Step|Rest]
    ;   Still = Needed,
        Support = Rest
    ),
    support(Earlier, Still, Rest).

cites(judged(_, Source, _, _, _), Cites) :-
    (   Source = from(Cited)
    ->  Cites = Cited
    ;   Cites = []
    ).

% Reading the story is work, once for two people. So is a sound step of the
% argument, once for each direction.
wasted(Judged, Argument, Wasted) :-
    findall(Work, work(Judged, Argument, Work), Found),
    sort(Found, Useful),
    length(Judged, All),
    length(Useful, Count),
    Wasted is All - Count.

work(Judged, _, read(People)) :-
    member(Step, Judged),
    grounded(Step),
    arg(3, Step, [A, _, B]),
    sort([A, B], People).
work(_, Argument, inferred(A, B)) :-
    member(judged(_, from(_), [A, _, B], ok, _), Argument).

:- multifile popperly_border:service/3.

popperly_border:service(merit, [Trace, Spelled], [Read, Answered, Proved, Wasted]) :-
    trace_in(Trace, Steps, Options),
    spelling(Label, Spelled),
    merit(Steps, Options, Label, merit(Read, Answered, Proved, Wasted)).
