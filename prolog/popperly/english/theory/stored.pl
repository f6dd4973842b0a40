:- module(popperly_stored_terms,
          [ stored_terms/3,             % +Terms0, -Terms, -Premises
            with_row_noun/4,            % +Sentences, +Terms0, -Terms, -Premises
            stored_closure/3            % +Terms, +Atom, -Guards
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- autoload('../../facts/keys', [relation_words/2]).
:- autoload('../../facts/store').
:- use_module('../common').
:- autoload(columns, [with_columns/3]).
:- use_module(inflection).
:- use_module(terms).
:- autoload(traits, [with_traits/3]).
:- autoload(usages, [unit/2, header_kind/2]).

/** <module> A table's columns and a graph's relations, as words of English

"Manager" is a role, "reports_to" a verb, "born in" a state, and "acquired by" a verb turned round.
*/

%!  stored_terms(+Terms0, -Terms, -Premises) is det.
%   Terms has the words of its store, and under `stored` a stored(Relation, Predicate, Way) for each. `columns` is that of columns.pl.
%   Premises tie those predicates to the rows.
stored_terms(Terms0, Terms, Premises) :-
    get_dict(store, Terms0, Store),
    (   Store == []
    ->  put_dict(stored, Terms0, [], Terms), Premises = []
    ;   findall(named(Relation, Use, Way), ( stored_relation(Store, Relation, Name, Kind), relation_use(Relation, Name, Kind, Use, Way) ), Named),
        findall(Class-use(noun, Words, none), ( stored_class(Store, Class), relation_words(Class, Keys), maplist(class_word, Keys, Words) ), Classes),
        convlist(yes_or_no(Store), Named, Adjectives), terms_of(Adjectives, Terms0, First), terms_of([Named, Classes], First, Own),
        convlist(shortened(Own, Named), Named, Short), foldl(with_synonym, Short, Own, Wider),
        convlist(stored(Wider), Named, Found), list_to_set(Found, Stored),
        put_dict(stored, Wider, Stored, Known), with_columns(Stored, Known, Tabled), with_traits([], Tabled, Terms),
        maplist(row_premise(Store), Stored, Rows),
        maplist(class_premise(Terms), Classes, Members),
        append(Rows, Members, Premises)
    ).

relation_use(Relation, Name, Kind, Use, Way) :-
    (   sub_atom(Name, Before, _, _, '('), Before > 0
    ->  sub_atom(Name, 0, Before, _, Front), relation_words(Front, Plain),      % "Service (months)"
        (   All = Plain
        ;   sub_atom(Name, Before, _, 0, Unit), split_string(Unit, "", "() ", [Inner]), relation_words(Inner, [Word]),
            stem(Word, _, s), All = [Word, of|Plain]
        )
    ;   relation_words(Relation, Whole),
        ( append([First|Others], [Unit], Whole), unit(Unit, _), Unit \== year, \+ stem(Unit, _, s), \+ ( member(Link, Others), function_word(Link) ), All = [First|Others] ; All = Whole )     % weight_kg
    ),
    ( All = [Verb, Next|Rest], memberchk(Verb, [is, was, has]) -> Keys = [Next|Rest] ; Keys = All ),
    keys_use(Keys, Kind, Use, Way).

keys_use(Keys, Kind, Use, Way) :-
    (   append(Front, [Preposition], Keys), preposition_word(Preposition), Front = [_|_]
    ->  maplist(open_word, Front, Words), last(Words, w(_, _, Form)),
        (   Preposition-Form == by-ed -> Use = use(verb(none), Words, ''), Way = turned
        ;   Form == s -> Use = use(verb(none), Words, Preposition), Way = straight
        ;   Use = use(state, Words, Preposition), Way = straight
        ;   Preposition == of, Use = use(role, Words, ''), Way = turned
        )
    ;   maplist(open_word, Keys, Words), Way = straight,
        (   Kind == edge, Words = [w(_, _, Form)], memberchk(Form, [s, ed]) -> Use = use(verb(none), Words, '') ; Use = use(role, Words, '') )
    ).

% Under "Insured", one is insured or not.
yes_or_no(Store, named(Relation, use(role, [Word], _), _), use(adjective, [Word], none)) :-
    once(stored_fact(Store, _, Relation, Value, _)), atom(Value), downcase_atom(Value, Key), memberchk(Key, [yes, no, true, false, y, n]).

class_word(Key, Word) :- ( stem(Key, _, ing) -> Word = w(open(w(Key, Key, ' ')), Key, base) ; open_word(Key, Word) ).

open_word(of, of) :- !.
open_word(Key, w(open(w(Key, Key, ' ')), Stem, Form)) :-
    atomic_list_concat(Parts, -, Key), atomic_list_concat(Parts, Joined), stem(Joined, Stem, Form).

% "died in" needs no "was".
shortened(Terms, _, named(_, use(state, [Word], Preposition), _), Verb-Predicate) :-
    Word = w(_, _, ed), Verb = use(verb(none), [Word], Preposition), \+ used_predicate(Terms, Verb, _),
    used_predicate(Terms, use(state, [Word], Preposition), Predicate).
% Under "Imports" stands what a row imports.
shortened(Terms, _, named(Relation, use(role, [Word], ''), _), use(verb(none), [Word], '')-Predicate) :-
    Word = w(open(w(Key, _, _)), _, s), uninflected(Key, Noun), \+ header_kind(Noun, agent), used_predicate(Terms, use(role, [Word], ''), Predicate), Predicate = p(_, _, _),
    once(stored_fact(Terms.store, Row, Relation, Value, _)), has_cell(Terms.store, Row, Relation), atom(Value), has_cell(Terms.store, Value, _).
% "title" will do for "job title", where no other column ends so.
shortened(Terms, All, named(Relation, Use, _), use(role, [Last], '')-Predicate) :-
    Use = use(role, [First, Last], ''), Last = w(open(w(Key, _, _)), Stem, _), First = w(open(w(Front, _, _)), _, _), \+ header_kind(Front, aside), \+ stored_class(Terms.store, Key),
    used_predicate(Terms, Use, Predicate),
    \+ ( member(named(Other, use(_, Words, _), _), All), Other \== Relation, last(Words, w(_, Stem, _)) ).

stored(Terms, named(Relation, Use, Said), stored(Relation, Predicate, Way)) :-
    used_predicate(Terms, Use, Found),
    ( Found = turned(Predicate) -> once(( select(Said, [straight, turned], [Way]) )) ; Predicate = Found, Way = Said ).

row_premise(Store, stored(Relation, Predicate, Way), premise(all([v(0), v(1), v(2)], if(Given, Atom)), 0, none)) :-
    Given = given(popperly_facts:stored_fact(Store, v(0), Relation, v(1), v(2)), row(Store, v(2))),
    ( Way == straight -> Atom = rel(Predicate, v(0), v(1)) ; Atom = rel(Predicate, v(1), v(0)) ).

class_premise(Terms, Class-Use, premise(all([v(0)], if(Given, isa(Predicate, v(0)))), 0, none)) :-
    used_predicate(Terms, Use, Predicate),
    get_dict(store, Terms, Store),
    Given = given(popperly_facts:stored_class(Store, Class, v(0)), none).

%!  with_row_noun(+Sentences, +Terms0, -Terms, -Premises) is det.
%   Rules may have their own word for the rows of one table: "a product", of licenses.csv. It must open all those that open with a noun,
%   and be no word of the table. Where it opens only one, it must be as wide as "item". Terms has it under `noun`.
with_row_noun(Sentences, Terms0, Terms, Premises) :-
    get_dict(store, Terms0, Store),
    (   get_dict(columns, Terms0, [First|Columns]),
        findall(Key, ( member([w(Article, _, _), w(Key, _, _)|_], Sentences), memberchk(Article, [a, an, every, each, any]), atom(Key), \+ stored_spelling(Store, Key, _) ), [Noun|Again]),
        maplist(==(Noun), Again), ( Again == [] -> memberchk(Noun, [item, product, place, entry, record, row]) ; true ), \+ function_word(Noun),
        \+ stored_class(Store, Noun), class_word(Noun, Word), \+ used_predicate(Terms0, use(role, [Word], ''), _),
        once(stored_row(Store, Row)), forall(member(column(_, Relation, _, _, _), [First|Columns]), has_cell(Store, Row, Relation))
    ->  Use = use(noun, [Word], none), terms_of([Use], Terms0, Wider), used_predicate(Wider, Use, Class), put_dict(noun, Wider, Noun, Terms),
        Premises = [premise(all([v(0)], if(given(popperly_facts:stored_row(Store, v(0)), none), isa(Class, v(0)))), 0, none)]
    ;   Terms = Terms0, Premises = []
    ).

%!  stored_closure(+Terms, +Atom, -Guards) is semidet.
%   Atom speaks of a column, so where Guards hold, a row has no value but its cell's.
stored_closure(Terms, rel(Predicate, A, B), [popperly_facts:has_cell(Store, Row, Relation)]) :-
    get_dict(stored, Terms, Stored), get_dict(store, Terms, Store),
    member(stored(Relation, Predicate, Way), Stored),
    stored_relation(Store, Relation, _, column),
    !,
    ( Way == straight -> Row = A ; Row = B ).
