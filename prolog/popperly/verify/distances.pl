:- module(popperly_distances,
          [ judge_measured/5            % +Cites, +Earlier, +Fact, -Verdict, -Reason
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module('../derive/chain').
:- use_module(diagnose).
:- use_module('../derive/path').
:- use_module('../rules/rules').

/** <module> Inferences in a domain whose words round off a measure

"C is right of A" may be two steps to the right, and one step back from there is
still right of A. So where the semantics exports measure/3, a sound inference
stands for its _grounds_: the stated facts that it rests on.
*/

%!  judge_measured(+Cites, +Earlier, +Fact, -Verdict, -Reason) is semidet.
%   Judge Fact by the grounds of the steps it cites. A premise that is not sound
%   has none. Fails where the rules measure nothing, or words alone must do.
judge_measured(Cites, Earlier, Fact, Verdict, Reason) :-
    rules_source(semantics(Module)),
    current_predicate(Module:measure/3),
    Fact = [From, _, To],
    maplist(cited_fact(Earlier), Cites, Premises),
    shortest_path(Premises, From, To, _),
    (   maplist(grounds(Earlier), Cites, Grounds)
    ->  append(Grounds, Facts),
        Module:relations(Facts, [], [From, To], Expected),
        legs(Module, Premises, Grounds, From, To, Legs),
        claim_verdict(claim(Fact, Expected, Legs), Verdict),
        Reason = follows(Expected)
    ;   Cites = [_, _, _|_],
        Verdict = unverifiable, Reason = unmeasured
    ).

cited_fact(Earlier, N, Fact) :-
    memberchk(judged(N, _, Fact, _, _), Earlier),
    Fact \== unparsed.

grounds(Earlier, N, Facts) :-
    grounds(Earlier, [N], [], Facts).

grounds(_, [], Facts, Facts) :- !.
grounds([judged(N, Source, Fact, Verdict, Reason)|Earlier], Wanted, Facts0, Facts) :-
    (   ord_selectchk(N, Wanted, Others)
    ->  (   Source == stated
        ->  Reason \== implied,         % it is a shortcut, of unknown length
            grounds(Earlier, Others, [Fact|Facts0], Facts)
        ;   Verdict == ok,
            Source = from(Cites),
            sort(Cites, Sorted),
            ord_union(Others, Sorted, More),
            grounds(Earlier, More, Facts0, Facts)
        )
    ;   grounds(Earlier, Wanted, Facts0, Facts)
    ).

% The legs of a chain of two, as measures, so that missing_inv can be told.
legs(Module, Premises, Grounds, From, To, Legs) :-
    (   chain(From, To, Premises, [], _)
    ->  maplist(measured_leg(Module, From, To), Premises, Grounds, Legs)
    ;   Legs = []
    ).

measured_leg(Module, From, To, [A, _, B], Facts, leg(Along, Written)) :-
    Module:measure(Facts, [A, B], Written),
    (   ( A == From ; B == To )
    ->  Along = Written
    ;   Module:measure(Facts, [B, A], Along)
    ).
