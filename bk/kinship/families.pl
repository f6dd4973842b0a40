:- module(kinship_families,
          [ cast/3,                     % +Ties, +Genders, -Cast
            family//2,                  % +Scope, +Role
            fits/2,                     % +Scope, +Role
            all_fit/2,                  % +Scopes, +Cast
            role_person/2,              % +Role, -Person
            role_place/3                % +Role, -Generation, -WalkToRoot
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(folding).
:- use_module(paths).
:- use_module(seating).
:- use_module(walks).

:- set_prolog_flag(optimise, true).

/** <module> The families that fit some facts

A tie is tie(A, Kind, B). A Cast lists Name-role(Person, Place, Links). A family
is laid out from one role, its root, along the links. That binds each Place to
place(Generation, Trail), where Trail lists the walks from the root, the last first. A link
between two who are both placed closes a loop, which has to fold away.
*/

%!  cast(+Ties, +Genders, -Cast) is semidet.
%   The people of Ties, seated as far as Genders says, and not yet laid out.
cast(Ties, Genders, Cast) :-
    ends(Ties, Ends, Genders, Genders, Seats),
    keysort(Ends, Sorted),
    roles(Sorted, Seats, Cast).

% A link's two ends share the variable that says it was followed.
ends([], [], _, Seats, Seats).
ends([tie(A, Kind, B)|Ties], [A-end(RoleA, Onward), B-end(RoleB, Back)|Ends], Genders, Seats0, Seats) :-
    A \== B,
    Onward = link(Followed, forwards, Kind, RoleB),
    Back = link(Followed, backwards, Kind, RoleA),
    (   Kind == spouse,                 % a man and a woman, unless a fact says otherwise
        memberchk(A-Gender, Genders),
        memberchk(B-Gender, Genders)
    ->  msort([A, B], [First, Second]),
        Seats1 = [First-male, Second-female|Seats0]
    ;   Seats1 = Seats0
    ),
    ends(Ties, Ends, Genders, Seats1, Seats).

roles([], _, []).
roles([Name-end(Role, Link)|Ends], Seats, [Name-Role|Cast]) :-
    Role = role(Person, _, [Link|Links]),
    someone(Name, Person),
    (   memberchk(Name-Seat, Seats)
    ->  seated(Person, Seat)
    ;   true
    ),
    more_links(Ends, Name, Role, Links, Others),
    roles(Others, Seats, Cast).

more_links([Name-end(Role, Link)|Ends], Name, Role, [Link|Links], Others) :-
    !,
    more_links(Ends, Name, Role, Links, Others).
more_links(Others, _, _, [], Others).

%!  role_person(+Role, -Person) is det.
role_person(role(Person, _, _), Person).

%!  role_place(+Role, -Generation, -WalkToRoot) is semidet.
%   Fails for someone outside the family that was laid out.
role_place(role(_, Place, _), Generation, Return) :-
    nonvar(Place),
    Place = place(Generation, Trail),
    way_back(Trail, Return).

way_back(Trail, Return) :-
    maplist(turned, Trail, Walks),
    append(Walks, Return).

%!  family(+Scope, +Root)// is nondet.
%   A way to lay out all who are linked to Root, with no cycle left. The list is
%   of the partners who still need seat_all/2.
family(Scope, Root) -->
    { Root = role(_, place(0, []), _) },
    spread([Root|Queue], Queue, Scope).

spread(Roles, Queue, Scope) -->
    (   { Roles == Queue }
    ->  []
    ;   { Roles = [role(Person, Place, Links)|Later] },
        follow(Links, Scope, Person, Place, Queue, Rest),
        spread(Later, Rest, Scope)
    ).

follow([], _, _, _, Queue, Queue) --> [].
follow([link(Followed, Way, Kind, Role)|Links], Scope, From, Here, Queue, Rest) -->
    (   { Followed == true }
    ->  { Queue = Later }
    ;   { Followed = true,
          Role = role(To, There, _),
          Here = place(Start, Trail),
          link_path(Way, Kind, Path)
        },
        walk(Path, Scope, From, To, Walk, Start-End),
        { arrive(There, place(End, [Walk|Trail]), Role, Queue, Later) }
    ),
    follow(Links, Scope, From, Here, Later, Rest).

% A kind's paths never change, and this is the inmost loop of every search.
:- dynamic known_paths/3.

link_path(Way, Kind, Path) :-
    (   known_paths(Kind, Way, Paths)
    ->  true
    ;   findall(Each, way_path(Way, Kind, Each), Paths),
        assertz(known_paths(Kind, Way, Paths))
    ),
    member(Path, Paths).

way_path(forwards, Kind, Path) :-
    told_path(Kind, Path).
way_path(backwards, Kind, Path) :-
    told_path(Kind, Forwards),
    backwards(Forwards, Path).

arrive(There, Place, Role, Queue, Rest) :-
    (   var(There)
    ->  There = Place,
        Queue = [Role|Rest]
    ;   There = place(Generation, Trail),
        Place = place(Generation, Other),
        Queue = Rest,
        way_back(Other, Return),
        way_back(Trail, Back),
        turned(Back, Out),
        append(Return, Out, Loop),
        fold(Loop)
    ).

%!  fits(+Scope, +Root) is semidet.
%   Lay out the first family of Root's in which everyone has a seat.
fits(Scope, Root) :-
    family(Scope, Root, Partners, []),
    seat_all(Partners, true),
    !.

%!  all_fit(+Scopes, +Cast) is semidet.
%   Each family of Cast fits under one of Scopes.
all_fit(Scopes, Cast) :-
    maplist(placed(Scopes), Cast).

placed(Scopes, _-Role) :-
    (   arg(2, Role, Place),
        nonvar(Place)
    ->  true
    ;   member(Scope, Scopes),
        fits(Scope, Role)
    ->  true
    ).
