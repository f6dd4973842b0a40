:- module(race_world, [thing/1, relation/3]).
:- use_module(popperly(dice)).

thing(Seconds) :-
    pick([10, 11, 12, 13, 14], Seconds).

relation(A, B, Word) :-
    compare(Order, B, A),
    memberchk(Order-Word, [(<)-ahead, (=)-level, (>)-behind]).
