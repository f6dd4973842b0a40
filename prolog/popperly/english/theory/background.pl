:- module(popperly_background,
          [ background/4                % +Given, +Terms0, -Terms, -Premises
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(ordsets)).
:- use_module(library(solution_sequences)).
:- autoload('../../facts/store', [stored_class/2, stored_fact/5, stored_spelling/3, has_cell/3]).
:- use_module('../../logic/formulas').
:- use_module(inflection).
:- use_module(scales).
:- use_module(terms).

/** <module> What English adds to a problem

Whoever is eligible for leave is eligible, and an ancestor's ancestor is one. What is only likely, such as
that a guard dog is a dog, stands in the world 1: it verifies nothing, but keeps a step from being accused.
*/

%!  background(+Given, +Terms0, -Terms, -Premises) is det.
%   Premises go without saying beside those Given. Terms also has `links`, the relations that an arrow may stand for.
background(Given, Terms0, Terms, Premises) :-
    term_predicates(Terms0, All),
    findall(Object-Relation, ( member(premise(F, _, _), Given), formula_atom(F, rel(Relation, _, Object)), atom(Object) ), Found), sort(Found, Objects),
    findall(P, ( member(premise(all(_, Body), _, said(_)), Given), labels(P, Body) ), Labelling), sort(Labelling, Labels),
    findall(P, ( Labels \== [], member(premise(F, _, _), Given), concludes(F, P) ), Concluding), sort(Concluding, Concluded),
    ord_subtract(Labels, Concluded, Bare),
    findall(premise(Formula, World, Source),
            ( member(P, All), implied(P, case(All, given(Objects, Bare), Terms0), Open, World, Source),
              term_variables(Open, Variables), numbered_formula(all(Variables, Open), Formula) ),
            Premises),
    include(links(Terms0), All, Links),
    put_dict(links, Terms0, Links, Terms).

links(Terms, P) :-
    \+ arg(3, P, none),
    get_dict(stored, Terms, Stored), get_dict(store, Terms, Store),
    (   memberchk(stored(Relation, P, _), Stored)
    ->  \+ \+ ( limit(20, stored_fact(Store, Head, Relation, Value, _)), ( has_cell(Store, Head, Relation) -> has_cell(Store, Value, _) ; true ) )
    ;   Stored == []
    ).

% implied(+Predicate, +Case, -Formula, -World, -Source)
implied(p(Sort, Text, Preposition), case(All, _, _), if(rel(p(Sort, Text, Preposition), X, Y), isa(Class, Who)), 0, none) :-
    Preposition \== none,
    (   Sort == role -> Preposition == '', Class = p(noun, Text, none), Who = Y
    ;   Sort == state -> Class = p(adjective, Text, none), Who = X
    ;   Class = p(Sort, Text, none), Who = X
    ),
    memberchk(Class, All).
implied(P, case(_, _, Terms), Formula, 0, english(order)) :-       % but a cell has only the nearest
    P = p(role, Noun, ''), converse_nouns(Noun, _), \+ ( get_dict(columns, Terms, Columns), sub_var(P, Columns) ),
    (   Formula = if(and([rel(P, X, Y), rel(P, Y, Z)]), rel(P, X, Z))
    ;   Formula = if(and([isa(named, X), rel(P, X, X)]), either([]))
    ).
implied(P, case(All, _, _), if(and([rel(P, X, Y), rel(Within, Y, Z)]), rel(P, X, Z)), 0, none) :-    % born in Warsaw, and so in Poland
    P = p(Sort, _, in), Sort \== role,
    member(Within, All),
    (   Within = p(role, Noun, ''), memberchk(Noun, [city, county, state, province, region, country, continent])
    ;   Within = p(state, Word, in), memberchk(Word, ['', located, situated])
    ).
implied(P, case(All, _, Terms), if(and([rel(P, X, V), given(W is Sum, none)]), rel(Other, X, W)), 0, none) :-
    P = p(role, Text, ''), member(Larger-Smaller-Factor, [years-months-12, weeks-days-7, days-hours-24, hours-minutes-60]),
    (   Unit-Wanted-Sum = Larger-Smaller-(V * Factor)
    ;   get_dict(stored, Terms, Stored), memberchk(stored(_, P, _), Stored), Unit-Wanted-Sum = Smaller-Larger-(V / Factor)
    ),
    atom_concat(Unit, Rest, Text), atom_concat(Wanted, Rest, Said), Other = p(role, Said, ''), memberchk(Other, All).
implied(P, case(All, _, _), if(isa(P, X), isa(Part, X)), 1, none) :-
    P = p(noun, Text, none), atomic_list_concat([Front|Words], ' ', Text), Words \== [],
    member(Word, [Front|Words]), Part = p(_, Word, none), memberchk(Part, All).
implied(P, case(_, given(Objects, _), _), if(and([rel(Relation, X, Plural), isa(P, Y)]), rel(Relation, X, Y)), 1, none) :-   % afraid of mice, and so of this one
    P = p(noun, Text, none), Objects \== [], with_s(Text, Plural), memberchk(Plural-_, Objects), member(Plural-Relation, Objects).
implied(P, case(All, _, _), if(isa(P, X), Said), 1, none) :-    % big, and so large, and not small
    P = p(_, Text, none), atomic_list_concat([Word|Rest], ' ', Text), graded_word(Word),
    Other = p(_, Own, none), member(Other, All), atomic_list_concat([Kin|Rest], ' ', Own), kindred(Word, Kin, How),
    ( How == alike -> Said = isa(Other, X) ; Said = not(isa(Other, X)) ).
implied(P, case(All, _, _), Formula, 1, none) :-        % unhappy, and so not happy
    P = p(adjective, Text, none), member(Prefix, [un, in, im, il, ir, dis]), atom_concat(Prefix, Own, Text),
    Other = p(adjective, Own, none), memberchk(Other, All),
    ( Formula = if(isa(P, X), not(isa(Other, X))) ; Formula = if(not(isa(Other, X)), isa(P, X)) ).
implied(P, case(All, _, _), Formula, 1, none) :-        % "is raining" and "rains"
    P = p(adjective, Text, none), stem(Text, Stem, ing), Verb = p(verb, Base, none), member(Verb, All), sub_atom(Base, 0, _, _, Stem),
    ( Formula = if(isa(P, X), isa(Verb, X)) ; Formula = if(isa(Verb, X), isa(P, X)) ).
implied(P, case(_, _, Terms), Formula, 0, none) :-      % a contractor is whoever has that value
    P = p(Sort, Text, none), memberchk(Sort, [noun, adjective]),
    get_dict(store, Terms, Store), Store \== [], get_dict(stored, Terms, Stored),
    (   stored_spelling(Store, Text, Value), \+ masked_word(Terms, Text), member(stored(Relation, Column, straight), Stored)
    ;   uninflected(Text, Noun), Column = p(role, Noun, ''), member(stored(Relation, Column, straight), Stored),
        member(Yes, [yes, true, y]), stored_spelling(Store, Yes, Value)
    ),
    \+ \+ stored_fact(Store, _, Relation, Value, _),
    ( Formula = if(rel(Column, X, Value), isa(P, X)) ; Formula = if(isa(P, X), rel(Column, X, Value)) ).
implied(P, case(All, given(_, Bare), Terms), isa(P, _), World, none) :-  % "a company" in a rule, where nothing is said to be one
    P = p(noun, Text, none), ord_memberchk(P, Bare),
    get_dict(store, Terms, Store),
    (   Store == [] -> World = 1
    ;   \+ stored_spelling(Store, Text, _), \+ memberchk(p(role, Text, ''), All),
        ( stored_class(Store, _) -> World = 1 ; World = 0 )
    ).

labels(P, Body) :-
    formula_atom(Body, isa(P, X)), once(formula_atom(Body, isa(p(noun, First, _), X))), arg(2, P, First),
    (   Body = if(and([_, _|_]), _) ; formula_atom(Body, rel(_, _, _)), Body = if(_, the(_, _, _)) ),
    once(( formula_atom(Body, Other), Other \= isa(P, _), arg(_, Other, X) )).

concludes(Formula, P) :-
    (   Formula = isa(P, _) -> true
    ;   ( Formula = all(_, F) ; Formula = some(_, F) ; Formula = if(_, F) ; Formula = the(_, _, F) ) -> concludes(F, P)
    ;   ( Formula = and(Fs) ; Formula = either(Fs) ), member(F, Fs), concludes(F, P)
    ).
