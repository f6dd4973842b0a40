:- module(popperly_free_trace,
          [ graph_trace/3               % +Lines, +Options, -Reading
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics), [string//1]).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../lines').
:- use_module('../words').
:- use_module(clauses).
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
    numbered(Drafts, Steps),
    (   last(Answers, answer(Answer, Line))
    ->  Place = [Line]
    ;   closing(Steps, Query, Answer, Line)
    ->  Place = [Line]
    ;   Answer = [], Place = []
    ).

is_answer(answer(_, _)).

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
    findall(Claim-Sentence,
            (   member(Words-Claims, Read),
                ( Read = [_] -> Sentence = Text ; words_text(Words, Sentence) ),
                ( Claims == [] -> Claim = says-unparsed ; member(Claim, Claims) )
            ),
            Said),
    (   append(Earlier, [Last], Said)
    ->  ( Tag == stated -> Own = stated ; Own = untagged ),
        maplist(step(none, Own, At), Earlier, Front),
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
