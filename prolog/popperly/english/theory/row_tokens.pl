:- module(popperly_row_tokens,
          [ row_tokens/3,               % +Terms, +Placed0, -Placed
            parted_units/3              % +Terms, +Words0, -Words
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- autoload('../../facts/store', [stored_name//2, stored_spelling/3]).
:- use_module('../common').
:- use_module('../sayings').
:- use_module(cell_tests).
:- use_module(columns).
:- use_module(inflection).
:- use_module(row_clauses).
:- use_module(row_naming).
:- use_module(row_questions).
:- use_module(row_reading).
:- use_module(row_wording).
:- autoload(terms, [used_predicate/3]).
:- use_module(usages, [unit/2]).

/** <module> A sentence about rows, in the tokens that the grammar reads

The grammar knows no table, so what only a table can settle is settled first, in five passes over a list of Token-Place.

| pass         | settles                                                                  |
|--------------|--------------------------------------------------------------------------|
| `row_test`   | conditions that quote a header, in cell_tests.pl                         |
| `reordered`  | the order of a rule's clauses                                            |
| `row_word`   | other names, in row_naming.pl, and small words, in row_wording.pl        |
| `row_phrase` | whole questions and clauses, in row_questions.pl and row_clauses.pl      |
| `plainer`    | the counts, units and verbs that are left                                |

A column's verb is w(verb, column(Meant), Form), where Meant is a predicate or turned(Predicate). A count is w(count, N, base).
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  row_tokens(+Terms, +Placed0, -Placed) is det.
row_tokens(Terms, Placed0, Placed) :-
    foldl(rewritten(Terms), [row_test, reordered, row_word, row_phrase, plainer], Placed0, Placed).

% Each pass goes from left to right, and call(Rule, Terms, Before, Tokens)// has the latest of Before first.
rewritten(Terms, Rule, Placed0, Placed) :- rewritten(Placed0, Rule, Terms, [], Placed).

rewritten([], _, _, _, []).
rewritten([Token-Place|Others], Rule, Terms, Before, Placed) :-
    (   call(Rule, Terms, Before, Tokens, [Token-Place|Others], Rest) -> true ; Tokens = [Token], Rest = Others ),
    foldl(put(Place), Tokens, Before-Placed, Next-More),
    rewritten(Rest, Rule, Terms, Next, More).

put(Place, Token, Before-[Token-Place|Placed], [Token|Before]-Placed).

% Conditions, in the order that the grammar has: "must be 8 to be a senior", "can only board if". And names, without their quotation marks.
reordered(Terms, Before, [], Placed, Rest) :-
    ( Before = [w(Part, _, _), Article|_], memberchk(Article, [a, an]) ; Before = [w(Part, _, s)] ), Part \== verb, required(Terms, [Verb-Place|Condition], Link, Result, Placed, Later),
    ( Verb == be -> Finite = is ; Finite = Verb ), append([[Link-Place|Result], [only-Place, if-Place, it-Place, Finite-Place|Condition], Later], Rest).
reordered(Terms, [], [], [to-Place|Placed], Rest) :-     % To graduate, a student needs ...
    \+ get_dict(told, Terms, true), within_clause(Aim, Placed, [','-_|Later]), within_clause(Need, Later, End), ( End = [] ; End = ['.'-_] ),
    append([Need, [to-Place|Aim], End], Rest), append(_, Own, Rest), required(Terms, _, _, Result, Own, End), ( Result == Aim ; Aim = [be-_|Result] ).
reordered(Terms, [Last|_], [must], [Has-_, to-_, be-Place, Done|Placed], [be-Place, Done|Placed]) :-
    memberchk(Has, [has, have]), Last \== not, \+ get_dict(told, Terms, true), Done = w(_, _, ed)-_.
reordered(_, _, [], ['"'-Place, name(Name)-_|Placed], [name(Name)-Place|Rest]) :-
    ( Placed = ['"'-_|Rest] ; Placed = [Mark-At, '"'-_|Later], memberchk(Mark, [',', '.']), Rest = [Mark-At|Later] ).
reordered(_, _, [], [Verb-Place, only-_|Placed], Rest) :-
    auxiliary(Verb), within_clause(Said, Placed, [If-Own|Later]), memberchk(If, [if, when, once]), \+ ( member(Token-_, Said), ( Token == and ; value(Token) ) ),
    append([[Verb-Place|Said], [only-Own, if-Own], Later], Rest).

required(Terms, Condition, Link, Result) -->
    word_key(Must),
    (   ( { Must == must } -> [] ; { memberchk(Must, [needs, need, has, have]) }, word_key(to) ) -> within_clause(Condition)
    ;   { memberchk(Must, [needs, need]), \+ get_dict(told, Terms, true) }, \+ \+ ( words([at, least]) | words([more, than]) ), within_clause(Amount), { Condition = [have-[]|Amount] }
    ),
    ( words([in, order]) | [] ), word_key(to),
    ( ( word_key(be), ( word_key(considered) | [] ) | said(reckoned) ) -> { Link = is } ; { Link = can } ), within_clause(Result), clause_end.

within_clause([Token-Place|Placed]) --> [Token-Place], { \+ memberchk(Token, [',', '.', ;, ?]) }, ( { Placed = [] } | within_clause(Placed) ).

row_test(Terms, Before, []) --> tested(Terms, Before).

row_word(Terms, Before, Tokens) --> naming(Terms, Before, Tokens) | wording(Terms, Before, Tokens).

row_phrase(Terms, Before, Tokens) --> row_question(Terms, Before, Tokens) | row_clause(Terms, Before, Tokens).

%!  parted_units(+Terms, +Words0, -Words) is det.
%   "30kg" and "90k" are two words each, unless they are names.
parted_units(Terms, Words0, Words) :- foldl(parted(Terms), Words0, Words, []).

parted(Terms, w(Key, Form, Gap)) -->
    (   { atom(Key), sub_atom(Key, 0, 1, _, First), char_type(First, digit), atom_concat(Digits, Unit, Form), ( memberchk(Unit, [k, 'K', 'M', 'B', bn]) ; downcase_atom(Unit, Lower), unit(Lower, _), Unit \== s ),
          atom_number(Digits, Number), integer(Number), get_dict(store, Terms, Store), \+ stored_name(Store, _, [w(Key, Form, Gap)], []) }
    ->  { downcase_atom(Unit, Own) }, [w(Number, Digits, Gap), w(Own, Unit, '')]
    ;   [w(Key, Form, Gap)]
    ).

plainer(Terms, _, [name(Value)]) -->                    % a High priority ticket
    [name(Value)-_], role_column(Terms, P), { column_holds(Terms, P, _, Value) }, \+ \+ class_word(Terms).
plainer(Terms, [Owner|_], [w(role, column(P), base)]) -->       % their tours led
    { memberchk(Owner, [their, its, his, her, '\'s', whose]) }, \+ \+ [w(_, _, s)-_, w(_, _, _)-_], role_column(Terms, P), { header_size(Terms, P, Size), Size > 1 }.
plainer(Terms, [], [w(role, column(P), base)]) -->      % Tours led: 188
    \+ \+ [w(_, _, s)-_, w(_, _, _)-_], role_column(Terms, P), \+ \+ word_key(:).
plainer(_, [name(_), are], [Same, as, Owner, Role]) -->  % Are Tilly and her dam in the same barn?
    [and-_, Owner-_, Role-_, Same-_], { memberchk(Owner, [its, his, her, their]), Role = w(_, _, _), Same = w(same, _, _) }.
plainer(_, [], [is, name(Row)]) --> word_key(does), [name(Row)-_], ( word_key(have) | word_key(need) ), words([to, be]).
plainer(Terms, Before, [name(Value)]) -->               % its status is available; Balcony: yes
    word_key(Key), { atom(Key), ( common_word(Key) ; \+ function_word(Key) ), Before = [Link|_], memberchk(Link, [is, :, not]), spoken_column(Terms, Before, P),
                     get_dict(store, Terms, Store), stored_spelling(Store, Key, Value), column_holds(Terms, P, _, Value) },
    \+ ( word_key(Next), { atom(Next), Next @>= a, \+ function_word(Next) } ).
plainer(_, [Last|_], Tokens) -->                        % does not count as a classic
    { Last \== to },
    (   ( word_key(does) | word_key(do) ), word_key(not), said(reckoned) -> { Tokens = [is, not] }
    ;   { memberchk(Last, [is, are, not, be]) }, ( word_key(considered) | word_key(deemed) ), ( word_key(to), word_key(be) | [] ), { Tokens = [] }
    ).
plainer(Terms, _, [w(valued, P-N, base)]) -->           % a 4-bedroom apartment
    [Token-[w(_, Form, _)|_]],
    { Token \= name(_), atomic_list_concat([Digits, Noun|More], -, Form), memberchk(More, [[], [old], [long]]), atom_number(Digits, N), stem(Noun, Stem, _),
      ( used_predicate(Terms, use(role, [w(role, Stem, base)], ''), P) -> column_sort(Terms, P, number) ; unit_columns(Terms, Noun, [P]) ) },
    \+ \+ ( ( [] | [_] ), class_word(Terms) | [name(_)-_] | [w(class, _, _)-_] ).
plainer(Terms, [_|_], []) -->                           % in the table
    word_key(Link), { memberchk(Link, [in, on]) }, said(the_table), \+ role_column(Terms, _), \+ word_key(of).
plainer(_, _, []) --> word_key(currently).
plainer(Terms, _, [might]) -->                          % what should be so is not said to be
    word_key(Modal), { memberchk(Modal, [should, will, must]), get_dict(query, Terms, _) }, \+ \+ ( word_key(have), \+ [w(_, _, ed)-_], \+ word_key(been), ( [] | [_] | [_, _] | [_, _, _] ), [N-_], { number(N) } ).
plainer(Terms, _, [might, be]) -->
    { get_dict(query, Terms, _) }, ( word_key(must) | word_key(should) | words([has, to]) ), word_key(be), \+ \+ ( ( [] | [_] | [_, _] ), [N-_], { value(N), memberchk(N, Terms.constants) } ).
plainer(_, _, []) --> word_key(Word), { memberchk(Word, [our, a, an]) }, \+ \+ ( { Word == our }, [name(_)-_] | [Number-_], { float(Number) } ).
plainer(_, [Value|_], []) --> { number(Value) }, ( words([out, of]) | word_key(/) ), [Top-_], { memberchk(Top, [5, 10, 100]), Value =< Top }, \+ word_key(/).
plainer(Terms, _, [w(valued, P-Year, base)]) -->        % a 2021 book
    [Year-_], { integer(Year), Year > 1000, P = p(role, year, ''), column_sort(Terms, P, number) }, \+ \+ ( ( [] | [name(_)-_] ), class_word(Terms) ).
plainer(Terms, _, []) --> \+ role_column(Terms, _), word_key(current), \+ \+ role_column(Terms, _).
plainer(_, [_|_], [if]) --> word_key(once), \+ \+ ( word_key(Who), { memberchk(Who, [it, they, he, she, its, their]) } ).
plainer(_, Before, [is, name(Row)]) --> { Before == [] }, word_key(does), [name(Row)-_], said(reckoned).
plainer(Terms, _, [w(count, N, base), things, that, w(verb, column(P), ed), name(Value)]) -->    % 2 Biology majors
    { get_dict(query, Terms, _) }, [Token-_, name(Value)-_], { integer(Token) -> N = Token ; atom(Token), cardinal(Token, N) }, \+ \+ [w(_, _, s)-_], \+ class_word(Terms), role_column(Terms, P), { column_holds(Terms, P, _, Value) }.
plainer(Terms, Before, [w(count, N, base)]) -->         % a total of 3 flights
    { get_dict(told, Terms, true), Before \= [than|_], Before \= [least|_], Before \= [most|_], Before \= [the|_], Before \= [of|_], Before \= [these|_] },
    ( said(in_all) | [] ), [Token-_], { integer(Token) -> N = Token, N =< 2000 ; atom(Token), cardinal(Token, N) }, ( word_key(such) | [] ),
    \+ role_column(Terms, _), \+ \+ ( ( [] | [name(_)-_] | [w(_, _, _)-_] ), ( class_word(Terms) | [w(class, _, s)-_] | [people-_] | [things-_] ) ).
plainer(Terms, Before, Tokens) --> { \+ ( Before = [Last|_], memberchk(Last, [a, an, the, its, their, his, her, '\'s']) ) },
    \+ ( { Before = [name(Value)|_] }, role_column(Terms, P), { \+ is_row(Terms, Value), column_holds(Terms, P, _, Value) }, \+ [name(_)-_] ),     % the Riverside branch
    verb(Terms, Before, Tokens).
plainer(Terms, Before, [Token]) -->                     % 9 hours, of a column in minutes: read only if a cell bears it out
    [Number-_], { number(Number) }, \+ role_column(Terms, _), word_key(Word),
    { ( unit(Word, _) ; Word == per ), spoken_column(Terms, Before, P), unit_columns(Terms, Word, Fitting), \+ memberchk(P, Fitting) },
    \+ ( { Word == per }, word_key(Period), { per_period(Terms, P, Period) ; unit(Period, unit) } ),
    { converted(Terms, P, Number, Word, Value), ( column_holds(Terms, P, _, Value) ; bounded(Before, Earlier), Earlier \== Before, Before = [Last|_], \+ memberchk(Last, [at, in, on, for, to]) ) -> Token = Value ; Token = w(measure, Number-Word, base) }.
plainer(_, _, [w(measure, Number-Word, base)]) --> [Number-_], { number(Number) }, word_key(Word), { unit(Word, Unit), Unit \== year }, word_key(old).
plainer(Terms, [Value|Before], []) -->                  % 540 minutes (9 hours)
    { number(Value) }, word_key('('), [Number-_], word_key(Word), word_key(')'), { number(Number), spoken_column(Terms, Before, P), converted(Terms, P, Number, Word, Value) }.
plainer(Terms, Before, Tokens) -->                      % 455 minutes
    \+ ( [_-_], role_column(Terms, _) , \+ { spoken_column(Terms, Before, _) } ), quantity(Terms, Value, Columns), { Columns \== any },
    (   { spoken_column(Terms, Before, P) } -> { memberchk(P, Columns), Tokens = [Value] }
    ;   { Columns = [P], bounded(Before, [Verb|_]), memberchk(Verb, [is, are, was, has, have, with]), \+ ( Before = [_, Last|_], number(Last) ) }
    ->  ( word_key(Word), { graded_column(Terms, Word, P, _) } -> [] ; [] ), { Tokens = [Value, w(role, column(P), base)] }
    ;   { Tokens = [Value] }, \+ \+ ( word_key(Mark), { memberchk(Mark, ['.', ',', ')', '|']) } | \+ [_] ), { bounded(Before, [:, answer|_]) }
    ).
plainer(Terms, Before, [Value]) -->                     % a page count of 610 pages
    [Value-_], { number(Value), spoken_column(Terms, Before, P) }, role_column(Terms, P).

sayings(the_table, "the/this/our/your table/list/data/dataset/catalog/catalogue/records/file/spreadsheet/export/database/system/inventory;
                    the/this/our/your collection/library/shelter/store/shop/company/school/museum/fleet/menu/roster/portfolio; total").
sayings(reckoned, "counts/count/qualifies/qualify as").
sayings(in_all, "a total of; exactly; only; just").

% A verb that the problem gives no meaning has that of its column, where the order of words matters: between two rows, or after its doer.
verb(Terms, Before, [w(verb, column(Meant), Form)]) -->
    { get_dict(told, Terms, true) }, word_key(Verb), { atom(Verb), \+ function_word(Verb), stem(Verb, Stem, Own), Own \== ing },
    ( word_key(Preposition), { memberchk(Preposition, [in, at, on, for, to, from, of, as, under, into, after]) } | { Preposition = '' } ),
    { \+ ( member(Part, [verb(none), state]), used_predicate(Terms, use(Part, [w(verb, Stem, Own)], Preposition), _) ),
      verb_column(Terms, Verb, Preposition, P, Way), ( Way == straight -> link_column(Terms, P), Meant = P ; P = turned(Meant) -> true ; Meant = turned(P) ) },
    \+ \+ object_ahead(Terms, Before, Own),
    { ( Own == ed ; Before = [Be|_], memberchk(Be, [is, are, was, not]) ) -> Form = ed ; Form = base }.

object_ahead(Terms, Before, Form) -->
    (   ( word_key(?) | \+ [_] ) -> { Before = [name(_)|_], member(Verb, Before), ( memberchk(Verb, [does, do, did]) ; memberchk(Verb, [is, was, are, were]), Form == ed ) }
    ;   word_key(by) -> []
    ;   [name(Row)-_] -> { is_row(Terms, Row) }
    ;   ( word_key(it) | ( [] | [_] | [_, _] ), class_word(Terms) | word_key(the), role_column(Terms, _) )
    ).
