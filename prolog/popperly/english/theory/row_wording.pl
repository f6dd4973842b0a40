:- module(popperly_row_wording,
          [ wording//3                  % +Terms, +Before, -Tokens
          ]).
:- use_module(library(dcg/basics), [remainder//1]).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- autoload('../../facts/store', [stored_row/2]).
:- use_module('../common').
:- use_module('../sayings').
:- use_module(columns).
:- use_module(grades, [plain_degree/3]).
:- use_module(row_naming).
:- use_module(row_reading).
:- autoload(terms, [used_predicate/3]).
:- use_module(usages, [unit/2]).

/** <module> The small words of a sentence about rows, as the grammar has them

"falls on" is "is", "$31.5 million" is one number, and "himself" adds nothing.
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  wording(+Terms, +Before, -Tokens)// is semidet.
%   Before has the tokens so far, the latest first.
wording(_, [Last|_], []) --> { Last \== '.' }, word_key(Word), { memberchk(Word, [unfortunately, sadly, fortunately, luckily]) }, ( word_key(',') | [] ), \+ word_key(not).
wording(Terms, Before, [is]) -->                         % its last service was on
    { ( Before = [name(_), Link|Earlier], memberchk(Link, [of, for, on]) -> true ; Earlier = Before ), Earlier = [w(_, _, _)|_] },
    ( ( word_key(is) | word_key(was) ), ( word_key(currently) | [] ), ( said(noted) | [] ) | said(standing) ), word_key(Preposition), { memberchk(Preposition, [on, at, for, as, to]) },
    \+ \+ ( [Value-_], { value(Value) ; Value = name(_), Preposition == as } ), { spoken_column(Terms, [is|Before], P), \+ link_column(Terms, P) }.
wording(Terms, _, [w(verb, Stem, ing)]) -->              % What is blocking T-5?
    [Word-_], { Word = w(open(_), Stem, ing), get_dict(told, Terms, true), used_predicate(Terms, use(verb(none), [Word], ''), _) }, \+ \+ [name(_)-_].
wording(Terms, [Last|_], []) --> { counting(Last) }, word_key(direct), \+ \+ ( [Word-_], { Word = w(_, _, _), used_predicate(Terms, use(role, [Word], ''), _) } ).
wording(Terms, Before, [is, Value, ',', which]) -->      % its fee of $95 is above ...
    { get_dict(query, Terms, _), Before = [w(_, _, _)|Earlier], once(( member(Owner, Earlier), Owner \= w(_, _, _) )), memberchk(Owner, ['\'s', its, his, her, their]), spoken_column(Terms, [of|Before], P) },
    [Link-_], { memberchk(Link, [of, ',']) }, quantity(Terms, Value, Columns), { Columns == any -> true ; memberchk(P, Columns) }, ( { Link == of } -> [] ; [','-_] ), finite_ahead.
wording(Terms, [name(Value)|_], [w(class, Stem, s)]) -->  % "Suite bookings" has no verb
    \+ \+ class_word(Terms), [w(open(_), Stem, s)-_], { \+ is_row(Terms, Value) }.
wording(_, [name(_)|_], []) --> word_key(Word), { memberchk(Word, [himself, herself, itself]) }, finite_ahead.
wording(_, [w(_, _, _), N|_], []) --> { number(N) }, words([so, far]).
wording(_, Before, [makes]) --> { Before = [Word|_], memberchk(Word, [that, this, which]) }, word_key(puts), \+ \+ ( [name(_)-_], [w(_, _, _)-_] ).
wording(_, _, []) --> word_key(our), \+ \+ [w(most, _, _)-_].
wording(_, [Verb, Noun|Earlier], [there]) -->            % How many cats are registered?
    { Verb == are, Noun = w(_, _, _), append(_, [many, how], Earlier) }, said(on_record), \+ \+ word_key(?).
wording(Terms, Before, [there, are]) -->
    { opens_clause(Before), get_dict(query, Terms, _) }, words([we, have]), \+ \+ ( [N-_], { counting(N) }, ( [] | [name(_)-_] ), ( class_word(Terms) | plural_value(Terms, _) ) ).
wording(Terms, Before, [Value]) -->                      % $31.5 million
    [Number-[w(Sign, _, _)|_], _-[w(Word, Form, _)|_]], { number(Number), memberchk(Word-Factor, [k-1000, thousand-1000, m-1_000_000, million-1_000_000, b-1_000_000_000, bn-1_000_000_000, billion-1_000_000_000]) },
    { atom_length(Word, 1), Word \== k -> ( atom(Sign) -> true ; Form \== Word, unit_columns(Terms, m, []) ) ; true }, { \+ header_tie(Terms, Word, _, _), rounded(Terms, Before, Number, Factor, Value) }.
wording(Terms, [Last|_], []) --> { get_dict(query, Terms, _), ( Last = name(_) ; Last == it ) }, word_key(only), \+ \+ [w(_, _, s)-_].
wording(Terms, [], [anyone]), Rest --> { \+ get_dict(told, Terms, true) }, word_key(someone), remainder(Rest), { memberchk(if-_, Rest) }.
wording(Terms, [Last|_], [and, has]) -->                 % has 3 bedrooms and a garage
    { Last = w(_, _, _) }, word_key(and), \+ \+ ( word_key(Word), { memberchk(Word, [a, an, no]) }, role_column(Terms, P), { column_sort(Terms, P, truth) }, clause_end ).
wording(_, [w(_, _, _), w(most, _, _)|_], []) --> ( word_key(that) | [] ), ( word_key(we) | word_key(you) ), word_key(Verb), { memberchk(Verb, [have, offer, sell, stock, carry]) }, clause_end.
wording(Terms, Before, []) -->                           % is a study for
    word_key(Article), { memberchk(Article, [a, an]) ; Article == the, Before = [Be|_], memberchk(Be, [is, not]) },
    \+ \+ ( [Word-_, Link-_], { Word = w(_, _, base), atom(Link), Link \== of, used_predicate(Terms, use(state, [Word], Link), P), memberchk(stored(_, P, _), Terms.stored) } ).
wording(Terms, _, [a]) --> { \+ get_dict(told, Terms, true) }, word_key(another), \+ \+ class_word(Terms).
wording(Terms, Before, [Word, than]) -->                 % its terms are longer than 60 days
    { Before = [Be|_], memberchk(Be, [is, are, was, were]), spoken_column(Terms, Before, _) }, stretch([Degree, than]), \+ \+ ( [Value-_], { value(Value) } ),
    { plain_degree(Degree, more, Sign), memberchk(Sign-Word, [(>)-more, (<)-less]) }.
wording(Terms, _, [Unit]) --> [name(Name)-_], { downcase_atom(Name, Unit), unit(Unit, _), \+ known_name(Terms, Name) }.

% A bound is exact. Any other such number is the one cell that rounds to it, if there is any.
rounded(Terms, Before, Number, Factor, Value) :-
    Exact is round(rationalize(Number) * Factor),
    (   ( \+ get_dict(query, Terms, _) ; memberchk(Exact, Terms.constants) ; Before = [Last|_], ( Last = more(_, _) ; memberchk(Last, [than, over, under, above, below, least, most]) ) )
    ->  Value = Exact
    ;   \+ call_nth(stored_row(Terms.store, _), 2001), once(( member(Scale, [1, 10, 100, 1000]), Whole is rationalize(Number) * Scale, integer(Whole) )),
        findall(Cell, ( column_sort(Terms, P, number), column_holds(Terms, P, _, Cell), number(Cell), abs(Cell - Exact) * Scale < Factor ), Found), sort(Found, Near),
        ( Near == [] -> Value = Exact ; Near = [Value] )
    ).

sayings(on_record, "registered; listed; recorded; on file/record; in the table/list/system/database").
sayings(noted, "set/scheduled/listed/recorded/marked/shown/estimated/due/made/done/completed").
sayings(standing, "currently? falls/stands/sits/comes").
