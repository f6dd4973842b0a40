:- module(popperly_row_reading,
          [ column_verb/2,              % ?Meant, ?Token
            is_row/2,                   % +Terms, +Thing
            word_key//1,                % ?Key
            words//1,                   % ?Keys
            said//1,                    % :Phrase
            role_column//2,             % +Terms, -Predicate
            class_word//1,              % +Terms
            row_class/2,                % +Terms, +Key
            quantity//3,                % +Terms, -Value, -Columns
            unit_word//1,               % -Unit
            spoken_column/3,            % +Terms, +Before, -Predicate
            bounded/2,                  % +Before, -Earlier
            stretch//1,                 % -Items
            spelled/2,                  % +Items, -Words
            phrase_items/2,             % +Text, -Items
            clause_end//0,
            opens_clause/1,             % +Before
            finite_ahead//0,
            value/1                     % +Item
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- autoload('../../facts/store', [has_cell/3, stored_class/2]).
:- use_module('../common').
:- use_module('../words', [text_words/2]).
:- use_module(columns).
:- use_module(inflection).
:- autoload(terms, [used_predicate/3]).
:- use_module(usages, [unit/2]).

/** <module> The words, values and clauses of a sentence about rows

All lists are of Token-Place. An _item_ is a word's key, whatever part of speech the problem gives it, or else its token.
*/

:- meta_predicate said(2, ?, ?).

%!  column_verb(?Meant, ?Token) is det.
column_verb(Meant, w(verb, column(Meant), base)).

%!  is_row(+Terms, +Thing) is semidet.
is_row(Terms, Thing) :- get_dict(store, Terms, Store), has_cell(Store, Thing, _).

%!  word_key(?Key)// is semidet.
%   One word that is no name, whether or not the problem has it.
word_key(Key) -->
    [Token-Place],
    {   atom(Token) -> Key = Token
    ;   Place = [w(Key, _, _)|_], ( Token = w(_, Stem, _) -> atom(Stem), atom(Key), ( Key == Stem -> true ; stem(Key, Stem, _) ) ; Token = more(_, _), memberchk(Key, [before, after, above, below, under]) )
    }.

%!  words(?Keys)// is semidet.
words([]) --> [].
words([Key|Keys]) --> word_key(Key), words(Keys).

%!  said(:Phrase)// is nondet.
%   Up to five words, the most first.
said(Phrase, Placed, Rest) :-
    keys_ahead(5, Placed, Keys), call(Phrase, Keys, Left), same_length(Left, Later), append(Own, Later, Keys), same_length(Own, Taken), append(Taken, Rest, Placed).

keys_ahead(Room, Placed, Keys) :- ( succ(Left, Room), word_key(Key, Placed, Rest) -> Keys = [Key|Others], keys_ahead(Left, Rest, Others) ; Keys = [] ).

%!  role_column(+Terms, -Predicate)// is nondet.
%   The name of a column, the longest first.
role_column(Terms, P) -->
    \+ \+ [w(_, _, _)-_], role_words(4, Words), { Words \== [], used_predicate(Terms, use(role, Words, ''), P), once(column_sort(Terms, P, _)) }.

role_words(Room, [Word|Words]) --> { succ(Left, Room) }, [Word-_], { Word == of -> true ; Word = w(_, _, _) }, role_words(Left, Words).
role_words(_, []) --> [].

%!  class_word(+Terms)// is semidet.
%   What the rows are.
class_word(Terms) --> word_key(Key), { row_class(Terms, Key) }.

%!  row_class(+Terms, +Key) is semidet.
row_class(Terms, Key) :-
    atom(Key), uninflected(Key, Noun), get_dict(store, Terms, Store),
    once(( get_dict(noun, Terms, Noun) ; stored_class(Store, Class), ( Class == Noun ; atomic_list_concat([_, Noun], '_', Class) ) )).

%!  quantity(+Terms, -Value, -Columns)// is semidet.
%   A number with its unit, or a date. Columns are those that the unit fits, or `any`.
quantity(Terms, Value, Columns) -->
    [Value-Place], { number(Value) ; Value = date(_, _, _) },
    (   unit_word(Unit), { unit_columns(Terms, Unit, Found), Found \== [] }, \+ ( word_key(of), role_column(Terms, _) ), \+ ( { unit(Unit, year) }, word_key(old) )
    ->  { Columns = Found }
    ;   { Place = [w(Sign, _, _)|_], unit_columns(Terms, Sign, Found), Found \== [] } -> { Columns = Found }, ( rate(Terms, Found) -> [] ; [] )
    ;   { Columns = any }
    ).

%!  unit_word(-Unit)// is nondet.
unit_word(Unit) --> word_key(Square), { memberchk(Square, [square, sq]) }, word_key(Word), { unit(Word, Own), atom_concat(sq, Own, Unit) }, !.
unit_word(Unit) --> word_key(Unit).

rate(_, _) --> word_key(each) | word_key(apiece).
rate(_, _) --> word_key(per), word_key(Word), { unit(Word, unit) }.
rate(Terms, [P]) --> ( word_key(per) | word_key(a) | word_key(/) ), word_key(Period), { per_period(Terms, P, Period) }.

%!  spoken_column(+Terms, +Before, -Predicate) is semidet.
%   The tokens so far, the latest first, await a value of that column.
spoken_column(Terms, Before, P) :-
    bounded(Before, Earlier),
    (   Earlier = [w(verb, column(P), _)|_] -> true
    ;   Earlier = [w(more, P-_, _)|_] -> true
    ;   Earlier = [Link|Rest], memberchk(Link, [of, is, was, are, were, :, =]), ( Rest = [name(_), Of|Role], memberchk(Of, [of, for, on]) -> true ; Role = Rest ),
        member(Count, [3, 2, 1]), length(Backwards, Count), append(Backwards, _, Role), reverse(Backwards, Words),
        forall(member(Word, Words), ( Word == of ; Word = w(_, _, _) )), used_predicate(Terms, use(role, Words, ''), P)
    ->  true
    ).

%!  bounded(+Before, -Earlier) is det.
%   Without such words as "at least".
bounded(Before, Earlier) :-
    (   Before = [Word|Rest], ( Word = more(_, _) ; memberchk(Word, [over, under, above, below, than, more, less, fewer, least, most, at, in, on, for, to, up, exactly, only, just, not]) )
    ->  bounded(Rest, Earlier)
    ;   Earlier = Before
    ).

%!  value(+Item) is semidet.
%   A number or a date.
value(Value) :- ( number(Value) -> true ; subsumes_term(date(_, _, _), Value) ).

%!  stretch(-Items)// is nondet.
%   Some words, the most first, up to a mark that ends any clause. "4-bedroom" is two items, and so are "$5" and "3rd".
stretch(Items) --> stretch(20, Items), { Items \== [] }.

stretch(Room, Items, [Token-Place|Placed], Rest) :-
    succ(Left, Room), \+ ends(Token), once(items(Token, Place, Placed, Own)),
    stretch(Left, Others, Placed, Rest), append(Own, Others, Items).
stretch(_, []) --> [].

ends(Token) :- memberchk(Token, ['.', ;, :, !, ?, '(', ')', '|', '->', -, so, because, but, if, unless, while, whereas, therefore, then]).

items(w(Degree, _, _), [w(Key, _, _)|_], _, [Key]) :- Degree == more, comparative(Key).
items(w(_, own, _), _, _, [owns]).
items(Number, [w(Sign, _, _)|_], _, [Sign, Number]) :- number(Number), memberchk(Sign, [$, '\u20ac', '\u00a3']).
items(Token, [w(Key, Form, _)|_], _, Items) :-
    ( atom(Token) -> Token == Key ; Token = w(_, Stem, _), atom(Stem), atom(Key), ( Key == Stem -> true ; stem(Key, Stem, _) ) ),
    (   atomic_list_concat([One, Two|More], -, Form), \+ memberchk(One, ['', no, 'No']) -> maplist(part_item, [One, Two|More], Items)
    ;   member(Ending, [st, nd, rd, th]), atom_concat(Digits, Ending, Key), atom_number(Digits, N) -> Items = [N, th]
    ;   Items = [Key]
    ).
items(Token, Place, Placed, Keys) :-            % a phrase of order, or a name for a column
    compound(Token), ( Token = w(role, column(_), _) -> true ; functor(Token, Name, _), memberchk(Name, [more, most, nth, as, towards]) ),
    ( Placed = [_-Next|_] -> true ; Place = [_|Next] ), append(Own, Later, Place), Later == Next, Own = [w(First, _, _)|_], First \== '\'s',
    findall(Item, ( member(Word, Own), arg(1, Word, Key), once(items(Key, [Word], [], Items)), member(Item, Items) ), Keys).
items(Token, _, _, [Token]).

comparative(Key) :- memberchk(Key, [more, less, higher, lower, older, younger, later, earlier, longer, shorter, fewer, greater]).

part_item(Part, Item) :- ( atom_number(Part, Item) -> true ; downcase_atom(Part, Item) ).

%!  spelled(+Items, -Words) is det.
%   Names are taken for mere words.
spelled(Items, Words) :- foldl(item_words, Items, Words, []).

item_words(Item, Words, Rest) :- ( Item = name(Name) -> phrase_items(Name, Keys), append(Keys, Rest, Words) ; Words = [Item|Rest] ).

%!  phrase_items(+Text, -Items) is det.
phrase_items(Text, Items) :-
    text_words(Text, Words), findall(Item, ( member(Word, Words), arg(1, Word, Key), once(items(Key, [Word], [], Own)), member(Item, Own) ), Items).

%!  clause_end// is semidet.
clause_end(Placed, Placed) :-
    (   Placed = [Token-_|Rest]
    ->  (   ends(Token) -> true
        ;   Token == or -> \+ ( stretch([Word|_], Rest, _), ( comparative(Word) ; memberchk(Word, [above, below, over, under, better]) ) )
        ;   memberchk(Token, [',', and, which, who, when, whenever, although, though, making, meaning, provided, '\u2713', '\u2705', '\u2717', '\u274c']) -> true
        ;   Rest = [Next-_|_],
            (   Token == only -> memberchk(Next, [if, when])
            ;   memberchk(Token, [since, as]), ( Next = name(_) -> Rest = [_|Later], finite_ahead(Later, _) ; memberchk(Next, [it, he, she, they, its, his, her, their, long]) )
            )
        )
    ;   true
    ).

%!  opens_clause(+Before) is semidet.
%   Before has the tokens so far, the latest first.
opens_clause([]).
opens_clause([Token|_]) :- ( ends(Token) -> true ; memberchk(Token, [',', and, that, since, as, when, although, though, thus, hence, means]) ).

%!  finite_ahead// is semidet.
%   The next word may be the verb of a subject.
finite_ahead(Placed, Placed) :-
    (   Placed = [w(verb, _, _)-_|_] -> true
    ;   word_key(Key, Placed, Rest), atom(Key),
        (   auxiliary(Key) -> true
        ;   memberchk(Key, [also, only, still, currently, already, just, now, both, all, therefore, actually, last]) -> finite_ahead(Rest, _)
        ;   \+ function_word(Key), stem(Key, _, Form), memberchk(Form, [s, ed])
        )
    ).
