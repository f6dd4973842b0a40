:- module(popperly_directness,
          [ with_direct/4,              % +Given, +Terms0, -Terms, -Premises
            chains/2,                   % +Rule, ?Predicate
            concluded/2,                % +Rule, ?Atom
            direct_words//2,            % +Terms, -Tokens
            direct_formula/3            % +Terms, +Formula, -Direct
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../../logic/formulas').
:- use_module('../common').
:- use_module(row_reading, [word_key//1]).
:- autoload(terms, [used_predicate/3]).

/** <module> "Directly", of what a rule chains

Where a rule makes "depends on" a chain, "directly depends on" is a predicate of its own, which has all other premises of the first.
*/

%!  with_direct(+Given, +Terms0, -Terms, -Premises) is det.
%   Terms has, under `chained`, Predicate-Direct for each such predicate of Given.
with_direct(Given, Terms0, Terms, Premises) :-
    findall(P-Direct, ( member(premise(Rule, 0, _), Given), chains(Rule, P), direct(P, Direct) ), Found), sort(Found, Chained),
    findall(premise(Own, 0, Source),
            ( member(P-Direct, Chained), member(premise(Rule, 0, Source), Given), concluded(Rule, rel(P, _, _)), \+ chains(Rule, P), mapsubterms(swapped([P-Direct]), Rule, Own) ),
            Premises),
    findall(stored(Relation, Direct, Way), ( member(P-Direct, Chained), memberchk(stored(Relation, P, Way), Terms0.stored) ), More), append(Terms0.stored, More, Stored),
    put_dict(_{chained: Chained, stored: Stored}, Terms0, Terms).

%!  chains(+Rule, ?Predicate) is semidet.
chains(all(_, if(Body, rel(P, _, _))), P) :- once(formula_atom(Body, rel(P, _, _))).

%!  concluded(+Rule, ?Atom) is semidet.
concluded(F, Atom) :- ( ( F = all(_, G) ; F = if(_, G) ; F = the(_, _, G) ) -> concluded(G, Atom) ; F = Atom ).

direct(p(Sort, Text, Preposition), p(Sort, Own, Preposition)) :- ( Sort == role -> atom_concat('direct ', Text, Own) ; atom_concat('directly ', Text, Own) ).

swapped(Pairs, P, Direct) :- P = p(_, _, _), memberchk(P-Direct, Pairs).

%!  direct_formula(+Terms, +Formula, -Direct) is det.
direct_formula(Terms, Formula, Direct) :-
    ( get_dict(chained, Terms, Chained), Chained \== [] -> mapsubterms(swapped(Chained), Formula, Direct) ; Direct = Formula ).

%!  direct_words(+Terms, -Tokens)// is semidet.
direct_words(Terms, Tokens) -->
    { get_dict(chained, Terms, [_|_]) },
    (   word_key(directly), verb(Terms, Verb), { Tokens = [Verb] }
    ;   verb(Terms, Verb), word_key(directly), \+ \+ word_key(?), { Tokens = [Verb] }
    ;   [Word], word_key(directly), pushed(Word), verb(Terms, Verb), { Tokens = [Verb] }
    ;   verb(Terms, Verb), ( word_key(by), { Link = [by] } | { Link = [] } ), [name(Thing)-_], word_key(directly), { append([Verb|Link], [name(Thing)], Tokens) }
    ;   word_key(Word), { memberchk(Word, [direct, immediate]) }, [Role-_], { Role = w(_, _, Form), meant(Terms, use(role, [Role], ''), Direct), Tokens = [w(role, column(Direct), Form)] }
    ).

pushed(Word), [Word] --> [].

verb(Terms, w(verb, column(Direct), Form)) -->
    [Word-_], { Word = w(_, Stem, Form), atom(Stem) }, ( word_key(Link), { preposition_word(Link), Link \== by } | { Link = '' } ),
    { member(Sort, [verb(none), state]), meant(Terms, use(Sort, [Word], Link), Direct) }.

meant(Terms, Use, Direct) :- used_predicate(Terms, Use, P), direct_formula(Terms, P, Direct), Direct \== P.
