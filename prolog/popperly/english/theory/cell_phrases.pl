:- module(popperly_cell_phrases,
          [ cell_phrase/4,              % +Terms, +Items, +Setting, -Tokens
            bound//1,                   % -Sign
            onwards//1,                 % -Sign
            threshold/1                 % ?Noun
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- autoload('../../facts/store', [stored_spelling/3]).
:- use_module('../common').
:- use_module('../sayings').
:- use_module(grades, [plain_degree/3]).
:- use_module(cell_words).
:- use_module(columns).
:- use_module(inflection).
:- use_module(row_reading).
:- use_module(scales, [ordinal/2]).
:- autoload(terms, [masked_word/2]).
:- use_module(usages).

/** <module> Words that give a row's cells

"is on the Business plan with at least 80 seats" has two _parts_, each with one value. Each becomes its column's verb,
w(verb, column(Predicate), ed), with that value or its bound. "are on the same plan" becomes w(same, column(Predicate), base).
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

:- discontiguous bound//1, onwards//1.

%!  cell_phrase(+Terms, +Items, +Setting, -Tokens) is semidet.
%   Setting is setting(Order, Context, Manner), with the first two as in cell_words.pl. Manner is `open` in a question or a condition.
cell_phrase(Terms, Items, setting(Order, Context, Manner), Tokens) :-
    (   append(Front, [Not|Back], Items), memberchk(Not, [not, never]), \+ ( member(Item, Front), ( Item == ',' ; Order == row, \+ atom(Item) ) ), \+ bound(_, [Not|Back], _)
    ->  append(Front, Back, Own), Denied = true
    ;   Own = Items, Denied = false
    ),
    (   shared(Terms, Own, Denied, Found) -> Tokens = Found
    ;   compared(Terms, Own, Denied, Found) -> Tokens = Found
    ;   stocked(Terms, Own, Denied, Found) -> Tokens = Found
    ;   Own-Denied = [Verb, nothing]-false, memberchk(Verb, [owe, owes, cost, costs]), cell_phrase(Terms, [Verb, 0], setting(Order, Context, Manner), Found) -> Tokens = Found
    ;   Denied == true, append(Done, [any, Noun], Own), append(Done, [no, Noun], None), cell_phrase(Terms, None, setting(Order, Context, Manner), Found) -> Tokens = Found
    ;   maplist(maybe_value(Terms), Own, Marked), memberchk(_-[_], Marked),
        (   Denied == true, append(Done, [until-_|Date], Marked), memberchk(_-[date(_, _, _)], Date)     % does not renew until
        ->  append(Done, Date, Plain), once(part(Terms, setting(Order, Context, Manner), Plain, Tokens)), \+ ( member(Verb-_, Done), memberchk(Verb, [run, last, valid, good]) )
        ;   Denied == true, append(Done, [since-_|Date], Marked)         % not serviced since
        ->  append(Done, [on-[], or-[], before-[]|Date], Bounded), once(part(Terms, setting(Order, Context, open), Bounded, Tokens)), Tokens = [w(_, column(P), _)|_], heads(Terms, P, last)
        ;   Denied == true
        ->  once(part(Terms, setting(Order, Context, open), Marked, Said)), \+ memberchk(and, Said), Tokens = [does, not|Said]
        ;   once(parts(Terms, setting(Order, Context, Manner), Marked, Tokens))
        )
    ).

% Each item with the value that it may be, in a list.
maybe_value(Terms, Item, Item-Values) :-
    (   ( Item = name(_) ; value(Item) ) -> Values = [Item]
    ;   \+ atom(Item) -> Values = []
    ;   ( cardinal(Item, N) ; ordinal(Item, N) ; memberchk(Item-N, [no-0, zero-0, eleven-11, twelve-12]) ) -> Values = [N]
    ;   \+ function_word(Item), \+ masked_word(Terms, Item), stored_spelling(Terms.store, Item, Value), column_holds(Terms, _, _, Value) -> Values = [name(Value)]
    ;   Values = []
    ).

parts(Terms, Setting, Marked, Tokens) :- part(Terms, Setting, Marked, Tokens).
parts(Terms, Setting, Marked, Tokens) :-
    append(Front, Back, Marked), memberchk(_-[_], Front), Back = [Next-Own|_], memberchk(_-[_], Back),
    (   phrase(contrast, Back, Other)
    ->  part(Terms, Setting, Front, First), First = [Verb, name(_)], Verb = w(_, column(P), _),
        part(Terms, setting(row, [P], open), Other, [Verb, name(Value)]), append(First, [and, does, not, Verb, name(Value)], Tokens)
    ;   (   Next == ',' -> Back = [_|Later], Later = [Word-_|_], joins(Word)
        ;   Later = Back, ( joins(Next) -> true ; Own = [name(_)], last(Front, Last-_), \+ ( atom(Last), function_word(Last) ) )
        ),
        part(Terms, Setting, Front, First), Setting = setting(_, _, Manner),
        ( Whole = Later ; member(Verb-[], Front), atom(Verb), \+ function_word(Verb), \+ stem(Verb, _, base), Whole = [Verb-[]|Later] ),       % bought for $5 on 2 May 2020
        parts(Terms, setting(row, [], Manner), Whole, Others), append(First, [and|Others], Tokens)
    ).

contrast --> ( [','-_], ( [not-_] | [rather-_, than-_] ) | [rather-_, than-_] | [instead-_, of-_] ).

joins(Word) :- atom(Word), ( memberchk(Word, [with, in, at, on, from, to, as, by, for]) -> true ; stem(Word, _, Form), memberchk(Form, [ing, ed]) ).

part(Terms, setting(Order, Context, Manner), Marked, Tokens) :-
    append(Front, Rest, Marked), phrase(valued(Value), Rest, Back), maplist(pairs_keys, [Front, Back], Sides), maplist(spelled, Sides, [Before, After]),
    (   Value = names([First|_], _)
    ->  append(Before, ['_'|After], Words), worded_column(Terms, Words, First, setting(Order, Context), P),
        Value = names(Names, Said), ( Names = [_] -> true ; forall(member(name(Name), Names), column_holds(Terms, P, _, Name)) ), Tokens = [w(verb, column(P), ed)|Said]
    ;   unbounded(Before, After, Sign, Words), ( Value = range(Least, _) -> Sign == (=), Sample = Least ; Value = month(Sample, _) -> true ; Sample = Value ),
        ( Rest = [no-_|_] -> Sign == (=), After = [Noun|_], header_tie(Terms, Noun, _, _) ; true ),
        ( Sign == (=) -> Own = Words ; exclude(of_limit(Terms), Words, Own) ),
        measured(Terms, Own, Value-Sample, Sign, setting(Order, Context), P, Exact),
        ( integer(Sample), column_sort(Terms, P, date) -> ( Sign == (=) -> nextto(Link, '_', Words), memberchk(Link, [in, since]) ; true ) ; true ),
        meant_sign(Terms, P, Words, Sample, Manner, Sign, Meant), bound_tokens(Exact, Meant, w(verb, column(P), ed), Tokens)
    ).

% "9 hours", of a column in minutes, is read only if a cell bears it out.
measured(Terms, Words, Value-Sample, Sign, Setting, P, Exact) :-
    (   worded_column(Terms, Words, Sample, Setting, Found) -> P-Exact = Found-Value
    ;   integer(Value), Sign \== (=), exclude(filler, Words, []), P = p(role, age, ''), column_sort(Terms, P, number), Setting = setting(_, []) -> Exact = Value      % patients over 65
    ;   number(Value), append(Front, ['_', Unit|Back], Words), unit(Unit, _), append(Front, ['_'|Back], Own),
        worded_column(Terms, Own, Value, Setting, P), converted(Terms, P, Value, Unit, Exact), ( Sign == (=) -> column_holds(Terms, P, _, Exact) ; Exact \== Value )
    ).

valued(Value) --> [_-[Value]], ( [out-_, of-_] | [(/)-_] ), [Top-_], { number(Value), memberchk(Top, [5, 10, 100]), Value =< Top }.
valued(range(Least, Most)) --> [between-_], sign, [_-[Least], and-_], sign, [_-[Most]], { value(Least), value(Most) }.
valued(month(date(Year, N, 1), date(Year, N, 31))) -->
    [Item-_, Year-_], { integer(Year), Year > 1000, spelled([Item], [Month]), nth1(N, [january, february, march, april, may, june, july, august, september, october, november, december], Month) }.
valued(names(Names, Tokens)) --> names(Names, Tokens).
valued(N), [th-[]] --> [Word-[N]], { atom(Word), ordinal(Word, N) }, !.
valued(Value) --> [_-[Value]], { value(Value) }.

sign --> [Sign-_], { atom(Sign), unit(Sign, Sign) } | [].

names([name(Name)|Names], [name(Name)|Tokens]) -->
    [_-[name(Name)]],
    (   { Names = [], Tokens = [] }
    ;   ( [','-_] | [] ), [Joint-_], ( [Article-_], { memberchk(Article, [a, an, the]) } | [] ), [_-[name(Last)]], { memberchk(Joint, [and, or]), Names = [name(Last)], Tokens = [Joint, name(Last)] }
    ;   [','-_], names(Names, Others), { Names = [_, _|_], Tokens = [','|Others] }
    ).

% Words has `_` for the value, and lacks its bound.
unbounded(Before, After, Sign, Words) :-
    (   append(Front, Rest, Before), bound(Found, Rest, Between) -> Sign = Found, append(Front, Between, Left), Right = After
    ;   append(Front, [Word, than], Before), memberchk(Word-Sign, [older-(>), younger-(<)]) -> Left = [old|Front], Right = After
    ;   append(Front, Rest, After), onwards(Found, Rest, Later) -> Sign = Found, Left = Before, append(Front, Later, Right)
    ;   Sign = (=), Left = Before, Right = After
    ),
    append(Left, ['_'|Right], Words).

of_limit(_, Word) :- ( threshold(Word) -> true ; memberchk(Word, [required, needed, well]) ).

%!  threshold(?Noun) is nondet.
threshold(Noun) :- member(Noun, [limit, threshold, cutoff, cut, minimum, maximum, cap, requirement, mark, bar, deadline]).

%!  bound(-Sign)// is nondet.
%!  onwards(-Sign)// is nondet.
%   Over items, before a value and after it. "up to" has the Sign `most`.
sayings(bound(>=), "at least; no/not less/fewer/earlier than; on or after; at or above/over; meets/meet/clears/passes/reaches").
sayings(bound(=<), "at most; no/not more/later than; on or before; at or below/under; within").
sayings(bound(most), "up to").
sayings(bound(>), "more/greater/higher/later than; over; above; after; exceeds/exceed/exceeding; in excess of").
sayings(bound(<), "less/fewer/lower/earlier than; under; below; before; prior to; predates").

sayings(onwards(>=), "or more/over/above/later/higher/greater/longer/older/after/better; and up/above/over; +").
sayings(onwards(=<), "or less/fewer/under/below/earlier/lower/shorter/younger/before").

% What holds up to 5 has 5 in its cell, and can hold 4.
meant_sign(Terms, P, Words, Value, Manner, Sign, Meant) :-
    (   \+ column_kind(Terms, P, bound) -> ( Sign == most -> Meant = (=<) ; Meant = Sign )
    ;   Sign == most -> Meant = (=)
    ;   Sign == (=), member(Word, Words), atom(Word), ( Word == can ; \+ header_tie(Terms, Word, _, _), verb_column(Terms, Word, '', P, straight) ),
        ( Manner == open ; get_dict(heard, Terms, Numbers), memberchk(Value, Numbers) ; Word == can, asked_columns(Terms, Asked), \+ memberchk(P, Asked) )
    ->  Meant = (>=)
    ;   Meant = Sign
    ).

bound_tokens(Value, Sign, Verb, Tokens) :-
    (   ( Value = range(Least, Most) ; Value = month(Least, Most) )
    ->  (   Sign == (=) -> Tokens = [Verb, at, least, Least, and, Verb, at, most, Most]
        ;   memberchk(Sign, [<, >=]) -> bound_tokens(Least, Sign, Verb, Tokens) ; bound_tokens(Most, Sign, Verb, Tokens)
        )
    ;   memberchk(Sign-Words, [(=)-[], (>=)-[at, least], (=<)-[at, most], (>)-[more, than], (<)-[less, than]]), append([Verb|Words], [Value], Tokens)
    ).

shared(Terms, Items, Denied, Tokens) :-
    append(Front, [Word|Back], Items), memberchk(Word-Same, [same-true, different-false]), !,
    ( append(Own, [as, name(Row)], Back) -> Same == true, is_row(Terms, Row), Other = [as, name(Row)] ; Own = Back, Other = [] ),
    subtract(Front, [share, shares], Left), append(Left, ['_'|Own], All), subtract(All, [person, people], Words),
    worded_column(Terms, Words, asked([text, number, date]), setting(asked, []), P),
    ( Same == Denied -> Tokens = [is, not, w(same, column(P), base)|Other] ; Tokens = [is, w(same, column(P), base)|Other] ).

% "can carry more than TRK-01", "was patched most recently"
compared(Terms, Items, Denied, Tokens) :-
    (   append(Own, [than, name(Row)|Rest], Items), ( Rest = [] ; Rest = [Verb], auxiliary(Verb) ) -> is_row(Terms, Row), Than = [than, name(Row)]
    ;   append(Done, [Word, name(Row)|Rest], Items), memberchk(Word-Later, [before-earlier, after-later]), ( Rest = [] ; Rest = [did] ) -> is_row(Terms, Row), Than = [than, name(Row)], append(Done, [Later], Own)
    ;   Own = Items, Than = []
    ),
    append(Front, Said, Own), phrase(degree(Terms, Than, Degree, Sorts, Way), Said, Back), !,
    ( append(Lead, [Gap|Unit], Front), number(Gap), Degree == more, ( Unit = [] ; Unit = [_] ) -> append(Lead, Unit, Plain), By = [Gap] ; Plain = Front, By = [] ),
    exclude(emphasis, Plain, Left), append(Left, ['_'|Back], Words),
    (   ( Hinted = Words ; Way = long(_), Hinted = [since|Words] ), worded_column(Terms, Hinted, asked(Sorts), setting(asked, []), P) -> true
    ;   exclude(filler, Words, Others), memberchk(Others, [[], [came], [comes]]), get_dict(query, Terms, choose(_)), asked_columns(Terms, [P]), column_sort(Terms, P, Sort), memberchk(Sort, Sorts)
    ),
    (   Way = long(Longer) -> ( column_sort(Terms, P, date) -> column_word(Terms, since, P), memberchk(Longer-Sign, [(>)-(<), (<)-(>)]) ; Sign = Longer )
    ;   Way = time(Sign) -> once(time_column(Terms, P))
    ;   Sign = Way
    ),
    ( Denied == true -> Be = [is, not] ; Be = [is] ), append([Be, By, [w(Degree, P-Sign, base)], Than], Tokens).

emphasis(Word) :- memberchk(Word, [much, slightly, significantly, far]).

degree(_, _, Degree, [date, number], time(Sign)) --> [Word, Adverb], { memberchk(Adverb, [recently, recent]), plain_degree(Word, Degree, Sign) }.
degree(Terms, Than, Degree, [date, number], time(Sign)) -->
    [Word], { memberchk(Word-Own-Sign, [first-_-(<), last-_-(>), earlier-more-(<), sooner-more-(<), later-more-(>), earliest-most-(<), soonest-most-(<), latest-most-(>)]) },
    ( { nonvar(Own) } -> { Degree = Own } ; \+ [_], { ( Than \== [] ; get_dict(query, Terms, choose(_)) ) -> Degree = more ; Degree = most } ).
degree(_, _, Degree, Sorts, Way) -->
    [Word], { plain_degree(Word, Degree, Sign), ( sub_atom(Word, 0, _, _, long) -> Sorts = [number, date], Way = long(Sign) ; Sorts = [number], Way = Sign ) }.

stocked(Terms, Items, Denied, Tokens) :-
    exclude(filler, Items, Own), subtract(Own, [moment, right], Words), memberchk(Words-Has, [[stock]-true, [out, stock]-false]), ( memberchk(in, Items) ; Has == false ),
    findall(P, ( column_sort(Terms, P, number), column_word(Terms, left, P), \+ column_word(Terms, owe, P) ), [P]), get_dict(told, Terms, true),
    (   out_of_stock(Terms, Trait) -> Lacks = [is, Trait], Holds = [is, not, Trait]
    ;   Lacks = [does, not|Holds], Holds = [w(verb, column(P), ed), more, than, 0]
    ),
    ( Has == Denied -> Tokens = Lacks ; Tokens = Holds ), !.

out_of_stock(Terms, w(trait, Formula, base)) :- get_dict(traits, Terms, Traits), memberchk(trait(Formula, is, [out, stock], _, _), Traits).
