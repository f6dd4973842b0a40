:- module(popperly_trace_cast,
          [ trace_cast/4                % +Rows, +Names, +Story, -Cast
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(common).
:- use_module(cues).
:- use_module(lexicon).
:- use_module(names).
:- use_module(sentences).
:- use_module(slots).
:- use_module(text).
:- use_module(verbs).
:- use_module(words).

/** <module> Who is named in a trace
*/

%!  trace_cast(+Rows, +Names, +Story, -Cast) is det.
%   Rows are those of layout.pl, with sentences of words. Names keep their spelling.
trace_cast(Rows, Names, _, Cast) :-
    relations_are_nouns,
    foldl(row_names, Rows, Found, Names),
    sort(Found, People),
    plain_cast(People, Cast),
    !.
trace_cast(Rows, Names, Story, Cast) :-
    known_names(Names, Known),
    foldl(slot_names(Known), Rows, Slotted, []),
    append(Names, Slotted, Given),
    maplist(arg(5), Rows, Nested),
    ( Story == '' -> Told = [] ; text_sentences(Story, Told) ),
    append(Nested, Own),
    append(Told, Words), maplist(arg(1), Words, Keys), sort(Keys, Met),
    maplist(parted(Met), Own, Parted),
    append(Told, Parted, Sentences),
    cast(Given, Sentences, [], Cast).

% "That makes Sue Ann's aunt" shows no Sue Ann, and "Supposing Tom" no such man. Nor is
% a word that the story lacks the first name of someone whom it has Met.
parted(_, [], []) :- !.
parted(Met, [Word|Words], Parted) :-
    Word = w(Key, Form, _),
    (   make(_, [Key], [])
    ->  Parted = [w(Key, Key, ' ')|More], one_by_one(Met, Words, More)
    ;   Key \== Form, no_name(Key, Words, Met)
    ->  Parted = [w(Key, Key, ' ')|More], parted(Met, Words, More)
    ;   Parted = [Word|More], parted(Met, Words, More)
    ).

no_name(Key, _, _) :-
    ( cue(_, [Key], []) ; adverbs([Key], []) ).
no_name(Key, [Next|_], Met) :-
    capitalised(Next), Next = w(Name, _, _), \+ common_word(Name), \+ title(Key),
    ord_memberchk(Name, Met), \+ ord_memberchk(Key, Met).

one_by_one(Met, Words, Parted) :-
    (   Words = [Word, Next|Rest], capitalised(Word), capitalised(Next)
    ->  Parted = [Word, w(',', ',', '')|More], one_by_one(Met, [Next|Rest], More)
    ;   parted(Met, Words, Parted)
    ).

% The names that no capital shows.
slot_names(Known, row(_, _, _, Tag, Sentences)) -->
    foldl(slot_names(Known, Tag), Sentences).

slot_names(Known, Tag, Words) -->
    (   { length(Words, Length), Length > 2, Length < 25,
          (   relations_are_nouns, Tag == untagged
          ->  Length < 12, memberchk(w(is, _, _), Words), \+ two_capitals(Words)
          ;   true
          ),
          \+ memberchk(w(?, _, _), Words),
          ( Words = [w(Lead, _, _)|Rest], cue(concludes, [Lead], []) -> true ; Rest = Words ),
          slotted(Known, [A, _, B], Rest, End),
          ( End == [] ; End = [w('.', _, _)] )
        }
    ->  foldl(uncapitalised(Tag), [A, B])
    ;   []
    ).

two_capitals([Word|Words]) :-
    (   capitalised(Word), Word = w(Key, _, _), \+ common_word(Key)
    ->  once(( member(Other, Words), capitalised(Other) ))
    ;   two_capitals(Words)
    ).

uncapitalised(Tag, Name) -->
    (   { text_words(Name, Words),
          (   Words = [Word], capitalised(Word)
          ->  Word = w(Key, _, _),
              ( Tag \== untagged ; atom_length(Key, 1) ), ( common_word(Key) ; relation_word(Key) )
          ;   \+ ( member(Word, Words), capitalised(Word) ),
              \+ ( member(w(Key, _, _), Words), Key \== a, ( common_word(Key) ; relation_word(Key) ) )
          )
        }
    ->  [Name]
    ;   []
    ).

% Most traces need no search: each capital is a first name that stands where only a name can.
row_names(row(_, _, _, _, Sentences)) --> foldl(sentence_names, Sentences).

sentence_names(Words) -->
    { Words = [w(Key, _, _), w(',', _, _)|_] -> common_word(Key) ; true }, first_names(Words).

first_names([]) --> [].
first_names([w(Key, Form, _)|Words]) -->
    (   { Key == Form, Key @< '\u0080' }
    ->  { Words = [w(Next, _, _)|_], before_verb(Next)
        -> once(( Key == ']' ; common_word(Key) ; relation_word(Key) )) ; true }
    ;   { integer(Key) ; common_word(Key) ; relation_word(Key) }
    ->  { Words = [w(Next, _, _)|_], before_verb(Next) -> function_word(Key) ; true }
    ;   { ( Words = [w(Next, _, _)|_] -> after_name(Next) ; true ), \+ no_name(Key, [], []) }, [Form]
    ),
    first_names(Words).

after_name(is).  after_name('\'s').  after_name(and).  after_name(']').  after_name(')').
after_name(',').  after_name('.').  after_name(?).  after_name(related).

before_verb(is).  before_verb('\'s').
