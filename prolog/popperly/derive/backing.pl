:- module(popperly_backing,
          [ backed/6,                   % +Module, +Facts, +Genders, +Query, +Tabled, -Derivations
            backed_composition/4,       % +Gender, +First, +Second, -Results
            usually/3,                  % +Module, +Facts, +Genders
            in_truth/5,                 % +Facts, +Genders, +Query, +Derivations, -Meant
            among/2,                    % +Derivations, +Derivation
            meant/5                     % +Module, +Facts, +Genders, +Query, -Derivations
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module('../rules/rules').
:- use_module(chain).
:- use_module(gender).
:- use_module(path).
:- use_module(proof).

/** <module> The `auto` rules: the table where it speaks, the semantics where it is silent

An entry is _hasty_ if it names one of several things that may be true: a son's
uncle is a brother, or else a brother-in-law. Where the facts as a whole rule out what
was derived through one, the semantics decides. But if the table got there along the
shortest path, or the truth has no word, the table's word stays open beside it.
*/

%!  backed(+Module, +Facts, +Genders, +Query, +Tabled, -Derivations) is det.
%   Derivations are those of the table, Tabled, with the semantics in Module behind them.
backed(Module, Facts, Genders, Query, Tabled, Derivations) :-
    exclude(hasty(Module), Tabled, Sure),
    (   Sure \== []
    ->  Derivations = Sure
    ;   include(allowed(Module, Facts, Query), Tabled, Allowed),
        Allowed \== []
    ->  Derivations = Allowed
    ;   \+ silenced(Facts, Query),
        meant(Module, Facts, Genders, Query, Meant),
        Meant \== []
    ->  (   member(Direct, Tabled),
            ( Meant = [derivation(_, other, _)] ; along_the_path(Facts, Query, Direct) )
        ->  arg(1, Direct, Size),
            maplist(sized(Size), Meant, Rivals),
            Derivations = [Direct|Rivals]
        ;   Derivations = Meant
        )
    ;   Derivations = Tabled
    ).

allowed(Module, Facts, [From, To], derivation(_, Relation, _)) :-
    once(word(Relation, Kind, _)),
    known_genders(Facts, [], Genders),
    usually(Module, [[From, Kind, To]|Facts], Genders).

%!  usually(+Module, +Facts, +Genders) is semidet.
%   Facts can hold with no exception, such as a remarriage.
usually(Module, Facts, Genders) :-
    (   current_predicate(Module:usual/2)
    ->  Module:usual(Facts, Genders)
    ;   Module:consistent(Facts, Genders)
    ).

along_the_path(Facts, [From, To], derivation(_, _, Proof)) :-
    shortest_path(Facts, From, To, Path),
    people(Path, People),
    proof_premises(Proof, Premises),
    people(Premises, People).

sized(Size, derivation(_, Relation, Proof), derivation(Size, Relation, Proof)).

%!  in_truth(+Facts, +Genders, +Query, +Derivations, -Meant) is semidet.
%   Some of Derivations are hasty, and Meant is what the semantics leaves open.
in_truth(Facts, Genders, Query, Derivations, Meant) :-
    backing(Module),
    include(hasty(Module), Derivations, [_|_]),
    meant(Module, Facts, Genders, Query, Meant).

hasty(Module, derivation(_, _, Proof)) :-
    hasty_proof(Module, Proof).

hasty_proof(Module, derived([From, Result, To], Proofs)) :-
    (   Proofs = [One, Other],
        arg(1, One, Premise1),
        arg(1, Other, Premise2),
        chain(From, To, [Premise1, Premise2], [], [leg(First, _), leg(Second, _)]),
        meant_composition(Module, any, First, Second, Results),
        Results = [_, _|_],
        member(Possible, Results),
        agrees(Result, Possible)
    ;   member(Proof, Proofs),
        hasty_proof(Module, Proof)
    ),
    !.

%!  among(+Derivations, +Derivation) is semidet.
%   One of Derivations agrees with Derivation.
among(Derivations, derivation(_, Relation, _)) :-
    member(derivation(_, Other, _), Derivations),
    agrees(Relation, Other),
    !.

% Whoever takes a rule out at the prompt wants to see what rested on it.
silenced(Facts, [From, To]) :-
    withdrawn(First, Second),
    shortest_path(Facts, From, To, Path),
    nextto(One, Other, Path),
    permutation([One, Other], [Premise1, Premise2]),
    other_end(Premise1, Start, Middle),
    other_end(Premise2, Middle, End),
    chain(Start, End, [Premise1, Premise2], [], [leg(Relation1, _), leg(Relation2, _)]),
    agrees(First, Relation1),
    agrees(Second, Relation2).

%!  backed_composition(+Gender, +First, +Second, -Results) is det.
%   As composition/4, with the semantics behind a table that is silent.
backed_composition(Gender, First, Second, Results) :-
    composition(Gender, First, Second, Tabled),
    (   Tabled == [],
        backing(Module),
        \+ ( withdrawn(A, B), agrees(A, First), agrees(B, Second) )
    ->  meant_composition(Module, Gender, First, Second, Results)
    ;   Results = Tabled
    ).

% As in a table, a gender-free Second gives gender-free Results.
meant_composition(Module, Gender, First, Second, Results) :-
    remember(meant(Gender, First, Second), Results,
             ( Module:composition(Gender, First, Second, Words),
               maplist(as_specific(Second), Words, Results)
             )).

as_specific(Second, Word, Result) :-
    (   word(Second, _, any),
        word(Word, Kind, _)
    ->  Result = Kind
    ;   Result = Word
    ).

%!  meant(+Module, +Facts, +Genders, +Query, -Derivations) is det.
%   What the semantics leaves open. Genders may be presumed, so they only choose words.
meant(Module, Facts, Genders, [From, To], Derivations) :-
    known_genders(Facts, [], Known),
    Module:relations(Facts, Known, [From, To], Words),
    gender(Genders, To, Gender),
    maplist(worded(Gender), Words, Derivations).

worded(Gender, Word, derivation(0, Specific, none)) :-
    (   Gender \== any,
        word(Word, Kind, _)
    ->  gendered(Kind, Gender, Specific)
    ;   Specific = Word
    ).
