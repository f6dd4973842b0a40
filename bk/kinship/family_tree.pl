:- module(kinship_family_tree,
          [ founder/2,                  % ?Gender, ?Person
            gender_of/2,                % +Person, -Gender
            relative/5                  % +Kind, +Fresh, +Near, +From, ?To
          ]).
:- use_module(library(lists)).

/** <module> One endless family, for the generator

Everyone is married and has parents and any number of children. A person is
person(Couple, Gender). A couple is the way there from the founders, last move
first: up(Gender) to one partner's parents, or down(Number, Gender) to a child's
own marriage. No way doubles back, so equal people are equal terms.
*/

%!  founder(?Gender, ?Person) is det.
founder(Gender, person([], Gender)).

%!  gender_of(+Person, -Gender) is det.
gender_of(person(_, Gender), Gender).

%!  relative(+Kind, +Fresh, +Near, +From, ?To) is nondet.
%   To is From's blood relative or in-law of Kind. Of a couple's endless
%   children it tries those on the way to Near, and child number Fresh.
relative(Kind, Fresh, Near, From, To) :-
    moves(Kind, Moves),
    walk(Moves, Fresh-Near, From, To).

moves(parent, [parent]).
moves(child, [child]).
moves(sibling, [sibling]).
moves(spouse, [spouse]).
moves(grandparent, [parent, parent]).
moves(grandchild, [child, child]).
moves(uncle_or_aunt, [parent, sibling]).
moves(nephew_or_niece, [sibling, child]).
moves(parent_in_law, [spouse, parent]).
moves(child_in_law, [child, spouse]).

walk([], _, Person, Person).
walk([Move|Moves], Scope, From, To) :-
    move(Move, Scope, From, Next),
    walk(Moves, Scope, Next, To).

move(spouse, _, person(Couple, Gender), person(Couple, Other)) :-
    a_gender(Other),
    Other \== Gender.
move(parent, _, Person, person(Couple, Gender)) :-
    parents(Person, Couple),
    a_gender(Gender).
move(child, Scope, person(Couple, _), Child) :-
    child(Couple, Scope, Child).
move(sibling, Scope, Person, Sibling) :-
    parents(Person, Couple),
    child(Couple, Scope, Sibling),
    Sibling \== Person.

a_gender(male).
a_gender(female).

parents(person(Couple, Gender), Parents) :-
    (   Couple = [down(_, Gender)|Above]
    ->  Parents = Above
    ;   Parents = [up(Gender)|Couple]
    ).

child([up(Gender)|Couple], _, person(Couple, Gender)).
child(Couple, _-person(Near, _), person([down(N, Gender)|Couple], Gender)) :-
    append(_, [down(N, Gender)|Couple], Near).
child(Couple, Fresh-_, person([down(Fresh, Gender)|Couple], Gender)) :-
    a_gender(Gender).
