:- module(popperly_row_names,
          [ table_naming/4              % +Sheet, +HeaderRow, +Rows, -Naming
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(cells).
:- use_module(headers).
:- use_module(keys).
:- use_module(layout).

/** <module> Which columns of a table name its rows
*/

%!  table_naming(+Sheet, +HeaderRow, +Rows, -Naming) is det.
%   Naming is naming(Names, Ids, Class): the columns that make up a row's name, which are none
%   where it has only an id, and those that hold its ids. It is `pairs` for a table of two
%   columns that has several rows for a thing.
table_naming(Sheet, Line-Header, Rows, Naming) :-
    Sheet = sheet(_, Title, Options),
    findall(column(At, Role, Class),
            ( arg(At, Header, Cell), ( Cell == '' -> At == 1, column_cells(Rows, 1, [Top|_]), Top \== '' ; true ),
              header_role(Cell, Role), header_class(Cell, Class)
            ),
            Written),
    title_class(Title, Titled), id_first(Written, Titled, Rows, Columns),
    (   Columns = [column(First, id(Kind), _)|_], Kind \== [], distinct_cells(Rows, First)
    ->  (   ( akin(Kind, Titled) ; Titled \== [], member(column(Next, Role, Titled), Columns), Role \= id(_), distinct_cells(Rows, Next), \+ quantities(Rows, Next) ) -> Expected = Titled
        ;   Columns = [_, column(Next, name(Own), _)|_], distinct_cells(Rows, Next), ( Titled \== [], holds_people(Titled), holds_people(Own) ; referred_to(Columns, Rows, Next) ) -> Expected = Own
        ;   memberchk(Kind, [entity, record, row, ref, reference, unique, internal]), Columns = [_, column(Next, name(Own), _)|_], distinct_cells(Rows, Next) -> Expected = Own
        ;   Expected = Kind
        )
    ;   Expected = Titled
    ),
    (   memberchk(key=Wanted, Options)
    ->  (   arg(At, Header, Cell), relation_key(Cell, Key), relation_key(Wanted, Key)
        ->  Names = [At]
        ;   refuse_row(Sheet, Line, "no column is named \"~w\"", [Wanted])
        )
    ;   once(names(Columns, Expected, Rows, Names))
    ->  true
    ;   Columns = [column(1, other, _), column(2, _, _)], \+ quantities(Rows, 1)
    ->  Names = pairs
    ;   refuse_row(Sheet, Line, "no column names the rows: none is headed Name or ID, and the first \c
                                 repeats itself; choose one, with :key=COLUMN after the file's name", [])
    ),
    (   Names == pairs
    ->  Naming = pairs
    ;   row_class(Columns, Names, Expected, Class),
        findall(At, ( member(Column, Columns), own_id(Columns, Names, Class, Column, At), distinct_cells(Rows, At) ), Ids),
        Naming = naming(Names, Ids, Class)
    ).

% "Order ID" may stand anywhere, if the title says that the rows are orders or nothing else can name them.
id_first(Written, Titled, Rows, Columns) :-
    findall(column(At, id(Kind), Own), ( member(column(At, id(Kind), Own), Written), Kind \== [], distinct_cells(Rows, At) ), Ids),
    (   ( member(Id, Ids), arg(3, Id, Kind), akin(Kind, Titled) ; Ids = [Id], \+ names(Written, Titled, Rows, _), Written = [_, _, _|_] )
    ->  selectchk(Id, Written, Others), Columns = [Id|Others]
    ;   Columns = Written
    ).

% Another column has only such names as stand in this one, though in other rows.
referred_to(Columns, Rows, At) :-
    column_cells(Rows, At, Names), sort(Names, Known), member(column(Other, _, _), Columns), Other \== At,
    column_cells(Rows, Other, Cells), Cells \== Names, sort(Cells, Distinct), exclude(blank_cell, Distinct, Filled), Filled \== [], ord_subset(Filled, Known),
    !.

% The preferences, in order.
names(Columns, _, _, [At]) :- memberchk(column(At, name([]), _), Columns).
names(Columns, Class, Rows, [At]) :-                            % Employee ID, Employee name
    member(column(At, Role, Own), Columns), akin(Own, Class), \+ quantities(Rows, At),
    ( Role = name(_) ; Role == other, ( Columns = [column(_, id(_), _)|_] ; distinct_cells(Rows, At) ) ).
names(Columns, _, _, [First, Last]) :-
    memberchk(column(First, first, _), Columns), memberchk(column(Last, last, _), Columns).
names([column(_, id(Class), _)|Columns], _, Rows, [At]) :-      % Book ID, Title
    memberchk(column(At, title, _), Columns), \+ people_table(Class, []), distinct_cells(Rows, At).
names([column(At, id(Class), _)|_], _, Rows, []) :-             % Order ID, Customer name
    Class \== [], distinct_cells(Rows, At).
names(Columns, _, Rows, [At]) :-                                % #, Package, Licence
    ( Columns = [column(Id, id([]), _), column(At, _, _)|_], ( quantities(Rows, Id) -> true ; referred_to(Columns, Rows, At) ) ; Columns = [column(At, _, _)|_] ),
    \+ quantities(Rows, At), distinct_cells(Rows, At).
names(Columns, _, Rows, [At]) :-
    member(column(At, name(_), _), Columns), ( At == 1 ; distinct_cells(Rows, At) ).
names([column(At, _, _)|_], _, Rows, []) :-                     % Year, Revenue
    distinct_cells(Rows, At).

row_class(Columns, Names, Expected, Class) :-
    (   ( Names = [At] -> true ; Names == [], Columns = [column(At, _, _)|_] ),
        memberchk(column(At, _, Own), Columns), Own \== [], \+ ( Expected \== [], sub_atom(Expected, 0, _, _, Own) )
    ->  Class = Own
    ;   Class = Expected
    ).

own_id([column(At, _, _)|_], [], _, column(At, _, _), At) :- !.
own_id([column(At, id(_), _)|_], Names, [], column(At, _, _), At) :-    % Ear Tag, Name
    \+ memberchk(At, Names),
    !.
own_id(_, Names, Class, column(At, Role, _), At) :-
    \+ memberchk(At, Names),
    ( Role == login -> true ; Role = id(Own), ( Own == [] -> true ; akin(Own, Class) ) ).

% "emp" and "employee", or "staff" and "employee".
akin(One, Other) :-
    One \== [], Other \== [],
    (   One == Other
    ;   atom_concat(One, Rest, Other), \+ sub_atom(Rest, _, _, _, '_')
    ;   people_table(One, []), people_table(Other, [])
    ),
    !.

distinct_cells(Rows, Column) :-
    column_cells(Rows, Column, Cells),
    sort(Cells, Distinct),
    Distinct \= [''|_],
    same_length(Cells, Distinct).

quantities(Rows, Column) :-
    forall(( member(_-Cells, Rows), arg(Column, Cells, Cell) ), ( blank_cell(Cell) ; is_quantity(Cell) )).
