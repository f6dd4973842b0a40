:- module(popperly_shelf,
          [ empty_shelf/1,              % +Shelf
            index_shelf/1,              % +Shelf
            save_shelf/2,               % +Shelf, +File
            restore_shelf/2,            % +Shelf, +File
            shelf_size/2,               % +Shelf, -Facts
            put_cell/7,                 % +Shelf, +Head, +Relation, +Value, +Text, +Sheet, +Line
            put_edge/8,                 % +Shelf, +Head, +Relation, +Value, +Text, +Sheet, +Line, +Source
            shelf_fact/5,               % +Shelf, ?Head, ?Relation, ?Value, -Place
            key_opening/2,              % +Key, -Opening
            seldom_collected/0
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).

/** <module> How a store's facts are kept

A _shelf_ is a module that holds the clauses of one store, so that a small store comes and goes
without touching a large one's indexes. Each look-up binds one argument, which is a hash where it
stands for two, so none takes longer in a larger store or for a thing with many facts.
*/

% Each with the arguments that it is looked up by.
kept(cell(_Head, _ValueHash, _Relation, _Value, _Text, _Sheet, _Line), [1, 2]).
kept(edge(_Head, _Value, _HeadHash, _ValueHash, _PairHash, _Relation, _Text, _Sheet, _Line, _Source), [1, 2, 3, 4, 5]).
kept(relation(_Relation, _Name, _Kind), []).
kept(column(_Relation, _Sheet, _Name), []).
kept(row(_Thing, _Sheet), [1]).
kept(class(_Class), []).
kept(records(_Sheet), []).                      % its rows are counted, and have no lines
kept(instance(_Thing, _Class), [1]).
kept(id(_Key, _Class, _Thing), [1]).
kept(named(_Key, _Thing), [1]).                 % one spelling for each name
kept(alias(_Key, _Sort, _Things), [1]).         % Sort is `whole`, or `part` for a first name or surname
kept(literal(_Key, _Text, _Value), [1]).        % a triple's number or date
kept(opening(_Opening, _LongestKey), [1]).

%!  empty_shelf(+Shelf) is det.
empty_shelf(Shelf) :-
    forall(kept(Head, _), retractall(Shelf:Head)).

%!  index_shelf(+Shelf) is det.
%   Prolog builds an index at its first use, which should not be in the first trace. Nor should the
%   stacks stay as large as loading left them, since each collection of atoms goes through them.
index_shelf(Shelf) :-
    seldom_collected, ( shelf_size(Shelf, Facts), Facts > 10_000 -> garbage_collect, trim_stacks ; true ),
    forall(( kept(Head, Arguments), member(At, Arguments) ), ( arg(At, Head, ''), ignore(Shelf:Head) )).

%!  seldom_collected is det.
%   Each collection of atoms looks at them all, so a large store needs them further apart.
seldom_collected :-
    statistics(atoms, Atoms),
    current_prolog_flag(agc_margin, Usual),
    Margin is max(Usual, Atoms),
    set_prolog_flag(agc_margin, Margin).

%!  shelf_size(+Shelf, -Facts) is det.
shelf_size(Shelf, Facts) :-
    predicate_property(Shelf:cell(_, _, _, _, _, _, _), number_of_clauses(Cells)),
    predicate_property(Shelf:edge(_, _, _, _, _, _, _, _, _, _), number_of_clauses(Edges)),
    Facts is Cells + Edges.

%!  save_shelf(+Shelf, +File) is det.
%!  restore_shelf(+Shelf, +File) is semidet.
%   File is for this version of Prolog alone. Restoring fails where it was cut short.
save_shelf(Shelf, File) :-
    setup_call_cleanup(
        open(File, write, Out, [type(binary)]),
        ( forall(( kept(Head, _), findnsols(5000, Head, Shelf:Head, Heads) ), fast_write(Out, Heads)),
          fast_write(Out, end)
        ),
        close(Out)).

restore_shelf(Shelf, File) :-
    empty_shelf(Shelf),
    setup_call_cleanup(open(File, read, In, [type(binary)]), restored(Shelf, In, Last), close(In)),
    Last == end,
    index_shelf(Shelf).

restored(Shelf, In, Last) :-
    repeat,
    fast_read(In, Term),
    (   is_list(Term)
    ->  forall(member(Head, Term), assertz(Shelf:Head)), seldom_collected, fail
    ;   !, Last = Term
    ).

%!  put_cell(+Shelf, +Head, +Relation, +Value, +Text, +Sheet, +Line) is det.
%!  put_edge(+Shelf, +Head, +Relation, +Value, +Text, +Sheet, +Line, +Source) is det.
%   Text is Value's Thing, or the number or the date as it was written.
put_cell(Shelf, Head, Relation, Value, Text, Sheet, Line) :-
    term_hash(Value-Relation, Hash),
    assertz(Shelf:cell(Head, Hash, Relation, Value, Text, Sheet, Line)).

put_edge(Shelf, Head, Relation, Value, Text, Sheet, Line, Source) :-
    term_hash(Head-Relation, From), term_hash(Value-Relation, To), term_hash(Head-Value, Pair),
    value_index(Value, Index),
    assertz(Shelf:edge(Head, Index, From, To, Pair, Relation, Text-Value, Sheet, Line, Source)).

% An index tells compounds apart by their functors only.
value_index(Value, Index) :-
    ( compound(Value) -> term_hash(Value, Index) ; Index = Value ).

%!  shelf_fact(+Shelf, ?Head, ?Relation, ?Value, -Place) is nondet.
%   Place is place(Kind, Sheet, Line, Source, Head, Relation, Text).
shelf_fact(Shelf, Head, Relation, Value, place(column, Sheet, Line, '', Head, Relation, Text)) :-
    (   nonvar(Head)
    ->  Shelf:cell(Head, _, R, V, Text, Sheet, Line)
    ;   ground(Value)
    ->  Shelf:relation(Relation, _, column),
        term_hash(Value-Relation, Hash),
        Shelf:cell(Head, Hash, R, V, Text, Sheet, Line)
    ;   \+ \+ Shelf:relation(Relation, _, column),
        R = Relation, Shelf:cell(Head, _, R, V, Text, Sheet, Line)
    ),
    R = Relation, V = Value.
shelf_fact(Shelf, Head, Relation, Value, place(edge, Sheet, Line, Source, Head, Relation, Text)) :-
    (   nonvar(Head)
    ->  (   ground(Value) -> term_hash(Head-Value, Pair)
        ;   nonvar(Relation) -> term_hash(Head-Relation, From)
        ;   H = Head
        )
    ;   ground(Value)
    ->  ( nonvar(Relation) -> term_hash(Value-Relation, To) ; value_index(Value, Index) )
    ;   \+ \+ Shelf:relation(Relation, _, edge), R = Relation
    ),
    Shelf:edge(H, Index, From, To, Pair, R, Text-V, Sheet, Line, Source),
    H = Head, R = Relation, V = Value.

%!  key_opening(+Key, -Opening) is det.
%   What a name's key and its first word's have in common, however words are parted.
key_opening(Key, Opening) :-
    string_concat(Key, " ", Closed),
    split_string(Closed, "", "etaoinsrlhdcumgpfbywvkxjqz0123456789", [Rest]),
    string_length(Closed, Whole), string_length(Rest, Left),
    Length is max(1, Whole - Left),
    sub_atom(Closed, 0, Length, _, Opening).
