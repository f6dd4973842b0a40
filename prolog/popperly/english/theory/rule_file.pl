:- module(popperly_rule_file,
          [ rules_read/5                % +Store, +Rules, -Terms, -Said, -Sentences
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- autoload('../../facts/store', [stored_spelling/3]).
:- use_module('../../rules/data_file').
:- use_module('../../rules/rule_lines').
:- use_module('../common').
:- use_module('../words').
:- use_module(declarations).
:- use_module(premises).
:- use_module(statements).
:- use_module(stored).
:- use_module(terms).

/** <module> A user's facts and rules, before any prompt

Unlike a prompt, a file of rules must be understood whole. Only its comments and proposals are passed over.
*/

:- dynamic kept/2.

most_kept(16).

%!  rules_read(+Store, +Rules, -Terms, -Said, -Sentences) is det.
%   Rules is File-Text, or `none`. Said lists the premises and notes of posing.pl. Sentences has those of
%   each sentence, as sentence(Line, Text, Said). Refuses Rules by the line and the word that are not understood.
rules_read([], none, Terms, [], []) :- !,
    open_terms([], Bare), put_dict(stored, Bare, [], Terms).
rules_read(Store, Rules, Terms, Said, Sentences) :-
    variant_sha1(Store-Rules, Key),
    (   kept(Key, Known) -> true
    ;   read_anew(Store, Rules, Known),
        most_kept(Most), predicate_property(kept(_, _), number_of_clauses(Count)),
        ( Count >= Most -> once(retract(kept(_, _))) ; true ),
        assertz(kept(Key, Known))
    ),
    Known = Terms-Said-Sentences.

read_anew(Store, Rules, Terms-Said-Sentences) :-
    open_terms(Store, Bare), stored_terms(Bare, Known, Rows),
    (   Rules = File-Text
    ->  rule_lines(Text, Lines), maplist(in_force, Lines, Written), stopped(Written, Own), atomic_list_concat(Own, '\n', Plain),
        text_items(Plain, Known, Hinted, Items, Limit), maplist(arg(3), Items, Worded), with_row_noun(Worded, Hinted, Nouned, Classed), with_own_words(Worded, Nouned, Open),
        ( Limit = limit(Why) -> refuse("~w: ~w", [File, Why]) ; true ),
        put_dict(source, Open, rules, Ruled), maplist(reading(Ruled, 0), Items, Readings),
        read_out(Readings, Open, Terms, Nested),
        maplist(sentence(File, Terms), Items, Nested, Sentences),
        append([Rows, Classed|Nested], Said)
    ;   Terms = Known, Said = Rows, Sentences = []
    ).

% "A member is a senior if ..." defines that word, though a plan is called Senior.
with_own_words(Sentences, Terms0, Terms) :-
    findall(Key,
            ( get_dict(columns, Terms0, [_|_]), member([w(Article, _, _), _, w(is, _, _)|Words], Sentences), memberchk(Article, [a, an, every, each, any]),
              ( Words = [w(An, _, _)|Said], memberchk(An, [a, an]) ; Said = Words ), Said = [w(Key, Key, _), w(If, _, _)|_], memberchk(If, [if, iff, when, whenever]),
              atom(Key), stored_spelling(Terms0.store, Key, Cell), Cell \== Key ),
            Keys),
    ( Keys == [] -> Terms = Terms0 ; put_dict(masked, Terms0, Keys, Terms) ).

in_force(line(_, _, Mark, Sentence, _), Own) :- ( Mark == rule -> Own = Sentence ; Own = '' ).

% A line ends its sentence, so that a heading is no part of the rule below it, unless it plainly goes on.
stopped([Last], [Last]) :- !.
stopped([Line, Next|Lines], [Own|Others]) :-
    (   text_keys(Line, Keys), last(Keys, Key), \+ function_word(Key), sub_atom(Line, _, 1, 0, End), char_type(End, alnum),
        sub_atom(Next, 0, 1, _, First), \+ char_type(First, lower)
    ->  atom_concat(Line, '.', Own)
    ;   Own = Line
    ),
    stopped([Next|Lines], Others).

sentence(File, Terms, item(_, Line, Written), Said, sentence(Line, Text, Said)) :-
    ( Written = aliases(Words, _) -> true ; Words = Written ),
    words_text(Words, Text),
    (   memberchk(unread(_), Said)
    ->  stumble(Terms, Words, Word),
        refuse("~w, line ~d: this rule was not understood, at the word \"~w\": ~w", [File, Line, Word, Text])
    ;   true
    ).

% The furthest word that any reading reaches. If all were read, it is one that may mean two things.
stumble(Terms, Words, Form) :-
    term_tokens(Terms, Words, All), ( append(Placed, ['.'-_], All) -> true ; Placed = All ),
    pairs_keys(Placed, Tokens), Furthest = reached(1),
    (   phrase(declaration(complete(Keys)), Tokens), member(w(Own, Form, _), Words), memberchk(Own, Keys), \+ completed([Own], Terms, _)
    ->  true
    ;   watched(Tokens, 1, Furthest, Watched), phrase(statements(_), Watched)
    ->  once(( member(w(Key, Form, _), Words), ( memberchk(Key, [it, they, he, she, that, them]) ; doubt(Key) ) ; last(Placed, _-[w(_, Form, _)|_]) ))
    ;   arg(1, Furthest, N), nth1(N, Placed, _-[w(_, Form, _)|_])
    ).

watched([], _, _, []).
watched([Token|Tokens], N, Furthest, [Token|Others]) :-
    succ(N, Next),
    freeze(Others, ( ( Tokens \== [], arg(1, Furthest, Old), Old < Next -> nb_setarg(1, Furthest, Next) ; true ), watched(Tokens, Next, Furthest, Others) )).
