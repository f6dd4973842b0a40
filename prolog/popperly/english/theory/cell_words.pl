:- module(popperly_cell_words,
          [ worded_column/5,            % +Terms, +Words, +Value, +Setting, -Predicate
            named_column/3,             % +Terms, +Words, -Predicate
            column_word/3,              % +Terms, +Word, -Predicate
            asked_columns/2,            % +Terms, -Predicates
            plain_word/2,               % +Terms, +Word
            plain_verb/3,               % +Terms, +Words, +Verb
            filler/1                    % +Word
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- autoload('../../facts/store', [stored_spelling/3]).
:- use_module('../common').
:- use_module(columns).
:- use_module(inflection).
:- use_module(row_reading, [row_class/2, is_row/2, phrase_items/2]).
:- use_module(usages).

/** <module> Which column some words speak of

Between a row and a value that is no row, the order of words settles little: "has 64 GB of RAM", "is on the 3rd floor",
"was last serviced on". So they are taken as a set, and each must either be _tied_ to the column or say nothing of its own.
One word that does neither, as in "used to run" or "dislikes", leaves them unread. So do two columns that fit equally well.

| a word is tied by                     | as in                            |
|---------------------------------------|----------------------------------|
| the header, its roots or its initials | "fee", "renews", "OS"            |
| usage, as in usages.pl                | "pays", "mileage"                |
| the column's unit                     | "$", "kg"                        |
| the question, or a rule               | "What OS is it running?"         |
*/

%!  worded_column(+Terms, +Words, +Value, +Setting, -Predicate) is semidet.
%   Value is name(Thing), a number, a date, or asked(Sorts) where none is given. Setting is setting(Order, Context):
%   whether the `row` or the `value` comes first, and the columns that were just spoken of.
worded_column(Terms, Words, Value, setting(Order, Context), P) :-
    exclude(filler, Words, Own), \+ ( ( Value = name(_) ; Value = asked([text|_]) ), member(Word, Own), ruled(Terms, Word) ), maplist(ties(Terms, Words, Value, Order), Own, Ties), \+ memberchk([], Ties),
    findall(Score-Column, scored(Terms, Words, Ties, Value, Context, Column, Score), Scored),
    best(Scored, P).

% The rules give it a meaning of their own, which may be wider than any column.
ruled(Terms, Word) :- atom(Word), get_dict(ruled, Terms, [First|Others]), word_root(Word, Root), memberchk(Root, [First|Others]).

best(Scored, P) :- sort(0, @>, Scored, [Top-P|Others]), \+ memberchk(Top-_, Others).

scored(Terms, Words, Ties, Value, Context, P, score(Shown, Weight, Lacks, Near)) :-
    column_sort(Terms, P, Sort), fits(Value, Sort, Terms, P),
    maplist(best_tie(P), Ties, Found), exclude(==(0-light), Found, Tied), pairs_keys_values(Tied, Weights, Kinds), sum_list(Weights, Weight),
    ( Value = name(Thing), column_holds(Terms, P, _, Thing) -> Shown = 1 ; Shown = 0 ),
    ( memberchk(P, Context) -> Near = 1 ; Near = 0 ),
    findall(Word, ( member(header(Word), Kinds) ; member(kin(Word), Kinds) ), Met), header_size(Terms, P, Size), length(Met, Count), Lacks is Count - Size,
    \+ ( heads(Terms, P, Aside), header_kind(Aside, aside), Size > 1, \+ memberchk(Aside, Met), \+ memberchk(initials, Kinds) ),
    \+ ( memberchk(from, Words), column_kind(Terms, P, way), \+ memberchk(verb(from), Kinds), \+ memberchk(beside, Kinds), \+ heads(Terms, P, from) ),
    \+ ( memberchk(by, Words), Sort \== text, \+ column_word(Terms, by, P) ),
    ( Sort == number, Value \= asked(_) -> \+ counts_other(Terms, P, Words, Met, Kinds) ; true ),
    ( memberchk(counted, Kinds) -> Met \== [] ; true ),
    \+ ( Value = name(_), Shown == 0, Met == [], memberchk(also, Words) ),
    \+ ( Value = name(Other), Shown == 0, Met = [Verb], Lacks < 0, stem(Verb, _, s), Words = [Said|_], header_tie(Terms, Said, P, header(Verb)), column_holds(Terms, _, _, Other) ),       % needs full sun, under "Water needs"
    enough(Value, Terms, P, Shown, Near, Kinds).

% "3 nights" is no nightly rate, and "12 credits" no credit score.
counts_other(Terms, P, Words, Met, Kinds) :-
    nextto('_', Noun, Words), stem(Noun, _, s), header_tie(Terms, Noun, P, Tie), compound(Tie), arg(1, Tie, Own), Own \== Noun, column_head(Terms, P, Head), Own \== Head,
    \+ memberchk(Head, [count, number, total|Met]), \+ memberchk(unit, Kinds),
    !.

best_tie(P, Ties, Best) :- aggregate_all(max(Weight, Kind), member(tie(P, Weight, Kind), Ties), max(Most, Found)), Best = Most-Found.

fits(name(Thing), text, Terms, P) :- ( is_row(Terms, Thing) -> \+ row_column(Terms, Thing, P), link_column(Terms, P) ; \+ link_column(Terms, P) ).
fits(Number, number, _, _) :- number(Number).
fits(Year, date, _, _) :- integer(Year), between(1800, 2200, Year).
fits(date(_, _, _), date, _, _).
fits(asked(Sorts), Sort, _, _) :- memberchk(Sort, Sorts).

% A text shows its own column. One that the column lacks may be true all the same, as "Canada" is of Toronto.
enough(name(Thing), Terms, P, Shown, Near, Kinds) :- !,
    (   Shown == 1 -> ( ( column_kind(Terms, P, way) ; is_row(Terms, Thing) ) -> Kinds \== [] ; true )
    ;   memberchk(header(_), Kinds) -> true
    ;   \+ column_kind(Terms, P, place),
        (   memberchk(kin(_), Kinds) -> true
        ;   memberchk(verb(_), Kinds), ( stored_spelling(Terms.store, Thing, _) -> ( column_kind(Terms, P, way) -> true ; column_head(Terms, P, Head), header_kind(Head, agent) ) ; Near == 1, \+ column_kind(Terms, P, way) )
        )
    ).
enough(Value, _, _, _, Near, Kinds) :- ( Kinds \== [] -> true ; Near == 1, Value \= asked(_) ).

% ties(+Terms, +Words, +Value, +Order, +Word, -Ties): one that says nothing of its own is tied to any column.
ties(Terms, Words, Value, Order, Word, Ties) :-
    (   atom(Word) -> findall(tie(P, Weight, Kind), tie(Terms, Words, Value, Order, Word, P, Weight, Kind), Ties)
    ;   Word = w(role, column(P), _) -> Ties = [tie(P, 8, header(Word))]
    ;   Ties = []
    ).

tie(Terms, Words, Value, _, Word, _, 0, light) :- once(idle(Terms, Words, Value, Word)).
tie(Terms, Words, _, Order, Word, P, Weight, Tie) :-
    header_tie(Terms, Word, P, Tie), \+ ( function_word(Word), Tie \= header(Word) ), \+ ( row_class(Terms, Word), header_size(Terms, P, Size), Size > 1 ),
    \+ ( stem(Word, _, ed), nextto(Word, Link, Words), memberchk(Link, [in, at]), word_root(Word, Root), usual_verb(Root, Link, _, _), column_sort(Terms, P, text), \+ verb_tie(Terms, Word, Link, P, _) ),     % made in Japan
    ( Tie = kin(_) -> Weight = 3 ; Tie == unit -> Weight = 1 ; Weight = 4 ),
    (   column_sort(Terms, P, text), ( Tie = kin(Head), header_kind(Head, agent) ; P = turned(_), \+ header_kind(Word, agent) )
    ->  voiced(Order, Words), \+ ( member(Ending, [ee, ees]), atom_concat(_, Ending, Word) )
    ;   true
    ).
tie(Terms, Words, Value, Order, Word, P, Weight, verb(Preposition)) :-
    ( memberchk(Word, [to, from, into, under, after]) -> member(Verb, Words), atom(Verb), Preposition = Word, Weight = 0 ; Verb = Word, Weight = 2 ),
    verb_tie(Terms, Verb, Preposition, P, Way), \+ ( Value = name(_), memberchk(Verb, [arrived, landed, reached]), Way == straight ),      % it may only be bound there
    (   Way == turned -> voiced(Order, Words) ; \+ memberchk(by, Words) ), \+ ( Verb == paid, member(Be, [is, are, was]), memberchk(Be, Words), \+ column_word(Terms, earn, P) ),
    ( Preposition == '' -> true ; memberchk(Preposition, Words) -> true ; ( Order == asked -> true ; Value \= name(_) ), \+ memberchk(Preposition, [to, from, for, under, with]) ).
tie(Terms, _, _, _, Word, P, Weight, Use) :-
    word_root(Word, Root), usual_word(Root, Heads, Use), \+ row_class(Terms, Word), column_sort(Terms, P, _), once(( member(Head, Heads), heads(Terms, P, Head) )),
    \+ ( function_word(Head), \+ column_kind(Terms, P, way) ), \+ other_period(Terms, P, Word), ( Use == noun -> Weight = 2 ; Weight = 1 ).
tie(Terms, _, _, _, Word, P, 1, unit) :- unit(Word, _), unit_columns(Terms, Word, Columns), member(P, Columns).
tie(Terms, _, _, _, Word, P, 0, light) :- function_word(Word), column_sort(Terms, P, _), heads(Terms, P, Word).
tie(Terms, Words, Value, _, Word, _, 0, counted) :-     % 85 students enrolled
    ( number(Value) -> ( Word == total ; nextto('_', Word, Words), stem(Word, _, s) ) ; Value == asked([number]), Words = [Word|_], stem(Word, _, s) ), \+ function_word(Word), \+ unit(Word, _), \+ row_class(Terms, Word), \+ header_tie(Terms, Word, _, _).
tie(Terms, Words, name(Value), row, Word, P, 0, light) :-        % is charged to cost center CC-300
    get_dict(answer, Terms, P), exclude(filler, Words, [Verb|Others]), ( Word == Verb ; Word == to, Others = [to|_], nextto(Verb, to, Words) ), plain_verb(Terms, Words, Verb),
    column_head(Terms, P, Head), phrase_items(Value, Own), once(( memberchk(Head, Others) ; memberchk(Head, Own) )).
tie(Terms, Words, Value, row, Word, P, 0, light) :-             % takes 75 minutes to prepare
    get_dict(answer, Terms, P), Value \= name(_), Value \= asked(_), exclude(filler, Words, Own), exclude(spoken_of(Terms, P), Own, Unknown), \+ Unknown = [_, _, _|_], memberchk(Word, Unknown),
    forall(member(Other, Unknown), ( Other == to -> \+ memberchk(used, Words) ; plain_word(Terms, Other), \+ stem(Other, _, ed), \+ ( Value = date(_, _, _), word_root(Other, Root), usual_verb(Root, on, _, _) ) )), Own \== Unknown.
tie(Terms, Words, Value, row, Word, P, 0, light) :-             % in a rule: it has flown more than 40,000 hours
    \+ get_dict(told, Terms, true), ( get_dict(source, Terms, rules) -> true ; get_dict(loose, Terms, _) ), number(Value), exclude(filler, Words, [Word|_]), plain_word(Terms, Word),
    nextto('_', Noun, Words), ( header_tie(Terms, Noun, P, Tie), Tie \= kin(_) -> true ; unit_columns(Terms, Noun, [P]) ).
tie(Terms, Words, Value, row, Word, P, 0, light) :-             % handles 2,050 prescriptions a week
    number(Value), word_root(Word, Root), throughput(Root), nextto('_', Noun, Words), header_tie(Terms, Noun, P, header(_)), header_size(Terms, P, 2),
    last(Words, Period), Period \== Noun, per_period(Terms, P, Period), plain_verb(Terms, Words, Word).
tie(Terms, Words, name(_), row, Word, P, 0, light) :-           % is a French dish
    append(_, [Article, '_', Word], Words), memberchk(Article, [a, an]), get_dict(answer, Terms, P), plain_word(Terms, Word), stem(Word, _, base), \+ header_kind(Word, agent).

spoken_of(Terms, P, Word) :- column_word(Terms, Word, P), !.

%!  plain_word(+Terms, +Word) is semidet.
%   Word speaks of no column, and is none of wishing, changing, opposing or doubting.
plain_word(Terms, Word) :-
    atom(Word), Word @>= a, \+ function_word(Word), \+ doubt(Word), \+ unit(Word, _), \+ header_tie(Terms, Word, _, _), word_root(Word, Root), \+ wishful(Root), \+ vague_word(Word),
    \+ ( common_verb(Word), stem(Word, _, base) ),
    \+ ( member(Prefix, [dis, un, re, mis, de]), atom_concat(Prefix, Rest, Root), ( wishful(Rest) ; light(Rest, _, _) ) ).

vague_word(Word) :- ( sub_atom(Word, _, _, 0, ly) -> true ; memberchk(Word, [total, extra, late, early, short, last, ago, average, plus, minus, less, overall, altogether, together, combined, return, round]) ).

%!  plain_verb(+Terms, +Words, +Verb) is semidet.
%   Verb is such a word, and in the present.
plain_verb(Terms, Words, Verb) :-
    plain_word(Terms, Verb), \+ ( member(Past, [did, was, were, had, has, have, been]), memberchk(Past, Words) ),
    ( stem(Verb, _, ed) -> once(( member(Be, [is, are]), memberchk(Be, Words) )) ; true ).

verb_tie(Terms, Verb, Preposition, P, Way) :-
    word_root(Verb, Root),
    (   usual_verb(Root, Preposition, Heads, Way),
        (   Heads == [anyone] -> findall(Own, column_kind(Terms, Own, doer), [P])
        ;   column_sort(Terms, P, _), once(( member(Head, Heads), heads(Terms, P, Head), ( function_word(Head) -> column_kind(Terms, P, way) ; true ) ; memberchk(hours, Heads), unit_columns(Terms, hours, [P]) ))
        )
    ;   get_dict(tied, Terms, Tied), member(tied(Root, Preposition, P, Way), Tied)
    ).

% A row is owned by its owner, and does not own them.
voiced(row, Words) :- memberchk(by, Words).
voiced(value, Words) :- \+ memberchk(by, Words).
voiced(asked, _).

other_period(Terms, P, Word) :-
    family(Word, Roots), member(Period, [year, month]), memberchk(Period, Roots),
    member(Other, [year, month, week, day, hour]), Other \== Period, per_period(Terms, P, Other), !.

%!  filler(+Word) is semidet.
%   It adds nothing to a cell, whatever the column. `_` marks the place of the value.
filler(Word) :-
    memberchk(Word, [ '_', is, are, was, were, am, be, been, being, has, have, had, does, do, did, a, an, the, its, his, her, their, our,
                      in, at, on, of, with, as, for, by, per, /, '\u00b2', currently, presently, still, already, only, just, also, too, now, exactly, actually, indeed, both, all, we, there, here ]).

idle(Terms, Words, Value, Word) :- row_class(Terms, Word), ( stem(Word, _, s) -> ( memberchk(are, Words) ; Value = asked(_) ) ; true ).
idle(Terms, Words, _, th) :- nextto(th, Noun, Words), header_tie(Terms, Noun, _, header(_)).
idle(Terms, Words, name(_), to) :- nextto(Word, to, Words), header_tie(Terms, Word, P, kin(_)), \+ column_kind(Terms, P, way), \+ stem(Word, _, ing).       % allergic to
idle(Terms, Words, _, each) :- nextto(each, Period, Words), header_tie(Terms, Period, _, _).
idle(_, Words, Value, will) :- Value \= name(_), nextto(will, Verb, Words), \+ memberchk(Verb, [have, be]).
idle(Terms, Words, Value, Word) :-
    ( memberchk(Word, [to, from, into, under, out]) -> member(Verb, Words), atom(Verb), Preposition = Word ; Verb = Word ),
    word_root(Verb, Root), light(Root, Preposition, Sort), \+ ( Value = name(_), header_tie(Terms, Verb, P, header(Verb)), column_sort(Terms, P, number) ), \+ ( memberchk(by, Words), Root \== com ),
    ( Sort == text -> ( Value = name(_) ; Value = asked([text|_]) ) ; true ), ( Preposition == '' -> true ; memberchk(Preposition, Words) -> true ; Value = asked(_) -> true ; Words = ['_', Verb], Preposition == in, memberchk(Root, [hous, host, hold, stor, stock]) ).
idle(_, _, Value, Word) :-
    (   Value = name(_) -> memberchk(Word, [current, status, under, through, via, based])
    ;   memberchk(Word, [current, number, count, amount, date, worth])
    ).
idle(_, Words, _, Word) :-
    member(First-Second, [on-file, on-record, the-moment, right-now, as-well, at-present, in-turn, to-date, so-far, responsible-for, you-will, will-find, you-can, can-find]),
    memberchk(Word, [First, Second]), nextto(First, Second, Words), ( First == you -> memberchk(find, Words) ; true ).
idle(Terms, Words, name(_), Word) :-            % a home insurance policy
    append(_, ['_', Word, Class|_], Words), row_class(Terms, Class), \+ function_word(Word), \+ doubt(Word), stem(Word, _, base), \+ header_tie(Terms, Word, _, _).

%!  column_word(+Terms, +Word, -Predicate) is nondet.
%   Word may be tied to that column.
column_word(Terms, Word, P) :- atom(Word), tie(Terms, [Word], asked([]), asked, Word, P, Weight, _), Weight > 0.

%!  named_column(+Terms, +Words, -Predicate) is semidet.
%   Words are a noun for it: "OS", "fee", "parent company", "referrer".
named_column(Terms, Words, P) :-
    maplist(atom, Words),
    findall(Score-Own, ( column_sort(Terms, Own, Sort), maplist(naming(Terms, Own, Sort), Words, Weights), sum_list(Weights, Weight), Weight > 0,
                         \+ ( heads(Terms, Own, Aside), header_kind(Aside, aside), \+ memberchk(Aside, Words) ),
                         header_size(Terms, Own, Size), Lacks is -Size, Score = Weight-Lacks, ( Sort == text, Weight < 4 * Size -> headed(Terms, Own, Words) ; true ) ),
            Scored),
    best(Scored, P).

% "home" is no name for "Home club", but "backup" is one for "Backup vehicle".
headed(Terms, P, Words) :-
    (   column_head(Terms, P, Head), \+ row_class(Terms, Head), \+ memberchk(Head, [name, id, type, level])
    ->  member(Word, Words), ( header_tie(Terms, Word, P, Tie), memberchk(Tie, [initials, header(Head), kin(Head)]) ; \+ header_tie(Terms, Word, P, _), naming(Terms, P, text, Word, 2) )
    ;   true
    ),
    !.

naming(Terms, P, Sort, Word, Weight) :-
    (   row_class(Terms, Word) -> Weight = 0
    ;   header_tie(Terms, Word, P, Tie), noun_tie(Tie, P, Sort, Word) -> Weight = 4
    ;   word_root(Word, Root), usual_word(Root, Heads, noun), column_head(Terms, P, Head), ( memberchk(Head, Heads) ; Head == date, member(Own, Heads), heads(Terms, P, Own) ) -> Weight = 2
    ;   Sort == number -> ( memberchk(Word, [current, count, number, of, amount, reading, level, content]) -> true ; column_word(Terms, Word, P), family(Word, Roots), member(Period, [year, month]), memberchk(Period, Roots) -> true ), Weight = 0
    ;   memberchk(Sort-Word, [_-current, date-date, date-of, text-assigned, text-company]), Weight = 0
    ).

% Under "Referred by" stands a referrer, and under "Depends on" a dependency. Neither a referral nor a dependent does.
noun_tie(initials, _, _, _).
noun_tie(header(_), P, Sort, _) :- ( Sort == text -> P = p(role, _, _) ; true ).
noun_tie(kin(Head), P, Sort, Word) :-
    (   Sort \== text -> true
    ;   P = turned(_) -> header_kind(Word, agent)
    ;   P = p(role, _, _) -> header_kind(Head, agent), header_kind(Word, agent)
    ;   member(Ending, [ency, encies, ee, ing]), atom_concat(_, Ending, Word)
    ).

%!  asked_columns(+Terms, -Predicates) is det.
%   Those that the question speaks of.
asked_columns(Terms, Predicates) :-
    findall(P, ( get_dict(query, Terms, Query), compound(Query), ( get_dict(further, Terms, Further) -> true ; Further = [] ),
                 column_sort(Terms, P, _), ( P = turned(Own) -> true ; Own = P ), once(sub_var(Own, Query-Further)) ),
            Predicates).
