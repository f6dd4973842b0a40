:- module(popperly_reasoner,
          [ derivations/4,              % +Facts, +Genders, +Query, -Derivations
            derivations/5,              % +Background, +Facts, +Genders, +Query, -Derivations
            plain_derivations/4,        % +Facts, +Genders, +Query, -Derivations
            proved/6,                   % +Facts, +Genders, +Query, +All, +Derivation, -Proof
            possible_world/2,           % +Facts, +Genders
            usual_world/2               % +Facts, +Genders
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(background).
:- use_module(backing).
:- use_module(closure).
:- use_module('../rules/domain').
:- use_module(limit).
:- autoload('../graph/entailment', [entailed/4]).
:- autoload('../graph/laws', [likely/1]).
:- use_module(network).
:- use_module('../rules/rules').

/** <module> What follows from a set of facts, under the rules in use

A table is closed over the facts, or narrows them where it is set-valued. Under
`strict` the domain's semantics.pl decides, and under `auto` it backs the table up.
What cannot be decided within a limit throws limit(Text).
*/

%!  derivations(+Facts, +Genders, +Query, -Derivations) is det.
%!  derivations(+Background, +Facts, +Genders, +Query, -Derivations) is det.
%   Derivations lists derivation(Size, Relation, Proof) for each relation that
%   is left open for Query, shortest proof first. Proof may be `none`.
%   Background is what else is known of an unusual world; see background.pl.
derivations(Facts, Genders, Query, Derivations) :-
    background(Facts, [], Background),
    derivations(Background, Facts, Genders, Query, Derivations).

derivations(Background, Facts, Genders, Query, Derivations) :-
    (   unusually(Background, Facts, Genders, Query, Found)
    ->  Derivations = Found
    ;   backing(Module)
    ->  catch(plain_derivations(Facts, Genders, Query, Tabled), limit(_), Tabled = []),
        backed(Module, Facts, Genders, Query, Tabled, Derivations)
    ;   plain_derivations(Facts, Genders, Query, Derivations)
    ).

%!  plain_derivations(+Facts, +Genders, +Query, -Derivations) is det.
%   As derivations/4, with nothing behind a table. The paper's methods use this.
plain_derivations(Facts, Genders, Query, Derivations) :-
    (   declared(graph)
    ->  Query = [A, B],
        findall(derivation(0, Relation, Proof),
                ( entailed(Facts, [A, Relation, B], Doubts, Proof), likely(Doubts) ),
                Derivations)
    ;   rules_source(semantics(Module))
    ->  Module:relations(Facts, Genders, Query, Words),
        findall(derivation(0, Word, none), member(Word, Words), Derivations)
    ;   set_valued
    ->  within_limit(narrowed(Facts, Genders, Query, Derivations))
    ;   within_limit(closure(Facts, Genders, Query, Derivations))
    ).

% About a second's work, and several times what the hardest story of 100 hops takes.
within_limit(Goal) :-
    within_limit(10_000_000, 'applying the rules', Goal).

%!  proved(+Facts, +Genders, +Query, +All, +Derivation, -Proof) is semidet.
%   The proof of Derivation, one of All. What follows only from the facts as a
%   whole is a single step from those of them that it needs. Fails for a relation
%   that is merely possible.
proved(Facts, Genders, Query, All, derivation(_, Relation, Given), Proof) :-
    (   Given \== none
    ->  Proof = Given
    ;   All = [_],
        Relation \== other,
        (   catch(within_limit(closure(Facts, Genders, Query, Derivations)), limit(_), fail),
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
%   the table leaves each pair a relation. A bare table holds only in a usual world.
possible_world(Facts, Genders) :-
    (   declared(graph)
    ->  true
    ;   exceptions(Module)
    ->  Module:consistent(Facts, Genders)
    ;   semantics(Module)
    ->  exclude(unusual_fact, Facts, Usual),
        usually(Module, Usual, Genders)
    ;   within_limit(path_consistent(Facts))
    ).

%!  usual_world(+Facts, +Genders) is semidet.
%   As possible_world/2, in a world that needs no exception, such as a remarriage.
usual_world(Facts, Genders) :-
    (   semantics(Module)
    ->  usually(Module, Facts, Genders)
    ;   possible_world(Facts, Genders)
    ).
