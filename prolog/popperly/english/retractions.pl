:- module(popperly_retractions,
          [ retractions/2               % +Happenings, -Kept
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/domain').

/** <module> The slips that a writer takes back

After "wait, no" or "actually", a step is taken back where one of the next says
otherwise of its two people. Failing that, "wait, no" takes back the step before it,
unless a question stands between.
*/

%!  retractions(+Happenings, -Kept) is det.
%   Happenings are line/5, cue(Kind), `pause` and others. Kept has no cue or pause.
retractions(Happenings, Kept) :-
    walk(Happenings, [], Backwards),
    reverse(Backwards, All),
    exclude(passing, All, Kept).

passing(pause).
passing(cue(_)).

walk([], Past, Past).
walk([Happening|Later], Past0, Past) :-
    (   Happening = cue(Kind), reach(Kind, Back, Ahead)
    ->  window(Ahead, Later, Next, _),
        window(Back, Past0, Near, Far),
        (   maplist(corrected(Next), Near, Revised), Revised \== Near
        ->  true
        ;   Kind == retracts, just_before(2, Near, Next, Revised)
        ->  true
        ;   Revised = Near
        ),
        append(Revised, Far, Past1)
    ;   Past1 = [Happening|Past0]
    ),
    walk(Later, Past1, Past).

% In steps and sentences.
reach(retracts, 24, 16).
reach(reconsiders, 6, 6).

window(Size, List, Front, Back) :-
    (   length(Front, Size), append(Front, Back, List) -> true ; Front = List, Back = [] ).

corrected(Next, Happening, Revised) :-
    (   Happening = line(_, _, Fact, _, _), Fact = [_, _, _],
        once(( member(line(_, _, Claim, _, _), Next), same_people(Fact, Claim) )),
        \+ same_fact(Fact, Claim)
    ->  retracted(Happening, Revised)
    ;   Revised = Happening
    ).

same_people([A, _, B], [C, _, D]) :-
    ( A-B == C-D ; A-B == D-C ).
same_people(Fact, claim(not, [Denied])) :-
    same_fact(Fact, Denied).

same_fact([A, Relation, B], [C, Other, D]) :-
    (   A-B == C-D
    ->  agrees(Relation, Other)
    ;   A-B == D-C, inverted(Other, any, Inverse), agrees(Relation, Inverse)
    ).

just_before(Room, [Happening|Near], Next, [Revised|Rest]) :-
    (   Happening = line(_, _, Claim, _, _)
    ->  \+ ( member(line(_, _, Again, _, _), Next), same_fact(Claim, Again) ),
        retracted(Happening, Revised), Rest = Near
    ;   Happening \== cue(asks),
        ( Happening == pause -> succ(Left, Room) ; Left = Room ),
        Revised = Happening,
        just_before(Left, Near, Next, Rest)
    ).

retracted(line(N, Source, Claim, Text, At), line(N, Source, claim(retracted, Facts), Text, At)) :-
    (   Claim = claim(_, Facts) -> true ; Claim == unparsed -> Facts = [] ; Facts = [Claim] ).
