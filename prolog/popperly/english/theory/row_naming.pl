:- module(popperly_row_naming,
          [ naming//3,                  % +Terms, +Before, -Tokens
            sole_row/4                  % +Terms, +Value, -Predicate, -Row
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- autoload('../../facts/store', [stored_name//2, stored_spelling/3]).
:- use_module('../common').
:- use_module('../sayings').
:- use_module(cell_phrases, [cell_phrase/4]).
:- use_module(cell_words).
:- use_module(columns).
:- use_module(directness, [direct_words//2]).
:- use_module(inflection).
:- use_module(row_reading).
:- autoload(terms, [used_predicate/3]).
:- use_module(usages, [unit/2]).

/** <module> Other names for a row or a column

"Flight SK415" is one name, "that server" is a pronoun, and "its OS" is the token w(role, column(Predicate), base).
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  naming(+Terms, +Before, -Tokens)// is semidet.
%   Before has the tokens so far, the latest first.
naming(Terms, _, [name(Row)]) -->                      % the book Fieldwork; the NV101 flight
    (   ( word_key(the) | [] ), class_word(Terms), ( word_key(#) | [] ), [name(Row)-_], \+ [name(_)-_]
    |   [name(Row)-[w(the, _, _)|_]], class_word(Terms)
    ),
    { is_row(Terms, Row) }.
naming(Terms, _, [name(Row)]) -->                      % the Kia Sorento
    [name(Value)-_, name(Row)-[w(Key, _, _)|_]], { Key \== the, \+ is_row(Terms, Value), column_holds(Terms, _, Row, Value) }.
naming(_, _, [name(Row)]) -->                          % Calculus (MA110)
    [name(Row)-_], ( word_key('('), [name(Row)-_], word_key(')') | ( word_key(-) | word_key(:) | word_key(',') | [] ), [name(Row)-_], \+ word_key('\'s'), \+ ( word_key(Verb), { auxiliary(Verb) } ) ).
naming(Terms, _, Tokens) --> direct_words(Terms, Tokens).
naming(Terms, Before, [is]) -->                         % its last service was on
    { ( Before = [name(_), Link|Earlier], memberchk(Link, [of, for, on]) -> true ; Earlier = Before ), Earlier = [w(_, _, _)|_] },
    ( ( word_key(is) | word_key(was) ), ( word_key(currently) | [] ), ( said(noted) | [] ) | said(standing) ), word_key(Preposition), { memberchk(Preposition, [on, at, for, as, to]) },
    \+ \+ ( [Value-_], { value(Value) ; Value = name(_), Preposition == as } ), { spoken_column(Terms, [is|Before], P), \+ link_column(Terms, P) }.
naming(Terms, _, [w(verb, Stem, ing)]) -->              % What is blocking T-5?
    [Word-_], { Word = w(open(_), Stem, ing), get_dict(told, Terms, true), used_predicate(Terms, use(verb(none), [Word], ''), _) }, \+ \+ [name(_)-_].
naming(Terms, _, [name(Value), Key]) -->                % MIT-licensed
    [name(Name)-_], { atomic_list_concat([Front, Word], -, Name), \+ stored_name_text(Terms, Name), stored_spelling(Terms.store, Front, Value), downcase_atom(Word, Key) }.
naming(Terms, [Last|_], []) --> { ( Last == many ; integer(Last) ; atom(Last), cardinal(Last) ) }, word_key(direct), \+ \+ ( [Word-_], { Word = w(_, _, _), used_predicate(Terms, use(role, [Word], ''), _) } ).
naming(Terms, Before, [is, Value, ',', which]) -->      % its fee of $95 is above ...
    { get_dict(query, Terms, _), Before = [w(_, _, _)|Earlier], once(( member(Owner, Earlier), Owner \= w(_, _, _) )), memberchk(Owner, ['\'s', its, his, her, their]), spoken_column(Terms, [of|Before], P) },
    word_key(of), quantity(Terms, Value, Columns), { Columns == any -> true ; memberchk(P, Columns) }, finite_ahead.
naming(Terms, _, [Unit]) --> [name(Name)-_], { downcase_atom(Name, Unit), unit(Unit, _), \+ stored_name_text(Terms, Name) }.
naming(Terms, _, [name(Value)]) -->                     % open tickets
    { get_dict(told, Terms, true) }, \+ role_column(Terms, _), word_key(Key), \+ \+ class_word(Terms), { atom(Key), \+ function_word(Key), stored_spelling(Terms.store, Key, Value), column_holds(Terms, _, _, Value) }.
naming(Terms, Before, Tokens) -->                       % Litware's contract
    { get_dict(told, Terms, true) }, ( [name(Row)-_, '\'s'-_], { is_row(Terms, Row), Tokens = [name(Row)] } | [Word-_], { memberchk(Word-Tokens, [its-[it], his-[he], her-[she], their-[they]]), opens_clause(Before) } ),
    \+ role_column(Terms, _), word_key(Noun), { memberchk(Noun, [contract, subscription, membership, account, record, enrollment]), \+ ( header_tie(Terms, Noun, _, header(_)), \+ row_class(Terms, Noun) ) }, ( finite_ahead | \+ \+ ( word_key(Verb), { column_word(Terms, Verb, P), column_sort(Terms, P, date) }, word_key(?) ) ),
    \+ ( [_], [name(_)-_] ).
naming(Terms, Before, [name(Row)]) -->                  % Hiro, who has one policy, has its premium
    [name(Value)-_], { get_dict(told, Terms, true), sole_row(Terms, Value, Own, Row) },
    \+ \+ (   ['\'s'-_], stretch(Words), { named_column(Terms, Words, P), P \== Own }
          ;   { get_dict(query, Terms, Query), opens_clause(Before), sub_var(Row, Query) }, stretch(Items), clause_end, { cell_phrase(Terms, Items, setting(row, [], plain), _) }
          ).
naming(Terms, _, [name(Row)]) -->                       % Hiro's policy
    [name(Value)-_, '\'s'-_], { get_dict(told, Terms, true), \+ is_row(Terms, Value) }, \+ \+ [w(_, _, base)-_], class_word(Terms), \+ role_column(Terms, _), { sole_row(Terms, Value, _, Row) }.
naming(Terms, Before, [name(Row)]) -->                  % rooms 101 and 102
    (   class_word(Terms) -> [] ; { Before = [is, _, of|_], \+ get_dict(query, Terms, _) } -> []
    ;   { Before = [Joint|Earlier], memberchk(Joint, [and, or, ',']), subtract(Earlier, [','], [name(Last)|_]), is_row(Terms, Last) } ),
    [N-_], { integer(N), atom_number(Id, N), stored_name(Terms.store, [Row], [w(#, #, ' '), w(N, Id, '')], []) }, \+ ( role_column(Terms, P), { column_sort(Terms, P, number) } ).
naming(Terms, _, [name(Row), w(verb, column(P), ed), name(Other)]) -->          % M-2166 is Rosa Medina
    [name(Other)-_, is-_, name(Row)-_], clause_end, { column_holds(Terms, P, Row, Row), column_holds(Terms, P, Other, Other) }.
naming(Terms, Before, [Pronoun]) -->                    % that server
    { get_dict(query, Terms, _) }, word_key(Word),
    (   { memberchk(Word, [that, this, the]) }, \+ role_column(Terms, _), \+ \+ [w(_, _, base)-_], class_word(Terms), \+ [name(_)-_],
        ( ['\'s'-_] -> { Pronoun = its } ; ( \+ \+ ( word_key(Verb), { auxiliary(Verb) ; atom(Verb), stem(Verb, _, s) } ) -> [] ; { Word \== the }, clause_end ), { Pronoun = it } ),
        { Word == the -> opens_clause(Before) ; true }
    ;   { Word == both, opens_clause(Before), Pronoun = they }, ( words([of, them]) | class_word(Terms) | [] ), finite_ahead
    ).
naming(Terms, Before, ['\'s', w(role, column(P), base), is]) -->                % Daniel's is Northgate
    ['\'s'-_, is-_], { Before = [name(_)|_], asked_columns(Terms, [P]) }.
naming(Terms, Before, [w(role, column(P), base)]) -->
    { ( Before = [Last|_] -> memberchk(Last, ['\'s', its, his, her, their, the, '|', same, different]) ; Last = start ), \+ ( \+ get_dict(told, Terms, true), Before = ['\'s'|_] ),
      member(Count, [4, 3, 2, 1]), length(Placed, Count) },
    Placed, \+ \+ ( [Next-_], { memberchk(Next, [is, was, are, of, for, on, :, '\'s', ?, '|', '.', and]) } | \+ [_] ),
    { pairs_keys(Placed, Tokens), \+ ( member(Token, Tokens), atom(Token), function_word(Token), Token \== of ), \+ ( member(name(Name), Tokens), stored_name_text(Terms, Name) ) },
    (   { used_predicate(Terms, use(role, Tokens, ''), _) } -> !, { fail }
    ;   { once(stretch(Items, Placed, [])), spelled(Items, Words), maplist(atom, Words), named_column(Terms, Words, P), \+ ( used_predicate(Terms, use(noun, Tokens, none), _), Last \== '\'s' ) }
    ).

sayings(noted, "set/scheduled/listed/recorded/marked/shown/estimated/due").
sayings(standing, "currently? falls/stands/sits/comes").

%!  sole_row(+Terms, +Value, -Predicate, -Row) is semidet.
%   Value is whom one row, and no other, is for: its customer or its holder.
sole_row(Terms, Value, P, Row) :-
    column_kind(Terms, P, holder), \+ is_row(Terms, Value), once(findnsols(2, Own, column_rows(Terms, P, Value, Own), Rows)), Rows = [Row], !.

stored_name_text(Terms, Name) :- ( is_row(Terms, Name) -> true ; column_holds(Terms, _, _, Name) ).
