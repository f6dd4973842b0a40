:- module(popperly_chain,
          [ chain/5,                    % +From, +To, +Premises, +Genders, -Legs
            leg/5                       % +Fact, +From, ?To, +Genders, -Leg
          ]).
:- use_module('../rules/domain').
:- use_module(gender).

/** <module> Direction normalisation

A fact [A, R, B] reads "B is A's R". A _leg_ is a fact turned to run the way a
chain goes: leg(Relation, Written), where Written is the word that the fact
used. The two differ where the fact needed inverting.
*/

%!  chain(+From, +To, +Premises, +Genders, -Legs) is semidet.
%   Two Premises, in either order, lead from From through a third person to To.
chain(From, To, [Premise1, Premise2], Genders, [Leg1, Leg2]) :-
    From \== To,
    (   First = Premise1, Second = Premise2
    ;   First = Premise2, Second = Premise1
    ),
    leg(First, From, Middle, Genders, Leg1),
    Middle \== From,
    Middle \== To,
    leg(Second, Middle, To, Genders, Leg2),
    !.

%!  leg(+Fact, +From, ?To, +Genders, -Leg) is semidet.
%   Fact says how To is related to From.
leg([A, Written, B], From, To, Genders, leg(Relation, Written)) :-
    (   A == From
    ->  To = B,
        gender(Genders, B, Gender),
        gendered(Written, Gender, Relation)
    ;   B == From,
        To = A,
        gender(Genders, A, Gender),
        inverted(Written, Gender, Relation)
    ).
