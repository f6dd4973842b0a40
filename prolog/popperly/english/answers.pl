:- module(popperly_answers,
          [ final_answer/6,             % +Happenings, +Query, +Offered, -Rest, -Answer, -Place
            closing_answer/4            % +Steps, +Query, ?Answer, ?Place
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).

/** <module> Which of a trace's answers is its last word

An Answer is a relation, a fact, or [] where there is none. Place is
[answer_line(At, Text)], or [].
*/

%!  final_answer(+Happenings, +Query, +Offered, -Rest, -Answer, -Place) is det.
%   Answer and Place stay unbound where no answer is announced, or it was taken
%   back. Rest is Happenings without the answers, nor the step that is only one.
final_answer(Happenings, Query, Offered, Rest, Answer, Place) :-
    reverse(Happenings, Backwards),
    (   last_given(Backwards, [], Before, answer(Given, Line), After),
        \+ memberchk(cue(retracts), After),
        meant(Given, After, Query, Offered, Answer, Later)
    ->  Place = [Line],
        reverse(Before, Earlier),
        append(Earlier, Later, All)
    ;   All = Happenings
    ),
    exclude(is_answer, All, Rest).

is_answer(answer(_, _)).

% A word on a line of its own, or a reply, is the answer only where no step follows.
last_given([Happening|Earlier], Later, Before, Given, After) :-
    (   Happening = answer(Said, Line),
        (   ( Said = bare(Answer) ; Said = replied(Answer) )
        ->  \+ memberchk(line(_, _, _, _, _), Later)
        ;   Answer = Said
        )
    ->  Before = Earlier, Given = answer(Answer, Line), After = Later
    ;   last_given(Earlier, [Happening|Later], Before, Given, After)
    ).

meant(word(Relation), After, _, _, Relation, After).
meant(choice(Choice), After, Query, Offered, Answer, After) :-
    (   memberchk(Choice-Found, Offered)
    ->  Answer = Found
    ;   member(line(_, _, Answer, _, _), After), about(Query, Answer)
    ->  true
    ;   Answer = []
    ).
meant(claim, After, Query, _, Fact, Later) :-
    append(Front, [Line|Back], After),
    Line = line(_, _, Fact, _, _),
    about(Query, Fact),
    !,
    append(Front, Back, Later).

about(Query, [A, _, B]) :-
    (   Query == [] -> true ; Query == [A, B] -> true ; Query == [B, A] ).

%!  closing_answer(+Steps, +Query, ?Answer, ?Place) is det.
%   Where Answer is unbound, it is what one of the last steps says of the two in question.
closing_answer(Steps, Query, Answer, Place) :-
    (   nonvar(Answer)
    ->  true
    ;   reverse(Steps, Backwards),
        once(( nth1(Distance, Backwards, line(_, Source, Fact, Text, At)), about(Query, Fact) )),
        Source \== stated,
        ( Query == [] -> Distance == 1, Source == from([]) ; Distance =< 6 )
    ->  Answer = Fact, Place = [answer_line(At, Text)]
    ;   Answer = [], Place = []
    ).
