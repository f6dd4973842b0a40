:- module(kinship_folding,
          [ direct/2,                   % +Walk, -Direct
            spare_ups/3,                % +Walk, -Ups, -Spare
            fold/1                      % +Loop
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).

:- set_prolog_flag(optimise, true).

/** <module> Fold a closed walk into a tree

Nobody marries their kin, so a family has no cycle, and a walk that comes back
must undo its moves in nested pairs. The two moves of a pair cross one person.
*/

%!  direct(+Walk, -Direct) is det.
%   Walk without the moves that are already known to undo each other.
direct(Walk, Direct) :-
    foldl(advance, Walk, [], Backwards),
    reverse(Backwards, Direct).

advance(Move, Before, After) :-
    (   Before = [Last|Earlier],
        undone(Last, Move)
    ->  After = Earlier
    ;   After = [Move|Before]
    ).

undone(up(One), down(Other)) :- same(One, Other).
undone(down(One), up(Other)) :- same(One, Other).
undone(into(One, _), from(Other, _)) :- same(One, Other).
undone(from(_, One), into(_, Other)) :- same(One, Other).

same(One, Other) :-
    arg(1, One, Id),
    arg(1, Other, OtherId),
    Id == OtherId.

undoes(up(Person), down(Person)).
undoes(down(Person), up(Person)).
undoes(into(Person, Marriage), from(Person, Marriage)).
undoes(from(Person, Marriage), into(Person, Marriage)).

%!  spare_ups(+Walk, -Ups, -Spare) is det.
%   Walk has Ups moves up, and no more than Spare of them could be undone.
spare_ups(Walk, Ups, Spare) :-
    include(is_up, Walk, Moves),
    length(Moves, Ups),
    include(undone_in(Walk), Moves, Undone),
    length(Undone, Spare).

is_up(up(_)).

undone_in(Walk, up(Person)) :-
    \+ \+ memberchk(down(Person), Walk).

%!  fold(+Loop) is nondet.
%   Unify the people of Loop in pairs, in each way that leaves nothing of it.
%   Which stretches can vanish at all is worked out first, from the end, so the
%   search never enters one that cannot.
fold(Loop) :-
    direct(Loop, Moves),
    reverse(Moves, Backwards),
    foldl(add_place, Backwards, place(0, none, [], [0]), Start),
    vanish(Start, 0).

% place(N, Move-Next, Partners, Stops): Move is the Nth from the end. Partners are
% the places whose moves may undo it. The stretch up to each of Stops can vanish.
add_place(Move, Next, place(N, Move-Next, Partners, [N|Stops])) :-
    Next = place(Left, _, _, Ends),
    N is Left + 1,
    partners(Ends, Next, Move, Partners),
    foldl(more_stops, Partners, [], Found),
    sort(0, @>, Found, Stops).

partners([], _, _, []).
partners([End|Ends], Place, Move, Partners) :-
    Place = place(N, Rest, _, _),
    (   Rest = Later-After
    ->  (   N > End
        ->  partners([End|Ends], After, Move, Partners)
        ;   \+ undoes(Move, Later)
        ->  partners(Ends, After, Move, Partners)
        ;   Partners = [Place|More],
            partners(Ends, After, Move, More)
        )
    ;   Partners = []
    ).

more_stops(place(_, _-place(_, _, _, Stops), _, _), Found, All) :-
    append(Stops, Found, All).

vanish(place(N, Rest, Partners, _), Stop) :-
    (   N =:= Stop
    ->  true
    ;   Rest = Move-Inside,
        member(place(At, Later-After, _, _), Partners),
        After = place(_, _, _, Stops),
        memberchk(Stop, Stops),
        undoes(Move, Later),
        vanish(Inside, At),
        vanish(After, Stop)
    ).
