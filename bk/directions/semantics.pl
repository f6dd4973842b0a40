:- module(directions_semantics,
          [ relations/4,                % +Facts, +Genders, +Query, -Words
            consistent/2,               % +Facts, +Genders
            composition/4,              % +Gender, +First, +Second, -Words
            measure/3,                  % +Facts, +Query, -Offset
            heading/2                   % +Offset, -Word
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).

/** <module> Directions as offsets

As in StepGame, a stated fact is one step on a grid, and a relation is named by
the signs of the offset. A fact between two things that earlier facts already
link only has to have the right signs.
*/

step(left,       -1,  0).
step(right,       1,  0).
step(above,       0,  1).
step(below,       0, -1).
step(upper_left, -1,  1).
step(upper_right, 1,  1).
step(lower_left, -1, -1).
step(lower_right, 1, -1).
step(overlap,     0,  0).

%!  heading(+Offset, -Word) is det.
%   Word names the Offset at(X, Y).
heading(at(X, Y), Word) :-
    Across is sign(X),
    Up is sign(Y),
    once(step(Word, Across, Up)).

%!  consistent(+Facts, +Genders) is semidet.
consistent(Facts, _) :-
    placed(Facts, _).

%!  relations(+Facts, +Genders, +Query, -Words) is det.
%   One word, or none where Facts do not link the two or cannot hold.
relations(Facts, _, Query, Words) :-
    (   measure(Facts, Query, Offset)
    ->  heading(Offset, Word),
        Words = [Word]
    ;   Words = []
    ).

%!  measure(+Facts, +Query, -Offset) is semidet.
%   Offset is at(X, Y), from the first thing of Query to the second.
measure(Facts, [From, To], Offset) :-
    placed(Facts, Places),
    get_assoc(From, Places, Start),
    get_assoc(To, Places, End),
    anchored(Start, End, Anchor, Other, Offset),
    Anchor == Other.

% A place is unbound, or by(Place, X, Y): that far from another.
placed(Facts, Places) :-
    empty_assoc(Empty),
    foldl(place_fact, Facts, Empty, Places).

place_fact([A, Word, B], Places0, Places) :-
    foldl(place_of, [A, B], [Start, End], Places0, Places),
    anchored(Start, End, Anchor, Other, at(X, Y)),
    (   Anchor == Other
    ->  heading(at(X, Y), Word)
    ;   once(step(Word, Across, Up)),
        DX is Across - X,
        DY is Up - Y,
        Other = by(Anchor, DX, DY)
    ).

place_of(Name, Place, Places0, Places) :-
    (   get_assoc(Name, Places0, Place)
    ->  Places = Places0
    ;   put_assoc(Name, Places0, Place, Places)
    ).

anchored(Start, End, Anchor, Other, at(X, Y)) :-
    anchor(Start, 0, 0, Anchor, X1, Y1),
    anchor(End, 0, 0, Other, X2, Y2),
    X is X2 - X1,
    Y is Y2 - Y1.

anchor(Place, X0, Y0, Anchor, X, Y) :-
    (   var(Place)
    ->  Anchor = Place, X = X0, Y = Y0
    ;   Place = by(Next, DX, DY),
        X1 is X0 + DX,
        Y1 is Y0 + DY,
        anchor(Next, X1, Y1, Anchor, X, Y)
    ).

%!  composition(+Gender, +First, +Second, -Words) is det.
%   Two offsets give one word. Two words give all that any distances allow.
composition(_, at(X1, Y1), at(X2, Y2), [Word]) :-
    !,
    X is X1 + X2,
    Y is Y1 + Y2,
    heading(at(X, Y), Word).
composition(_, First, Second, Words) :-
    findall(Word,
            ( step(First, X1, Y1),
              step(Second, X2, Y2),
              sum_sign(X1, X2, X),
              sum_sign(Y1, Y2, Y),
              step(Word, X, Y)
            ),
            Found),
    sort(Found, Words).

sum_sign(One, Other, Sign) :-
    (   One * Other < 0
    ->  between(-1, 1, Sign)
    ;   Sign is sign(One + Other)
    ).
