:- module(popperly_guided_links,
          [ next_passage/4              % +Casts, +Facts, +Query, -Next
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(heaps)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

/** <module> What to read next, by who is linked to whom
*/

most_people(4).                         % in one reading, whose candidates grow with their square

%!  next_passage(+Casts, +Facts, +Query, -Next) is det.
%   Casts lists People-Cost for each passage. Next is Position-People: the first
%   passage, from 0, on the cheapest way over the gaps that Facts leave between the two
%   people, and whom to read it about. It is [] where there is no gap, or no such way.
next_passage(Casts, Facts, [From, To], Next) :-
    findall(Person-way(0, Other, []),
            ( member([A, _, B], Facts), permutation([A, B], [Person, Other]) ),
            Ways, Unread),
    findall(Person-way(Cost, Other, N-[Person, Other]),
            ( nth0(N, Casts, People-Cost), few(16, People, Few),
              select(Person, Few, Rest), member(Other, Rest)
            ),
            Unread),
    keysort(Ways, Sorted),
    group_pairs_by_key(Sorted, Grouped),
    list_to_assoc(Grouped, Map),
    singleton_heap(Heap, 0, From-[]),
    (   cheapest(Heap, Map, To, Position-Two)
    ->  nth0(Position, Casts, Cast-_),
        subtract(Cast, Two, Others),
        append(Two, Others, All),
        most_people(Most),
        few(Most, All, Chosen),
        intersection(Cast, Chosen, Ordered),
        Next = Position-Ordered
    ;   Next = []
    ).

few(Most, List, Few) :-
    length(Front, Most),
    ( append(Front, _, List) -> Few = Front ; Few = List ).

% Dijkstra's search, which carries the first passage of each way. Map loses those reached.
cheapest(Heap0, Map0, To, First) :-
    get_from_heap(Heap0, Cost, Person-Earliest, Heap1),
    (   Person == To
    ->  First = Earliest
    ;   del_assoc(Person, Map0, Ways, Map)
    ->  foldl(onward(Cost, Earliest), Ways, Heap1, Heap),
        cheapest(Heap, Map, To, First)
    ;   cheapest(Heap1, Map0, To, First)
    ).

onward(Paid, Earliest, way(Cost, Person, Passage), Heap0, Heap) :-
    Total is Paid + Cost,
    ( Earliest == [] -> First = Passage ; First = Earliest ),
    add_to_heap(Heap0, Total, Person-First, Heap).
