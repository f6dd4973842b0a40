:- module(popperly_words,
          [ text_words/2,               % +PlainText, -Words
            chunk_words/3,              % +Chunk, -Words, ?Rest
            words_text/2,               % +Words, -Text
            text_keys/2,                % +PlainText, -Keys
            capitalised/1,              % +Word
            key//1                      % ?Key
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(common).
:- use_module(text).

/** <module> Text as words and marks

A word is w(Key, Form, Gap). Form is the word as written, and Gap the space
before it, ' ' or ''. Key is what a grammar matches: the word in lower case
without its hyphens, an integer, or a mark such as ',' or '->'.

    "James' mother-in-law isn't"    james, '\'s', motherinlaw, is, not

Markdown's emphasis is left out. A line end is a space.
*/

%!  text_words(+PlainText, -Words) is det.
text_words(Text, Words) :-
    (   holds_any(Text, "\t\n")
    ->  split_string(Text, " \t\n", "", Strings),
        maplist(atom_string, Chunks, Strings)
    ;   atomic_list_concat(Chunks, ' ', Text)
    ),
    chunks_words(Chunks, Found),
    Words = Found.

chunks_words([], []).
chunks_words([Chunk|Chunks], Words) :-
    ( remembered(Chunk, Words, Rest) -> true ; spelled_out(Chunk, Words, Rest) ),
    chunks_words(Chunks, Rest).

%!  chunk_words(+Chunk, -Words, ?Rest) is semidet.
%   The words of a text that has no space.
chunk_words(Chunk, Words, Rest) :-
    (   remembered(Chunk, Found, Tail) -> true ; \+ holds_any(Chunk, " \t\n"), spelled_out(Chunk, Found, Tail) ),
    Words-Rest = Found-Tail.

% Most of a text's chunks have been seen before, and need no second look at their letters.
:- dynamic remembered/3.

spelled_out(Chunk, Words, Rest) :-
    atom_chars(Chunk, Characters),
    phrase(words(' ', Found), Characters),
    append(Found, Tail, Open),
    remember(Chunk, Open, Tail),
    Words-Rest = Open-Tail.

remember(Chunk, Words, Tail) :-
    (   ( atom_length(Chunk, Length), Length > 40 ; flag(popperly_chunks, 20_000, 20_000) )
    ->  true                            % full: retracted clauses would be freed too late
    ;   flag(popperly_chunks, Count, Count + 1),
        assertz(remembered(Chunk, Words, Tail))
    ).

words(Gap, Words) --> [C], { emphasis(C) }, !, words(Gap, Words).
words(Gap, [w(Key, Form, Gap)|Words]) --> abbreviated(Key, Form), !, words('', Words).
words(Gap, Words) --> letters(Letters), !,
    { atom_chars(Form, Letters) },
    with_clitic(Form, Gap, Words, Rest),
    words('', Rest).
words(Gap, [w(Key, Form, Gap)|Words]) --> mark(Key, Form), !, words('', Words).
words(_, []) --> [].

emphasis(*).
emphasis('`').
emphasis('_').

abbreviated(ie, 'i.e.') --> [i, '.', e, '.'].
abbreviated(eg, 'e.g.') --> [e, '.', g, '.'].
abbreviated(Key, Form) --> letters(Letters), ['.'],
    { atom_chars(Short, Letters),
      downcase_atom(Short, Key),
      abbreviation(Key),
      atom_concat(Short, '.', Form)
    }.

% A script without spaces has a word for each character, so that a name can be found in it.
letters([C]) --> [C], { unspaced(C) }, !.
letters([C|Cs]) --> letter(C), more_letters(Cs).

more_letters([C|Cs]) --> letter(C), !, more_letters(Cs).
more_letters([Joint, C|Cs]) --> \+ clitic(_, _), [Joint], { joint(Joint) }, letter(C), !,
    more_letters(Cs).
more_letters([]) --> [].

letter(C) --> [C], { alphanumeric(C) }.

% char_type/2 depends on the locale, and Prolog's own classes do not.
alphanumeric(C) :-
    C \== '_',
    char_type(C, prolog_identifier_continue),
    \+ unspaced(C).

unspaced(C) :-
    C @>= '\u0e00',
    (   C @=< '\u0eff'
    ;   C @>= '\u2e80', C @=< '\ud7af'
    ;   C @>= '\uf900', C @=< '\ufaff'
    ),
    !.

joint(-).
joint('_').
joint('\'').

with_clitic(Form, Gap, [Word, w(Key, Clitic, '')|Rest], Rest) -->
    clitic(Written, Clitic), !,
    { word(Form, Gap, Word),
      Word = w(Host, _, _),
      clitic_key(Written, Host, Key)
    }.
with_clitic(Form, Gap, [Word, w('\'s', '\'', '')|Rest], Rest) -->
    ['\''], emphasis_to_end, { sub_atom(Form, _, 1, 0, s) }, !,
    { word(Form, Gap, Word) }.
with_clitic(Form, Gap, Words, Rest) -->
    { negated(Form, Verb, Key, Not) }, !,
    { Verb == '' -> Words = [w(not, Not, Gap)|Rest]
    ; Words = [w(Key, Verb, Gap), w(not, Not, '')|Rest]
    }.
with_clitic(Form, Gap, [Word|Rest], Rest) -->
    { word(Form, Gap, Word) }.

emphasis_to_end --> [C], !, { emphasis(C) }, emphasis_to_end.
emphasis_to_end --> [].

clitic(Key, Form) --> ['\''], clitic_letters(Key, Letters), \+ letter(_),
    { atom_chars(Form, ['\''|Letters]) }.

clitic_letters('\'s', [S]) --> [S], { memberchk(S, [s, 'S']) }.
clitic_letters(are,   [r, e]) --> [r, e].
clitic_letters(have,  [v, e]) --> [v, e].
clitic_letters(will,  [l, l]) --> [l, l].
clitic_letters(would, [d]) --> [d].
clitic_letters(am,    [m]) --> [m].

clitic_key('\'s', let, us) :- !.
clitic_key('\'s', Host, is) :-
    memberchk(Host, [he, she, it, that, there, here, who, what, how]),
    !.
clitic_key(Key, _, Key).

negated(Form, Verb, Key, Not) :-
    (   atom_concat(Verb, 'n\'t', Form)
    ->  Not = 'n\'t'
    ;   downcase_atom(Form, cannot)
    ->  sub_atom(Form, 0, 3, _, Verb), sub_atom(Form, 3, _, 0, Not)
    ),
    downcase_atom(Verb, Lower),
    (   memberchk(Lower-Full, [ca-can, wo-will])
    ->  Key = Full
    ;   Key = Lower
    ).

word(Form, Gap, w(Key, Form, Gap)) :-
    (   atom_length(Form, Length), Length < 10,
        split_string(Form, "", "0123456789", [""])
    ->  atom_number(Form, Key)
    ;   case_folded(Form, Lower),
        split_string(Lower, "-_", "", Parts),
        atomic_list_concat(Parts, Key)
    ).

mark(Key, Form) --> clitic(Key, Form).
mark('->', '-->') --> [-, -, >].
mark('->', '->') --> [-, >].
mark('=>', '=>') --> [=, >].
mark('<-', '<-') --> [<, -].
mark('...', '...') --> ['.', '.', '.'].
mark(Key, C) --> [C], { sign(C, Same) -> Key = Same ; Key = C }.

sign('\u2192', '->').
sign('\u2794', '->').
sign('\u27f6', '->').
sign('\u2190', '<-').
sign('\u21d2', '=>').
sign('\u27f9', '=>').
sign('\u2234', therefore).
sign('\u2026', '...').
sign(&, and).

%!  words_text(+Words, -Text:atom) is det.
%   Text is Words as they were written.
words_text([], '').
words_text([w(_, Form, _)|Words], Text) :-
    pieces(Words, Pieces),
    atomic_list_concat([Form|Pieces], Text).

pieces([], []).
pieces([w(_, Form, Gap)|Words], [Gap, Form|Pieces]) :-
    pieces(Words, Pieces).

%!  text_keys(+PlainText, -Keys) is det.
text_keys(Text, Keys) :-
    text_words(Text, Words),
    maplist(arg(1), Words, Keys).

%!  capitalised(+Word) is semidet.
capitalised(w(Key, Form, _)) :-
    Key \== Form,
    sub_atom(Form, 0, 1, _, First),
    char_type(First, prolog_var_start).

%!  key(?Key)// is semidet.
%   One word, for a grammar over words.
key(Key) --> [w(Key, _, _)].
