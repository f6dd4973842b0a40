:- module(popperly_closure,
          [ derivations/4               % +Facts, +Genders, +Query, -Derivations
          ]).
:- use_module(library(lists)).
:- use_module(chain).
:- use_module(rules).

/** <module> Everything that the rules derive from some facts
*/

:- thread_local edge/3, genders/1.
:- table related(_, _, _, min).

%!  derivations(+Facts, +Genders, +Query, -Derivations) is det.
%   Derivations lists Size-Relation for each relation that Facts give for Query,
%   smallest first. Size counts the facts that its shortest proof uses.
derivations(Facts, Genders, [From, To], Derivations) :-
    setup_call_cleanup(
        add_edges(Facts, Genders),
        findall(Size-Relation, ( related(From, Other, Relation, Size), Other == To ), Found),
        forget),
    sort(Found, Derivations).

add_edges(Facts, Genders) :-
    assertz(genders(Genders)),
    forall(( member(Fact, Facts),
             Fact = [A, _, B],
             A \== B,
             member(From, [A, B]),
             leg(Fact, From, To, Genders, leg(Relation, _))
           ),
           assertz(edge(From, To, Relation))).

forget :-
    retractall(edge(_,_,_)),
    retractall(genders(_)),
    abolish_private_tables.

related(From, To, Relation, 1) :-
    edge(From, To, Relation).
related(From, To, Relation, Size) :-
    related(From, Middle, First, Size1),
    related(Middle, To, Second, Size2),
    To \== From,
    composition(First, Second, Results),
    member(Relation, Results),
    Size is Size1 + Size2.
