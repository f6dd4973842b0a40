:- module(popperly_format,
          [ formatted_trace/3           % +Lines, +Names, -Reading
          ]).
:- use_module(lexicon).
:- use_module(names).
:- use_module(words).

/** <module> A trace in exactly the format that models are asked for

Such a trace needs no grammar, and is read several times as fast without it.
*/

%!  formatted_trace(+Lines, +Names, -Reading) is semidet.
%   As read_trace/3. Fails unless each person has one plain word for a name.
formatted_trace(Lines, Names, reading(Steps, Answer, Place)) :-
    once(template(Parts, Fact)),
    steps(Lines, Parts-Fact, Steps, Answer, Place, Mentioned, Names),
    sort(Mentioned, People),
    plain_cast(People, _).

steps([], _, [], [], [], People, People).
steps([At-Text|Lines], Template, Steps, Answer, Place, People, Rest) :-
    text_words(Text, Words),
    (   Words = [w(N, _, _), w('.', _, _), w('[', _, _)|Tagged]
    ->  integer(N),
        tag(Source, Tagged, [w(']', _, _)|Sentence]),
        copy_term(Template, Parts-Fact),
        parts(Parts, Sentence, [w('.', _, _)]),
        Fact = [A, _, B],
        Steps = [line(N, Source, Fact, Text, At)|Later],
        People = [A, B|Others],
        steps(Lines, Template, Later, Answer, Place, Others, Rest)
    ;   Words = [w(answer, _, _), w(:, _, _)|Said],
        listed_token(rel(Answer), Said, []),
        Lines-Steps = []-[],
        Place = [answer_line(At, Text)],
        People = Rest
    ).

tag(stated) --> [w(stated, _, _)], !.
tag(from([I, J])) -->
    [w(from, _, _), w(I, _, _), w(',', _, _), w(J, _, _)], { integer(I), integer(J), I \== J }.

parts([]) --> [].
parts([Part|Parts]) --> part(Part), parts(Parts).

part(who(Name)) --> !, [w(_, Name, _)].
part(how(Relation)) --> !, listed_token(rel(Relation)).
part(Key) --> [w(Key, _, _)].
