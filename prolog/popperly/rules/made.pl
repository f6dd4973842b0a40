:- module(popperly_made,
          [ made_entry/2,               % +Vocabulary, ?Entry
            made_word/5                 % +Vocabulary, ?Word, ?Series, ?Counts, ?Base
          ]).
:- use_module(library(lists)).
:- use_module(series).

/** <module> The words of a domain's series

series(Name, Pattern, Kinds) makes a word from each word of Kinds, for any counts.
It keeps its base's gender, and its inverse is made in the same way from its
base's. There is no end of such words, so they are never listed, only asked about.
A Vocabulary is the module that holds what a domain lists.
*/

:- dynamic origin/5.

%!  made_word(+Vocabulary, ?Word, ?Series, ?Counts, ?Base) is semidet.
%   Word is made from the listed word Base. Give Word, or the other three.
made_word(Vocabulary, Word, Series, Counts, Base) :-
    (   var(Word)
    ->  base(Vocabulary, Series, Pattern, Base),
        made_name(Pattern, Counts, Base, Word)
    ;   origin(Word, Vocabulary, _, _, _)
    ->  origin(Word, Vocabulary, Series, Counts, Base)
    ;   atom(Word),
        Word \== other,
        taken_apart(Vocabulary, Word, Found, Numbers, From)
    ->  assertz(origin(Word, Vocabulary, Found, Numbers, From)),
        Found-Numbers-From = Series-Counts-Base
    ),
    !.

taken_apart(Vocabulary, Word, Series, Counts, Base) :-
    letters(Word, Letters),
    Vocabulary:declared(series(Series, Pattern, _)),
    read_name(Pattern, Letters, Counts, BaseLetters),
    base(Vocabulary, Series, Pattern, Base),
    letters(Base, BaseLetters),
    made_name(Pattern, Counts, Base, Word).

base(Vocabulary, Series, Pattern, Base) :-
    Vocabulary:declared(series(Series, Pattern, Kinds)),
    member(Kind, Kinds),
    Vocabulary:word(Base, Kind, _).

%!  made_entry(+Vocabulary, ?Entry) is nondet.
%   Entry is a word/3, converse/2 or spelling/2 of a made word that is not listed.
made_entry(Vocabulary, word(Word, Kind, Gender)) :-
    (   nonvar(Word)
    ->  unlisted(Vocabulary, Word, Series, Counts, Base),
        once(Vocabulary:word(Base, BaseKind, Gender)),
        remade(Vocabulary, Series, Counts, BaseKind, Kind)
    ;   unlisted(Vocabulary, Kind, Series, Counts, BaseKind),
        Vocabulary:word(Base, BaseKind, Gender),
        remade(Vocabulary, Series, Counts, Base, Word)
    ).
made_entry(Vocabulary, converse(Kind, Inverse)) :-
    (   var(Kind)
    ->  nonvar(Inverse),
        made_entry(Vocabulary, converse(Inverse, Kind))
    ;   unlisted(Vocabulary, Kind, Series, Counts, Base),
        once(Vocabulary:converse(Base, Turned)),
        remade(Vocabulary, Series, Counts, Turned, Inverse)
    ).
made_entry(Vocabulary, spelling(Word, Spelled)) :-
    (   var(Word)
    ->  atom(Spelled),
        rejoined(Spelled, -, '_', Word)
    ;   true
    ),
    unlisted(Vocabulary, Word, _, _, _),
    rejoined(Word, '_', -, Spelled).

unlisted(Vocabulary, Word, Series, Counts, Base) :-
    atom(Word),
    \+ Vocabulary:word(Word, _, _),
    made_word(Vocabulary, Word, Series, Counts, Base).

remade(Vocabulary, Series, Counts, Base, Word) :-
    made_word(Vocabulary, Made, Series, Counts, Base),
    Word = Made.

rejoined(Text, Old, New, Joined) :-
    atomic_list_concat(Parts, Old, Text),
    atomic_list_concat(Parts, New, Joined).
