:- module(kinship_families,
          [ family/4,                   % +Ties, +Genders, -Cast, -Unnamed
            member_named/3,             % +Cast, +Name, -Person
            walk_between/4,             % +Cast, +From, +To, -Walk
            related/5,                  % +Shape, +From, +To, -Walk, -Unnamed
            seated/2,                   % ?Person, ?Seat
            seat_all/2                  % +People, :Wanted
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(folding).
:- use_module(shapes).

/** <module> The families that fit some facts

A person is person(Id, Home, Own, Seat): their name or a variable, their
parents' marriage, their own, and their seat in it. A marriage is
marriage(Husband, Wife). Unification then does most of the reasoning: two people
in one seat are one person and have the same parents, and two names never unify.
*/

:- meta_predicate seat_all(+, 0).

%!  family(+Ties, +Genders, -Cast, -Unnamed) is nondet.
%   A way to lay out Ties, each tie(A, Kind, B), with no cycle left. Cast lists
%   Name-role(Person, Place), and Unnamed the people whom the ties pass through.
%   Those of unknown gender still need seat_all/2.
family(Ties, Genders, Cast, Unnamed) :-
    foldl(tie_names, Ties, Mentioned, []),
    sort(Mentioned, Names),
    maplist(role, Names, Cast),
    foldl(same_sex(Genders), Ties, Genders, Seats),
    maplist(seat_known(Seats), Cast),
    foldl(tie_link(Cast), Ties, Links, Unnamed, []),
    loops(Links, Loops),
    maplist(fold, Loops).

tie_names(tie(A, _, B), [A, B|Names], Names).

role(Name, Name-role(person(Name, _, _, _), _)).

% A couple is a man and a woman, unless a fact marries two men or two women.
same_sex(Genders, Tie, Seats0, Seats) :-
    (   Tie = tie(A, spouse, B),
        memberchk(A-Gender, Genders),
        memberchk(B-Gender, Genders)
    ->  msort([A, B], [First, Second]),
        Seats = [First-male, Second-female|Seats0]
    ;   Seats = Seats0
    ).

seat_known(Seats, Name-role(Person, _)) :-
    (   memberchk(Name-Seat, Seats)
    ->  seated(Person, Seat)
    ;   true
    ).

%!  seated(?Person, ?Seat) is nondet.
%   Person is the `male` or the `female` partner of their marriage.
seated(Person, Seat) :-
    Person = person(_, _, Own, Seat),
    seat(Seat, Person, Own).

seat(male, Person, marriage(Person, _)).
seat(female, Person, marriage(_, Person)).

tie_link(Cast, tie(A, Kind, B), link(PlaceA, Walk, PlaceB), Unnamed, Rest) :-
    A \== B,
    memberchk(A-role(From, PlaceA), Cast),
    memberchk(B-role(To, PlaceB), Cast),
    shape(Kind, Shape),
    related(Shape, From, To, Walk, Found),
    append(Found, Rest, Unnamed).

%!  related(+Shape, +From, +To, -Walk, -Unnamed) is semidet.
%   Join From and To by a Walk of Shape, through the new people Unnamed.
related(Shape, From, To, Walk, Unnamed) :-
    From = person(_, _, Start, _),
    To = person(_, _, End, _),
    moves(Shape, From, To, Start, End, Walk, Unnamed),
    (   Unnamed == []
    ->  true
    ;   apart(Shape, Walk, From, To)
    ).

moves([], _, _, End, End, [], []).
moves([Step|Shape], From, To, Here, End, [Move|Walk], Unnamed) :-
    move(Step, Who, Move, Person, Here, There),
    who(Who, From, To, Person, Unnamed, Rest),
    moves(Shape, From, To, There, End, Walk, Rest).

move(up(Who), Who, up(Person), Person, Own, Home) :- Person = person(_, Home, Own, _).
move(down(Who), Who, down(Person), Person, Home, Own) :- Person = person(_, Home, Own, _).

who(a, Person, _, Person, Rest, Rest).
who(b, _, Person, Person, Rest, Rest).
who(x, _, _, Person, [Person|Rest], Rest).
who(any, _, _, Person, [Person|Rest], Rest).

% A spouse is not oneself, and neither is a sibling.
apart(Shape, Walk, From, To) :-
    (   Shape = [up(x)|_] -> Walk = [up(First)|_], differ(First, From) ; true ),
    (   last(Shape, down(x)) -> last(Walk, down(Last)), differ(Last, To) ; true ),
    (   nextto(up(One), down(Other), Walk) -> differ(One, Other) ; true ).

differ(person(One, _, _, _), person(Other, _, _, _)) :-
    dif(One, Other).

% Each person's Place becomes place(Root, Trail), the way back to the first person
% of their part of the family. A link between two who are both placed closes a loop.
loops([], []).
loops([Link|Links], Loops) :-
    Link = link(place(_, []), _, _),
    spread([Link|Links], Loops).

spread(Links, Loops) :-
    place_links(Links, Left, Loops, More),
    (   same_length(Links, Left)
    ->  loops(Left, More)
    ;   spread(Left, More)
    ),
    !.

place_links([], [], Loops, Loops).
place_links([Link|Links], Left, Loops, Rest) :-
    Link = link(Start, Walk, End),
    (   var(Start), var(End)
    ->  Left = [Link|Left1], Loops = Loops1
    ;   Left = Left1,
        (   var(End)
        ->  turned(Walk, Back), placed(Back, Start, End), Loops = Loops1
        ;   var(Start)
        ->  placed(Walk, End, Start), Loops = Loops1
        ;   places_walk(End, Start, Return),
            append(Walk, Return, Loop),
            Loops = [Loop|Loops1]
        )
    ),
    place_links(Links, Left1, Loops1, Rest).

placed(Walk, place(Root, Trail), place(Root, Longer)) :-
    append(Walk, Trail, Longer).

places_walk(place(Root, Out), place(Other, In), Walk) :-
    Root == Other,
    turned(In, Onward),
    append(Out, Onward, Walk).

%!  member_named(+Cast, +Name, -Person) is semidet.
member_named(Cast, Name, Person) :-
    memberchk(Name-role(Person, _), Cast).

%!  walk_between(+Cast, +From, +To, -Walk) is semidet.
%   The direct Walk between two named people. Fails where no facts link them.
walk_between(Cast, From, To, Walk) :-
    memberchk(From-role(_, Start), Cast),
    memberchk(To-role(_, End), Cast),
    places_walk(Start, End, Long),
    direct(Long, Walk).

%!  seat_all(+People, :Wanted) is semidet.
%   Give everyone a seat, with Wanted true after every choice. Forced seats are
%   taken first, so that a dead end shows before unrelated choices pile up.
seat_all(People, Wanted) :-
    seat_forced(People, Open),
    once(Wanted),
    (   Open = [Person|Others]
    ->  seat_choice(Person),
        seat_all(Others, Wanted),
        !
    ;   true
    ).

seat_forced([], []).
seat_forced([Person|People], Open) :-
    Person = person(_, _, _, Seat),
    (   nonvar(Seat)
    ->  Open = Rest
    ;   \+ seated(Person, male)
    ->  seated(Person, female), Open = Rest
    ;   \+ seated(Person, female)
    ->  seated(Person, male), Open = Rest
    ;   Open = [Person|Rest]
    ),
    seat_forced(People, Rest).

% An empty seat comes first, since it merges nobody.
seat_choice(Person) :-
    Person = person(_, _, marriage(Husband, _), _),
    (   var(Husband)
    ->  member(Seat, [male, female])
    ;   member(Seat, [female, male])
    ),
    seated(Person, Seat).
