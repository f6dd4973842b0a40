:- module(popperly_learn_task,
          [ load_task/1,                % +Folder
            example/3,                  % ?Sign, ?Atom, ?Id
            note/1,                     % ?Term
            test_clause/2,              % +Clause, -Outcome
            program_errors/3,           % +Program, -Missed, -Wrong
            entailed/2                  % +Clause, -Atom
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(terms), [mapargs/3]).
:- use_module('../rules/data_file').

/** <module> A learning task, and the test of a hypothesis against it

This module knows no domain. A Clause is Head-Body, with Body a list of literals
over the task's background facts. A Program is a list of clauses.
*/

%!  example(?Sign, ?Atom, ?Id) is nondet.
%   Atom is a `pos` or `neg` example of the task.
example(pos, Atom, Id) :- positive(Atom, Id).
example(neg, Atom, Id) :- negative(Atom, Id).

%!  note(?Term) is nondet.
%   Term stands in exs.pl, and records where the examples came from.
:- dynamic note/1, positive/2, negative/2, background/1.

max_inferences(20_000_000).

%!  load_task(+Folder) is det.
%   Read a task's bk.pl and exs.pl as data, in place of the last task's.
load_task(Folder) :-
    maplist(retractall, [note(_), positive(_,_), negative(_,_), background(_)]),
    task_terms(Folder, 'bk.pl', Facts),
    task_terms(Folder, 'exs.pl', Terms),
    partition(is_meaning, Terms, Meanings, Examples),
    maplist(add_background(Meanings), Facts),
    foldl(add_example(Meanings), Examples, 0, _).

% stands_for(Constant, Term) lets a learner see a plain name in place of any term.
is_meaning(stands_for(_, _)-_).

meant(Meanings, Atom, Meant) :-
    (   compound(Atom) -> mapargs(meaning(Meanings), Atom, Meant) ; Meant = Atom ).

meaning(Meanings, Constant, Term) :-
    (   memberchk(stands_for(Constant, Found)-_, Meanings) -> Term = Found ; Term = Constant ).

task_terms(Folder, Name, Terms) :-
    directory_file_path(Folder, Name, File),
    data_terms(File, Terms).

add_background(Meanings, Term-Place) :-
    (   ( Term = (:- _) ; Term = (_ :- _) )
    ->  refuse_at(Place, "background knowledge holds only facts, not rules or directives", [])
    ;   meant(Meanings, Term, Fact),
        assertz(background(Fact))
    ).

add_example(Meanings, Written-Place, Id0, Id) :-
    Id is Id0 + 1,
    (   Written =.. [Sign, Atom], meant(Meanings, Atom, Meant)
    ->  Term =.. [Sign, Meant]
    ;   Term = Written
    ),
    (   stored(Term, Id, Fact)
    ->  assertz(Fact)
    ;   refuse_at(Place, "an example is pos(...) or neg(...), not ~W",
                  [Term, [quoted(true), max_depth(6)]])
    ).

stored(pos(Atom), Id, positive(Atom, Id)).
stored(neg(Atom), Id, negative(Atom, Id)).
stored(source(Name), _, note(source(Name))).
stored(weighed(Entry, support(Right, Wrong), Standing), _,
       note(weighed(Entry, support(Right, Wrong), Standing))) :-
    Entry = compose(_, _, _),
    maplist(integer, [Right, Wrong]).

%!  test_clause(+Clause, -Outcome) is det.
%   Outcome is `useless` where Clause covers no positive example, `too_general`
%   where it covers a negative one or leaves a variable of its head free, and
%   else covers(Ids) with the positive examples that it covers.
test_clause(Clause, Outcome) :-
    max_inferences(Max),
    call_with_inference_limit(outcome(Clause, Outcome), Max, Result),
    (   Result == inference_limit_exceeded
    ->  refuse("testing one clause took more than the limit of ~D inferences; \c
                narrow the task's bias", [Max])
    ;   true
    ).

outcome(Clause, Outcome) :-
    (   \+ covers(Clause, pos, _)
    ->  Outcome = useless
    ;   (   leaves_free(Clause)
        ;   \+ \+ covers(Clause, neg, _)
        )
    ->  Outcome = too_general
    ;   findall(Id, covers(Clause, pos, Id), Found),
        sort(Found, Ids),
        Outcome = covers(Ids)
    ).

covers(Clause, Sign, Id) :-
    entailed(Clause, Atom),
    example(Sign, Atom, Id).

leaves_free(Head-Body) :-
    term_variables(Body, Bound),
    term_variables(Bound-Head, All),
    All \== Bound.

%!  entailed(+Clause, -Atom) is nondet.
%   Atom follows from Clause and the background facts.
entailed(Head-Body, Head) :-
    maplist(background, Body).

%!  program_errors(+Program, -Missed, -Wrong) is det.
%   The positive examples that Program misses, and the negative ones it covers.
program_errors(Program, Missed, Wrong) :-
    findall(Atom, ( positive(Atom, _), \+ proves(Program, Atom) ), Missed),
    findall(Atom, ( negative(Atom, _), \+ \+ proves(Program, Atom) ), Wrong).

proves(Program, Atom) :-
    member(Clause, Program),
    entailed(Clause, Atom).
