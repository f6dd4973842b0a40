:- module(popperly_path,
          [ shortest_path/4,            % +Facts, +From, +To, -Path
            people/2,                   % +Facts, -People
            groups/2,                   % +Facts, -Groups
            other_end/3,                % +Fact, ?Person, ?Other
            path_answer/5               % +Order, +Facts, +Classes, +Query, -Relation
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(chain).
:- use_module('../rules/rules').

/** <module> The exogenous baseline: one breadth-first path, composed by the table
*/

%!  shortest_path(+Facts, +From, +To, -Path) is semidet.
%   Path is a shortest list of Facts that leads from From to To, each fact taken
%   in either direction. Of equally short ones, earlier facts win.
shortest_path(Facts, From, To, Path) :-
    From \== To,
    breadth_first([From-[]|Tail], Tail, Facts, To, Backwards),
    reverse(Backwards, Path).

breadth_first(Queue, Tail, Facts, To, Path) :-
    Queue \== Tail,
    Queue = [Person-SoFar|Rest],
    (   Person == To
    ->  Path = SoFar
    ;   visit(Facts, Person, SoFar, Tail, NewTail, Unused),
        breadth_first(Rest, NewTail, Unused, To, Path)
    ).

visit([], _, _, Tail, Tail, []).
visit([Fact|Facts], Person, SoFar, Tail0, Tail, Unused) :-
    (   other_end(Fact, Person, Next)
    ->  Tail0 = [Next-[Fact|SoFar]|Tail1], Unused = Unused1
    ;   Tail0 = Tail1, Unused = [Fact|Unused1]
    ),
    visit(Facts, Person, SoFar, Tail1, Tail, Unused1).

%!  people(+Facts, -People) is det.
%   The ordered set of those whom Facts are about.
people(Facts, People) :-
    mentioned(Facts, Names),
    sort(Names, People).

mentioned([], []).
mentioned([[A, _, B]|Facts], [A, B|Names]) :-
    mentioned(Facts, Names).

%!  groups(+Facts, -Groups) is det.
%   The sets of people whom Facts link.
groups(Facts, Groups) :-
    foldl(link, Facts, [], Groups).

link([A, _, B], Groups, [Group|Apart]) :-
    sort([A, B], Pair),
    partition(ord_intersect(Pair), Groups, Touched, Apart),
    ord_union([Pair|Touched], Group).

%!  other_end(+Fact, ?Person, ?Other) is nondet.
%   Fact is about Person and Other.
other_end([Person, _, Next], Person, Next).
other_end([Next, _, Person], Person, Next).

%!  path_answer(+Order, +Facts, +Classes, +Query, -Relation) is semidet.
%   Relation is what the table makes of the shortest path for Query, composed in
%   `any` bracketing or strictly `left_to_right`. Where bracketings disagree,
%   the one that leans most to the left wins. A semantics takes the path whole.
path_answer(Order, Facts, Classes, [From, To], Relation) :-
    shortest_path(Facts, From, To, Path),
    (   Order == any,
        rules_source(semantics(Module))
    ->  Module:relations(Path, Classes, [From, To], [Relation|_])
    ;   foldl(relation_along(Classes), Path, Relations, From, _),
        composed(Order, Relations, [Relation|_])
    ).

relation_along(Classes, Fact, Relation, From, To) :-
    leg(Fact, From, To, Classes, leg(Relation, _)).

composed(left_to_right, [First|Relations], Results) :-
    foldl(extend, Relations, [First], Results).
composed(any, Relations, Results) :-
    foldl(add_column, Relations, [], [Column|_]),
    last(Column, Results).

extend(Second, Firsts, Results) :-
    products([Firsts], [[Second]], Results).

% A chart, as in CYK parsing. Each column lists the results of the stretches
% that end at one relation, shortest first; the latest column stands first.
add_column(Relation, Columns, [Column|Columns]) :-
    foldl(add_cell(Columns), Columns, [[Relation]], Column).

add_cell(Columns, _, Rights, Column) :-
    length(Rights, Length),
    left_parts(Columns, Length, Lefts),
    products(Lefts, Rights, Cell),
    append(Rights, [Cell], Column).

left_parts(_, 0, []) :- !.
left_parts([Column|Columns], Length, [Left|Lefts]) :-
    nth1(Length, Column, Left),
    Shorter is Length - 1,
    left_parts(Columns, Shorter, Lefts).

products(Lefts, Rights, Results) :-
    findall(Result, product(Lefts, Rights, Result), Found),
    list_to_set(Found, Results).

product([Left|_], [Right|_], Result) :-
    member(First, Left),
    member(Second, Right),
    composition(First, Second, Results),
    member(Result, Results).
product([_|Lefts], [_|Rights], Result) :-
    product(Lefts, Rights, Result).
