:- module(kinship_shapes,
          [ shape/2,                    % ?Kind, ?Shape
            shape_of/4,                 % +Walk, +From, +To, -Shape
            turned/2,                   % +Walk, -Back
            height/2                    % +Walk, -Generations
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(popperly(domain)).

/** <module> What each kinship word means

A family is a tree whose nodes are marriages and whose edges are people: each
person leads from their own marriage `up` to their parents', and `down` the
other way. "B is A's Kind" says what the walk from A's marriage to B's looks
like. In a Shape, `a` is A, `b` is B, and `x` is someone else. So up(x) at the
start is A's spouse, and down(x) at the end is B's. An uncle's walk may end in
`any`: in himself, or in his wife.
*/

meaning(spouse,                  []).
meaning(parent,                  [up(a)]).
meaning(sibling,                 [up(a), down(b)]).
meaning(grandparent,             [up(a), up(x)]).
meaning(great_grandparent,       [up(a), up(x), up(x)]).
meaning(great_great_grandparent, [up(a), up(x), up(x), up(x)]).
meaning(uncle_or_aunt,           [up(a), up(x), down(any)]).
meaning(great_uncle_or_aunt,     [up(a), up(x), up(x), down(any)]).
meaning(cousin,                  [up(a), up(x), down(x), down(b)]).
meaning(parent_in_law,           [up(x)]).
meaning(grandparent_in_law,      [up(x), up(x)]).
meaning(sibling_in_law,          [up(x), down(b)]).

%!  shape(?Kind, ?Shape) is nondet.
%   Kind may mean Shape. Step- and half-relatives have no shape, since these
%   families have neither.
shape(Kind, Shape) :-
    meaning(Kind, Shape).
shape(Kind, Shape) :-
    converse(Kind, Inverse),
    meaning(Inverse, Backwards),
    turned(Backwards, Turned),
    maplist(other_view, Turned, Shape),
    \+ meaning(Kind, Shape).

other_view(Move, Seen) :-
    Move =.. [Way, Who],
    (   memberchk(Who-Other, [a-b, b-a])
    ->  Seen =.. [Way, Other]
    ;   Seen = Move
    ).

%!  shape_of(+Walk, +From, +To, -Shape) is nondet.
%   Shape describes Walk, whose people count as different unless they are identical.
shape_of([], _, _, []).
shape_of([Move|Moves], From, To, [Seen|Shape]) :-
    Move =.. [Way, Person],
    (   Person == From, Way == up
    ->  member(Who, [a, any])
    ;   Person == To, Way == down, Moves == []
    ->  member(Who, [b, any])
    ;   member(Who, [x, any])
    ),
    Seen =.. [Way, Who],
    shape_of(Moves, nobody, To, Shape).

%!  turned(+Walk, -Back) is det.
%   Back is Walk from its end to its start.
turned(Walk, Back) :-
    foldl(turn, Walk, [], Back).

turn(up(Person), Back, [down(Person)|Back]).
turn(down(Person), Back, [up(Person)|Back]).

%!  height(+Walk, -Generations) is det.
height(Walk, Generations) :-
    foldl(climb, Walk, 0, Generations).

climb(up(_), Below, Above) :- Above is Below + 1.
climb(down(_), Above, Below) :- Below is Above - 1.
