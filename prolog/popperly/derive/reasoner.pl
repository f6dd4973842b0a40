:- module(popperly_reasoner,
          [ derivations/4,              % +Facts, +Genders, +Query, -Derivations
            proved/6,                   % +Facts, +Genders, +Query, +All, +Derivation, -Proof
            possible_world/2            % +Facts, +Genders
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(closure).
:- use_module('../rules/domain').
:- use_module(network).
:- use_module('../rules/rules').

/** <module> What follows from a set of facts, under the rules in use

A table is closed over the facts, or narrows them where it is set-valued. Under `strict` the domain's semantics.pl
decides, through its relations/4 and consistent/2.
*/

%!  derivations(+Facts, +Genders, +Query, -Derivations) is det.
%   Derivations lists derivation(Size, Relation, Proof) for each relation that
%   is left open for Query, shortest proof first. Proof may be `none`.
derivations(Facts, Genders, Query, Derivations) :-
    (   rules_source(semantics(Module))
    ->  Module:relations(Facts, Genders, Query, Words),
        findall(derivation(0, Word, none), member(Word, Words), Derivations)
    ;   set_valued
    ->  narrowed(Facts, Genders, Query, Derivations)
    ;   closure(Facts, Genders, Query, Derivations)
    ).

%!  proved(+Facts, +Genders, +Query, +All, +Derivation, -Proof) is semidet.
%   The proof of Derivation, one of All. What follows only from the facts as a
%   whole is a single step from those of them that it needs. Fails for a relation
%   that is merely possible.
proved(Facts, Genders, Query, All, derivation(_, Relation, Given), Proof) :-
    (   Given \== none
    ->  Proof = Given
    ;   All = [_],
        Relation \== other,
        (   closure(Facts, Genders, Query, Derivations),
            member(derivation(_, Found, Proof), Derivations),
            agrees(Found, Relation)
        ->  true
        ;   Query = [From, To],
            derivations(Facts, Genders, Query, All),
            foldl(spare(Genders, Query, All), Facts, Facts, Needed),
            findall(premise(Fact), member(Fact, Needed), Premises),
            Proof = derived([From, Relation, To], Premises)
        )
    ).

spare(Genders, Query, Derivations, Fact, Facts, Needed) :-
    (   selectchk(Fact, Facts, Fewer),
        derivations(Fewer, Genders, Query, Derivations)
    ->  Needed = Fewer
    ;   Needed = Facts
    ).

%!  possible_world(+Facts, +Genders) is semidet.
%   Nothing in the domain's semantics rules Facts out. In a domain without any,
%   the table leaves each pair a relation.
possible_world(Facts, Genders) :-
    (   semantics(Module)
    ->  Module:consistent(Facts, Genders)
    ;   path_consistent(Facts)
    ).
