:- module(popperly_column_words,
          [ with_columns/3,             % +Stored, +Terms0, -Terms
            column_sort/3,              % +Terms, ?Predicate, ?Sort
            column_holds/4,             % +Terms, ?Predicate, ?Row, ?Value
            column_rows/4,              % +Terms, +Predicate, +Value, -Row
            verb_column/5,              % +Terms, +Verb, +Preposition, -Predicate, -Way
            light_verb/2,               % +Verb, +Preposition
            graded_column/4,            % +Terms, +Adjective, -Predicate, -Sign
            unit_columns/3,             % +Terms, +Word, -Predicates
            converted/5,                % +Terms, +Predicate, +Number, +Word, -Value
            heads/3,                    % +Terms, +Predicate, +Word
            per_period/3,               % +Terms, +Predicate, +Period
            header_tie/4,               % +Terms, +Word, -Predicate, -Tie
            column_head/3,              % +Terms, +Predicate, -Word
            column_words/3,             % +Terms, +Predicate, -Words
            header_size/3,              % +Terms, +Predicate, -Count
            column_kind/3,              % +Terms, ?Predicate, +Kind
            time_column/2,              % +Terms, ?Predicate
            link_column/2,              % +Terms, +Predicate
            row_column/3,               % +Terms, +Row, +Predicate
            place_column/2              % +Terms, -Predicate
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- autoload('../../facts/headers', [header_words/2]).
:- autoload('../../facts/store', [stored_relation/4, stored_fact/5, stored_class/2, has_cell/3]).
:- use_module('../common').
:- use_module(inflection).
:- use_module(usages).

/** <module> A table's columns, and the words for each

Its header's words and their roots speak of it, and so do those of usages.pl. A word that fits two columns means neither.
A _column_ is column(Predicate, Relation, Sort, Words, Unit). Sort is `number`, `date`, `truth` or `text`, and
Words are those of its header, the one that says what it holds first.
*/

%!  with_columns(+Stored, +Terms0, -Terms) is det.
%   Stored is that of stored_terms/3. Terms has the `columns`, those that are `linking` rows, and under `ties` what each root of a header says.
with_columns(Stored, Terms0, Terms) :-
    get_dict(store, Terms0, Store),
    findall(column(P, Relation, Sort, Words, Unit),
            ( stored_relation(Store, Relation, Name, column), once(stored_fact(Store, _, Relation, Value, Place)), value_sort(Value, Sort),
              ( memberchk(stored(Relation, P, straight), Stored) -> true ; Sort == text, memberchk(stored(Relation, Converse, turned), Stored), P = turned(Converse) ),
              header_words(Name, All), arg(7, Place, Written), atom_concat(Written, Name, Signed), measure(Sort, All, Signed, Measured, Own), unbracketed(Name, Measured, Plain),
              ( years(Value, Written, All) -> Unit = calendar ; Unit = Own ), head_first(Plain, Words) ),
            Found),
    sort(1, @<, Found, Columns),
    findall(Root-(P-Tie),
            (   member(column(P, Relation, _, [_|Words], _), Columns),
                (   header_root(Words, Root, Tie)
                ;   stored_relation(Store, Relation, Name, column), ( header_words(Name, All) ; downcase_atom(Name, Lower), header_words(Lower, All) ),
                    append(Words, More, All), member(Word, More), word_root(Word, Root), Tie = unit
                ) ),
            Pairs),
    sort(Pairs, Sorted), group_pairs_by_key(Sorted, Groups), dict_pairs(Ties, ties, Groups),
    findall(P, ( member(column(P, Relation, text, _, _), Columns), once(stored_fact(Store, _, Relation, Value, _)), has_cell(Store, Value, _) ), Linking),
    put_dict(_{columns: Columns, ties: Ties, linking: Linking}, Terms0, Terms).

header_root(Words, Root, Tie) :-
    member(Word, Words), \+ joining_word(Word), family(Word, [Own|Others]),
    ( Root = Own, Tie = header(Word) ; member(Root, Others), Tie = kin(Word) ).
header_root(Words, Initials, initials) :-
    exclude(joining_word, Words, [One, Two|More]), findall(Letter, ( member(Word, [One, Two|More]), sub_atom(Word, 0, 1, _, Letter) ), Letters),
    atomic_list_concat(Letters, Initials), \+ function_word(Initials).

joining_word(Word) :- once(( closed_word(Word) ; preposition_word(Word) ; auxiliary(Word) )).

value_sort(Value, Sort) :-
    (   number(Value) -> Sort = number
    ;   Value = date(_, _, _) -> Sort = date
    ;   downcase_atom(Value, Key), memberchk(Key, [yes, no, true, false, y, n]) -> Sort = truth
    ;   Sort = text
    ).

unbracketed(Name, Words, Plain) :-
    (   once(sub_atom(Name, Before, _, _, '(')), sub_atom(Name, 0, Before, _, Front), header_words(Front, Own), Own \== [], append(Own, _, Words) -> Plain = Own ; Plain = Words ).

% "Founded: 1998"
years(Value, Written, Words) :-
    integer(Value), between(1500, 2200, Value), atom_length(Written, 4), last(Words, Last), ( memberchk(year, Words) ; memberchk(Last, [vintage, since]) ; Words = [_], stem(Last, _, ed) ), !.

measure(Sort, All, Written, Plain, Unit) :-
    (   Sort == number, append([First|Front], [Word|_], All), unit(Word, Unit), \+ ( last([First|Front], per) ; Word == year ) -> Plain = [First|Front]
    ;   Plain = All, ( Sort == number, member(Unit, [$, '\u20ac', '\u00a3', '%']), sub_atom(Written, _, _, _, Unit) -> true ; Unit = none )
    ).

% "Price per night", "Origin city"
head_first(All, [Head|All]) :-
    (   append(Front, [Link|_], All), ( memberchk(Link, [per, in, by]) ; Link == on, last(All, hand) ), last(Front, Head) -> true
    ;   append(_, [Head, Last], All), memberchk(Last, [city, airport, port, station, name, to, on]), \+ ( Last == to, Head == ship ) -> true
    ;   last(All, Head)
    ).

column(Terms, Column) :- get_dict(columns, Terms, Columns), member(Column, Columns).

%!  column_sort(+Terms, ?Predicate, ?Sort) is nondet.
column_sort(Terms, P, Sort) :- column(Terms, column(P, _, Sort, _, _)).

%!  column_holds(+Terms, ?Predicate, ?Row, ?Value) is nondet.
column_holds(Terms, P, Row, Value) :-
    column(Terms, column(P, Relation, _, _, _)), get_dict(store, Terms, Store),
    ( var(Row), nonvar(Value) -> once(stored_fact(Store, Row, Relation, Value, _)) ; stored_fact(Store, Row, Relation, Value, _) ).

%!  column_rows(+Terms, +Predicate, +Value, -Row) is nondet.
column_rows(Terms, P, Value, Row) :- column(Terms, column(P, Relation, _, _, _)), stored_fact(Terms.store, Row, Relation, Value, _).

%!  header_tie(+Terms, +Word, -Predicate, -Tie) is nondet.
%   Tie is header(Own) where Word is a form of that word of its header, kin(Own) where they share a root, `initials`, or `unit` for what follows its name.
header_tie(Terms, Word, P, Tie) :-
    atom(Word), get_dict(ties, Terms, Ties),
    (   get_dict(Word, Ties, Found), member(P-initials, Found), Tie = initials
    ;   family(Word, [Root|Others]), member(Own, [Root|Others]), get_dict(Own, Ties, Found), member(P-Said, Found), Said \== initials,
        ( Own == Root -> Tie = Said ; compound(Said), arg(1, Said, Head), Tie = kin(Head) )
    ).

%!  column_head(+Terms, +Predicate, -Word) is semidet.
column_head(Terms, P, Head) :- column(Terms, column(P, _, _, [Head|_], _)), !.

%!  column_words(+Terms, +Predicate, -Words) is semidet.
column_words(Terms, P, Words) :- column(Terms, column(P, _, _, [_|Words], _)), !.

%!  header_size(+Terms, +Predicate, -Count) is semidet.
header_size(Terms, P, Count) :- column_words(Terms, P, Words), exclude(joining_word, Words, Own), length(Own, Count).

%!  column_kind(+Terms, ?Predicate, +Kind) is nondet.
%   Its header has a word of that Kind, as in usages.pl.
column_kind(Terms, P, Kind) :-
    column(Terms, column(P, _, _, [Head|Words], _)),
    \+ \+ ( ( memberchk(Kind, [place, doer, holder, label]) -> Word = Head ; member(Word, Words) ), header_kind(Word, Kind), ( function_word(Word) -> Word == Head ; true ) ).

%!  time_column(+Terms, ?Predicate) is nondet.
%   It holds dates or years.
time_column(Terms, P) :- column(Terms, column(P, _, Sort, _, Unit)), ( Sort == date -> true ; Unit == calendar ).

%!  link_column(+Terms, +Predicate) is semidet.
%   Its values are rows.
link_column(Terms, P) :- get_dict(linking, Terms, Linking), memberchk(P, Linking).

%!  row_column(+Terms, +Row, +Predicate) is semidet.
row_column(Terms, Row, P) :- column(Terms, column(P, Relation, _, _, _)), !, has_cell(Terms.store, Row, Relation).

%!  verb_column(+Terms, +Verb, +Preposition, -Predicate, -Way) is nondet.
%   Way is `straight` where the row is the subject of Verb, and `turned` where it is the object.
verb_column(Terms, Verb, Preposition, P, Way) :-
    word_root(Verb, Root),
    findall(Own-How, derived(Terms, Verb, Preposition, Own, How), Derived),
    (   Derived == []
    ->  findall(Own-How, ( usual_verb(Root, Preposition, Heads, How), column(Terms, column(Own, _, _, [Head|Words], _)),
                             ( memberchk(Head, Heads) -> true ; row_noun(Terms, Head), Words = [First|_], memberchk(First, Heads) ) ), Usual),
        (   Usual == [], usual_verb(Root, Preposition, [anyone], turned) -> findall(Own-turned, column_kind(Terms, Own, doer), Found) ; Found = Usual )
    ;   Found = Derived
    ),
    sort(Found, Distinct), select(P-Way, Distinct, Others), \+ memberchk(_-Way, Others).

row_noun(Terms, Word) :- once(stored_class(Terms.store, Word)).

% "Expiry date": it expires on that day. "Coach": she coaches it.
derived(Terms, Verb, Preposition, P, Way) :-
    word_root(Verb, Root), get_dict(ties, Terms, Ties), get_dict(Root, Ties, Found), member(P-Tie, Found), compound(Tie), arg(1, Tie, Word),
    column(Terms, column(P, _, Sort, [Head|_], _)),
    (   Sort == text, Preposition == to -> Way = straight, Tie = header(Head), P = p(role, _, _), \+ header_kind(Word, agent)
    ;   Sort == text
    ->  Preposition == '', Way = turned, Word == Head, P = p(role, _, _), ( Tie = header(_), \+ link_column(Terms, P) -> true ; header_kind(Word, agent) ), \+ column_kind(Terms, P, aside)
    ;   Sort \== truth, memberchk(Preposition, ['', at, on, in]), Way = straight, ( Word == Head -> true ; memberchk(Head, [date, year, time]) )
    ).
derived(Terms, Verb, Preposition, P, Way) :-            % as the question has it
    get_dict(tied, Terms, Tied), word_root(Verb, Root), member(tied(Root, Preposition, P, Way), Tied).

%!  light_verb(+Verb, +Preposition) is semidet.
%   What follows it shows the column: "is held at Riverside". Preposition may be unbound.
light_verb(Verb, Preposition) :- word_root(Verb, Root), \+ \+ light(Root, Preposition, _).

%!  graded_column(+Terms, +Adjective, -Predicate, -Sign) is semidet.
%   Whatever is more Adjective has a value that is > or < the other's.
graded_column(Terms, Adjective, P, Sign) :-
    findall(Own-Way, ( grade(Adjective, Heads, Way), column(Terms, column(Own, _, number, [Head|_], _)), memberchk(Head, Heads) ), Found),
    (   Found == [], memberchk(Adjective-Sign, [big-(>), large-(>), small-(<)])
    ->  findall(Own, ( column(Terms, column(Own, _, number, [Head|_], _)), memberchk(Head, [amount, total, value, budget, principal]) ), [P])
    ;   Found == []
    ->  memberchk(Adjective-Sign, [new-(>), recent-(>), late-(>), early-(<), old-(<), young-(>)]),
        findall(Own, ( time_column(Terms, Own), \+ column_kind(Terms, Own, end) ), Times),
        (   findall(Own, column(Terms, column(Own, _, _, _, calendar)), [Year]) -> P = Year
        ;   Times = [P], ( memberchk(Adjective, [old, young]) -> column_kind(Terms, P, origin) ; true )
        )
    ;   sort(Found, [P-Sign])
    ).

%!  unit_columns(+Terms, +Word, -Predicates) is det.
%   Those that are measured in the unit Word. Money with no sign may be in any currency.
unit_columns(Terms, Word, Predicates) :-
    findall(P, ( unit(Word, Unit), column(Terms, column(P, _, number, [Head|_], Own)),
                 (   Own == Unit -> true
                 ;   Own == none, ( unit(Head, Unit) -> true ; memberchk(Head-Unit, [age-year, stock-unit, quantity-unit, qty-unit, inventory-unit]) -> true
                                  ; memberchk(Unit, [$, '\u20ac', '\u00a3']), header_kind(Head, money) )
                 ) ),
            Predicates).

%!  converted(+Terms, +Predicate, +Number, +Word, -Value) is semidet.
%   Number of the unit Word is Value in the column's own. One that has no unit may have that.
converted(Terms, P, Number, Word, Value) :-
    column(Terms, column(P, _, number, _, Own)),
    (   unit(Word, Unit), ( Own == none -> Exact = Number ; times(Unit, Own, Factor) -> Exact is rationalize(Number) * Factor ; times(Own, Unit, Factor), Exact is rationalize(Number) rdiv Factor )
    ),
    !,
    ( integer(Exact) -> Value = Exact ; Value is float(Exact) ).

times(Larger, Smaller, Factor) :-
    memberchk(Larger-Smaller-Factor, [h-min-60, min-s-60, day-h-24, week-day-7, year-month-12, kg-g-1000, t-kg-1000, km-m-1000, m-cm-100, l-ml-1000]).

%!  heads(+Terms, +Predicate, +Word) is semidet.
%   Word is in its header.
heads(Terms, P, Word) :- column(Terms, column(P, _, _, Words, _)), memberchk(Word, Words), !.

%!  per_period(+Terms, +Predicate, +Period) is semidet.
%   The header says "per" Period, or "monthly" or the like.
per_period(Terms, P, Period) :-
    ( Word = Period ; memberchk(Period-Word, [day-daily, year-annual]) ; atom(Period), atom_concat(Period, ly, Word) ), heads(Terms, P, Word),
    !.

%!  place_column(+Terms, -Predicate) is semidet.
%   The one column that says where a row is.
place_column(Terms, P) :- findall(Own, column_kind(Terms, Own, place), [P]).
