:- module(popperly_free_trace,
          [ graph_trace/3               % +Lines, +Options, -Reading
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics), [string//1]).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../common').
:- use_module('../lines').
:- use_module('../words').
:- use_module(clauses).
:- use_module(frames).
:- use_module(questions).
:- use_module(texts).
:- use_module(things).

/** <module> A trace in a graph domain
*/

max_line(20_000).

%!  graph_trace(+Lines, +Options, -Reading) is det.
%   As read_trace/3, for the Lines of text_lines/3. With facts(Store), its names are known.
graph_trace(Lines, Options, reading(Steps, Answer, Place)) :-
    option(query(Query), Options, []),
    option(facts(Store), Options, []),
    option(story(Story), Options, ''),
    query_things(Query, Asked),
    story_things(Story, Told),
    append(Asked, Told, Names),
    known_things(Names, Store, Known),
    completed(Lines, Whole),
    foldl(line_items(Query), Whole, Nested, Known, _),
    append(Nested, Items),
    partition(is_answer, Items, Answers, Drafts),
    (   ( option(filler(true), Options) ; option(mode(paper), Options) )
    ->  Kept = Drafts
    ;   without_filler(Drafts, Names, Kept)
    ),
    numbered(Kept, Steps),
    (   last(Answers, answer(Answer, Line))
    ->  Place = [Line]
    ;   closing(Steps, Query, Answer, Line)
    ->  Place = [Line]
    ;   Answer = [], Place = []
    ).

is_answer(answer(_, _)).

% "Let me check that." names no thing and no relation, and so is no step.
without_filler(Drafts, Given, Kept) :-
    (   memberchk(line(_, untagged, unparsed, _, _), Drafts)
    ->  findall(Name, ( member(line(_, _, [A, _, B], _, _), Drafts), member(Name, [A, B]) ), Names, Given),
        findall(Key, ( member(Name, Names), text_keys(Name, Keys), member(Key, Keys) ), Found),
        sort(Found, Naming),
        exclude(filler(Naming), Drafts, Kept)
    ;   Kept = Drafts
    ).

filler(Naming, line(_, untagged, unparsed, Text, _)) :-
    atom_length(Text, Length), Length < 200,
    text_words(Text, Marked),
    line_parts(Marked, _, _, Words),
    Words = [w(First, _, _)|Rest],
    common_word(First),
    \+ ( member(Word, Rest), capitalised(Word), Word \= w(i, _, _) ),
    \+ ( member(w(Key, _, _), Words),
         (   integer(Key)
         ;   memberchk(Key, [not, no, wrong, wait, mistake, actually, incorrect])   % it may take a step back
         ;   \+ common_word(Key), memberchk(Key, Naming)
         ) ),
    \+ ( frame(Words, _, Parts, _), member(Key, Parts), atom(Key), \+ common_word(Key),
         memberchk(w(Key, _, _), Words), Key \== '\'s' ).

% "Answer:" may have a line to itself.
completed([], []).
completed([At-Text|Lines], [At-Whole|Later]) :-
    (   Lines = [_-Next|Rest],
        atom_length(Text, Length), Length < 30,
        text_words(Text, Words), line_parts(Words, _, _, Body), phrase(announced, Body)
    ->  atomic_list_concat([Text, ' ', Next], Whole)
    ;   Whole = Text, Rest = Lines
    ),
    completed(Rest, Later).

line_items(Query, At-Text, Items, Known0, Known) :-
    (   atom_length(Text, Length), max_line(Max), Length =< Max
    ->  text_words(Text, Words),
        line_parts(Words, Number, Tag, Body),
        items(Known0, Query, line(Number, Tag, Body, Text, At), Found)
    ;   Found = [line(none, untagged, unparsed, Text, At)]
    ),
    foldl(respelled_item, Found, Items, Known0, Known).

items(Known, Query, line(Number, Tag, Body, Text, At), Items) :-
    (   phrase(( string(Before), announced ), Body, Said),
        ( Before == [] ; last(Before, w('.', _, _)) )
    ->  (   free_answer(Known, Query, Said, Answer) -> true ; Answer = [] ),
        words_text(Before, Front),
        steps(Known, line(Number, Tag, Before, Front, At), Steps),
        append(Steps, [answer(Answer, answer_line(At, Text))], Items)
    ;   steps(Known, line(Number, Tag, Body, Text, At), Items)
    ).

announced -->
    ( key(Word), { memberchk(Word, [so, therefore, thus, hence]) }, ( key(',') | [] ) | [] ),
    ( key(the) | key(my) | [] ), ( key(final) | [] ), key(answer),
    ( key(is), ( key(:) | [] ) | key(:) | key(=) ), !.

steps(_, line(_, untagged, Body, _, _), []) :-
    \+ ( member(w(_, Form, _), Body), sub_atom(Form, 0, 1, _, First),
         char_type(First, prolog_identifier_continue) ),
    !.
steps(Known, line(Number, Tag, Body, Text, At), Steps) :-
    free_sentences(Known, Body, Read),
    findall((Role-Fact)-Own,
            (   member(Words-Claims, Read),
                (   Claims == [] -> Role-Fact = says-unparsed ; member(by(Role, Clause)-Fact, Claims) ),
                (   Claims = [_, _|_] -> words_text(Clause, Own)
                ;   Read = [_] -> Own = Text
                ;   words_text(Words, Own)
                )
            ),
            Said),
    (   append(Earlier, [Last], Said)
    ->  ( Tag == stated -> Shared = stated ; Shared = untagged ),
        maplist(step(none, Shared, At), Earlier, Front),
        step(Number, Tag, At, Last, Final),                     % the one that others cite
        append(Front, [Final], Steps)
    ;   Steps = [line(Number, untagged, unparsed, Text, At)]
    ).

step(Number, Tag, At, (Role-Fact)-Text, line(Number, Source, Fact, Text, At)) :-
    (   Tag = from(Cites, Form)
    ->  ( Form == facts -> Source = from([]) ; Source = from(Cites) )
    ;   Role == concludes
    ->  Source = from([])
    ;   Source = Tag
    ).

respelled_item(line(N, Source, Fact, Text, At), line(N, Source, Spelled, Text, At)) -->
    respelled_fact(Fact, Spelled).
respelled_item(answer(Answer, Line), answer(Spelled, Line)) -->
    respelled_fact(Answer, Spelled).

% With no answer line, a last step that fills the question answers it.
closing(Steps, Query, Fact, answer_line(At, Text)) :-
    last(Steps, line(_, Source, Fact, Text, At)),
    Source \== stated,
    Fact = [A, Relation, B],
    memberchk(Query, [[A, B], [A, Relation, ?], [?, Relation, B]]).
