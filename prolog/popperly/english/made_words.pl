:- module(popperly_made_words,
          [ series_word/2,              % +Key, +Lexicon
            index_series/1,             % +Lexicon
            made_token//3               % +Lexicon, :Listed, -Token
          ]).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module('../rules/domain').
:- use_module('../rules/series').

/** <module> Reading the words of a domain's series

They have no end, so no lexicon lists them: "great-great-great-grandma", "3rd
cousins twice removed". Words that may belong to one are run together, and the
letters are matched against the series' patterns.
*/

:- meta_predicate made_token(+, 2, -, ?, ?).
:- dynamic piece/2, tried/3.

series_pattern(Series, Pattern) :- declared(series(Series, Pattern, _)).
series_pattern(Series, Pattern) :- declared(series_reading(Series, Pattern)).

%!  index_series(+Lexicon) is det.
%   Note how each piece of a made word begins.
index_series(Lexicon) :-
    forall(distinct(Start, ( piece_text(Text), start(Text, Start) )),
           assertz(piece(Start, Lexicon))).

piece_text(Text) :-
    series_pattern(_, Pattern),
    pattern_word(Pattern, Text).
piece_text(Text) :-
    declared(series(_, _, Kinds)),
    member(Kind, Kinds),
    word(Base, Kind, _),
    (   Text = Base
    ;   declared(synonyms(Base, Texts)), member(Text, Texts)
    ).
piece_text(0) :-
    declared(series(_, _, _)).

start(Key, Start) :-
    (   ( integer(Key) ; Key @>= '0', Key @< (:) )
    ->  Start = 0
    ;   sub_atom(Key, 0, 4, _, Four)
    ->  Start = Four
    ;   Start = Key
    ).

%!  series_word(+Key, +Lexicon) is semidet.
%   The word may be a piece of a made one.
series_word(Key, Lexicon) :-
    pieces(Lexicon, 1, [_], [w(Key, Key, ' ')], _),
    !.

%!  made_token(+Lexicon, :Listed, -Token)// is semidet.
%   The most words that name a relation, unless those are listed. Token is as
%   call(Listed, Letters, Token) gives it for a listed word.
made_token(Lexicon, Listed, Token) -->
    pieces(Lexicon, 100, Keys),
    { atomic_list_concat(Keys, Text),
      (   call(Listed, Text, _)
      ->  Found = listed
      ;   token_of(Text, Lexicon, Listed, Found)
      ),
      Found \== none
    },
    !,
    { Found = made(Token) }.

pieces(Lexicon, Most, [Key|Keys]) -->
    [w(Key, _, _)],
    { start(Key, Start), piece(Start, Lexicon) -> true },
    (   { Most > 1, Left is Most - 1 },
        ( [w(Mark, _, _)], { Mark == (-) ; Mark == ',' } -> [] ; [] ),
        pieces(Lexicon, Left, Keys)
    ;   { Keys = [] }
    ).

token_of(Text, Lexicon, Listed, Found) :-
    (   tried(Text, Lexicon, Known)
    ->  Found = Known
    ;   (   matched(Text, Listed, Token) -> Found = made(Token) ; Found = none ),
        flag(popperly_made_words, Count, Count + 1),
        (   Count < 10_000 -> assertz(tried(Text, Lexicon, Found)) ; true )
    ).

matched(Text, Listed, Token) :-
    atom_codes(Text, Letters),
    series_pattern(Series, Pattern),
    read_name(Pattern, Letters, Counts, BaseLetters),
    atom_codes(Name, BaseLetters),
    call(Listed, Name, Plain),
    Plain =.. [Number, Base],
    (   made(Relation, Series, Counts, Base)
    ->  true
    ;   memberchk(repeated(_), Pattern),        % a great-granduncle is a great great-uncle
        made(Base, Series, [Own], Root),
        Counts = [More],
        All is Own + More,
        made(Relation, Series, [All], Root)
    ),
    Token =.. [Number, Relation].
