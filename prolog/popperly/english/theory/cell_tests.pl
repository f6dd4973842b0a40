:- module(popperly_cell_tests,
          [ tested//2                   % +Terms, +Before
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- autoload('../../facts/keys', [relation_words/2]).
:- autoload('../../facts/store', [stored_relation/4, stored_spelling/3, stored_class/3]).
:- use_module('../../logic/formulas').
:- use_module('../common').
:- use_module('../sayings').
:- use_module('../words').
:- use_module(cell_phrases, [bound//1, onwards//1]).
:- use_module(cell_words, [column_word/3, named_column/3]).
:- use_module(columns).
:- use_module(inflection).
:- use_module(row_reading, [row_class/2]).
:- autoload(terms, [written_value//1]).
:- autoload(traits, [labelling/1]).

/** <module> A rule's conditions that quote a header

A header or a value may be any words at all: "if Assigned To is empty", "if its shipping is same day or next day". So such a
_test_ is read from the words as they are written, whatever tokens they have, and becomes w(trait, all([X], Formula), base).

| a test may be  | as in                                                    |
|----------------|----------------------------------------------------------|
| of values      | "is not Junior", "is one of A, B or C", "include Latex"  |
| of a bound     | ">= 30", "is between $10 and $100", "is 65 or over"      |
| of two columns | "exceeds its credit limit", "was paid after it was due"  |
| of no value    | "is empty", "is not blank"                               |
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

:- discontiguous sign//1.

%!  tested(+Terms, +Before)// is semidet.
%   Over a list of Token-Place, whose first tokens it replaces. Before has the tokens so far, the latest first.
tested(Terms, Before, Placed, Replaced) :-
    Placed = [_-Words|_], Words = [w(_, Form, _)|_], once(( rewording(Terms, Before, Tokens, Words, Left), placed_from(Left, Placed, Rest) )),
    foldl(made_up(Form), Tokens, Replaced, Rest).

placed_from(Left, Placed, Rest) :- ( Left == [] -> Rest = [] ; append(_, Rest, Placed), Rest = [_-Place|_], Place == Left -> true ).

made_up(Form, Token) --> ( { Token = w(open(Word), _, _) } -> [Token-[Word]] ; [Token-[w('', Form, ' ')]] ).

rewording(Terms, Before, Tokens) -->
    { \+ get_dict(told, Terms, true), in_condition(Before) }, ( key(:) | [] ),
    (   ( owner | key(the) | [] ), header(Terms, P), \+ \+ verb, tests(Terms, P, X, Formula), ( ends(Terms) -> [] ; { \+ link_column(Terms, P) }, \+ \+ ( ( key(and) | key(or) | key(but) ), predicate_ahead ) )
    ->  { subject(Terms, Before, P, Subject), trait(X, Formula, Trait), append(Subject, [is, Trait], Tokens) }
    ;   ( dated(Terms, P), keys(sign(Sign)), ( dated(Terms, Q) | other(Terms, P, Q) ) | counted(Terms, P, Sign), other(Terms, P, Q) ), { Q \== P }, ends(Terms)
    ->  { compared(Terms, Sign, P, Q, X, Formula), trait(X, Formula, Trait), Tokens = [they, is, Trait] }
    ;   key(all), ( key(of) | [] ), owner, key(Noun), { named_column(Terms, [Noun], P), link_column(Terms, P), column_sort(Terms, Q, text), \+ link_column(Terms, Q) }, \+ \+ verb, test(Terms, Q, Y, Each), ends(Terms)
    ->  { cell(P, X, Y, Cell), negation(Each, Fails), trait(X, not(some([Y], and([Cell, Fails]))), Trait), Tokens = [they, is, Trait] }
    ;   { Before \= [_] }, ( owner -> { Owned = true } ; { Owned = false } ), header(Terms, P), \+ \+ keys(be), { Owned == true -> P \= p(role, _, _) ; \+ link_column(Terms, P) },
        { Tokens = [their, w(role, column(P), base)] }
    ).
rewording(Terms, [w(open(w(Noun, _, _)), _, _)|_], Tokens) -->
    { \+ get_dict(told, Terms, true), row_class(Terms, Noun) }, key(Link),
    (   { memberchk(Link, [whose, where, with]) }, ( article | [] ), header(Terms, P), ( { Link == with } -> ( key(of) | [] ) ; \+ \+ verb ), tests(Terms, P, X, Formula), ( ends(Terms) -> [] ; predicate_ahead )
    ->  { trait(X, Formula, Trait), Tokens = [that, is, Trait] }
    ;   { P = p(role, age, ''), memberchk(Link, [over, under]), column_sort(Terms, P, number) }, pushed(Link), tests(Terms, P, X, Formula), { Formula = either(_) }, predicate_ahead
    ->  { trait(X, Formula, Trait), Tokens = [that, is, Trait] }
    ;   { Link == without }, ( key(a) | key(an) | key(any) | [] ), \+ \+ header(Terms, _) -> { Tokens = [with, no] }
    ).
rewording(Terms, [and|Before], [is, Trait]) -->         % with a projector and a capacity of at least 10
    { \+ get_dict(told, Terms, true), member(Verb, Before), memberchk(Verb, [with, has, have]), \+ memberchk(not, Before) }, ( key(a) | key(an) ), header(Terms, P), key(of), tests(Terms, P, X, Formula),
    ( ends(Terms) | predicate_ahead ), { trait(X, Formula, Trait) }.
rewording(Terms, _, Tokens) -->                 % wheelchair accessible rooms; inactive members
    \+ \+ ( ( [_] | [_, _] | [_, _, _] ), class_ahead(Terms) ),
    ( lacking(Terms, P) -> { Tokens = [not, Valued] } ; \+ ( [_], class_ahead(Terms) ), header(Terms, P), { Tokens = [Valued] } ),
    class_ahead(Terms), { column_sort(Terms, P, truth), truth_cell(Terms, P, true, Yes), Valued = w(valued, P-Yes, base) }.
rewording(Terms, [Be|_], [not, Trait]) -->              % is unsecured
    { memberchk(Be, [is, are]), \+ get_dict(told, Terms, true) }, lacking(Terms, P), { column_sort(Terms, P, truth), truth_cell(Terms, P, true, Yes), trait(X, rel(P, X, Yes), Trait) }.
rewording(Terms, [w(open(w(Noun, _, _)), _, _)|_], [that, is, Trait]) -->       % loans under review
    { \+ get_dict(told, Terms, true), row_class(Terms, Noun) }, \+ \+ ( key(Link), { function_word(Link), \+ memberchk(Link, [a, an, the]) } ),
    { column_sort(Terms, P, text), \+ link_column(Terms, P) }, \+ ( [_], predicate_ahead ), held(Terms, P, Value), predicate_ahead, { trait(X, rel(P, X, Value), Trait) }.
rewording(Terms, Before, [w(valued, P-Value, base)]) -->        % Class C drivers
    { \+ get_dict(told, Terms, true), ( Before = [] ; Before = [Word], function_word(Word) ) }, \+ \+ ( [_, _], class_ahead(Terms) ), key(Noun), { header_tie(Terms, Noun, P, header(_)) },
    ( held(Terms, P, Value) | key(Value), { integer(Value), column_holds(Terms, P, _, Value) } ), class_ahead(Terms).
rewording(Terms, Before, [w(valued, P-Values, base)]) -->       % Diesel and Petrol vehicles
    { \+ get_dict(told, Terms, true), ( Before = [] ; Before = [Word], function_word(Word) ), column_sort(Terms, P, text), \+ link_column(Terms, P) },
    values(Terms, P, [and, or], Values), { Values = [_, _|_] }, class_ahead(Terms).

lacking(Terms, P) -->
    key(Key), { atom(Key), member(Prefix, [un, in, non]), atom_concat(Prefix, Own, Key), header(Terms, P, [w(Own, Own, ' ')], []), \+ stored_spelling(Terms.store, Key, _), \+ header_tie(Terms, Key, _, _) }.

pushed(Key, Words, [w(Key, Key, ' ')|Words]).

class_ahead(Terms) --> \+ \+ ( key(Noun), { row_class(Terms, Noun) } ).

in_condition([Last|Earlier]) :-
    (   opens_condition([Last|Earlier]) -> true
    ;   memberchk(Last, [and, or, but, either, ',']), append(_, Rest, Earlier), opens_condition(Rest) -> true
    ).

opens_condition(Before) :- ( Before = [Word|_], memberchk(Word, [if, iff, unless, when, whenever, provided]) ; Before = [that, provided|_] ; Before = [as, _, as|_] ).

% "If Status is Open, the task ..." has not yet named its row.
subject(Terms, Before, P, Subject) :-
    (   Before \= [_] -> Subject = [they]
    ;   once(column_holds(Terms, P, Row, _)), ( get_dict(noun, Terms, Noun) ; stored_class(Terms.store, Noun, Row) ), stem(Noun, Stem, base)
    ->  Subject = [a, w(open(w(Noun, Noun, ' ')), Stem, base)]
    ;   Subject = [something]
    ).

trait(X, Formula, w(trait, Trait, base)) :- numbered_formula(all([X], Formula), Trait).

owner --> key(Word), { memberchk(Word, [its, their, his, her]) }.

article --> key(Word), { memberchk(Word, [a, an, the]) }.

% The longest first.
header(Terms, P, Words, Rest) :-
    Words = [w(First, _, _)|_],
    findall(Count-Own, ( header_keys(Terms, Own, Keys), Keys = [First|_], foldl(key, Keys, Words, _), length(Keys, Count) ), Found),
    sort(0, @>, Found, Sorted), select(Most-P, Sorted, Others), \+ memberchk(Most-_, Others), length(Front, Most), append(Front, Rest, Words).

header_keys(Terms, P, Keys) :-
    member(column(P, Relation, _, [_|Plain], _), Terms.columns), once(stored_relation(Terms.store, Relation, Name, column)),
    ( Keys = Plain ; text_keys(Name, Keys) ; relation_words(Name, Keys) ; Plain = [Verb|Keys], memberchk(Verb, [is, has]) ).

% "it was paid", of the one such date.
dated(Terms, P) -->
    ( key(it) | key(they) ), ( keys(be) | [] ), key(Verb),
    { findall(Own, ( header_tie(Terms, Verb, Own, _), column_sort(Terms, Own, date) ), Found), sort(Found, [P]) }.

% "they have scored more goals than"
counted(Terms, P, Sign) -->
    ( key(it), key(has) | key(they), key(have) ), ( key(Verb), { Words = [Verb, Noun] } | { Words = [Noun] } ), key(Degree), { memberchk(Degree-Sign, [more-(>), fewer-(<), less-(<)]) }, key(Noun), key(than),
    { findall(Own, ( column_sort(Terms, Own, number), forall(member(Word, Words), header_tie(Terms, Word, Own, header(_))) ), [P]) }.

keys(Phrase, Words, Rest) :-
    maplist(arg(1), Words, Keys), call(Phrase, Keys, Left), same_length(Left, Rest), once(append(_, Rest, Words)).

verb --> keys(be) | keys(denial) | keys(holds) | keys(sign(_)) | key(does) | key(do).

ends(Terms) -->
    \+ \+ (   \+ [_] | key('.') | key(;) | key(then) | key(if) | key(unless) | key(only), key(if)
          |   ( key(',') | [] ), ( key(and) | key(or) | key(but) | [] ), key(Word), { memberchk(Word, [it, they, he, she, its, their, his, her, then, if, there]) }
          |   ( key(','), ( key(and) | key(or) | [] ) | key(and) | key(or) | key(but) ), ( key(the) | [] ), ( header(Terms, _), verb | class_ahead(Terms) )
          ).

predicate_ahead --> \+ \+ ( key(Verb), { auxiliary(Verb) ; labelling(Verb) } ).

% "is more than 5 and less than 10". After a "not" it is unclear how far that reaches.
tests(Terms, P, X, Formula) -->
    test(Terms, P, X, First),
    (   { \+ column_sort(Terms, P, text), First \= not(_) }, key(Joint), { memberchk(Joint-Name, [and-and, but-and, or-either]) }, test(Terms, P, X, Second), { Formula =.. [Name, [First, Second]] }
    ;   { Formula = First }
    ).

test(Terms, P, X, Formula) --> ( keys(be) | keys(holds), { column_sort(Terms, P, text) } | [] ), said(Terms, P, X, Formula).
test(Terms, P, X, Formula) --> keys(denial), said(Terms, P, X, Said), { negation(Said, Formula) }.

said(Terms, P, X, Formula) -->
    { column_sort(Terms, P, Sort) },
    (   { Sort == text }, ( keys(among) | [] ), ( key('(') -> values(Terms, P, [or, and], Values), key(')') ; values(Terms, P, [or, nor], Values) ),
        { maplist(cell(P, X), Values, Cells), ( Cells = [Formula] -> true ; Formula = either(Cells) ) }
    ;   \+ values(Terms, P, [], _), keys(empty), { cell(P, X, V, Cell), Formula = not(some([V], Cell)) }
    ;   \+ values(Terms, P, [], _), keys(filled), { cell(P, X, V, Cell), Formula = some([V], Cell) }
    ;   { Sort == truth }, quoted(key(Word)), { truth(Word, Truth) },
        {   truth_cell(Terms, P, Truth, Value) -> cell(P, X, Value, Formula)
        ;   truth(_, Other), truth_cell(Terms, P, Other, Value) -> cell(P, X, Value, Cell), Formula = not(Cell)
        }
    ;   key(between), amount(Terms, P, Least), key(and), amount(Terms, P, Most),
        { bounded(>=, P, X, Least, From), bounded(=<, P, X, Most, To), Formula = and([From, To]) }
    ;   amount(Terms, P, Value), keys(onwards(Sign)), { bounded(Sign, P, X, Value, Formula) }
    ;   ( keys(sign(Sign)) | { Sign = (=:=) } ),
        ( amount(Terms, P, Value), { bounded(Sign, P, X, Value, Formula) } | other(Terms, P, Q), { compared(Terms, Sign, P, Q, X, Formula) } )
    ).

sayings(be, "is/are/was/were equal/set to; is; are; was; were; = =; =; equals; equal").
sayings(holds, "include/includes/contain/contains").
sayings(denial, "is/are/was/were not equal to; is/are/was/were not/neither; is/are other than; is/are anything but/except; is/are different from; differs from;
                 does/do not include/contain/equal; ! =; < >; \u2260").
sayings(among, "one/any of; either; in").
sayings(empty, "empty; blank; missing; null; none; unset; left blank/empty").
sayings(filled, "filled in?; set; present").
sayings(sign(>=), "> =; \u2265; greater/more/higher than or equal to; equal to or greater/more/higher than").
sayings(sign(=<), "< =; \u2264; less/lower than or equal to; equal to or less/lower than").
sayings(sign(>), ">; larger/bigger/longer than").
sayings(sign(<), "<; smaller/shorter than").
sayings(sign(=:=), "exactly; the same as; matches").
sign(Sign) --> bound(Said), { Said == most -> Sign = (=<) ; Sign = Said }.
sign(=<) --> ( [does] | [do] ), [not, exceed].

truth(yes, true).   truth(true, true).    truth(y, true).
truth(no, false).   truth(false, false).  truth(n, false).

truth_cell(Terms, P, Truth, Value) :- truth(Word, Truth), stored_spelling(Terms.store, Word, Value), column_holds(Terms, P, _, Value), !.

cell(P, X, Value, Cell) :- ( P = turned(Own) -> Cell = rel(Own, Value, X) ; Cell = rel(P, X, Value) ).

bounded(Sign, P, X, Value, Formula) :- ( Sign == (=:=) -> Formula = rel(P, X, Value) ; Formula = the(V, rel(P, X, V), compares(Sign, V, Value)) ).

compared(Terms, Sign, P, Q, X, Formula) :-
    (   column_sort(Terms, P, text) -> Sign == (=:=), cell(P, X, V, One), cell(Q, X, V, Other), Formula = some([V], and([One, Other]))
    ;   Formula = the(V, rel(P, X, V), the(W, rel(Q, X, W), compares(Sign, V, W)))
    ).

% A column of the same sort, and in no other unit.
other(Terms, P, Q) -->
    ( owner | key(the) | [] ), header(Terms, Q),
    { Q \== P, memberchk(column(P, _, Sort, _, Unit), Terms.columns), memberchk(column(Q, _, Sort, _, Own), Terms.columns), Sort \== truth, ( Unit == Own -> true ; memberchk(none, [Unit, Own]) ) }.

amount(Terms, P, Value) -->
    ( written_value(Value) -> [] ; key(-), written_value(Size) -> { number(Size), Value is -Size } ; key(Word), { Word == zero -> Value = 0 ; cardinal(Word, Value) } ),
    (   { number(Value) } -> { column_sort(Terms, P, number) }, ( key(Unit), { column_word(Terms, Unit, P), ( Unit == people -> true ; \+ function_word(Unit) ) } | [] )
    ;   { column_sort(Terms, P, date) }
    ).

% The column has the first of them. Any other may be one that no row has yet.
values(Terms, P, Joints, [First|Others]) --> held(Terms, P, First), further(Terms, P, Joints, Others).

further(Terms, P, Joints, [Next|Others]) -->
    { Joints \== [] }, ( ( key(',') | [] ), key(Joint), { memberchk(Joint, Joints) } | key(',') | key(/) ), \+ ( header(Terms, _), keys(be) ),
    ( held(Terms, P, Next) | \+ held(Terms, P, _), unheld(Terms, Next) ), further(Terms, P, Joints, Others).
further(_, _, _, []) --> [].

held(Terms, P, Value) -->
    ( [] | article ), quoted(run(Words)), { words_text(Words, Text), stored_spelling(Terms.store, Text, Value), column_holds(Terms, P, _, Value), \+ last(Words, w('.', _, _)) }.

unheld(Terms, Value) -->
    quoted(run(Words)), { maplist(capitalised, Words), Words = [w(Key, _, _)|_], \+ atom_length(Key, 1), \+ get_dict(Key, Terms.names, _), words_text(Words, Value), \+ stored_spelling(Terms.store, Value, _) }.

run(Words) --> { member(Count, [6, 5, 4, 3, 2, 1]), length(Words, Count) }, Words, { \+ memberchk(w('"', _, _), Words) }.

quoted(Phrase) --> ( key(Mark), { memberchk(Mark, ['"', '\'']) } -> Phrase, ( key(Mark) | \+ \+ key('.') ) ; Phrase ).
