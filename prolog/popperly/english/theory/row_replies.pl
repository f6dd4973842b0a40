:- module(popperly_row_replies,
          [ about_rows/4,               % +Terms0, +Rows0, -Terms, -Rows
            other_currency/2,           % +Terms, +Words
            unaccounted/4               % +Terms, +Tokens, +Skipped, +Told
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- autoload('../../facts/store', [stored_spelling/3]).
:- use_module('../../logic/formulas').
:- use_module('../common').
:- use_module('../sayings').
:- use_module(cell_phrases, [cell_phrase/4, threshold/1]).
:- use_module(cell_words, [filler/1, column_word/3, asked_columns/2]).
:- use_module(columns).
:- use_module(row_lists).
:- use_module(row_reading).
:- use_module(rule_echoes).
:- use_module(small_talk).
:- use_module(traits, [trait_phrase/4]).
:- use_module(usages, [unit/2]).
:- autoload(terms, [term_tokens/3, token_mention/3]).

/** <module> What a reply about rows says with no clause

| it says                            | in                                                    |
|------------------------------------|-------------------------------------------------------|
| that a row has a value             | "NV220 ($210)", "NV220: Polar", "... at $210"         |
| that a number is more than another | "610 > 500", "which is below the limit of $150"       |
| that a row is one of those asked for | a list, as in row_lists.pl                          |
| that a rule holds                  | an echo, as in rule_echoes.pl                         |

The last three become the token w(formula, Formula, base). Rows are those of layout.pl.
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  about_rows(+Terms0, +Rows0, -Terms, -Rows) is det.
%   Terms has, under `named`, the rows that the question or the reply names, the `limits` of the rules that the reply has,
%   and its `last_hop`.
about_rows(Terms0, Rows0, Terms, Rows) :-
    (   is_dict(Terms0), get_dict(columns, Terms0, [_|_]), get_dict(query, Terms0, Query)
    ->  findall(Row, ( ( sub_term(Row, Query), atom(Row) ; member(row(_, _, _, _, Sentences), Rows0), member(_-Placed, Sentences), member(name(Row)-_, Placed) ), is_row(Terms0, Row) ), Found),
        sort(Found, Named), get_dict(constants, Terms0, Constants),
        findall(Value, ( member(Value, Constants), value(Value), once(( member(row(_, _, _, _, Own), Rows0), member(_-Said, Own), memberchk(Value-_, Said) )) ), Limits),
        last_hop(Terms0, Rows0, Closing), put_dict(_{named: Named, limits: Limits, last_hop: Closing}, Terms0, Terms),
        findall(Key, ( member(row(_, _, _, _, Each), Rows0), member(_-One, Each), tallies(Terms, One, Key) ), Tallies),
        answered_anyhow(Terms, Rows0, Rows1), maplist(uncited(Rows1), Rows1, Cited), foldl(courteous, Cited, Whole, first, _),
        foldl(line(Terms, Tallies), Whole, Nested, after(none, bare), _), tabled(Nested, [], Rows)
    ;   Terms-Rows = Terms0-Rows0
    ).

% The words of the one sentence that can give the last of a question's hops: none before it does, and none after it has another value.
last_hop(Terms, Rows, Words) :-
    (   get_dict(query, Terms, which(Asked)), Asked = the(_, _, _), formula_atom(Asked, rel(P, A, B)), ( A == (?) ; B == (?) ),
        findall(Sentence, ( member(row(_, _, _, _, Each), Rows), member(Sentence, Each) ), All), include(speaks_of(Terms, P), All, Hops),
        aggregate_all(count, formula_atom(Asked, rel(P, _, _)), Count), length(Hops, Count), last(Hops, Words-Placed), \+ memberchk(own-_, Placed), once(append(_, [Words-Placed|Later], All)),
        \+ ( member(_-Tokens, Later), member(Token-_, Tokens), ( Token = name(_) ; value(Token) ), \+ memberchk(Token-_, Placed), \+ ( Token = name(Row), sub_var(Row, Asked) ) )
    ->  true
    ;   Words = none
    ).

speaks_of(Terms, P, _-Placed) :- member(Token-_, Placed), token_mention(Terms, Token, P), !.

% Where one sentence has the only value of the column that is asked for, it is the answer, whatever its verb.
answered_anyhow(Terms, Rows0, Rows) :-
    (   get_dict(query, Terms, which(Formula)), asked_columns(Terms, Asked), member(P, Asked), once(( formula_atom(Formula, Cell), ( Cell = rel(P, _, ?) ; P = turned(Verb), Cell = rel(Verb, ?, _) ) )), \+ link_column(Terms, P),
        findall(N-Own, ( nth1(N, Rows0, row(_, _, _, _, Each)), member(Own, Each), Own = _-Tokens, member(Token-_, Tokens), of_column(Terms, P, Token) ), [N-(Words-Placed)]),
        \+ memberchk(w(verb, column(P), _)-_, Placed), put_dict(answer, Terms, P, Lenient), term_tokens(Lenient, Words, Read), memberchk(w(verb, column(P), _)-_, Read)
    ->  nth1(N, Rows0, row(At, Text, Number, Tag, Old), Others), selectchk(Words-Placed, Old, Words-Read, New), nth1(N, Rows, row(At, Text, Number, Tag, New), Others)
    ;   Rows = Rows0
    ).

of_column(Terms, P, Token) :-
    ( Token = name(Value) -> column_holds(Terms, P, _, Value) ; number(Token) -> column_sort(Terms, P, number) ; value(Token), column_sort(Terms, P, date) ).

courteous(row(At, Text, Number, Tag, Sentences0), row(At, Text, Number, Tag, Sentences), Where, Next) :-
    foldl(courteous_sentence, Sentences0, Sentences, Where, Next).

courteous_sentence(Words-Placed, Words-Plain, Where, Next) :- plain_talk(Where, Placed, Plain), ( Plain == [] -> Next = Where ; Next = later ).

% A closing "(7)" is a value, unless the reply has a line of that number.
uncited(Rows, Row, Whole) :-
    (   Row = row(At, Text, Number, Tag, Sentences), compound(Tag), arg(1, Tag, [N]), \+ memberchk(row(_, _, N, _, _), Rows),
        member(Stop, ['', '.']), atomic_list_concat(['(', N, ')', Stop], End), sub_atom(Text, _, _, 0, End),
        append(Earlier, [Words-Placed], Sentences)
    ->  append(Placed, ['('-[], N-[], ')'-[]], Valued), append(Earlier, [Words-Valued], All), Whole = row(At, Text, Number, untagged, All)
    ;   Whole = Row
    ).

% The state has the number last given, and whether a list of the answers is under way.
line(Terms, Tallies, row(At, Text, Number, Tag, Sentences0), row(At, Text, Number, Tag, Sentences)-Answers, State0, State) :-
    (   State0 = after(_, listing), Sentences0 = [Written-['|'-_, name(Listed)-Start|_]], is_row(Terms, Listed), sought(Terms, Asked)
    ->  filled(Asked, Listed, Claim), Answers = [row(At, Text, none, untagged, [Written-[w(formula, Claim, base)-Start]])]
    ;   Answers = []
    ),
    maplist(partial(Terms, Tallies), Sentences0, Hedged), foldl(sentence(Terms), Hedged, Read, State0, State),
    (   Read = [Words-[name(Row)-Place|Rest]], ( Rest == [] ; Rest = ['('-_|_] ), is_row(Terms, Row),       % an item of another list is no answer
        ( Number \== none ; sub_atom(Text, 1, 1, _, ' ') ; memberchk(w(:, _, _), Words) )
    ->  ( ( Rest == [] ; last(Rest, ')'-_) ) -> append(Rest, [(;)-[]], Closed) ; Closed = Rest ), Sentences = [Words-[name(Row)-Place|Closed]]
    ;   Sentences = Read
    ).

% That a table's rows are among the answers is said after it.
tabled([], Answers, Answers).
tabled([Row-Own|Lines], Earlier, Rows) :-
    (   arg(2, Row, Text), sub_atom(Text, 0, 1, _, '|') -> Rows = [Row|More], append(Earlier, Own, Answers) ; append(Earlier, [Row|More], Rows), Answers = [] ),
    tabled(Lines, Answers, More).

% A count or a superlative may be of some rows only, if it is not the last or its words say so.
partial(Terms, Tallies, Words-Placed, Words-Hedged) :-
    (   tallies(Terms, Placed, Key),
        (   \+ last(Tallies, Key)
        ;   append(Front, [w(Degree, _, _)-_|_], Placed), memberchk(Degree, [most, count]), member(Token-_, Front),
            (   memberchk(Token, [next, second, third, one, among, between, other, another, remaining, also]) ; Token = nth(_)
            ;   Token = name(Value), memberchk((:)-_, Front), \+ is_row(Terms, Value), \+ sub_var(Value, Terms.query)
            )
        )
    ->  Hedged = [probably-[]|Placed]
    ;   Hedged = Placed
    ).

tallies(Terms, Placed, Key) :-
    (   memberchk(w(count, N, _)-_, Placed) -> Key = N
    ;   memberchk(w(most, Grade, _)-_, Placed) -> ( member(name(Row)-_, Placed), is_row(Terms, Row) -> Key = Grade-Row ; Key = Grade )
    ).

sentence(Terms, Words-Placed0, Words-Placed, after(Last0, Listing0), after(Last, Listing)) :-
    (   field_row(Terms, P, Value, Placed0, [])
    ->  Placed = [w(role, column(P), base)-[], (:)-[], Value-[]], Last = none, Listing = none
    ;   ( memberchk((?)-_, Placed0) ; memberchk('|'-_, Placed0) )
    ->  Placed = Placed0, Last = none, ( Listing0 == listing, Placed0 = ['|'-_|_] -> Listing = listing ; Listing = none )
    ;   findall(Row, ( member(name(Row)-_, Placed0), is_row(Terms, Row) ), Found), sort(Found, Rows),
        walked(Placed0, in(Terms, Rows), [], Last0, Last, Fuller),
        listed(Terms, Listing0, Listing, Fuller, Placed)
    ).

% | Kennel | K1 |
field_row(Terms, P, Value) --> word_key('|'), role_column(Terms, P), word_key('|'), field_value(Terms, Value), word_key('|').

field_value(_, name(Value)) --> [name(Value)-_].
field_value(Terms, Value) --> measure(Terms, Value, Columns), { Columns \== [] }.

walked([], _, _, Last, Last, []).
walked([First|Others], In, Before, Last0, Last, Placed) :-
    First = Token-Place,
    (   reading(In, Before, Last0, Tokens, [First|Others], Rest)
    ->  foldl(placed(Place), Tokens, Placed, More), reverse(Tokens, Backwards), append(Backwards, Before, Done)
    ;   Rest = Others, Placed = [First|More], Tokens = [Token], Done = [Token|Before]
    ),
    ( member(Value, Tokens), value(Value) -> Next = Value ; Token = name(_), Before == [] -> Next = none ; Next = Last0 ),
    walked(Rest, In, Done, Next, Last, More).

placed(Place, Token) --> [Token-Place].

reading(in(Terms, _), Before, Last, Tokens) -->
    (   { opens(Before) }, ( word_key(her) | word_key(his) | word_key(its) | [] ), measure(Terms, Value, _), { Tokens = [Claim] }
    ;   { Last \== none, Value = Last },
        (   { opens(Before) }, ( word_key(that) | word_key(this) ), { Tokens = [Claim] }
        ;   { given(Before) }, ( ( word_key(',') | word_key(-) ), ( word_key(which) | [] ) | word_key(which) | \+ \+ ( word_key(Sign), { memberchk(Sign, [<, >, '\u2264', '\u2265']) } ) ), { Tokens = [;, Claim] }
        )
    ),
    comparison(Terms, Value, Claim), \+ \+ closes.
reading(in(Terms, _), Before, _, [Token]) -->
    { get_dict(rules, Terms, [_|_]), opens_clause(Before), \+ ( Before = [that, Noun|_], Noun = w(_, _, _) ) }, \+ ( word_key(Word), { memberchk(Word, [',', and, that, since, as, which]) } ), stretch(Items), clause_end,
    \+ ( word_key(Next), { memberchk(Next, [if, unless, only, when, who, which, :]) } ), { \+ last(Items, ','), echo(Terms, Items, Token) }.
reading(in(Terms, _), [w(trait, all(_, Need), _)|_], _, []) -->        % ..., which is required to stock vaccines
    words([',', which, is, Word]), { memberchk(Word, [required, needed, necessary]) }, ( word_key(to), stretch(Items) | { Items = [] } ), \+ \+ closes,
    { get_dict(query, Terms, whether(Asked, _)), arg(1, Asked, Aim), ( Items == [] -> true ; trait_phrase(Terms, [], [can|Items], [is, w(trait, all(_, Said), _)]), arg(1, Said, Aim) ),
      member(rule(all(_, if(Body, Head)), _, _), Terms.rules), conjuncts(Body, Given), exclude(class_of(Terms), Given, [Own]), arg(1, Own, Aim), conjuncts(Head, Needs), memberchk(Need, Needs) }.
reading(in(Terms, _), Before, Last, [;, Claim, ;]) -->
    { Last \== none, given(Before) }, word_key('('), ( word_key(which) | [] ), comparison(Terms, Last, Claim), ( word_key(Tick), { memberchk(Tick, ['\u2713', '\u2705']) } | [] ), word_key(')').
reading(in(Terms, _), Before, _, [name(Row)|Tokens]) -->
    [name(Row)-_], { is_row(Terms, Row) },
    (   word_key('('), cells(Terms, Row, Said), word_key(')')
    ;   ( word_key(:) | word_key(-) ), cells(Terms, Row, Said), \+ \+ ( word_key('.') | \+ [_] )
    ;   { Before == [] }, word_key(Link), [name(Value)-_], \+ [_],
        { memberchk(Link-Root, [to-fly, from-depart]), verb_column(Terms, Root, Link, Column, straight), column_verb(Column, Verb), Said = [name(Row), Verb, name(Value)] }
    ;   { Before == [] }, ( word_key(',') | [] ), word_key(Link), [name(Value)-_], \+ [_],
        { memberchk(Link, [in, at]), findall(P, column_holds(Terms, P, _, Value), [Column]), column_kind(Terms, Column, place), column_verb(Column, Verb), Said = [name(Row), Verb, name(Value)] }
    ;   ( word_key(',') | [] ), word_key(by), [name(Value)-_], { findall(P, column_holds(Terms, P, _, Value), [Column]), column_verb(Column, Verb), Said = [name(Row), Verb, name(Value)] }
    ),
    { append(['('|Said], [')'], Tokens) }.
reading(in(Terms, [Row]), Before, _, Tokens) -->        % AZ550 is the dearest, at $710
    { memberchk(name(Row), Before), Before = [Last|_], Last \= w(verb, _, _), \+ ( atom(Last), ( auxiliary(Last) ; \+ function_word(Last), Last @>= a ) ) },
    (   ( word_key(',') | [] ), ( word_key(at) | word_key(with) | word_key(for) ), ( word_key(just) | word_key(only) | [] ), cell(Terms, Row, Said), { last(Said, Value), value(Value) }, \+ \+ closes
    ;   { Last = w(_, _, _) }, word_key('('), cell(Terms, Row, Said), word_key(')'), { last(Said, Value), value(Value) }
    ),
    { append(['('|Said], [')'], Tokens) }.
reading(in(Terms, _), Before, _, ['(', name(Row), Verb, Own, ;, name(Rival), Verb, Other, ')']) -->       % cheaper ($995 vs. $1,450)
    { memberchk(w(more, P-_, _), Before), get_dict(named, Terms, [A, B]), once(( append(_, [w(more, _, _)|Earlier], Before), member(name(Row), Earlier), selectchk(Row, [A, B], [Rival]) )), column_verb(P, Verb) },
    word_key(Mark), { memberchk(Mark, ['(', :, ',', -]) }, ( word_key(at) | word_key(with) | [] ), measure(Terms, One, _), said(versus), measure(Terms, Two, _), ( { Mark == '(' } -> word_key(')') ; \+ \+ closes ),
    { column_holds(Terms, P, Row, Two), column_holds(Terms, P, Rival, One) -> Own-Other = Two-One ; Own-Other = One-Two }.
reading(in(Terms, _), _, _, [w(more, Grade, base)]) -->       % $95 cheaper
    measure(Terms, Value, _), [w(more, Grade, base)-_], { get_dict(named, Terms, Rows), difference(Terms, Rows, Value) }.
reading(in(Terms, _), Before, _, []) -->                      % cheaper, by $95
    { memberchk(w(more, _, _), Before) }, ( word_key(',') | [] ), word_key(by), measure(Terms, Value, _), \+ \+ closes, { get_dict(named, Terms, Rows), difference(Terms, Rows, Value) }.

sayings(versus, "versus; vs; compared with/to; against; to").

class_of(Terms, isa(p(noun, Class, _), _)) :- row_class(Terms, Class).

opens([]).
opens([Word|_]) :- memberchk(Word, [since, because, as, and, so, but, ',', :, ;, '(', -, that]).

given([Token|Before]) :- ( value(Token) -> true ; ( Token = w(role, _, _) ; Token == of ; Token == old ; Token == years ), given(Before) ).

closes --> \+ [_] | word_key(Word), { memberchk(Word, ['.', ',', ;, ')', :, -, and, so, but, !, '->', '(', '\u2713', '\u2705', '\u2717', '\u274c']) }.

% A number, and whatever says what it measures.
measure(Terms, Value, Columns) -->
    quantity(Terms, Value, Own),
    ( role_column(Terms, P), { Columns = [P] } | { Columns = Own } | { Own == any, Columns = [] }, word_key(Unit), { unit(Unit, _) ; memberchk(Unit, [units, points, stars]) } ).

comparison(Terms, Value, w(formula, compares(Sign, Value, Other), base)) -->
    ( word_key(is) | word_key(was) | word_key(are) | word_key(does) | word_key(falls) | word_key(comes) | [] ), ( word_key(not) -> { Denied = true } ; { Denied = false } ),
    ( word_key(Adverb), { memberchk(Adverb, [well, also, still, just, comfortably, slightly, far, indeed, clearly]) } | [] ),
    ( ( measure(Terms, Gap, _) | word_key(Count), { cardinal(Count, Gap) } ), { number(Gap), number(Value) } | { Gap = none } ), sign(Said), limit(Terms, Bound),
    { ( Gap == none -> true ; number(Bound), abs(abs(Value - Bound) - Gap) < 1.0e-9 ), ( number(Value) -> number(Bound), Other = Bound ; \+ number(Bound) -> Other = Bound ; memberchk(Said, [<, >=]) -> Other = date(Bound, 1, 1) ; Other = date(Bound, 12, 31) ),
      ( Denied == true -> contrary(Said, Sign) ; Sign = Said ) }.

sign(Sign) --> said(signed(Sign)).
sign(Sign) --> [more(scale(Than, _, _), End)-_], { memberchk(Than-Greater, [above-front, 'greater than'-front, before-back]), ( End == Greater -> Sign = (>) ; Sign = (<) ) }.

:- discontiguous signed//1.

sayings(signed(>=), "at least; at or above/over; > =; \u2265; greater/more than or equal to; meets/meet/meeting/satisfies/satisfy/reaches/reach/clears; on or after").
sayings(signed(=<), "at most; at or below/under; < =; \u2264; less than or equal to; within; on or before").
sayings(signed(>), "more/greater/higher/longer/later/larger than; over; above; exceeds/exceed/exceeding; after; past; beyond; >").
sayings(signed(<), "less/fewer/lower/shorter/earlier/smaller than; under/below; short of; before; prior to; predates; <").

% "the $600 threshold", "the required minimum of 12 months", "the limit", "its reorder level (5)"
limit(Terms, Value) --> ( word_key(the) | word_key(its) ), stretch(Items), { maplist(of_limit(Terms), Items) }, word_key('('), measure(Terms, Value, _), word_key(')').
limit(Terms, Value) -->
    stretch(Items), \+ \+ closes,
    { partition(value, Items, Values, Others), spelled(Others, Words), maplist(of_limit(Terms), Words), \+ ( member(name(Row), Others), is_row(Terms, Row) ),
      (   Values = [Value] -> ( Items = [First|_], memberchk(First, [the, its, our, that, this, a]) -> true ; forall(member(Word, Words), ( unit(Word, _) ; filler(Word) ; column_word(Terms, Word, _) ; memberchk(Word, [required, needed, stars, points]) )) )
      ;   Values == [], once(( member(Noun, Words), threshold(Noun) )), get_dict(limits, Terms, Own), ( Own = [Value] -> true ; Own == [], asked_limit(Terms, Value) )
      ) }.

of_limit(Terms, Word) :-
    (   Word = w(Part, _, _) -> memberchk(Part, [role, trait, valued])
    ;   atom(Word), \+ doubt(Word), \+ memberchk(Word, ['\u2713', '\u2705', '\u2717', '\u274c', ',', and, which, who, than, twice, double, half, times, k, thousand, million, is, are, was, by, it, he, she, they]),
        ( unit(Word, _) -> once(( unit_columns(Terms, Word, [_|_]) ; header_tie(Terms, Word, _, _) )) ; true )
    ).

% The one bound of the rules that speak of what is asked.
asked_limit(Terms, Value) :-
    findall(Bound, ( sub_term(P, Terms.query), P = p(_, Text, _), member(rule(Rule, _, _), Terms.rules), sub_var(P, Rule), \+ row_class(Terms, Text), formula_atom(Rule, compares(_, _, Bound)), value(Bound) ), Found),
    sort(Found, [Value]).

cells(Terms, Row, Said) -->
    cell(Terms, Row, First),
    ( word_key(Mark), { memberchk(Mark, [',', ;, to, '->', -]) }, cells(Terms, Row, Others), { append(First, [;|Others], Said) } | { Said = First } ).

cell(Terms, Row, [name(Row), Verb, Token]) -->
    ( ( word_key(a) | word_key(an) | [] ), role_column(Terms, P), ( word_key(of) | word_key(:) | [] ) | word_key(by) | [] ),
    (   ( [name(Value)-_] | word_key(Key), { atom(Key), \+ function_word(Key), get_dict(store, Terms, Store), stored_spelling(Store, Key, Value) } ), { Token = name(Value) }, ( role_column(Terms, P) | [] ),
        { nonvar(P) -> true ; \+ is_row(Terms, Value), ( column_holds(Terms, P, Row, Value) -> true ; findall(Own, column_holds(Terms, Own, _, Value), [P]) ) }
    ;   measure(Terms, Token, Columns), { nonvar(P) -> ( Columns == any -> true ; memberchk(P, Columns) ) ; number_column(Terms, Row, Token, Columns, P) }
    ),
    { column_verb(P, Verb) }.
cell(Terms, Row, [name(Row)|Said]) -->
    stretch(Items), \+ \+ closes, { Items = [_, _|_], \+ memberchk(',', Items), once(( member(Word, Items), ( atom(Word) -> Word @>= a, Word @< '{' ; Word = name(_) ) )), cell_phrase(Terms, Items, setting(row, [], plain), Said) }.

% A number that is no cell of its row may be a sum, unless the question is about cells.
number_column(Terms, Row, Value, Columns, P) :-
    (   column_holds(Terms, P, Row, Value), ( Columns == any ; Columns == [] ; memberchk(P, Columns) ) -> true
    ;   get_dict(query, Terms, Query), compound(Query), forall(( sub_term(Role, Query), Role = p(role, _, _) ), column_sort(Terms, Role, _)),
        (   Columns = [P] -> true
        ;   Columns == any, integer(Value), between(1900, 2100, Value), P = p(role, year, ''), column_sort(Terms, P, number) -> true
        ;   findall(Own, ( column_sort(Terms, Own, number), once(sub_var(Own, Query)), ( Columns == any -> true ; memberchk(Own, Columns) ) ), [P]), number(Value)
        )
    ).

%!  unaccounted(+Terms, +Tokens, +Skipped, +Told) is semidet.
%   A sentence has a number or a value that is in none of its claims Told, and that neither the problem nor its rows have.
%   Or it denies one that they have, in words that were not read.
unaccounted(_, Tokens, _, _) :- memberchk(misquoted, Tokens), !.
unaccounted(Terms, Tokens, Skipped, _) :-       % $55 a year, of a monthly fee
    append(_, [Value|Rest], Tokens), number(Value), ( Rest = [Unit|_] ; Rest = [Link, Unit|_], memberchk(Link, [a, an, per, /]) ), atom(Unit), unit(Unit, _), memberchk(Unit, Skipped),
    \+ column_word(Terms, Unit, _), member(Row, Terms.named), column_holds(Terms, _, Row, Value),
    !.
unaccounted(Terms, _, Skipped, _) :-                    % over budget by $430,000
    nextto(by, Value, Skipped), number(Value), get_dict(named, Terms, [Row]), \+ gap(Terms, Row, Value), !.
unaccounted(Terms, Tokens, Skipped, Told) :-
    get_dict(named, Terms, All), All \== [], \+ memberchk(?, Tokens),
    findall(Row, ( member(name(Row), Tokens), is_row(Terms, Row) ), Own), ( Own == [] -> Rows = All ; Rows = Own ),
    nextto(Before, Token, [start|Tokens]),
    (   Token = w(formula, compares(_, One, Other), _) -> member(Value, [One, Other]), Among = All
    ;   Among = Rows,
        (   atom(Token), sub_atom(Token, 0, 1, _, Start), char_type(Start, digit), \+ ( nextto(Token, Noun, Tokens), memberchk(Noun, [step, hop, rule, condition, row, level]) ),
            split_string(Token, "", "abcdefghijklmnopqrstuvwxyz", [Digits]), number_string(Value, Digits) -> true     % 4096-bit
        ;   value(Token) -> Value = Token, \+ memberchk(Before, [step, rule, condition, row, line, '[', #, answer, option]), \+ ( integer(Value), Value < 10, append(_, [Value, ')', _|_], Tokens) )
        ;   Token = name(Value), \+ is_row(Terms, Value), get_dict(store, Terms, Store), ( stored_spelling(Store, Value, _) -> true ; memberchk(Before, [by, in, at, from, to]) )
        )
    ),
    \+ ( member(Move, Told), Move \= claims(_, [claim(_, compares(_, _, _), _)], _), \+ listed_need(Tokens, Move), sub_var(Value, Move) ),
    (   get_dict(constants, Terms, Constants), ( memberchk(Value, Constants) ; get_dict(query, Terms, Query), sub_var(Value, Query) ) -> fail
    ;   member(Row, Among), column_holds(Terms, _, Row, Value) -> Own \== [], memberchk(Token, Skipped), ( memberchk(not, Skipped) ; memberchk(never, Skipped) )
    ;   \+ difference(Terms, All, Value)
    ),
    !.

% Under "Requirements:", a number that is neither a rule's nor the row's is wrong either way.
listed_need(Tokens, claims(_, [claim(supposed, _, _)|_], _)) :- \+ ( member(Word, Tokens), ( doubt(Word) ; memberchk(Word, [then, when, had, were, to, must]) ) ).

gap(Terms, Row, Value) :-
    findall(Number, ( column_sort(Terms, P, number), column_holds(Terms, P, Row, Number) ), Own), get_dict(constants, Terms, Constants),
    member(One, Own), ( member(Other, Own) ; member(Other, Constants) ), number(One), number(Other), abs(abs(One - Other) - Value) < 1.0e-9,
    !.

%!  other_currency(+Terms, +Words) is semidet.
%   Words have a sign of money that no column has, and the table has another.
other_currency(Terms, Words) :-
    Signs = [$, '\u20ac', '\u00a3'], get_dict(columns, Terms, Columns),
    member(Sign, Signs), memberchk(w(Sign, _, _), Words), \+ memberchk(column(_, _, _, _, Sign), Columns),
    member(Own, Signs), memberchk(column(_, _, _, _, Own), Columns),
    !.

difference(Terms, [A, B], Value) :-
    number(Value), column_sort(Terms, P, number), column_holds(Terms, P, A, One), column_holds(Terms, P, B, Other),
    number(One), number(Other), abs(abs(One - Other) - Value) < 1.0e-9,
    !.
