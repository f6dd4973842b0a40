:- module(popperly_guided_links,
          [ groups/2,                   % +Facts, -Groups
            by_detour/3                 % +Casts, +Query, -Order
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).

/** <module> Who is linked to whom, by whatever relations

This only decides what to read and ask next.
*/

%!  groups(+Facts, -Groups) is det.
%   The sets of people whom Facts link.
groups(Facts, Groups) :-
    foldl(link, Facts, [], Groups).

link([A, _, B], Groups, [Group|Apart]) :-
    sort([A, B], Pair),
    partition(ord_intersect(Pair), Groups, Touched, Apart),
    ord_union([Pair|Touched], Group).

%!  by_detour(+Casts, +Query, -Order) is det.
%   Casts lists each passage's people. Order is OnTheWay-Others: the positions, from
%   0, of the passages on a shortest way between the two people, and of the others that
%   they reach, nearest first. Where names make no way, all count as others.
by_detour(Casts, [From, To], OnTheWay-Others) :-
    findall(N-People, ( nth0(N, Casts, Cast), sort(Cast, People) ), Passages),
    length(Passages, Far),
    distances(Passages, [From], 0, There),
    distances(Passages, [To], 0, Back),
    maplist(list_to_assoc, [There, Back], Ways),
    maplist(detour(Ways, Far), There, Reached),
    keysort(Reached, Near),
    (   Near = [Shortest-_|_],
        Shortest < Far
    ->  findall(N, member(Shortest-N, Near), OnTheWay),
        findall(N, ( member(Longer-N, Near), Longer > Shortest ), Others)
    ;   maplist(detour(Ways, Far), Passages, All),
        keysort(All, Sorted),
        pairs_values(Sorted, Others),
        OnTheWay = []
    ).

detour(Ways, Far, N-_, Detour-N) :-
    foldl(add_distance(N, Far), Ways, 0, Detour).

add_distance(N, Far, Distances, Before, Sum) :-
    (   get_assoc(N, Distances, Distance)
    ->  Sum is Before + Distance
    ;   Sum is Before + Far
    ).

distances(Passages, People, Distance, Found) :-
    partition(names_any(People), Passages, Near, Farther),
    (   Near == []
    ->  Found = []
    ;   findall(N-Distance, member(N-_, Near), Found, More),
        pairs_values(Near, Casts),
        ord_union(Casts, Met),
        Next is Distance + 1,
        distances(Farther, Met, Next, More)
    ).

names_any(People, _-Cast) :-
    ord_intersect(People, Cast).
