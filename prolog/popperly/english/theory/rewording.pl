:- module(popperly_rewording,
          [ reworded/3,                 % +Prompt, +Replied, -Taken
            replaced_sentence/4,        % +Text0, +Sentence, +Plain, -Text
            reworded_lines/5            % +Terms, +Lines, +Replies, -Fuller, -Marks
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module('../common').
:- use_module('../passage').
:- use_module('../spans').
:- use_module('../text').
:- use_module('../words').
:- use_module(inflection).
:- use_module(premises).
:- use_module(terms).

/** <module> A model's plain words for a sentence of a deduction

They are taken only where the grammar reads all of them, and they keep to the sentence: they have no
word of their own but English's, and leave out none that the rest of the problem has.
*/

longest_sentence(600).

%!  reworded(+Prompt, +Replied, -Taken) is semidet.
%   Replied is Sentence-Reply, for a sentence of Prompt, and Taken is Sentence-Plain.
reworded(Prompt, Sentence-Reply, Sentence-Plain) :-
    keeps_to(Sentence, Reply, Dropped),
    replaced_sentence(Prompt, Sentence, '', Others), stems(Others, Elsewhere), ord_disjoint(Dropped, Elsewhere),
    open_terms([], None), text_items(Reply, None, Open, Items, none), Items \== [],
    maplist(reading(Open, 0), Items, Readings), read_out(Readings, Open, _, Said),
    forall(member(Own, Said), memberchk(premise(_, _, _), Own)),
    findall(Text, ( member(item(_, _, Words), Items), sentence_text(Words, Text) ), Texts),
    atomic_list_concat(Texts, ' ', Plain).

sentence_text(Words, Text) :-
    words_text(Words, Own), ( last(Words, w('.', _, _)) -> Text = Own ; atom_concat(Own, '.', Text) ).

keeps_to(Sentence, Reply, Dropped) :-
    longest_sentence(Most), forall(member(Text, [Sentence, Reply]), ( atom_length(Text, Length), Length =< Most )),
    maplist(stems, [Sentence, Reply], [Given, Said]),
    ord_subset(Said, Given), ord_subtract(Given, Said, Dropped).

stems(Text, Stems) :-
    plain_text(Text, Plain), text_keys(Plain, Keys),
    findall(Stem, ( member(Key, Keys), atom(Key), \+ function_word(Key), \+ idle_word(Key), letters(Key, Key), word_root(Key, Stem) ), Found),
    sort(Found, Stems).

%!  replaced_sentence(+Text0, +Sentence, +Plain, -Text) is semidet.
replaced_sentence(Text0, Sentence, Plain, Text) :-
    atom(Text0), span(Text0, Sentence, Start-End),
    sub_atom(Text0, 0, Start, _, Front), sub_atom(Text0, End, _, 0, Back),
    atomic_list_concat([Front, Plain, Back], Text).

%!  reworded_lines(+Terms, +Lines, +Replies, -Fuller, -Marks) is det.
%   As restated/5, in a problem's Terms.
reworded_lines(Terms, Lines, Replies, Fuller, Marks) :-
    findall(line(N, Source, Claim, Text, At)-Mark,
            ( nth0(Position, Lines, line(N, Source, Written, Text, At)),
              (   memberchk(Position-Reply, Replies), reworded_claims(Terms, Text, Reply, Claims)
              ->  member(Claim, Claims), Mark = true
              ;   Claim = Written, Mark = false
              ) ),
            Marked),
    pairs_keys_values(Marked, Fuller, Marks).

reworded_claims(Terms, Sentence, Reply, Claims) :-
    keeps_to(Sentence, Reply, _),
    text_rows(Reply, [], Rows), passage(Rows, Terms, Events, _),
    findall(How-Claim, member(claim(asserted, Claim, How, _, _), Events), Found),
    maplist(plain_claim, Found, All), list_to_set(All, Claims), Claims \== [].

plain_claim(plain-Claim, Claim) :- Claim \= one_of(_).
