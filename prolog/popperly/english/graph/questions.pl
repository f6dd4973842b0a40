:- module(popperly_free_questions,
          [ graph_query/2,              % +Asked, -Query
            graph_question/3,           % +Text, +Story, -Query
            graph_prompt/3,             % +Prompt, -Story, -Query
            free_answer/4               % +Known, +Query, +Words, -Answer
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics), [remainder//1, string//1]).
:- use_module(library(lists)).
:- use_module('../../rules/data_file').
:- use_module('../../rules/domain').
:- use_module(frames).
:- use_module(clauses).
:- use_module('../text').
:- use_module(texts).
:- use_module(things).
:- use_module('../words').

/** <module> Questions and answers, in a graph domain

A query is [A, B], or a fact with `?` for the thing that is asked for.
*/

%!  graph_query(+Asked, -Query) is det.
%   Asked may spell its relation in any way that a trace may.
graph_query(Asked, Query) :-
    maplist(tidy, Asked, Plain),
    (   Plain = [A, Name, B]
    ->  text_words(Name, Words),
        (   ( spelling(Relation, Name) ; relation_called(Words, Relation) )
        ->  Query = [A, Relation, B]
        ;   refuse("~w is not a relation of this domain", [Name])
        )
    ;   Query = Plain
    ).

tidy(Text, Tidy) :-
    plain_text(Text, Plain),
    normalize_space(atom(Tidy), Plain).

%!  graph_question(+Text, +Story, -Query) is semidet.
%   The last question of Text. Story, which may be '', helps to tell its names.
graph_question(Text, Story, Query) :-
    story_things(Story, Names),
    known_things(Names, [], Known),
    plain_text(Text, Plain),
    split_string(Plain, "\n", "", Lines),
    reverse(Lines, Backwards),
    member(Line, Backwards),
    text_words(Line, Words),
    ending(Words, Sentence),
    free_question(Known, Sentence, Query),
    !.

% A question may follow other sentences, or a label, and words may follow it.
ending(Words, Sentence) :-
    (   append(Front, [Mark|After], Words), Mark = w(?, _, _), \+ memberchk(w(?, _, _), After)
    ->  true
    ;   Front = Words
    ),
    append(Before, Sentence, Front),
    (   Before == [] -> true ; last(Before, w(Key, _, _)), memberchk(Key, ['.', :, !, ?]) ).

%!  graph_prompt(+Prompt, -Story, -Query) is det.
%   Story is '' where Prompt states no fact, and Query is [] where it asks for none.
graph_prompt(Prompt, Story, Query) :-
    (   story_things(Prompt, [_|_]) -> Story = Prompt ; Story = '' ),
    (   graph_question(Prompt, Story, Found) -> Query = Found ; Query = [] ).

free_question(Known, Sentence, Query) :-
    unstopped(Sentence, Words),
    length(Words, Length), Length =< 60,
    member(Way, [pair, noun, subject, object, loose]),
    findall(Found, phrase(question(Way, Known, Found), Words), All),
    sort(All, [Query]),
    !.

question(pair, Known, [A, B]) -->                       % How is Bo related to Al?
    key(how), literal(is), thing(Known, B), key(related), key(to), thing(Known, A).
question(noun, Known, [A, Relation, ?]) -->             % Which country is Warsaw in?
    ( preposition ; [] ), key(Which), { memberchk(Which, [which, what]) },
    string([Word|Words]), { relation_called([Word|Words], Relation) },
    auxiliary, string(Name), placed,
    { free_name(Known, Name, A, _), \+ ( last(Name, w(Key, _, _)), placing(Key) ) }.
question(subject, Known, Query) -->                     % Who reports to Bo? What is Al's team?
    asking, remainder(Rest),
    { Hole = w(xhole, 'Xhole', ' '),
      free_fact(Known, [Hole|Rest], Fact),
      with_hole(Fact, Query)
    }.
question(object, Known, Query) -->                      % Who does Al report to?
    inverted(Known, A, Said),
    { member(Verb, Said), verb_query(A, Verb, Query) }.
question(loose, Known, Query) -->                       % Where was Frida born?
    inverted(Known, A, Said),
    { member(Verb, Said),
      (   member(Key, [in, at]), append(Verb, [w(Key, Key, ' ')], Longer)
      ;   Verb = [Be, w(in, in, ' ')], Longer = [Be, w(located, located, ' '), w(in, in, ' ')]
      ),
      verb_query(A, Longer, Query)
    }.

asking --> key(Key), { memberchk(Key, [who, whom, what, where, when, which]) }.
asking --> key(Key), { memberchk(Key, [what, which]) }, [w(Noun, Noun, _)], \+ { auxiliary(Noun) }.

% Said lists what may stand between the two names of the statement.
inverted(Known, A, Said) -->
    ( [Fronted], { phrase(preposition, [Fronted]), Fronted = w(Key, _, _), End = [w(Key, Key, ' ')] }
    ; { End = [] }
    ),
    asking, [Auxiliary], { Auxiliary = w(Aux, _, _), auxiliary(Aux) },
    string(Name), [w(Stem, Stem, Gap)], remainder(Rest),
    { free_name(Known, Name, A, _),
      append(Rest, End, More),
      findall(Verb, finite(Auxiliary, w(Stem, Stem, Gap), More, Verb), Said)
    }.

finite(Be, Word, More, [Be, Word|More]) :-
    phrase(literal(is), [Be]).
finite(w(Do, _, _), w(Stem, _, _), More, [w(Form, Form, ' ')|More]) :-
    memberchk(Do, [do, does, did]),
    (   Stem == have
    ->  Form = has
    ;   member(Ending, ['', s, es, d, ed]), atom_concat(Stem, Ending, Form)
    ).

verb_query(A, Verb, Query) :-
    append([w(xname, 'Xname', ' ')|Verb], [w(xhole, 'Xhole', ' ')], Words),
    known_things(['Xname', 'Xhole'], [], Known),
    free_fact(Known, Words, Fact),
    select('Xname', Fact, A, Named),
    with_hole(Named, Query).

with_hole(['Xhole', Relation, B], [?, Relation, B]).
with_hole([A, Relation, 'Xhole'], [A, Relation, ?]).

thing(Known, Name) --> string(Words), { free_name(Known, Words, Name, _) }.

auxiliary --> key(Key), { auxiliary(Key) }.
auxiliary(Key) :- memberchk(Key, [is, was, are, were, do, does, did]).

placed --> ( key(Verb), { placing(Verb) } ; [] ), ( preposition ; [] ).
placing(Key) :- memberchk(Key, [located, situated, belong, lie, have, part]).

preposition --> key(Key), { memberchk(Key, [in, on, at, to, of, from, for, by, with]) }.

%!  free_answer(+Known, +Query, +Words, -Answer) is semidet.
%   What follows "Answer:" is a fact or a relation. A bare thing fills the query's fact.
free_answer(Known, Query, Sentence, Answer) :-
    unstopped(Sentence, Words),
    (   Query \= [_, _, _],
        relation_called(Words, Relation)
    ->  Answer = Relation
    ;   free_claims(Known, Words, Claims)
    ->  last(Claims, _-Answer)
    ;   Query = [_, _, _],
        free_name(Known, Words, Name, _),
        selectchk(?, Query, Name, Answer)
    ).
