:- module(kinship_walks,
          [ walk//6,                    % +Path, +Scope, +From, +To, -Walk, ?Generations
            turned/2,                   % +Walk, -Back
            walk_path/4,                % +Walk, +From, +To, -Path
            someone/2,                  % ?Name, -Person
            not_parent/2,               % +Person, +Child
            not_sibling/2               % +Person, +Other
          ]).
:- use_module(library(apply)).
:- use_module(library(dif)).
:- use_module(seating).

:- set_prolog_flag(optimise, true).

/** <module> People, marriages, and the walks between them

A person is person(Id, Home, Own, Seat): their name or a variable, their
parents' marriage, their own, and their seat in it. A marriage is
marriage(Id, Husband, Wife). Unification then does most of the reasoning: two
people in one seat are one person and have the same parents, and two names never unify.

A family is a tree. Each person leads from their own marriage `up` to their
parents', and `down` the other way. In a generation where people may marry more
than once, a person is a node apart, who goes `into` any number of marriages and
is reached `from` them.

A Scope says which generations those are: a list, or `all`, or `loosely`, under
which a brother or sister may also be a half one.
*/

%!  someone(?Name, -Person) is det.
someone(Name, person(Name, _, _, _)).

%!  walk(+Path, +Scope, +From, +To, -Walk, ?Generations)// is semidet.
%   Join From and To by a Walk along Path. Generations is Start-End, theirs.
%   The list is of Person-Marriage, for all on the way who need a seat.
walk(Path, Scope, From, To, Walk, Start-End) -->
    steps(Path, Scope, birth, From, To, Start, End, Walk).

steps([Step|Path], Scope, Arrival, Here, To, Start, End, Walk) -->
    (   { Path == [] }
    ->  step(Step, Scope, Arrival, _, Here, To, Start, End, Walk, [])
    ;   { someone(_, Next) },
        step(Step, Scope, Arrival, Onward, Here, Next, Start, Middle, Walk, Rest),
        steps(Path, Scope, Onward, Next, To, Middle, End, Rest)
    ).

% Arrival is `birth`, or the marriage by which the person was reached.
step(p, Scope, _, Home, Child, Parent, Low, High, [up(Child)|Walk], Rest) -->
    { arg(2, Child, Home), High is Low + 1 },
    partner(Scope, High, from(Parent, Home), Walk, Rest).
step(c, Scope, Arrival, birth, Parent, Child, High, Low, Walk, Rest) -->
    { arg(2, Child, Home), Low is High - 1 },
    partner(Scope, High, into(Parent, Home), Walk, [down(Child)|Rest]),
    { another(Arrival, Home) }.
step(s, Scope, Arrival, Marriage, One, Other, Level, Level, Walk, Rest) -->
    step(m, Scope, _, Marriage, One, Other, Level, Level, Walk, Rest),
    { differ(One, Other), another(Arrival, Marriage) }.
step(m, Scope, _, Marriage, One, Other, Level, Level, Walk, Rest) -->
    partner(Scope, Level, into(One, Marriage), Walk, Middle),
    partner(Scope, Level, from(Other, Marriage), Middle, Rest).
step(b, Scope, _, birth, One, Other, Level, Level, Walk, Rest) -->
    (   { Scope == loosely, someone(_, Parent) }
    ->  step(p, Scope, _, _, One, Parent, Level, High, Walk, Middle),
        step(c, Scope, birth, _, Parent, Other, High, _, Middle, Rest)
    ;   { arg(2, One, Home), arg(2, Other, Home), Walk = [up(One), down(Other)|Rest] }
    ),
    { differ(One, Other) }.

partner(Scope, Level, Move, Walk, Rest) -->
    { arg(1, Move, Person), arg(2, Move, Marriage), Marriage = marriage(_, _, _) },
    (   { atom(Scope) ; memberchk(Level, Scope) }
    ->  { Walk = [Move|Rest], seat_if_known(Person-Marriage) }
    ;   { Walk = Rest, arg(3, Person, Marriage) }
    ),
    [Person-Marriage].

another(birth, _).
another(marriage(One, _, _), marriage(Other, _, _)) :-
    dif(One, Other).

differ(person(One, _, _, _), person(Other, _, _, _)) :-
    (   nonvar(One), nonvar(Other)
    ->  One \== Other
    ;   dif(One, Other)
    ).

%!  not_parent(+Person, +Child) is semidet.
%!  not_sibling(+Person, +Other) is semidet.
%   No later unification may make them so.
not_parent(Person, person(_, marriage(_, Father, Mother), _, _)) :-
    someone(_, Father),
    someone(_, Mother),
    differ(Person, Father),
    differ(Person, Mother).

not_sibling(person(_, Home, _, _), person(_, Other, _, _)) :-
    Home = marriage(_, _, _),
    another(Home, Other).

%!  turned(+Walk, -Back) is det.
%   Back is Walk from its end to its start.
turned(Walk, Back) :-
    foldl(turn, Walk, [], Back).

turn(up(Person), Back, [down(Person)|Back]).
turn(down(Person), Back, [up(Person)|Back]).
turn(into(Person, Marriage), Back, [from(Person, Marriage)|Back]).
turn(from(Person, Marriage), Back, [into(Person, Marriage)|Back]).

%!  walk_path(+Walk, +From, +To, -Path) is det.
%   The Path of a direct Walk, whose people count as different unless they are identical.
walk_path(Walk, From, To, Path) :-
    once(phrase(beside(Walk, From, To), Path)).

% In a marriage of Person's, or at Person.
beside([], Person, To) --> unless_same(Person, To).
beside([up(Next)|Walk], Person, To) --> unless_same(Person, Next), at_home(Walk, To).
beside([down(Next)|Walk], _, To) --> [c], beside(Walk, Next, To).
beside([into(_, _)|Walk], Person, To) --> beside(Walk, Person, To).
beside([from(Next, _)|Walk], _, To) --> [s], beside(Walk, Next, To).

% In the marriage of someone's parents.
at_home([], _) --> [p].
at_home([up(_)|Walk], To) --> [p], at_home(Walk, To).
at_home([down(Next)|Walk], To) --> [b], beside(Walk, Next, To).
at_home([from(Next, _)|Walk], To) --> [p], beside(Walk, Next, To).

unless_same(person(One, _, _, _), person(Other, _, _, _)) -->
    (   { One == Other } -> [] ; [s] ).
