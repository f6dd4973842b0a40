:- module(popperly_literal_trace,
          [ literal_trace/4             % +Lines, +Names, +Story, -Reading
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(lexicon).
:- use_module(lines).
:- use_module(literal).
:- use_module(sentences).
:- use_module(slots).
:- use_module(text).
:- use_module(words).

/** <module> A trace as the paper's methods read it

Every line is a step, read or not, since the model is shown them all again. Only
an answer line gives the answer. An item is item(At, Text, Number, Source, Body),
where Source is `answer` for an answer line.
*/

%!  literal_trace(+Lines, +Names, +Story, -Reading) is det.
%   Lines are those of text_lines/3, and Reading is as for read_trace/3.
literal_trace(Lines, Names, Story, reading(Steps, Answer, Place)) :-
    known_names(Names, Known),
    with_reasons(Lines, Whole),
    foldl(items, Whole, Items, []),
    joined(Items, Joined),
    partition(is_answer, Joined, Answers, Others),
    foldl(drafts(Known), Others, Drafts, []),
    empty_assoc(Unseen),
    foldl(spelled(Story), Drafts, Spelled, Unseen, Seen),
    (   last(Answers, item(At, Text, _, _, Body)),
        answer(Known, Body, Said)
    ->  Place = [answer_line(At, Text)],
        spelled(Story, line(_, _, Said, _, _), line(_, _, Given, _, _), Seen, _),
        ( Given == unparsed -> Answer = [] ; Answer = Given )
    ;   Answer = [], Place = []
    ),
    under_headings(Spelled, Headed),
    numbered(Headed, Steps).

is_answer(item(_, _, _, answer, _)).

with_reasons([], []).
with_reasons([At-Text|Lines], Whole) :-
    (   Lines = [_-Next|Rest],
        sub_atom(Text, _, 1, 0, '.'),
        ( sub_atom(Next, 0, _, _, 'This is because ') ; sub_atom(Next, 0, _, _, 'That is because ') ),
        atom_length(Text, Length), Length < 2000
    ->  atomic_list_concat([Text, Next], ' ', Both),
        with_reasons([At-Both|Rest], Whole)
    ;   replaced('. This is because ', ' because ', Text, Half),
        replaced('. That is because ', ' because ', Half, Plain),
        Whole = [At-Plain|More],
        with_reasons(Lines, More)
    ).

items(At-Text) -->
    (   { atom_length(Text, Length), Length > 20_000 }
    ->  [item(At, Text, none, untagged, [w(-, -, ' ')])]
    ;   { answer_parts(Text, Parts) }, foldl(item(At), Parts)
    ).

% An answer may begin within a line.
answer_parts(Text, Parts) :-
    (   atomic_list_concat([Before, Tagged], '<answer>', Text),
        atomic_list_concat([Inside, After], '</answer>', Tagged)
    ->  atomic_list_concat(['Answer: ', Inside, After], Answer),
        trimmed(Before, Front), Parts = [Front, Answer]
    ;   split_string(Text, "", "$", [Bare]), sub_string(Bare, 0, _, _, "\\boxed{")
    ->  atom_concat('Answer: ', Text, Answer), Parts = [Answer]
    ;   sub_atom_icasechk(Text, _, answer),
        ( sub_atom(Text, Stop, 2, Left, '. ') ; sub_atom(Text, Stop, 2, Left, '! ') ),
        succ(Last, Stop), sub_atom(Text, Last, 1, _, Letter), char_type(Letter, csymf),
        Width is min(Left, 30), Start is Stop + 2, sub_atom(Text, Start, Width, _, Opening),
        text_words(Opening, Words),
        phrase(( ( key(so), key(the) | key(the) | [] ), ( key(final) | [] ), key(answer) ), Words, _)
    ->  succ(Stop, End), sub_atom(Text, 0, End, _, Front), sub_atom(Text, _, Left, 0, Back),
        answer_parts(Back, Others), Parts = [Front|Others]
    ;   Parts = [Text]
    ).

item(At, Text) -->
    { text_words(Text, Words) },
    (   { once(( member(w(_, Form, _), Words), sub_atom(Form, 0, 1, _, First),
                 char_type(First, prolog_identifier_continue) )),
          \+ ( sub_atom(Text, 0, _, _, '```'), Words = [_] )
        }
    ->  { line_parts(Words, Number, Tag, Bracketed), unbracketed(Bracketed, Body) },
        (   { answer_opening(Body, Rest) }
        ->  [item(At, Text, Number, answer, Rest)]
        ;   { Tag = from(Cites, _) }
        ->  [item(At, Text, Number, from(Cites), Body)]
        ;   [item(At, Text, Number, Tag, Body)]
        )
    ;   []
    ).

answer_opening -->
    ( key(Word), { memberchk(Word, [so, therefore, thus, hence]) }, ( key(',') | [] ) | [] ),
    ( key(the) | key(my) | [] ), ( key(final) | [] ), key(answer),
    ( key(:) | key(=) | key(-) | key(is), ( key(:) | [] ) | \+ [_] ).

% A question, a bare "Step 3:" or a bare "Answer:" goes with the line that completes it.
joined([], []).
joined([Item|Items], [Whole|Joined]) :-
    (   Item = item(At, Text, Number, Source, Body),
        ( Body == [] ; question(_, Body, []) ),
        Items = [item(_, More, none, Own, Rest)|Later],
        \+ last(Rest, w(?, _, _)),
        ( Source == answer ; Own \== answer ; memberchk(item(_, _, _, answer, _), Later) )
    ->  atomic_list_concat([Text, More], ' ', Both),
        append(Body, Rest, Words),
        ( Source == untagged, Own \== answer -> Kept = Own ; Kept = Source ),
        Whole = item(At, Both, Number, Kept, Words),
        joined(Later, Joined)
    ;   Whole = Item,
        joined(Items, Joined)
    ).

question([Word|Words]) -->
    ( key(Label), { memberchk(Label, [q, question]) }, ( key(N), { integer(N) } | [] ), key(:)
    | key(Label), { atom(Label), sub_atom(Label, 0, 1, _, q), atom_length(Label, 2) }, key(:)
    | []
    ),
    [Word], { Word = w(Key, _, _), memberchk(Key, [how, what, who]) }, to_question_mark(Words), !.

to_question_mark([]) --> key(?), !.
to_question_mark([Word|Words]) --> [Word], to_question_mark(Words).

drafts(Known, item(At, Text, Number, Source, Whole)) -->
    (   { question(Asked, Whole, Body) }
    ->  { reply(Known, Asked, Body, Replied) -> Fact = Replied ; Fact = unparsed },
        (   { Fact == unparsed, Body \== [], Source == untagged }
        ->  prose(Known, Body, Number, Text, At)
        ;   [line(Number, Source, Fact, Text, At)]
        )
    ;   { Source == untagged }
    ->  prose(Known, Whole, Number, Text, At)
    ;   { literal_fact(Known, Whole, Fact) }, [line(Number, Source, Fact, Text, At)]
    ).

% Of a numbered line's several facts, the last is the one that others cite.
prose(Known, Body, Number, Text, At) -->
    { ( Body == [] -> Sentences = [[]] ; sentences(Body, Sentences) ),
      maplist(literal_clauses(Known), Sentences, Nested),
      append(Nested, Clauses),
      once(append(Before, [Last], Clauses)),
      ( Before == [] -> Own = Text ; true )
    },
    foldl(draft(none, At, _), Before), draft(Number, At, Own, Last).

draft(Number, At, Given, clause(Words, Fact, Role)) -->
    { ( var(Given) -> words_text(Words, Text) ; Text = Given ),
      ( Role == concludes -> Source = from([]) ; Source = untagged )
    },
    [line(Number, Source, Fact, Text, At)].

reply(Known, Asked, Body, Fact) :-
    answer(Known, Body, Said),
    (   Said = [_|_]
    ->  Fact = Said
    ;   once(phrase(asking(Known, A, B), Asked)), Fact = [A, Said, B]
    ).

asking(Known, A, B) -->
    key(how), key(is), slot_name(Known, B), key(related), key(to), slot_name(Known, A).
asking(Known, A, B) -->
    key(what), key(is), slot_name(Known, B), key(to), slot_name(Known, A).

answer(Known, Whole, Answer) :-
    ( question(_, Whole, Reply) -> true ; Reply = Whole ),
    once(phrase(( ( key(a) | key(answer) ), key(:) | [] ), Reply, Given)),
    once(( append(Words, End, Given), phrase(ruled_out, End) )),
    (   answer_in(Known, Words, Answer)
    ->  true
    ;   sentences(Words, [First|_]), \+ doubtful(First),
        once(( append(Head, Rest, Words), after_answer(Rest, _) )),
        answer_in(Known, Head, Answer)
    ).

ruled_out -->
    ( key(',') | [] ), ( key('(') | [] ), key(not), ( key(a) | key(an) | key(the) | [] ), [_],
    ( key(')') | [] ), ( key('.') | [] ).
ruled_out --> [].

after_answer --> key(Mark), { memberchk(Mark, ['.', !, ;, '(', -]) }.
after_answer --> ( key(',') | [] ), ( key(because) | key(since) | key(as) ).

answer_in(Known, Words, Answer) :-
    (   literal_fact(Known, Words, Fact), Fact \== unparsed
    ->  Answer = Fact
    ;   listed_token(rel(Word), Words, Rest), maplist(decoration, Rest)       % a label may be "<"
    ->  Answer = Word
    ;   exclude(decoration, Words, Bare),
        once(phrase(( ( key(Word), { memberchk(Word, [the, a, an, his, her, their]) } | [] ),
                      slot_relation(Answer) ), Bare))
    ).

decoration(w(Key, _, _)) :-
    memberchk(Key, [\, boxed, text, '{', '}', $, '"', <, >, '.', !, '\'']).

% The first spelling of a name is kept. "Reportedly Ann" is no new person, where Ann is in the story.
spelled(Story, line(N, Source, Written, Text, At), line(N, Source, Fact, Text, At), Seen0, Seen) :-
    (   Written = [A0, Relation, B0]
    ->  (   foldl(spelling(Story), [A0, B0], [A, B], Seen0, Seen)
        ->  Fact = [A, Relation, B]
        ;   Fact = unparsed, Seen = Seen0
        )
    ;   Fact = Written, Seen = Seen0
    ).

spelling(Story, Written, Name, Seen0, Seen) :-
    case_folded(Written, Key),
    (   get_assoc(Key, Seen0, Name)
    ->  Seen = Seen0
    ;   \+ ( text_keys(Written, [First, Second|Rest]),
             sub_atom(Written, _, _, _, ' '),
             story_keys(Story, Keys),
             mentions(Keys, [Second|Rest]), \+ mentions(Keys, [First, Second|Rest]) ),
        Name = Written,
        put_assoc(Key, Seen0, Name, Seen)
    ).

story_keys(Story, Keys) :-
    text_words(Story, Words),
    unbracketed(Words, Bare),
    maplist(arg(1), Bare, Keys).

mentions(Keys, Name) :-
    append(Name, _, Start),
    once(append(_, Start, Keys)).

% After "Step 1: Find the father", it is the next line that others cite as step 1.
under_headings([], []).
under_headings([Draft|Drafts], [Kept|Lines]) :-
    (   Draft = line(N, untagged, unparsed, Text, At), N \== none,
        Drafts = [line(none, Source, [A, R, B], Next, Later)|Rest]
    ->  Kept = line(none, untagged, unparsed, Text, At),
        under_headings([line(N, Source, [A, R, B], Next, Later)|Rest], Lines)
    ;   Kept = Draft,
        under_headings(Drafts, Lines)
    ).
