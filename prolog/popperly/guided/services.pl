:- module(popperly_guided_services, []).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../host/border').
:- use_module('../derive/path').
:- use_module(worlds).

/** <module> What `guided` asks of the engine, across the border
*/

:- multifile popperly_border:service/3.

popperly_border:service(answering_world, [ClaimsIn, ChangesIn, Margin, Query],
                        [ClaimsOut, FactsOut, Count]) :-
    maplist(claim_in, ClaimsIn, Claims),
    maplist(change_in, ChangesIn, Changes),
    (   answering(Claims, Changes, Margin, Query, Changed)
    ->  answers(Changed, Query, Count)
    ;   Count = 0, Changed = Claims
    ),
    statements(Changed, Query, Facts),
    maplist(fact_out, Changed, ClaimsOut),
    maplist(fact_out, Facts, FactsOut).

% The people after the first on a shortest way between two, or none.
popperly_border:service(way, [FactsIn, [From, To]], People) :-
    maplist(fact_in, FactsIn, Facts),
    (   shortest_path(Facts, From, To, Path)
    ->  foldl(next_person, Path, People, From, _)
    ;   People = []
    ).

next_person(Fact, Next, Person, Next) :-
    once(other_end(Fact, Person, Next)).

claim_in(List, Claim) :-
    (   List = [_, _, _]
    ->  fact_in(List, Claim)
    ;   Claim = List
    ).

change_in([Cost, Position, List], change(Cost, Position, Claim)) :-
    claim_in(List, Claim).
