:- module(popperly_sentences,
          [ text_sentences/2,           % +PlainText, -Sentences
            sentences/2                 % +Words, -Sentences
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(common).
:- use_module(lexicon).
:- use_module(words).

/** <module> Where a sentence ends

A sentence is a list of words, with its closing marks.
*/

%!  text_sentences(+PlainText, -Sentences) is det.
%   The sentences of running text. An empty line or an item of a list starts a new
%   one. So does each line of facts that are written without full stops.
text_sentences(Text, Sentences) :-
    atomic_list_concat(Texts, '\n', Text),
    maplist(text_words, Texts, Lines),
    blocks(Lines, Blocks),
    maplist(sentences, Blocks, Nested),
    append(Nested, Sentences).

blocks([], []).
blocks([Line|Lines], [Block|Blocks]) :-
    ( bullet(Line, Words) -> true ; Words = Line ),
    block(Lines, Words, Block, Rest),
    blocks(Rest, Blocks).

block([Next|Lines], Line, Block, Rest) :-
    Line \== [], Next \== [],
    \+ bullet(Next, _),
    \+ ( Next = [First|_], capitalised(First), last(Line, Last), complete(Last),
         \+ memberchk(w('.', _, _), Line), \+ memberchk(w('.', _, _), Next) ),
    !,
    append(Line, More, Block),
    block(Lines, Next, More, Rest).
block(Lines, Line, Line, Lines).

complete(Word) :- capitalised(Word).
complete(w(Key, _, _)) :- relation_word(Key).

bullet --> key(Key), { memberchk(Key, [-, '\u2022', #]) }.
bullet --> key(Number), { integer(Number), Number < 1000 }, ( key('.') | key(')') ), spaced.

spaced, [Word] --> [Word], { Word = w(_, _, ' ') }.

%!  sentences(+Words, -Sentences) is det.
sentences([], []).
sentences([Word|Words], [Sentence|Sentences]) :-
    sentence(Words, Word, w('.', '.', ''), Sentence, Rest),
    sentences(Rest, Sentences).

% sentence(+Words, +Word, +Before, -Sentence, -Rest)
sentence([], Word, _, [Word], []).
sentence([Next|Words], Word, Before, [Word|Sentence], Rest) :-
    Next = w(Key, _, _),
    Word = w(Own, _, _),
    (   stop(Key), \+ after_initial(Before, Word, Key, Words, _)
    ->  closing(Next, Sentence, Words, Rest)
    ;   unmarked_end(Own, Key, Next, Words)
    ->  Sentence = [], Rest = [Next|Words]
    ;   sentence(Words, Next, Word, Sentence, Rest)
    ).

unmarked_end(']', '[', _, _).                           % ... her son [Bob] [Cal] met ...
unmarked_end(jr, Key, Next, _) :- capitalised(Next), common_word(Key).
unmarked_end(sr, Key, Next, _) :- capitalised(Next), common_word(Key).

% What touches a stop belongs to it. A word that does, as in "3.5", goes on with the sentence.
closing(Mark, [Mark|Sentence]) -->
    [Next], { Next = w(Key, _, '') }, \+ { Key == '[' }, !,
    (   { stop(Key) ; closer(Key) }
    ->  closing(Next, Sentence)
    ;   further(Next, Mark, Sentence)
    ).
closing(Mark, Sentence) -->
    { Mark = w(Key, _, _), closer(Key) }, goes_on, !,
    further(Mark, Mark, Sentence).
closing(Mark, [Mark]) --> [].

further(Word, Before, Sentence, Words, Rest) :- sentence(Words, Word, Before, Sentence, Rest).

% "Who?" she asked.
goes_on, [Word] --> [Word], { Word = w(Key, Key, _), Key @>= a, Key @< '{' }.

stop('.').
stop(!).
stop(?).

closer('"').
closer('\'').
closer(')').
closer(']').

% People have initials, but a letter may also be all of a name: "A is the son of B. Tom is ...".
after_initial(Before, Word, '.') -->
    { initial(Word), relations_are_nouns },
    [Next],
    (   { initial(Next) }
    ->  key('.')
    ;   { Next = w(Key, _, _), capitalised(Next), \+ common_word(Key), \+ opener(Key) },
        { Word \= w(i, _, _) },                         % more often a king's number
        { Before = w(Earlier, _, _), ( capitalised(Before) ; memberchk(Earlier, ['.', ',']) ) }
    ).

initial(Word) :-
    Word = w(_, Form, _),
    atom_length(Form, 1),
    capitalised(Word).
