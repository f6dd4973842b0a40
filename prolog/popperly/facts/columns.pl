:- module(popperly_columns,
          [ column_values/5,            % +Shelf, +Tables, +Table, +Column, -Pairs
            sheet_habits/2              % +Sheet, -Evidence
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../english/text').
:- use_module(cells).
:- use_module(headers).
:- use_module(keys).
:- use_module(layout).
:- use_module(things).

/** <module> Whether a column holds ids of rows, numbers and dates, or names

The whole column decides, so that 1007 is a manager in one and a salary in the next.
*/

%!  column_values(+Shelf, +Tables, +Table, +Column, -Pairs) is det.
%   Pairs has Text-Values for each text in the Column that is not blank. Tables are as put_rows/3
%   gives them.
column_values(Shelf, Tables, Table, At, Pairs) :-
    Table = things(_, _-Header, Rows, naming(_, Ids, _), _, _),
    arg(At, Header, Name),
    column_texts(Rows, At, Texts),
    (   memberchk(At, Ids), maplist(digits_only, Texts), quantities(Table, At, Texts, Read, [])
    ->  Pairs = Read
    ;   ( memberchk(At, Ids) -> Target = Table ; linked(Shelf, Tables, Table, Name, Texts, Target) )
    ->  id_space(Target, Space),
        maplist(id_values(Shelf, Space), Texts, Pairs)
    ;   holds_dates(Name), Texts \== [], maplist(packed_date(Table, At), Texts, Dates)
    ->  Pairs = Dates
    ;   ( ( holds_codes(Name) -> maplist(long_date, Texts) ; true ), quantities(Table, At, Texts, Read, Others) -> true ; Read = [], Others = Texts ),
        ( holds_several(Name) -> Count = several ; Count = one ),
        maplist(name_values(Shelf, Count), Others, Named),
        append(Read, Named, Pairs)
    ).

% Under "Last release", 2025-02-03 is no version.
long_date(Text) :- \+ sub_atom(Text, _, _, _, '.'), cell_readings(Text, _, [_-date(_, _, _)|_]).

column_texts(Rows, At, Texts) :-
    column_cells(Rows, At, Cells),
    sort(Cells, Distinct),
    exclude(blank_cell, Distinct, Texts).

% Ids. Mere numbers are ids only where the header says whose they are.

linked(Shelf, Tables, Table, Name, Texts, Target) :-
    sample(Texts, Sample),
    findall(Id, ( member(Text, Sample), parts(Text, ";|,", Ids), member(Id, Ids) ), Some),
    (   refers_to(Name, Whom), member(Target, [Table|Tables]), is_meant(Whom, Table, Target), Share = 0.5
    ;   member(Target, [Table|Tables]), telling_ids(Target),
        ( maplist(is_quantity, Some) -> Share = 1 ; Share = 0.5 )
    ),
    id_space(Target, Space),
    include(is_id(Shelf, Space), Some, Found),
    length(Found, Count), length(Some, All),
    Count > 0, Count >= Share * All,
    !.

is_meant(class(Class), _, things(_, _, _, naming(_, _, Own), _, _)) :- Class \== [], Class == Own.
is_meant(person, _, things(_, _, _, _, _, Traits)) :- memberchk(people, Traits).
is_meant(own, Table, Target) :- same_term(Table, Target).

sample(Texts, Sample) :-
    length(Texts, Count), Step is Count // 200 + 1,
    findall(Text, ( nth0(At, Texts, Text), At mod Step =:= 0 ), Sample).

is_id(Shelf, Space, Text) :-
    row_of_id(Shelf, Space, Text, _).

row_of_id(Shelf, Space, Text, Thing) :-
    ( pointless(Text, Id) -> true ; Id = Text ),
    name_key(Id, Key),
    Shelf:id(Key, In, Thing), In == Space,
    !.

id_values(Shelf, Space, Text, Text-Values) :-
    (   row_of_id(Shelf, Space, Text, Thing)
    ->  Values = [Thing]
    ;   parts(Text, ";|,", Ids),
        findall(Thing, ( member(Id, Ids), once(( row_of_id(Shelf, Space, Id, Thing) ; thing(Shelf, Id, Thing) )) ), Values)
    ).

% Names, and lists of them.

name_values(Shelf, Count, Text, Text-Values) :-
    (   holds_any(Text, ";|,"), \+ is_row(Shelf, Text),
        (   parts(Text, ";|", Names), Names = [_, _|_]
        ;   parts(Text, ",", Names), ( Count == several ; member(Name, Names), is_row(Shelf, Name) )
        ),
        \+ ( member(Name, Names), \+ is_row(Shelf, Name), split_string(Name, " ", "", [_, _, _, _, _|_]) )
    ->  maplist(thing(Shelf), Names, Things), list_to_set(Things, Values)
    ;   thing(Shelf, Text, Thing), Values = [Thing]
    ).

is_row(Shelf, Name) :-
    name_key(Name, Key), Shelf:named(Key, Thing), Shelf:row(Thing, _),
    !.

parts(Text, Separators, Parts) :-
    split_string(Text, Separators, " []'\"", Strings),
    findall(Part, ( member(String, Strings), String \== "", atom_string(Part, String) ), Parts).

% Numbers and dates: most of the column's texts, in one currency, and none a code such as 007.

quantities(Table, At, Texts, Pairs, Others) :-
    readings(Texts, Read, Others),
    length(Read, Many), length(Others, Few), Many >= Few,
    \+ ( member(Other, Others), digits_only(Other) ),
    findall(Unit, ( member(read(_, Unit, _), Read), Unit \== '' ), Found), sort(Found, Units), \+ Units = [_, _|_],
    (   member(read(_, _, [_, _]), Read)
    ->  evidence(Table, Read, Units, Evidence)
    ;   Evidence = []
    ),
    maplist(quantity(Table, At, Evidence), Read, Pairs).

readings([], [], []).
readings([Text|Texts], Read, Others) :-
    (   cell_readings(Text, Unit, Readings)
    ->  Read = [read(Text, Unit, Readings)|More], readings(Texts, More, Others)
    ;   Others = [Text|More], readings(Texts, Read, More)
    ).

% What the user says, then the column, its currency, the rest of the table, and the kind of file.
evidence(things(Sheet, _, _, _, _, Traits), Read, Units, [Said, Own, Currency, Near|Habits]) :-
    sheet_habits(Sheet, [Said|Habits]),
    findall(Way, member(read(_, _, [Way-_]), Read), Ways), sort(Ways, Own),
    ( memberchk(Units, [['$'], ['\u00a3']]) -> Currency = [decimal_point] ; Currency = [] ),
    memberchk(shown(Near), Traits).

%!  sheet_habits(+Sheet, -Evidence) is det.
%   For chosen_reading/3. Where the decimal mark is a comma, CSV has another separator.
sheet_habits(sheet(_, _, Options), [Options, Usual]) :-
    (   ( memberchk(separator=(;), Options) ; memberchk(separator='\t', Options), \+ memberchk(pasted, Options) )
    ->  Usual = []
    ;   Usual = [decimal_point]
    ).

quantity(Table, At, Evidence, read(Text, _, Readings), Text-[Value]) :-
    (   chosen_reading(Readings, Evidence, Value)
    ->  true
    ;   pairs_keys(Readings, Ways), refuse_cell(Table, At, Text, Ways)
    ).

% 20210304. A spreadsheet's 44259 counts days from one of two starts.
packed_date(Table, At, Text, Text-[Date]) :-
    digits_only(Text),
    (   atom_chars(Text, [A, B, C, D, E, F, G, H])
    ->  atom_chars(Usual, [A, B, C, D, -, E, F, -, G, H]), cell_readings(Usual, _, [_-Date])
    ;   atom_length(Text, 5), refuse_cell(Table, At, Text, serial)
    ).

refuse_cell(things(Sheet, _-Header, Rows, _, _, _), At, Text, Why) :-
    once(( member(Line-Cells, Rows), arg(At, Cells, Text) )),
    arg(At, Header, Name),
    doubt(Why, Doubt),
    refuse_row(Sheet, Line, "~w under \"~w\" ~w", [Text, Name, Doubt]).

doubt(serial, "is a spreadsheet's count of days; format the column as dates, and save it again").
doubt([], "has a year of two digits; save the dates with all four").
doubt([day_first, _], "may have its day or its month first; say which, with :day-first or :month-first after the file's name").
doubt([decimal_point, _], "may have decimals or thousands; name the decimal mark, with :decimal-point or :decimal-comma \c
                           after the file's name").
