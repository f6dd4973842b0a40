:- module(kinship_story_wording,
          [ template/1,                 % ?Template
            names/3                     % +Gender, +Needed, -Names
          ]).
:- use_module(library(lists)).

/** <module> The generator's sentences and names
*/

%!  template(?Template) is nondet.
%   A way to tell that {b} is {a}'s {r}. {their} and {they} stand for {a}.
template("{b} is {a}'s {r}.").
template("{b} is the {r} of {a}.").
template("{a}'s {r} {b} repairs old radios.").
template("{a}'s {r}, {b}, moved to the coast last spring.").
template("{a} borrowed a ladder from {their} {r} {b}.").
template("{a} and {their} {r} {b} painted the fence together.").
template("On Sundays {a} phones {their} {r}, {b}.").
template("{b}, {a}'s {r}, won the village quiz.").
template("{b}, who is {a}'s {r}, keeps bees.").
template("{a} missed the train, so {their} {r} {b} came by car.").
template("When the harvest was in, {a} thanked {their} {r} {b} for the help.").
template("{a} is teaching {their} {r} to sail. That {r} is called {b}.").
template("A postcard reached {a}. It came from {their} {r} {b}.").
template("Nobody makes {a} laugh like {their} {r} {b}.").
template("{a} knitted a scarf, and {they} gave it to {their} {r} {b}.").
template("The library hired {a}'s {r} {b} in March.").
template("{b} waited at the harbour. {b} is {a}'s {r}.").
template("{a} lost at dominoes to {b}, {their} {r}.").

%!  names(+Gender, +Needed, -Names) is det.
%   At least Needed different names, up to 1,200. A large cast gets surnames.
names(Gender, Needed, Names) :-
    first_names(Gender, Firsts),
    length(Firsts, Count),
    (   Needed =< Count
    ->  Names = Firsts
    ;   surnames(Lasts),
        findall(Name,
                ( member(First, Firsts),
                  member(Last, Lasts),
                  atomic_list_concat([First, Last], ' ', Name)
                ),
                Names)
    ).

first_names(male,
    [ 'Aaron', 'Ahmed', 'Albert', 'Anton', 'Arthur', 'Ben', 'Boris', 'Bruno', 'Carlos', 'Colin',
      'David', 'Diego', 'Edgar', 'Eric', 'Felix', 'Fred', 'George', 'Hans', 'Henry', 'Hugo',
      'Ian', 'Ivan', 'Jack', 'Jacob', 'Karl', 'Leo', 'Louis', 'Marco', 'Martin', 'Neil',
      'Omar', 'Oliver', 'Pablo', 'Peter', 'Ralph', 'Ravi', 'Simon', 'Tom', 'Victor', 'Walter' ]).
first_names(female,
    [ 'Ada', 'Alice', 'Amy', 'Anna', 'Bella', 'Carla', 'Clara', 'Daisy', 'Diana', 'Elena',
      'Emma', 'Eva', 'Fatima', 'Fiona', 'Grace', 'Hannah', 'Helen', 'Ida', 'Irene', 'Jane',
      'Julia', 'Kate', 'Laura', 'Lucy', 'Maria', 'Maya', 'Nina', 'Nora', 'Olga', 'Paula',
      'Priya', 'Rita', 'Ruth', 'Sofia', 'Susan', 'Tina', 'Vera', 'Wendy', 'Yara', 'Zoe' ]).

surnames(
    [ 'Abbott', 'Baker', 'Berg', 'Chen', 'Costa', 'Diaz', 'Dunn', 'Evans', 'Fox', 'Gupta',
      'Hall', 'Ito', 'Jones', 'Khan', 'Klein', 'Lopez', 'Meyer', 'Moore', 'Novak', 'Okafor',
      'Park', 'Quinn', 'Rossi', 'Sato', 'Silva', 'Turner', 'Vance', 'Ward', 'Young', 'Zhang' ]).
