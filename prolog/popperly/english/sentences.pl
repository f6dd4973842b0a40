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
%   The sentences of running text, where an empty line ends one and a line end does not.
text_sentences(Text, Sentences) :-
    atomic_list_concat(Paragraphs, '\n\n', Text),
    maplist(text_words, Paragraphs, Words),
    maplist(sentences, Words, Nested),
    append(Nested, Sentences).

%!  sentences(+Words, -Sentences) is det.
sentences([], []).
sentences([Word|Words], [Sentence|Sentences]) :-
    sentence(Word, Sentence, Words, Rest),
    sentences(Rest, Sentences).

sentence(Word, [Word|Sentence]) -->
    (   [Next]
    ->  { Next = w(Key, _, _) },
        (   { stop(Key) }, \+ after_initial(Word, Key)
        ->  closing(Next, Sentence)
        ;   sentence(Next, Sentence)
        )
    ;   { Sentence = [] }
    ).

% What touches a stop belongs to it. A word that does, as in "3.5", goes on with the sentence.
closing(Mark, [Mark|Sentence]) -->
    [Next], { Next = w(Key, _, '') }, !,
    (   { stop(Key) ; closer(Key) }
    ->  closing(Next, Sentence)
    ;   sentence(Next, Sentence)
    ).
closing(w(Key, Form, Gap), Sentence) -->
    { closer(Key) }, goes_on, !,
    sentence(w(Key, Form, Gap), Sentence).
closing(Mark, [Mark]) --> [].

% "Who?" she asked.
goes_on, [Word] --> [Word], { Word = w(Key, Key, _), Key @>= a, Key @< '{' }.

stop('.').
stop(!).
stop(?).

closer('"').
closer('\'').
closer(')').
closer(']').

% People have initials, but other things are often a letter and nothing more.
after_initial(Word, '.') -->
    { initial(Word), relations_are_nouns },
    [Next],
    (   { initial(Next) }
    ->  key('.')
    ;   { Next = w(Key, _, _), capitalised(Next), \+ common_word(Key) }
    ).

initial(Word) :-
    Word = w(_, Form, _),
    atom_length(Form, 1),
    capitalised(Word).
