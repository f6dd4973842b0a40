:- module(kinship_seating,
          [ seated/2,                   % +Person, ?Seat
            seat_if_known/1,            % +Partner
            seat_all/2                  % +Partners, :Wanted
          ]).
:- use_module(library(lists)).

:- set_prolog_flag(optimise, true).

/** <module> A seat for everyone

A marriage has a `male` and a `female` seat. A Partner is Person-Marriage, and a
person has the same seat in all their marriages.
*/

:- meta_predicate seat_all(+, 0).

%!  seated(+Person, ?Seat) is nondet.
seated(Person, Seat) :-
    Person = person(_, _, Own, Seat),
    seat(Seat, Person, Own).

seat(male, Person, marriage(_, Person, _)).
seat(female, Person, marriage(_, _, Person)).

%!  seat_if_known(+Partner) is semidet.
seat_if_known(Person-Marriage) :-
    arg(4, Person, Seat),
    (   var(Seat)
    ->  true
    ;   seat(Seat, Person, Marriage)
    ).

%!  seat_all(+Partners, :Wanted) is semidet.
%   Everyone can be seated with Wanted still true, which no further merging of
%   people may restore once it is false. The first free seat nearly always does.
%   Only someone who is left standing that way is worth a real choice.
seat_all(Everyone, Wanted) :-
    once(Wanted),
    standing(Everyone, Partners),
    seat_standing(Partners, Wanted).

standing([], []).
standing([Partner|Partners], Standing) :-
    (   in_seat(Partner) -> Standing = Others ; Standing = [Partner|Others] ),
    standing(Partners, Others).

seat_standing([], _) :- !.
seat_standing(Partners, Wanted) :-
    findall(Left, left_standing(Partners, Wanted, 0, Left), [Position]),
    (   Position == none
    ->  true
    ;   nth0(Position, Partners, Partner, Others),
        take_seat(Partner),
        seat_all(Others, Wanted)
    ->  true
    ).

left_standing([], _, _, none).
left_standing([Partner|Partners], Wanted, Position, Left) :-
    (   (   in_seat(Partner)
        ;   take_seat(Partner),
            call(Wanted)
        )
    ->  Next is Position + 1,
        left_standing(Partners, Wanted, Next, Left)
    ;   Left = Position
    ).

in_seat(person(Id, _, _, Seat)-Marriage) :-
    nonvar(Seat),
    seat(Seat, person(Sitting, _, _, _), Marriage),
    Sitting == Id.

% An empty seat comes first, since it merges nobody.
take_seat(Person-Marriage) :-
    arg(4, Person, Seat),
    (   arg(2, Marriage, Husband),
        var(Husband)
    ->  seat(Seat, Person, Marriage)
    ;   ( Seat = female ; Seat = male ),
        seat(Seat, Person, Marriage)
    ).
