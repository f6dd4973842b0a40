:- module(popperly_row_naming,
          [ naming//3,                  % +Terms, +Before, -Tokens
            plural_value//2,            % +Terms, -Value
            counting/1,                 % +Token
            known_name/2,               % +Terms, +Name
            sole_row/4                  % +Terms, +Value, -Predicate, -Row
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- autoload('../../facts/store', [stored_name//2, stored_spelling/3]).
:- use_module('../common').
:- use_module(cell_phrases, [cell_phrase/4]).
:- use_module(cell_words).
:- use_module(columns).
:- use_module(directness, [direct_words//2]).
:- use_module(inflection).
:- use_module(row_reading).
:- autoload(terms, [used_predicate/3, masked_word/2]).

/** <module> Other names for a row or a column

"Flight SK415" is one name, "that server" is a pronoun, and "its OS" is the token w(role, column(Predicate), base).
*/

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
    [name(Row)-_], ( [','-_, name(Row)-_, ','-_], finite_ahead | word_key('('), [name(Row)-_], word_key(')') | ( word_key(-) | word_key(:) | word_key(',') | [] ), [name(Row)-_], \+ word_key('\'s'), \+ ( word_key(Verb), { auxiliary(Verb) } ) ).
naming(Terms, Before, Tokens) -->                      % Her dam, Poppy, is ...
    { get_dict(query, Terms, _), opens_clause(Before), \+ ( member(Word, Before), ( doubt(Word), Word \== no ; Word == that ) ) },
    ( [Owner-_], { memberchk(Owner, [its, his, her, their]), Front = [Owner] } | [name(Of)-_, '\'s'-_], { is_row(Terms, Of), Front = [name(Of), '\'s'] } ),
    ( role_column(Terms, P), { link_column(Terms, P), Role = w(role, column(P), base) } | [Role-_], { Role = w(role, _, base), used_predicate(Terms, use(role, [Role], ''), P), \+ column_sort(Terms, P, _) } ),
    [','-_, name(Row)-_, ','-_], finite_ahead, { is_row(Terms, Row), append(Front, [Role, is, name(Row), ;, name(Row)], Tokens) }.
naming(Terms, [Article|Before], [w(role, column(P), base)]) -->         % has a co-signer
    { memberchk(Article, [a, an, no]), Before = [Verb|_], memberchk(Verb, [has, have, with]) }, [_-[w(_, Form, _)|_]],
    { phrase_items(Form, [One, Two|More]), P = p(role, _, _), column_sort(Terms, P, text), column_words(Terms, P, [One, Two|More]) }.
naming(Terms, _, Tokens) --> direct_words(Terms, Tokens).
naming(Terms, _, [name(Value), Key]) -->                % MIT-licensed
    [name(Name)-_], { atomic_list_concat([Front, Word], -, Name), \+ known_name(Terms, Name), stored_spelling(Terms.store, Front, Value), downcase_atom(Word, Key) }.
naming(Terms, _, [w(verb, column(P), ed)]) -->          % follows on from
    word_key(Key), { atom(Key), header_tie(Terms, Key, P, header(First)), column_words(Terms, P, Header), append(_, [First, Second, Third|More], Header), last([Third|More], Last), preposition_word(Last), Last \== by },
    words([Second, Third|More]).
naming(Terms, _, [name(Row)]) --> [name(Value)-_, '('-_, name(Row)-_, ')'-_], { sole_row(Terms, Value, P, Row), column_kind(Terms, P, label) }.
naming(Terms, [N|_], [name(Value), things]) -->         % two dogs
    { counting(N), get_dict(query, Terms, _) }, \+ [w(_, _, _)-_], plural_value(Terms, Value).
naming(Terms, Before, [name(Value)]) -->                % Freezer F2 holds ...
    { opens_clause(Before), get_dict(query, Terms, _) }, ( word_key(the) | [] ), role_column(Terms, P), [name(Value)-_], finite_ahead, { \+ is_row(Terms, Value), column_holds(Terms, P, _, Value) }.
naming(Terms, [w(_, _, _)|_], [them]) --> { get_dict(query, Terms, _) }, word_key(both), ( words([of, them]) | class_word(Terms) | [] ), \+ \+ word_key('.').
naming(Terms, Before, [it]) -->                         % that painting
    { get_dict(query, Terms, which(the(_, _, _))), Before == [] }, [that-_, Noun-_], finite_ahead,
    { atom(Noun), plain_word(Terms, Noun), stem(Noun, _, base), \+ idle_word(Noun), \+ memberchk(Noun, [number, amount, figure, value, date, day, price, policy, name]) }.
naming(Terms, [Last|_], [w(role, column(P), base)]) -->         % next of kin
    { memberchk(Last, ['\'s', its, his, her, their, the]) }, \+ role_column(Terms, _), word_key(First), { header_tie(Terms, First, P, header(First)), P = p(role, _, _), column_words(Terms, P, [First, Second|Others]) }, words([Second|Others]).
naming(Terms, _, [w(verb, column(P), ed)]) -->          % under "Inside": is inside
    word_key(Word), { memberchk(Word, [inside, within, under, beneath, behind, above, below]), column_words(Terms, P, [Word]), link_column(Terms, P) }, \+ \+ ( [name(_)-_] | word_key(?) ).
naming(Terms, _, [name(Value)]) -->                     % open tickets
    { get_dict(told, Terms, true) }, \+ role_column(Terms, _), word_key(Key), \+ \+ class_word(Terms), { atom(Key), \+ function_word(Key), \+ masked_word(Terms, Key), stored_spelling(Terms.store, Key, Value), column_holds(Terms, _, _, Value) }.
naming(Terms, Before, Tokens) -->                       % Litware's contract
    { get_dict(told, Terms, true) }, ( [name(Row)-_, '\'s'-_], { is_row(Terms, Row), Tokens = [name(Row)] } | [Word-_], { memberchk(Word-Tokens, [its-[it], his-[he], her-[she], their-[they]]), opens_clause(Before) } ),
    word_key(Noun), { memberchk(Noun, [contract, subscription, membership, account, record, enrollment]), \+ ( header_tie(Terms, Noun, Own, header(_)), \+ column_head(Terms, Own, id) ) }, ( finite_ahead | \+ \+ ( word_key(Verb), { column_word(Terms, Verb, P), column_sort(Terms, P, date) }, word_key(?) ) ).
naming(Terms, Before, [name(Row)]) -->                  % Is 14 Elm Street for sale?
    [name(Value)-_], ( { opens_clause(Before) }, finite_ahead | { Before = [Verb], auxiliary(Verb) } ), { get_dict(told, Terms, true), sole_row(Terms, Value, P, Row), column_kind(Terms, P, label), asked_columns(Terms, Asked), \+ memberchk(P, Asked) }.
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
naming(Terms, Before, [name(Row), w(verb, column(P), ed), name(Other)]) -->     % M-2166 is Rosa Medina
    { opens_clause(Before) }, [name(Other)-_, is-_, name(Row)-_], ( class_word(Terms) | [] ), clause_end, { column_holds(Terms, P, Row, Row), column_holds(Terms, P, Other, Other) }.
naming(Terms, Before, [Pronoun]) -->                    % that server
    { get_dict(query, Terms, _) }, word_key(Word),
    (   { memberchk(Word, [that, this, the]) }, \+ role_column(Terms, _), \+ \+ [w(_, _, base)-_], class_word(Terms), \+ [name(_)-_],
        ( ['\'s'-_] -> { Pronoun = its } ; ( \+ \+ ( word_key(Verb), { auxiliary(Verb) ; atom(Verb), stem(Verb, _, s) } ) -> [] ; { Word \== the }, clause_end ), { Pronoun = it } ),
        { Word == the -> opens_clause(Before) ; true }
    ;   { Word == both, opens_clause(Before), Pronoun = they }, ( words([of, them]) | class_word(Terms) | [] ),
        ( finite_ahead | \+ \+ ( word_key(Verb), { atom(Verb), stem(Verb, _, base), ( light_verb(Verb, _) ; column_word(Terms, Verb, _) ) } ) )
    ).
naming(Terms, Before, ['\'s', w(role, column(P), base), is]) -->                % Daniel's is Northgate
    ['\'s'-_, is-_], { Before = [name(_)|_], asked_columns(Terms, [P]) }.
naming(Terms, Before, [w(role, column(P), base)]) -->
    { ( Before = [Last|_] -> ( memberchk(Last, ['\'s', its, his, her, their, the, '|', same, different]) -> true ; counting(Last) ) ; Last = start ), \+ ( \+ get_dict(told, Terms, true), Before = ['\'s'|_] ),
      member(Count, [4, 3, 2, 1]), length(Placed, Count) },
    Placed, \+ \+ ( [Next-_], { memberchk(Next, [is, was, are, of, for, on, :, '\'s', ?, '|', '.', and, ',', does, do]) } | \+ [_] ),
    { pairs_keys(Placed, Tokens), \+ ( member(Token, Tokens), atom(Token), function_word(Token), Token \== of ), \+ ( member(name(Name), Tokens), known_name(Terms, Name) ) },
    (   { used_predicate(Terms, use(role, Tokens, ''), _) } -> !, { fail }
    ;   { once(stretch(Items, Placed, [])), spelled(Items, Words), maplist(atom, Words), \+ ( last(Words, Rows), row_class(Terms, Rows), stem(Rows, _, s) ), named_column(Terms, Words, P), ( counting(Last) -> link_column(Terms, P) ; true ), \+ ( used_predicate(Terms, use(noun, Tokens, none), _), Last \== '\'s' ) }
    ).

%!  plural_value(+Terms, -Value)// is nondet.
%   "dogs", where a cell says "Dog".
plural_value(Terms, Value) --> word_key(Key), { atom(Key), stem(Key, _, s), uninflected(Key, Noun), stored_spelling(Terms.store, Noun, Value), column_holds(Terms, _, _, Value), \+ is_row(Terms, Value) }.

%!  counting(+Token) is semidet.
counting(Token) :- ( integer(Token) -> true ; atom(Token), ( memberchk(Token, [no, any, many]) -> true ; cardinal(Token) ) ).

%!  sole_row(+Terms, +Value, -Predicate, -Row) is semidet.
%   Value is whom one row, and no other, is for: its customer or its holder. Or it is that row's address or summary.
sole_row(Terms, Value, P, Row) :-
    \+ is_row(Terms, Value), ( column_kind(Terms, P, holder) ; column_kind(Terms, P, label) ), once(findnsols(2, Own, column_rows(Terms, P, Value, Own), Rows)), Rows = [Row], !.

%!  known_name(+Terms, +Name) is semidet.
known_name(Terms, Name) :- ( is_row(Terms, Name) -> true ; column_holds(Terms, _, _, Name) ).
