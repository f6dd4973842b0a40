:- module(popperly_scenes,
          [ scene_triples/3             % +World, +Seed, -Triples
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../stories/dice').

/** <module> Evidence for a table, sampled from a domain's world.pl

world.pl exports thing/1, which draws one thing, and relation(+A, +B, -Word),
for "B is Word A". A _scene_ is a handful of things, and shows the composition
of every three of them.
*/

scene_size(30).

%!  scene_triples(+World, +Seed, -Triples) is det.
%   The ordered set of [First, Second, Result] that one scene shows.
scene_triples(World, Seed, Triples) :-
    seed_dice(Seed),
    scene_size(Size),
    length(Things, Size),
    maplist(World:thing, Things),
    findall(Row, ( member(A, Things), maplist(World:relation(A), Things, Row) ), Rows),
    findall([First, Second, Result],
            ( member(RowA, Rows),
              together(RowA, Rows, First, RowB),
              together(RowB, RowA, Second, Result)
            ),
            Found),
    sort(Found, Triples).

together([X|_], [Y|_], X, Y).
together([_|Xs], [_|Ys], X, Y) :-
    together(Xs, Ys, X, Y).
