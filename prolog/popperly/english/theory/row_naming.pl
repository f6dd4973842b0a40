:- module(popperly_row_naming,
          [ naming//3,                  % +Terms, +Before, -Tokens
            sole_row/4                  % +Terms, +Value, -Predicate, -Row
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics), [remainder//1]).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- autoload('../../facts/store', [stored_name//2, stored_row/2, stored_spelling/3]).
:- use_module('../common').
:- use_module('../sayings').
:- use_module(cell_phrases, [cell_phrase/4]).
:- use_module(cell_words).
:- use_module(columns).
:- use_module(directness, [direct_words//2]).
:- use_module(grades, [plain_degree/3]).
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
    [name(Row)-_], ( [','-_, name(Row)-_, ','-_], finite_ahead | word_key('('), [name(Row)-_], word_key(')') | ( word_key(-) | word_key(:) | word_key(',') | [] ), [name(Row)-_], \+ word_key('\'s'), \+ ( word_key(Verb), { auxiliary(Verb) } ) ).
naming(_, [Last|_], []) --> { Last \== '.' }, word_key(Word), { memberchk(Word, [unfortunately, sadly, fortunately, luckily]) }, ( word_key(',') | [] ), \+ word_key(not).
naming(Terms, _, Tokens) --> direct_words(Terms, Tokens).
naming(Terms, Before, [is]) -->                         % its last service was on
    { ( Before = [name(_), Link|Earlier], memberchk(Link, [of, for, on]) -> true ; Earlier = Before ), Earlier = [w(_, _, _)|_] },
    ( ( word_key(is) | word_key(was) ), ( word_key(currently) | [] ), ( said(noted) | [] ) | said(standing) ), word_key(Preposition), { memberchk(Preposition, [on, at, for, as, to]) },
    \+ \+ ( [Value-_], { value(Value) ; Value = name(_), Preposition == as } ), { spoken_column(Terms, [is|Before], P), \+ link_column(Terms, P) }.
naming(Terms, _, [w(verb, Stem, ing)]) -->              % What is blocking T-5?
    [Word-_], { Word = w(open(_), Stem, ing), get_dict(told, Terms, true), used_predicate(Terms, use(verb(none), [Word], ''), _) }, \+ \+ [name(_)-_].
naming(Terms, _, [name(Value), Key]) -->                % MIT-licensed
    [name(Name)-_], { atomic_list_concat([Front, Word], -, Name), \+ stored_name_text(Terms, Name), stored_spelling(Terms.store, Front, Value), downcase_atom(Word, Key) }.
naming(Terms, [Last|_], []) --> { counting(Last) }, word_key(direct), \+ \+ ( [Word-_], { Word = w(_, _, _), used_predicate(Terms, use(role, [Word], ''), _) } ).
naming(Terms, Before, [is, Value, ',', which]) -->      % its fee of $95 is above ...
    { get_dict(query, Terms, _), Before = [w(_, _, _)|Earlier], once(( member(Owner, Earlier), Owner \= w(_, _, _) )), memberchk(Owner, ['\'s', its, his, her, their]), spoken_column(Terms, [of|Before], P) },
    [Link-_], { memberchk(Link, [of, ',']) }, quantity(Terms, Value, Columns), { Columns == any -> true ; memberchk(P, Columns) }, ( { Link == of } -> [] ; [','-_] ), finite_ahead.
naming(Terms, [name(Value)|_], [w(class, Stem, s)]) -->  % "Suite bookings" has no verb
    \+ \+ class_word(Terms), [w(open(_), Stem, s)-_], { \+ is_row(Terms, Value) }.
naming(Terms, _, [w(verb, column(P), ed)]) -->          % follows on from
    word_key(Key), { atom(Key), header_tie(Terms, Key, P, header(First)), column_words(Terms, P, Header), append(_, [First, Second, Third|More], Header), last([Third|More], Last), preposition_word(Last), Last \== by },
    words([Second, Third|More]).
naming(_, [name(_)|_], []) --> word_key(Word), { memberchk(Word, [himself, herself, itself]) }, finite_ahead.
naming(_, [w(_, _, _), N|_], []) --> { number(N) }, words([so, far]).
naming(_, Before, [makes]) --> { Before = [Word|_], memberchk(Word, [that, this, which]) }, word_key(puts), \+ \+ ( [name(_)-_], [w(_, _, _)-_] ).
naming(_, _, []) --> word_key(our), \+ \+ [w(most, _, _)-_].
naming(_, [Verb, Noun|Earlier], [there]) -->            % How many cats are registered?
    { Verb == are, Noun = w(_, _, _), append(_, [many, how], Earlier) }, said(on_record), \+ \+ word_key(?).
naming(Terms, _, [name(Row)]) --> [name(Value)-_, '('-_, name(Row)-_, ')'-_], { sole_row(Terms, Value, P, Row), column_kind(Terms, P, label) }.
naming(Terms, Before, [there, are]) -->
    { opens_clause(Before), get_dict(query, Terms, _) }, words([we, have]), \+ \+ ( [N-_], { counting(N) }, ( [] | [name(_)-_] ), ( class_word(Terms) | plural_value(Terms, _) ) ).
naming(Terms, [N|_], [name(Value), things]) -->         % two dogs
    { counting(N), get_dict(query, Terms, _) }, \+ [w(_, _, _)-_], plural_value(Terms, Value).
naming(Terms, Before, [Value]) -->                      % $31.5 million
    [Number-[w(Sign, _, _)|_], _-[w(Word, Form, _)|_]], { number(Number), memberchk(Word-Factor, [k-1000, thousand-1000, m-1_000_000, million-1_000_000, b-1_000_000_000, bn-1_000_000_000, billion-1_000_000_000]) },
    { atom_length(Word, 1), Word \== k -> ( atom(Sign) -> true ; Form \== Word, unit_columns(Terms, m, []) ) ; true }, { \+ header_tie(Terms, Word, _, _), rounded(Terms, Before, Number, Factor, Value) }.
naming(Terms, [Last|_], []) --> { get_dict(query, Terms, _), ( Last = name(_) ; Last == it ) }, word_key(only), \+ \+ [w(_, _, s)-_].
naming(Terms, [], [anyone]), Rest --> { \+ get_dict(told, Terms, true) }, word_key(someone), remainder(Rest), { memberchk(if-_, Rest) }.
naming(Terms, [Last|_], [and, has]) -->                 % has 3 bedrooms and a garage
    { Last = w(_, _, _) }, word_key(and), \+ \+ ( word_key(Word), { memberchk(Word, [a, an, no]) }, role_column(Terms, P), { column_sort(Terms, P, truth) }, clause_end ).
naming(Terms, Before, [name(Value)]) -->                % Freezer F2 holds ...
    { opens_clause(Before), get_dict(query, Terms, _) }, ( word_key(the) | [] ), role_column(Terms, P), [name(Value)-_], finite_ahead, { \+ is_row(Terms, Value), column_holds(Terms, P, _, Value) }.
naming(Terms, [w(_, _, _)|_], [them]) --> { get_dict(query, Terms, _) }, word_key(both), ( words([of, them]) | class_word(Terms) | [] ), \+ \+ word_key('.').
naming(_, [w(_, _, _), w(most, _, _)|_], []) --> ( word_key(that) | [] ), ( word_key(we) | word_key(you) ), word_key(Verb), { memberchk(Verb, [have, offer, sell, stock, carry]) }, clause_end.
naming(Terms, _, []) -->                                % is a study for
    word_key(Article), { memberchk(Article, [a, an]) },
    \+ \+ ( [Word-_, Link-_], { Word = w(_, _, base), atom(Link), Link \== of, used_predicate(Terms, use(state, [Word], Link), P), memberchk(stored(_, P, _), Terms.stored) } ).
naming(Terms, Before, [it]) -->                         % that painting
    { get_dict(query, Terms, which(the(_, _, _))), Before == [] }, [that-_, Noun-_], finite_ahead,
    { atom(Noun), plain_word(Terms, Noun), stem(Noun, _, base), \+ idle_word(Noun), \+ memberchk(Noun, [number, amount, figure, value, date, day, price, policy, name]) }.
naming(Terms, [Last|_], [w(role, column(P), base)]) -->         % next of kin
    { memberchk(Last, ['\'s', its, his, her, their, the]) }, \+ role_column(Terms, _), word_key(First), { header_tie(Terms, First, P, header(First)), P = p(role, _, _), column_words(Terms, P, [First, Second|Others]) }, words([Second|Others]).
naming(Terms, _, [a]) --> { \+ get_dict(told, Terms, true) }, word_key(another), \+ \+ class_word(Terms).
naming(Terms, Before, [Word, than]) -->                 % its terms are longer than 60 days
    { Before = [Be|_], memberchk(Be, [is, are, was, were]), spoken_column(Terms, Before, _) }, stretch([Degree, than]), \+ \+ ( [Value-_], { value(Value) } ),
    { plain_degree(Degree, more, Sign), memberchk(Sign-Word, [(>)-more, (<)-less]) }.
naming(Terms, _, [w(verb, column(P), ed)]) -->          % under "Inside": is inside
    word_key(Word), { memberchk(Word, [inside, within, under, beneath, behind, above, below]), column_words(Terms, P, [Word]), link_column(Terms, P) }, \+ \+ ( [name(_)-_] | word_key(?) ).
naming(Terms, _, [Unit]) --> [name(Name)-_], { downcase_atom(Name, Unit), unit(Unit, _), \+ stored_name_text(Terms, Name) }.
naming(Terms, _, [name(Value)]) -->                     % open tickets
    { get_dict(told, Terms, true) }, \+ role_column(Terms, _), word_key(Key), \+ \+ class_word(Terms), { atom(Key), \+ function_word(Key), stored_spelling(Terms.store, Key, Value), column_holds(Terms, _, _, Value) }.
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
    { pairs_keys(Placed, Tokens), \+ ( member(Token, Tokens), atom(Token), function_word(Token), Token \== of ), \+ ( member(name(Name), Tokens), stored_name_text(Terms, Name) ) },
    (   { used_predicate(Terms, use(role, Tokens, ''), _) } -> !, { fail }
    ;   { once(stretch(Items, Placed, [])), spelled(Items, Words), maplist(atom, Words), named_column(Terms, Words, P), ( counting(Last) -> link_column(Terms, P) ; true ), \+ ( used_predicate(Terms, use(noun, Tokens, none), _), Last \== '\'s' ) }
    ).

% A bound is exact. Any other such number is the one cell that rounds to it, if there is any.
rounded(Terms, Before, Number, Factor, Value) :-
    Exact is round(rationalize(Number) * Factor),
    (   ( \+ get_dict(query, Terms, _) ; memberchk(Exact, Terms.constants) ; Before = [Last|_], ( Last = more(_, _) ; memberchk(Last, [than, over, under, above, below, least, most]) ) )
    ->  Value = Exact
    ;   \+ call_nth(stored_row(Terms.store, _), 2001), once(( member(Scale, [1, 10, 100, 1000]), Whole is rationalize(Number) * Scale, integer(Whole) )),
        findall(Cell, ( column_sort(Terms, P, number), column_holds(Terms, P, _, Cell), number(Cell), abs(Cell - Exact) * Scale < Factor ), Found), sort(Found, Near),
        ( Near == [] -> Value = Exact ; Near = [Value] )
    ).

plural_value(Terms, Value) --> word_key(Key), { atom(Key), stem(Key, _, s), uninflected(Key, Noun), stored_spelling(Terms.store, Noun, Value), column_holds(Terms, _, _, Value), \+ is_row(Terms, Value) }.

counting(Token) :- ( integer(Token) -> true ; atom(Token), ( memberchk(Token, [no, any, many]) -> true ; cardinal(Token) ) ).

sayings(on_record, "registered; listed; recorded; on file/record; in the table/list/system/database").
sayings(noted, "set/scheduled/listed/recorded/marked/shown/estimated/due/made/done/completed").
sayings(standing, "currently? falls/stands/sits/comes").

%!  sole_row(+Terms, +Value, -Predicate, -Row) is semidet.
%   Value is whom one row, and no other, is for: its customer or its holder. Or it is that row's address or summary.
sole_row(Terms, Value, P, Row) :-
    \+ is_row(Terms, Value), ( column_kind(Terms, P, holder) ; column_kind(Terms, P, label) ), once(findnsols(2, Own, column_rows(Terms, P, Value, Own), Rows)), Rows = [Row], !.

stored_name_text(Terms, Name) :- ( is_row(Terms, Name) -> true ; column_holds(Terms, _, _, Name) ).
