:- module(popperly_rules,
          [ load_rules/1,               % +NameOrFile
            rules_source/1,             % -Source
            table_entries/2,            % +File, -Entries
            table_entry/2,              % +TermAtPlace, -Entry
            compose/3,                  % ?First, ?Second, ?Result
            composition/3,              % +First, +Second, -Results
            composition/4,              % +Gender, +First, +Second, -Results
            semantics/1,                % -Module
            remember/3                  % +Key, -Value, :Goal
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(data_file).
:- use_module(domain).

/** <module> The composition rules in use

A pair of relations maps to a set of results. The empty set means that the
rules say nothing about the pair.
*/

:- meta_predicate remember(+, -, 0).

%!  compose(?First, ?Second, ?Result) is nondet.
%   An entry of the rules in use: A's First's Second is A's Result. Under
%   `strict` it may be A's Result.

%!  rules_source(-Source) is semidet.
%   Source is table(File), or semantics(Module) under `strict`.
:- dynamic compose/3, rules_source/1, remembered/3.

% An entry that is asserted or retracted at the prompt counts at once.
:- prolog_listen(compose/3, forget_remembered, [name(popperly)]).

forget_remembered(_Action, _Clause) :-
    retractall(remembered(_,_,_)).

%!  load_rules(+NameOrFile) is det.
%   Use the domain's `learned` or `gold` table, its `strict` semantics, its
%   `default` rules, or the table in a file. A faulty table changes nothing.
load_rules(default) :-
    declared(default_rules(Name)),
    memberchk(Name, [learned, gold, strict]),
    !,
    load_rules(Name).
load_rules(strict) :-
    !,
    (   semantics(Module)
    ->  install(semantics(Module), [(compose(A, B, C) :- open_entry(A, B, C))])
    ;   refuse("this domain has no semantics.pl, so it has no strict rules", [])
    ).
load_rules(Spec) :-
    table_file(Spec, File),
    table_entries(File, Entries),
    install(table(File), Entries).

install(Source, Entries) :-
    retractall(compose(_,_,_)),
    retractall(remembered(_,_,_)),
    retractall(rules_source(_)),
    maplist(assertz, Entries),
    assertz(rules_source(Source)).

open_entry(First, Second, Result) :-
    word(First, _, _),
    word(Second, _, _),
    composition(First, Second, Results),
    member(Result, Results).

%!  semantics(-Module) is semidet.
%   The domain's semantics.pl, which says what its relations truly mean.
semantics(Module) :-
    domain_folder(Folder),
    remember(semantics(Folder), Found, findall(M, domain_module(semantics, M), Found)),
    Found = [Module].

%!  remember(+Key, -Value, :Goal) is det.
%   Value is what Goal bound it to, the first time that the ground Key was asked
%   for under the rules in use.
remember(Key, Value, Goal) :-
    term_hash(Key, Hash),
    (   remembered(Hash, Key, Known)
    ->  Value = Known
    ;   once(Goal),
        assertz(remembered(Hash, Key, Value))
    ).

table_file(default, File) :-
    !,
    domain_folder(Folder),
    (   member(Base, ['learned.pl', 'gold.pl']),
        directory_file_path(Folder, Base, File),
        exists_file(File)
    ->  true
    ;   refuse("~w has no rules yet: write a gold.pl, or make a learned.pl \c
                with `popperly learn`", [Folder])
    ).
table_file(Name, File) :-
    memberchk(Name, [learned, gold]),
    !,
    domain_folder(Folder),
    file_name_extension(Name, pl, Base),
    directory_file_path(Folder, Base, File),
    (   exists_file(File)
    ->  true
    ;   refuse("this domain has no ~w table (~w); `popperly learn` makes a learned one",
               [Name, File])
    ).
table_file(File, File).

%!  table_entries(+File, -Entries) is det.
%   Entries is the ordered set of the compose/3 facts of a rule table.
table_entries(File, Entries) :-
    data_terms(File, Terms),
    convlist(table_entry, Terms, Found),
    sort(Found, Entries),
    (   Entries == []
    ->  refuse("~w: holds no compose/3 fact", [File])
    ;   true
    ).

%!  table_entry(+TermAtPlace, -Entry) is semidet.
%   Fails on an annotation, and refuses what has no place in a table.
table_entry(compose(A, B, C)-Place, compose(First, Second, Result)) :-
    !,
    maplist(known_relation(Place), [A, B, C], [First, Second, Result]).
table_entry(Term-Place, _) :-
    \+ annotation(Term),
    refuse_at(Place, "a rule table holds only compose/3 facts and their origins, \c
                      not ~W", [Term, [quoted(true), max_depth(6)]]).

annotation(origin(_, _, _)).
annotation(format_version(1)).

known_relation(Place, Name, Word) :-
    (   relation_named(Name, Word)
    ->  true
    ;   refuse_at(Place, "~q is not a relation of this domain", [Name])
    ).

%!  composition(+First, +Second, -Results) is det.
%   Results is the ordered set of what A's First's Second may be to A. A
%   gender-free word stands for each of its gendered ones, and a gender-free
%   Second gives gender-free Results.
composition(First, Second, Results) :-
    composition(any, First, Second, Results).

%!  composition(+Gender, +First, +Second, -Results) is det.
%   As composition/3, where A has Gender. Only a semantics cares.
composition(Gender, First, Second, Results) :-
    remember(composition(Gender, First, Second), Known, composed(Gender, First, Second, Known)),
    Results = Known.

composed(Gender, First, Second, Results) :-
    (   rules_source(semantics(Module))
    ->  Module:composition(Gender, First, Second, Results)
    ;   findall(Result, result(First, Second, Result), Found),
        sort(Found, Results)
    ).

result(First, Second, Result) :-
    compose(A, B, C),
    agrees(A, First),
    agrees(B, Second),
    word(Second, _, Gender),
    (   Gender == any
    ->  word(C, Result, _)
    ;   gendered(C, Gender, Result)
    ).
