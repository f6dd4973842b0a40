:- module(popperly_deduction,
          [ deduced/3,                  % +Posed, +Formula, -Standing
            proven/3,                   % +Posed, +Formula, -Steps
            case_literals/3,            % +Posed, +Case, -Literals
            likely/2,                   % +Posed, +Formula
            proven_with/4,              % +Posed, +Sourced, +Formula, -Sources
            answers_to/3,               % +Posed, +Formula, -Things
            contradiction/2,            % +Posed, -Steps
            any_contradiction/2,        % +Posed, -Steps
            case_of/3,                  % +Posed, +Rule, -Instance
            scale_of/2,                 % +Formula, -Scale
            scale_things/3              % +Posed, +Scale, -Things
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module(library(ugraphs)).
:- use_module('../english/theory/scales', [measured/1]).
:- use_module('../english/theory/stored').
:- use_module('../english/theory/terms', [term_predicates/2]).
:- use_module('../rules/rules', [remember/3]).
:- use_module(formulas).
:- use_module('solvers/chaining').
:- use_module('solvers/orders').
:- use_module(tallies).

/** <module> How a formula stands in a problem's own theory

Posed is that of posing.pl. The logic is classical: what is not proved is open, unless it is called complete
or is a table's cell. A formula of order goes to orders.pl, and any other to chaining.pl.
A proof is a list of the steps of used_steps/2.
*/

most_things(60).                        % in one order

:- thread_local settled/2.

%!  deduced(+Posed, +Formula, -Standing) is det.
%   As standing/4. The reason is steps(Steps), or case(Case) for a case in which the premises hold and Formula fails.
deduced(Posed, Formula, Standing) :-
    attempt(Posed, Formula, Outcome),
    (   Outcome = steps(_)
    ->  Standing = proved([Formula], by(Outcome, []))
    ;   negation(Formula, Denial), attempt(Posed, Denial, steps(Steps))
    ->  Standing = refuted([Denial], by(steps(Steps), []))
    ;   Standing = open([], by(Outcome, []))
    ).

%!  proven(+Posed, +Formula, -Steps) is semidet.
proven(Posed, Formula, Steps) :-
    attempt(Posed, Formula, steps(Steps)).

attempt(Posed, Formula, Outcome) :-
    arg(3, Posed, Premises),
    (   memberchk(premise(Formula, 0, Source), Premises), Source \== none
    ->  Found = steps([step(Formula, Source, [])])
    ;   scale_of(Formula, Scale)
    ->  arg(1, Posed, Key), remember(attempt(Key, Formula), Found, ordered(Posed, Scale, [], not(Formula), Found))
    ;   ( Formula = and(Parts) ; Formula = not(either(Each)), maplist(negation, Each, Parts) )
    ->  foldl(each_proved(Posed), Parts, steps([]), Found)
    ;   formula_atom(Formula, Atom), arg(1, Atom, scale(_, _, _))
    ->  Found = undecided
    ;   arg(1, Posed, Key), remember(attempt(Key, Formula), Found, searched(Posed, Formula, Found))
    ),
    Outcome = Found.

searched(Posed, Formula, Outcome) :-
    (   load(Posed), quickly(Posed, Formula, Steps) -> Outcome = steps(Steps)
    ;   ( Formula = linked(_, _) ; Formula = compares(_, _, _) ; Formula = not(compares(_, _, _)) ; formula_atom(Formula, Atom), tally(Atom) ) -> Outcome = undecided
    ;   refuting(Posed, [], Formula, unseen, Outcome)
    ).

each_proved(Posed, Part, Outcome0, Outcome) :-
    (   Outcome0 = steps(Before)
    ->  attempt(Posed, Part, Own), ( Own = steps(Steps) -> append(Before, Steps, All), Outcome = steps(All) ; Outcome = Own )
    ;   Outcome = Outcome0
    ).

%!  case_literals(+Posed, +Case, -Literals) is det.
%   What holds in a Case that deduced/3 gives.
case_literals(Posed, Case, Literals) :-
    (   Case = without(Formula) -> load(Posed), refuting(Posed, [], Formula, seen, case(Literals)) ; Literals = Case ).

refuting(Posed, Granted, Formula, Sight, Outcome) :-
    supposing([not(Formula)-supposed|Granted], cases(looked(Posed, Formula, Sight), Found)),
    (   Found = refuted(Steps)
    ->  Outcome = steps(Steps)
    ;   Found = model(Case-Added),      % nothing that is supposed may add to what is closed
        findall(not(Atom)-closed(Source, Atom), ( member(Atom, Added), absent(Posed, Atom, Source), \+ may_be_one(Atom) ), Absent),
        ( Absent == [] -> Outcome = case(Case) ; append(Absent, Granted, More), refuting(Posed, More, Formula, Sight, Outcome) )
    ).

% What is only said to exist may be any that is there.
may_be_one(Atom) :- mapsubterms(anything, Atom, Open), Open \== Atom, chained([Open], _), !.

anything(some(_, _, _), _).

looked(Posed, Formula, Sight, Case-Added) :-
    forall(cell_of(Posed, Formula, Cell), forall(chained([Cell], _), true)),     % a rule adds to a cell only once that is asked for
    findall(Atom, ( supposed_atom(Atom), \+ \+ closed(Posed, Atom, _, _) ), Added),
    (   Sight == unseen
    ->  Case = without(Formula)
    ;   formula_things(Formula, [Thing|_])
    ->  arg(2, Posed, Terms), term_predicates(Terms, Predicates),
        findall(Atom, limit(12, ( member(P, Predicates), ( arg(3, P, none) -> Atom = isa(P, Thing) ; Atom = rel(P, Thing, _) ), chained([Atom], _) )), Case)
    ;   findall(Atom, limit(12, ( supposed_atom(Atom), arg(2, Atom, some(_, _, _)) )), Case)
    ).

cell_of(posed(_, Terms, _, _), Formula, rel(P, Row, _)) :-
    get_dict(stored, Terms, Stored), Stored \== [],
    formula_things(Formula, Things), member(Row, Things), member(stored(_, P, straight), Stored),
    \+ \+ ( stored_closure(Terms, rel(P, Row, _), Guards), maplist(call, Guards) ).

absent(Posed, Atom, Source) :-
    closed(Posed, Atom, Guards, Source), maplist(call, Guards), \+ chained([Atom], _).

% What follows by chaining alone.
quickly(Posed, Formula, Steps) :-
    ( Formula = isa(_, A), atom(A) -> Open = Formula ; open_formula(Formula, Open) ),
    once(holding(Open, Posed, Used, [])),
    used_steps(Used, Steps).

holding(and(Fs), Posed) --> !, { partition(open_class, Fs, Later, First), append(First, Later, Ordered) }, foldl(part_holding(Posed), Ordered).
holding(either(Fs), Posed) --> !, { member(F, Fs) }, holding(F, Posed).
holding(some(_, F), Posed) --> !, holding(F, Posed).
holding(the(_, F, G), Posed) --> !, holding(F, Posed), holding(G, Posed).
holding(linked(A, B), Posed) --> !, { linked(Posed, [A-[]], [A], B, Sources) }, Sources.
holding(Tally, Posed) --> { tally(Tally) }, !, { tally_values(Posed, Tally, Values, Used), arg(2, Tally, Value), member(Value, Values) }, Used.
holding(not(Tally), Posed) --> { tally(Tally) }, !, { tally_values(Posed, Tally, Values, Used), arg(2, Tally, Value), \+ memberchk(Value, Values) }, Used.
holding(not(some(_, F)), Posed) -->              % each value of a closed list fails
    { conjuncts(F, Parts), select(Atom, Parts, Others), Atom = rel(_, A, B), ( atom(A) ; atom(B) ), closed(Posed, Atom, Guards, Source), ground(Guards), maplist(call, Guards) }, !,
    { findall(Others-Used, chained([Atom], Used), Cases) }, [source(Source)], foldl(failing(Posed), Cases).
holding(not(Atom), Posed) --> !,
    (   { Atom = compares(Sign, V, W) } -> { contrary(Sign, Other) }, holding(compares(Other, V, W), Posed)
    ;   { Atom = the(_, F, G) } -> holding(F, Posed), holding(not(G), Posed)
    ;   { ground(Atom), ( Atom = isa(_, _) ; Atom = rel(_, _, _) ), absent(Posed, Atom, Source) },
        [source(Source)], ( { Atom = rel(P, A, _), findall(Own, limit(2, chained([rel(P, A, _)], [Own])), [Only]) } -> [Only] ; [] )
    ).
holding(Atom, _) -->
    { ( Atom = isa(_, _) ; Atom = rel(_, _, _) ; Atom = compares(_, _, _), ground(Atom) ), chained([Atom], Used) }, Used.

failing(Posed, Others-Used) --> { member(Other, Others), negation(Other, Denial), settles(Posed, Denial, Own) }, !, Used, Own.

tally_values(Posed, Tally, Values, Used) :- arg(2, Posed, Terms), tallied(Terms, settles(Posed), Tally, Values, Used).

% That a row is not of a class may take a case split.
settles(Posed, Formula, Used) :-
    (   holding(Formula, Posed, Used, []) -> true
    ;   Formula = not(isa(_, _)), refuting(Posed, [], Formula, unseen, steps(_)), Used = []
    ).

open_class(isa(_, Thing)) :- var(Thing).

part_holding(Posed, F) -->
    ( { ground(F) } -> ( holding(F, Posed) -> [] ) ; holding(F, Posed) ).

linked(Posed, [Thing-Sources|Queue], Seen, Goal, Found) :-
    (   Thing == Goal
    ->  Found = Sources
    ;   arg(3, Posed, Premises),
        findall(Next-[source(Source)|Sources],
                ( member(premise(rel(_, A, B), 0, Source), Premises), ( A == Thing -> Next = B ; B == Thing, Next = A ), \+ memberchk(Next, Seen) ),
                New),
        findall(Next, member(Next-_, New), Met, Seen), append(Queue, New, Later),
        linked(Posed, Later, Met, Goal, Found)
    ).

load(Posed) :-
    arg(1, Posed, Key),
    load_clauses(Key, closed(Posed), loaded_premises(Posed)).

loaded_premises(posed(_, Terms, Premises, _), Sourced) :-
    findall(Own-Source,
            ( member(Premise, Premises), Premise = premise(Formula, 0, Source), \+ of_order(Premise),
              ( get_dict(store, Terms, []) -> Own = Formula ; seeded(Formula, Own) ) ),
            Sourced).

of_order(premise(Formula, _, _)) :- once(formula_atom(Formula, Atom)), arg(1, Atom, scale(_, _, _)).

% Of a table, only the rows that a claim names are searched for a contradiction.
seeded(Formula, Own) :-
    (   Formula = all([X|Xs], if(F, G)), \+ horn(G) -> Own = all([X|Xs], if(and([isa(named, X), F]), G)) ; Own = Formula ).

horn(F) :- ( F = the(_, _, G) -> horn(G) ; F = and(Fs) -> maplist(horn, Fs) ; F = isa(_, _) -> true ; F = rel(_, _, _) ).

% closed(+Posed, +Atom, -Guards, -Source): where Guards hold, Atom is false unless it is derived.
closed(Posed, Atom, Guards) :- closed(Posed, Atom, Guards, _).

closed(posed(_, Terms, _, Notes), Atom, Guards, Source) :-
    arg(1, Atom, P),
    (   member(complete(Predicates, Text), Notes), ( Predicates == all ; memberchk(P, Predicates) )
    ->  Guards = [], Source = said(Text)
    ;   stored_closure(Terms, Atom, Guards)
    ->  Source = none
    ;   Atom = rel(_, A, _), memberchk(defined(P, Text), Notes)
    ->  Guards = [\+ \+ popperly_chaining:chained([rel(P, A, _)], _)], Source = said(Text)
    ).

%!  scale_of(+Formula, -Scale) is semidet.
%   Formula speaks of that order alone.
scale_of(Formula, Scale) :-
    once(formula_atom(Formula, First)), arg(1, First, Scale), Scale = scale(_, _, _),
    \+ ( formula_atom(Formula, Atom), \+ arg(1, Atom, Scale) ).

%!  scale_things(+Posed, +Scale, -Things) is det.
scale_things(Posed, Scale, Things) :-
    line(Posed, Scale, line(Things, _, _, _)).

line(Posed, Scale, Line) :-
    Posed = posed(Key, Terms, Premises, Notes),
    (   settled(Key-Scale, Known)
    ->  Line = Known
    ;   findall(Formula-Source, ( member(premise(Formula, 0, Source), Premises), scale_of(Formula, Scale) ), Pairs),
        pairs_keys_values(Pairs, Formulas, Sources),
        formula_things(and(Formulas), Named),
        ( member(cast(Cast), Notes), subset(Named, Cast) -> Things = Cast ; get_dict(scales, Terms, [_]), \+ ( member(premise(F, _, said(_)), Premises), \+ scale_of(F, _) ) -> get_dict(things, Terms, Things) ; Things = Named ),
        most_things(Most),
        ( nth0(Most, Things, _) -> format(atom(Text), "the order has more than the limit of ~D things", [Most]), throw(limit(Text)) ; true ),
        (   ( measured(Scale) ; arg(1, Scale, 'older than') ), sub_term(not(before(_, _, _)), Formulas)
        ->  Ties = true
        ;   Ties = false
        ),
        Line = line(Things, Ties, Formulas, Sources),
        ( settled(Other-_, _), Other \== Key -> retractall(settled(_, _)) ; true ),
        assertz(settled(Key-Scale, Line))
    ).

ordered(Posed, Scale, Sourced, Formula, Outcome) :-
    line(Posed, Scale, line(Own, Ties, Given, Said)),
    formula_things(Formula, Named), subtract(Named, Own, New),      % what stands on another scale may stand anywhere on this
    (   New \== [], arg(2, Posed, Terms), get_dict(things, Terms, Known), subset(New, Known), get_dict(scales, Terms, [_, _|_]),
        \+ ( formula_atom(and([Formula|Given]), Atom), Atom \= before(_, _, _) )
    ->  append(Own, New, Things)
    ;   Things = Own
    ),
    pairs_keys_values(Sourced, More, Others),
    ( Sourced == [] -> Formulas = Given, Sources = Said ; Formulas = More, Sources = Others ),
    (   Things \== [], arranged(Things, Ties, [Formula|Formulas], Found)
    ->  (   Found = refuted(Numbers)
        ->  findall(step(Premise, Source, []), ( member(N, Numbers), nth1(N, Formulas, Premise), nth1(N, Sources, Source) ), Steps),
            Outcome = steps(Steps)
        ;   Found = order(Placed), Outcome = case([order(Scale, Placed)])
        )
    ;   Outcome = undecided
    ).

%!  likely(+Posed, +Formula) is semidet.
%   Formula follows from what is likely to be meant, such as that a class has members.
likely(Posed, Formula) :-
    \+ scale_of(Formula, _), Formula \= linked(_, _),
    arg(3, Posed, Premises),
    (   ( sub_term(some(_, _), Formula) ; Formula = not(all(_, _)) )
    ->  findall(some([v(0)], isa(P, v(0)))-none, ( member(premise(all(_, if(isa(P, _), _)), _, _), Premises) ; formula_atom(Formula, isa(P, _)) ), Found),
        sort(Found, Members)
        ;   Members = []
    ),
    findall(Own-none, member(premise(Own, 1, _), Premises), Granted, Members), Granted \== [],
    load(Posed), refuting(Posed, Granted, Formula, unseen, steps(Steps)),
    ( Members == [] -> memberchk(step(_, supposed, _), Steps) ; true ).     % not by a clash of what is only likely

%!  proven_with(+Posed, +Sourced, +Formula, -Sources) is semidet.
%   Formula follows directly if each Formula-Source of Sourced is granted. Sources are those of them that it takes.
proven_with(Posed, Sourced, Formula, Sources) :-
    (   member(Granted-Source, Sourced), conjuncts(Granted, Parts), conjuncts(Formula, Own), member(Part, Own), memberchk(Part, Parts)
    ->  Sources = [Source]
    ;   \+ scale_of(Formula, _), exclude(granted_order, Sourced, Others), Others \== [],
        load(Posed), supposing(Others, quickly(Posed, Formula, Steps)),
        findall(Source, ( member(step(_, Source, _), Steps), memberchk(_-Source, Sourced) ), Found), sort(Found, Sources), Sources \== []
    ).

granted_order(Formula-_) :- formula_atom(Formula, Atom), \+ ( Atom = isa(_, _) ; Atom = rel(_, _, _) ) ; Formula = either(_).

%!  answers_to(+Posed, +Formula, -Things) is det.
%   The first few for which `?` in Formula is proved.
answers_to(Posed, Formula, Things) :-
    (   formula_atom(Formula, Atom), arg(1, Atom, Scale), Scale = scale(_, _, _)
    ->  scale_things(Posed, Scale, All),
        include(fits(Posed, Formula), All, Things)
    ;   arg(2, Posed, Terms), get_dict(columns, Terms, [_|_]), conjuncts(Formula, Parts), member(not(Denied), Parts), sub_var(?, Denied),
        load(Posed), open_formula(Formula, Blank), filled(Blank, Row, Open), members(Terms, settles(Posed), some([Row], Open), Pairs)
    ->  pairs_keys(Pairs, Things)
    ;   load(Posed), open_formula(Formula, Blank), filled(Blank, Thing, Open),
        findall(Thing, limit(50, distinct(Thing, ( holding(Open, Posed, _, []), ground(Thing), Thing \= some(_, _, _) ))), Chained),
        (   Chained == [], arg(2, Posed, Terms), get_dict(store, Terms, []), get_dict(things, Terms, All), most_things(Most), \+ nth0(Most, All, _)
        ->  include(fits(Posed, Formula), All, Things)      % by contraposition or by cases
        ;   Things = Chained
        )
    ).

fits(Posed, Formula, Thing) :- filled(Formula, Thing, Own), proven(Posed, Own, _).

%!  contradiction(+Posed, -Steps) is semidet.
%   The premises cannot all hold.
contradiction(Posed, Steps) :-
    Posed = posed(_, Terms, Premises, Notes),
    (   memberchk(limit(Text), Notes)
    ->  throw(limit(Text))
    ;   get_dict(scales, Terms, Scales), member(Scale, Scales), ordered(Posed, Scale, [], and([]), steps(Steps))
    ->  true
        ;   \+ maplist(of_order, Premises),
        load(Posed),
        findall(Thing, on_cycle(Premises, Thing), Things),
        findall(isa(named, Thing)-none, member(Thing, Things), Named),
        supposing(Named, cases(=(none), refuted(Steps)))
    ).

% That nobody is their own ancestor is only asked where the facts have a cycle.
on_cycle(Premises, Thing) :-
    memberchk(premise(_, _, english(order)), Premises),
    findall(A-B, member(premise(rel(_, A, B), 0, _), Premises), Edges),
    vertices_edges_to_ugraph([], Edges, Graph),
    \+ top_sort(Graph, _),
    member(Thing-_, Graph).

%!  any_contradiction(+Posed, -Steps) is semidet.
%   As contradiction/2, in all rows of its tables. A rule may also give a row what its cell does not have.
any_contradiction(posed(Key, Terms, Premises, Notes), Steps) :-
    Posed = posed(Key, Terms, Premises, Notes),
    (   contradiction(Posed, Steps)
    ->  true
    ;   load(Posed),
        member(premise(Rule, 0, said(Text)), Premises), applied(Posed, Rule, Head, Used),
        conjuncts(Head, Parts), member(Part, Parts), \+ extends(Rule, Part), broken(Posed, Part, Against)
    ->  append(Used, Against, All), used_steps([source(said(Text))|All], Steps)
    ).

% A cell has a row's own dependencies, and a rule about dependencies may add to them.
extends(all(_, if(Body, _)), rel(P, _, _)) :- formula_atom(Body, rel(P, _, _)).

broken(Posed, Claim, Used) :-
    (   Claim = not(Denied) -> holding(Denied, Posed, Used, [])
    ;   Claim = rel(P, A, _), arg(2, Posed, Terms), stored_closure(Terms, Claim, Guards), maplist(call, Guards)
    ->  chained([Claim], [Atom]), used_steps([Atom], Steps), \+ last(Steps, step(_, none, _)),
        ( chained([rel(P, A, _)], Used), Used \== [Atom] -> true ; Used = [] )
    ;   holding(not(Claim), Posed, Used, [])
    ).

%!  case_of(+Posed, +Rule, -Instance) is semidet.
%   Instance is what Rule concludes of some things that meet its conditions.
case_of(Posed, Rule, Instance) :-
    load(Posed),
    once(( applied(Posed, Rule, Instance, _), ground(Instance) )).

applied(Posed, all(Variables, F), Head, Used) :-
    open_formula(all(Variables, F), all(_, if(Body, Then))),
    holding(Body, Posed, Used, Rest),
    presupposed(Then, Posed, Head, Rest, []).

presupposed(F, Posed, Head) -->
    ( { F = the(_, Given, G) } -> holding(Given, Posed), presupposed(G, Posed, Head) ; { Head = F } ).
