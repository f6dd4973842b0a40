:- module(popperly_standing,
          [ standing/4,                 % +Theory, +Premises, +Formula, -Standing
            rule_standing/4,            % +Theory, +Premises, +Fact, -Standing
            solution/4,                 % +Theory, +Premises, ?Fact, -Inferred
            standing_reason/2,          % +Standing, -Reason
            standing_premises/2,        % +Standing, -Facts
            surely_proved/1             % +Standing
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module(chain).
:- use_module(path).
:- use_module(proof).
:- use_module(reasoner).
:- autoload('solvers/entailment', [entailed/4, follows/4]).
:- autoload('solvers/laws', [likely/1]).
:- autoload('solvers/rivals', [rival/5]).
:- use_module(theory).

/** <module> How a claim stands, given some premises

A _formula_ is a fact, not(Formula) or either(Formulas). In a fact, a number of
the domain's levels may stand for the relation.

| standing               | the facts are                                   |
|------------------------|-------------------------------------------------|
| proved(Facts, Ground)  | the claim, in its most exact word               |
| refuted(Facts, Ground) | its rivals, of which one holds instead          |
| open(Facts, Ground)    | what may hold; none where the rules are silent  |

A Ground is by(Reason, Used): a term that explain.pl puts into words, and the
premises that it rests on.
*/

%!  standing(+Theory, +Premises, +Formula, -Standing) is det.
standing(Theory, Premises, not(Formula), Standing) :- !,
    standing(Theory, Premises, Formula, Own),
    once(opposite(Own, Theory, Formula, Standing)).
standing(Theory, Premises, either(Formulas), Standing) :- !,
    maplist(standing(Theory, Premises), Formulas, Each),
    any_of(Each, Standing).
standing(_, Premises, [A, Claimed, B], Standing) :-
    integer(Claimed),
    !,
    (   shortest_path(Premises, A, B, Path), foldl(climbed, Path, A-0, _-Level)
    ->  among([A, Claimed, B], [Level], by(follows([Level]), Path), Standing)
    ;   Standing = open([], by(underived, []))
    ).
standing(Theory, Premises, Fact, Standing) :-
    theory_solver(Theory, laws),
    !,
    once(lawful(Premises, Fact, Standing)).
standing(Around, Premises, Fact, Standing) :-
    supposing(Fact, Around, Theory),
    (   \+ measuring(Theory), rule_standing(Theory, Premises, Fact, Ruled) -> true ; true ),
    (   nonvar(Ruled), arg(1, Ruled, [_|_])
    ->  Standing = Ruled
    ;   derived(Theory, Premises, Fact, Found)
    ->  Standing = Found
    ;   nonvar(Ruled)
    ->  Standing = Ruled
    ;   measuring(Theory), Fact = [A, _, B], shortest_path(Premises, A, B, Used)
    ->  Standing = open([], by(follows([]), Used))
    ;   Standing = open([], by(underived, []))
    ).

% That someone is not an aunt may only mean that he is an uncle.
opposite(proved(Facts, Ground), Theory, Formula, open(Facts, Ground)) :-
    (   Ground = by(usually([_|_]), _)
    ;   ( Formula = either(Said) -> true ; Said = [Formula] ),
        member([_, Word, B], Said), once(word(Word, _, Class)), Class \== any,
        theory_class(Theory, B, any)
    ).
opposite(proved(Facts, Ground), _, _, refuted(Facts, Ground)).
opposite(refuted(Facts, Ground), _, _, proved(Facts, Ground)).
opposite(open(Facts, Ground), _, _, open(Facts, Ground)).

any_of(Standings, Standing) :-
    findall(Fact, ( member(Each, Standings), arg(1, Each, Facts), member(Fact, Facts) ), All),
    list_to_set(All, Truths),
    once(( member(Kind, [proved, open, refuted]), member(First, Standings), First =.. [Kind, _, Ground] )),
    Standing =.. [Kind, Truths, Ground].

climbed(Fact, From-Level0, To-Level) :-
    (   Fact = [From, Word, To] -> Sign = 1 ; Fact = [To, Word, From], Sign = -1 ),
    word_level(Word, Up),
    Level is Level0 + Sign * Up.

% That two things have one relation says nothing against another, and a graph lacks
% much that is true. So only a sure rival refutes.
lawful(Premises, Fact, proved([Fact], by(usually(Doubts), Used))) :-
    follows(Premises, Fact, Doubts, Proof),
    proof_premises(Proof, Used).
lawful(Premises, Fact, Standing) :-
    rival(Premises, Fact, Rule, Truth, Doubts),
    Ground = by(rival(Rule, Truth, Doubts), []),
    (   Doubts == [] -> Standing = refuted([Truth], Ground) ; Standing = open([Truth], Ground) ).
lawful(Premises, Fact, open([], by(unlikely(Doubts), []))) :-
    entailed(Premises, Fact, Doubts, _).
lawful(_, _, open([], by(unentailed, []))).

%!  rule_standing(+Theory, +Premises, +Fact, -Standing) is semidet.
%   By the one rule for two Premises. Fails where they form no chain between Fact's two things.
rule_standing(Theory, Premises, Fact, Standing) :-
    theory_solver(Theory, laws),
    !,
    once(lawful(Premises, Fact, Standing)).
rule_standing(Theory, Premises, Fact, Standing) :-
    Fact = [From, _, To],
    theory_classes(Theory, Classes),
    chain(From, To, Premises, Classes, [leg(First, _), leg(Second, _)]),
    (   unusual_world(Theory, _, _)
    ->  derived(Theory, Premises, Fact, Standing)
    ;   composed(Theory, From, First, Second, Results),
        among(Fact, Results, by(rule(First, Second, Results), Premises), Standing)
    ).

% Fails where nothing is derived.
derived(Theory, Premises, Fact, Standing) :-
    Fact = [A, Claimed, B],
    derivations(Theory, Premises, [A, B], Derivations),
    Derivations = [Likeliest|_],
    maplist(expected(Theory, Premises, B), Derivations, Results),
    (   member(derivation(_, Relation, Proof), Derivations), agrees(Claimed, Relation)
    ->  true
    ;   arg(3, Likeliest, Proof)
    ),
    (   Proof == none -> shortest_path(Premises, A, B, Used) ; proof_premises(Proof, Used) ),
    among(Fact, Results, by(follows(Results), Used), Standing).

% A class that only the semantics presumes accuses nobody.
expected(Theory, Premises, Thing, derivation(_, Relation, _), Expected) :-
    (   theory_class(Theory, Thing, any),
        \+ memberchk([_, Relation, Thing], Premises),
        word(Relation, Kind, _)
    ->  Expected = Kind
    ;   Expected = Relation
    ).

% The two things have one of the relations Results.
among([A, Claimed, B], Results, Ground, Standing) :-
    findall([A, Result, B], member(Result, Results), Facts),
    (   Results = [Only], Only \== other, agrees(Claimed, Only)
    ->  Standing = proved(Facts, Ground)
    ;   (   Results == []
        ;   member(Result, Results), ( agrees(Claimed, Result) ; loosely(Claimed, Result) )
        )
    ->  Standing = open(Facts, Ground)
    ;   Standing = refuted(Facts, Ground)
    ).

%!  solution(+Theory, +Premises, ?Fact, -Inferred) is nondet.
%   Fact follows from Premises, the surest first. Inferred is `false` for a premise itself.
solution(Theory, Premises, Fact, Inferred) :-
    (   theory_solver(Theory, laws)
    ->  entailed(Premises, Fact, Doubts, _),
        likely(Doubts)
    ;   Fact = [A, Claimed, B],
        people(Premises, Things),
        member(A, Things), member(B, Things), A \== B,
        derivations(Theory, Premises, [A, B], [derivation(_, Relation, _)]),
        Relation \== other,
        ( Claimed = Relation -> true ; once(word(Relation, Claimed, _)) )
    ),
    ( memberchk(Fact, Premises) -> Inferred = false ; Inferred = true ).

%!  standing_reason(+Standing, -Reason) is det.
standing_reason(Standing, Reason) :-
    arg(2, Standing, by(Reason, _)).

%!  standing_premises(+Standing, -Facts) is det.
standing_premises(Standing, Facts) :-
    arg(2, Standing, by(_, Facts)).

%!  surely_proved(+Standing) is semidet.
%   It is proved, and by no rule that is only usually true.
surely_proved(proved(_, by(Reason, _))) :-
    Reason \= usually([_|_]).
