:- module(popperly_things,
          [ thing/3,                    % +Shelf, +Name, -Thing
            id_thing/3,                 % +Shelf, +Id, -Thing
            put_rows/3,                 % +Shelf, +Table, -Things
            put_instance/3,             % +Shelf, +Thing, +Class
            put_aliases/2,              % +Shelf, +Tables
            id_space/2,                 % +Things, -Space
            telling_ids/1               % +Things
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module('../english/common').
:- use_module('../english/text').
:- use_module(cells).
:- use_module(headers).
:- use_module(keys).
:- use_module(layout).
:- use_module(shelf).

/** <module> A thing for each row, and all that it may be called
*/

longest_name(200).

%!  thing(+Shelf, +Name, -Thing) is det.
%   A thing keeps the spelling that it had first.
thing(Shelf, Name, Thing) :-
    name_key(Name, Key),
    ( Shelf:named(Key, Known) -> Thing = Known ; assertz(Shelf:named(Key, Name)), Thing = Name ).

%!  id_thing(+Shelf, +Id, -Thing) is semidet.
%   One row, and no other, has Id.
id_thing(Shelf, Id, Thing) :-
    \+ \+ Shelf:id(_, _, _),
    name_key(Id, Key),
    findall(Row, Shelf:id(Key, _, Row), Rows),
    sort(Rows, [Thing]).

%!  put_instance(+Shelf, +Thing, +Class) is det.
put_instance(_, _, []) :- !.
put_instance(Shelf, Thing, Class) :-
    ( Shelf:class(Class) -> true ; assertz(Shelf:class(Class)) ),
    ( Shelf:instance(Thing, Its), Its == Class -> true ; assertz(Shelf:instance(Thing, Class)) ).

%!  put_rows(+Shelf, +Table, -Things) is semidet.
%   Things is things(Sheet, HeaderRow, Rows, Naming, ThingOfEachRow, Traits), where Traits may
%   hold `people` and `telling`, and has shown(Ways) for its numbers and dates.
%   Rows of one name are told apart by their ids or their lines, and
%   a name in two tables is one thing, unless its ids differ.
put_rows(Shelf, table(Sheet, Top-Header, Rows, Naming), Table) :-
    Naming = naming(Names, Ids, Class),
    Table = things(Sheet, Top-Header, Rows, Naming, Things, Traits),
    findall(Trait, trait(Header, Rows, Naming, Trait), Traits),
    id_space(Table, Space),
    maplist(row_name(Table), Rows, Called),
    pairs_keys(Called, Keys), msort(Keys, Sorted),
    findall(Key-shared, nextto(Key, Key, Sorted), Twice), sort(Twice, Once), dict_pairs(Shared, keys, Once),
    maplist(row_thing(Shelf, Space, Names, Ids, Shared), Rows, Called, Things),
    Sheet = sheet(File, _, _),
    forall(member(Thing, Things), ( assertz(Shelf:row(Thing, File)), put_instance(Shelf, Thing, Class) )),
    forall(( titled(Sheet, Header, Class, Other), member(Thing, Things) ), put_instance(Shelf, Thing, Other)).

% In "apartments.csv", what stands under "Unit" is an apartment too. In "prices.csv" it is no price.
titled(sheet(_, Title, _), Header, Class, Other) :-
    title_class(Title, Other), Other \== Class,
    \+ ( arg(_, Header, Cell), header_words(Cell, Words), member(Word, Words), header_class(Word, Other) ).

trait(Header, _, naming(_, _, Class), people) :-
    Header =.. [_|Headers],
    ( Class == [] -> true ; people_table(Class, Headers) -> true ; holds_people(Class) ).
trait(Header, Rows, _, shown(Ways)) :-
    findall(Row, limit(200, member(Row, Rows)), Opening),
    findall(Text,
            ( arg(At, Header, Name), \+ holds_codes(Name),
              column_cells(Opening, At, Cells), exclude(blank_cell, Cells, Texts), maplist(is_quantity, Texts),
              member(Text, Texts), \+ digits_only(Text)
            ),
            Quantities),
    shown_ways(Quantities, Ways).
trait(_, Rows, naming(_, [At|_], _), telling) :-
    column_cells(Rows, At, Ids),
    (   maplist(plain_integer, Ids, Numbers)
    ->  min_list(Numbers, Least), max_list(Numbers, Most), Least >= 100, Most < 2 * Least
    ;   true
    ).

plain_integer(Text, Number) :- digits_only(Text), cell_readings(Text, _, [_-Number]).

%!  telling_ids(+Things) is semidet.
%   An id of these rows is unlikely to be a mere number, as 1007 among 1001 to 1020 is, and 7 is not.
telling_ids(things(_, _, _, _, _, Traits)) :-
    memberchk(telling, Traits).

%!  id_space(+Things, -Space) is det.
%   Tables of one class share their ids.
id_space(things(sheet(File, _, _), _, _, naming(_, _, Class), _, _), Space) :-
    ( Class == [] -> Space = File ; Space = Class ).

row_name(things(Sheet, _-Header, _, naming(Names, Ids, Class), _, _), Line-Cells, Key-Name) :-
    (   findall(Part, ( member(At, Names), arg(At, Cells, Part), Part \== '' ), Parts), Parts \== []
    ->  atomic_list_concat(Parts, ' ', Name)
    ;   Ids = [At|_]
    ->  arg(At, Cells, Id),
        (   digits_only(Id)
        ->  ( Class == [] -> Word = row ; replaced('_', ' ', Class, Word) ), atomic_list_concat([Word, Id], ' ', Name)
        ;   Name = Id
        )
    ;   Names = [At|_], arg(At, Header, Column),
        refuse_row(Sheet, Line, "the row has nothing under \"~w\", which names the rows", [Column])
    ),
    name_key(Name, Key).

row_thing(Shelf, Space, Names, Ids, Shared, Line-Cells, Key-Name, Thing) :-
    findall(Its, ( member(At, Ids), arg(At, Cells, Id), name_key(Id, Its) ), IdKeys),
    (   IdKeys = [First|_], Shelf:id(First, In, Known), In == Space,
        ( Names == [] ; Shelf:named(Key, Known) ; told_apart(Name, Cells, Ids, Line, Known) )
    ->  Thing = Known
    ;   (   get_dict(Key, Shared, _)
        ;   IdKeys \== [], Shelf:named(Key, Namesake), has_other_id(Shelf, Space, Namesake)
        )
    ->  told_apart(Name, Cells, Ids, Line, Longer), thing(Shelf, Longer, Thing)
    ;   Shelf:named(Key, Known)
    ->  Thing = Known
    ;   Thing = Name, assertz(Shelf:named(Key, Name))
    ),
    forall(( member(IdKey, IdKeys), \+ ( Shelf:id(IdKey, Where, Whose), Where-Whose == Space-Thing ) ),
           assertz(Shelf:id(IdKey, Space, Thing))).

has_other_id(Shelf, Space, Thing) :-
    Shelf:id(_, In, Thing), In == Space.

told_apart(Name, Cells, Ids, Line, Longer) :-
    (   Ids = [At|_]
    ->  arg(At, Cells, Id), format(atom(Longer), "~w (~w)", [Name, Id])
    ;   format(atom(Longer), "~w (line ~d)", [Name, Line])
    ).

%!  put_aliases(+Shelf, +Tables) is det.
%   The last step: what else rows are called, and the words that a name may open with.
put_aliases(Shelf, Tables) :-
    findall(Key-Sort-Thing, ( member(Table, Tables), ( alias(Table, Sort, Key, Thing) ; value_alias(Shelf, Table, Sort, Key, Thing) ) ), Found),
    sort(Found, Sorted),
    group_pairs_by_key(Sorted, Groups),
    forall(member(Key-Sort-Things, Groups), assertz(Shelf:alias(Key, Sort, Things))),
    longest_name(Longest),
    setup_call_cleanup(
        trie_new(Lengths),
        ( forall(( ( Shelf:named(Key, _) ; Shelf:alias(Key, _, _) ),
                   atom_length(Key, Length), Length =< Longest, key_opening(Key, Opening),
                   \+ ( trie_lookup(Lengths, Opening, Known), Known >= Length )
                 ),
                 trie_update(Lengths, Opening, Length)),
          forall(trie_gen(Lengths, Opening, Length), assertz(Shelf:opening(Opening, Length)))
        ),
        trie_destroy(Lengths)).

alias(Table, Sort, Key, Thing) :-
    Table = things(_, _, Rows, naming(Names, Ids, _), Things, Traits),
    pairs_keys_values(Pairs, Rows, Things),
    member(Row-Thing, Pairs),
    (   Row = _-Cells, member(At, Ids), arg(At, Cells, Id),
        ( memberchk(telling, Traits) -> true ; \+ digits_only(Id) ),
        Sort = whole, name_key(Id, Key)
    ;   Names \== [], row_name(Table, Row, Own-Name),
        (   Name \== Thing, Sort = whole, Key = Own
        ;   unaccented(Own, Key), Key \== Own, Sort = whole
        ;   memberchk(people, Traits), personal(Own, Name, Sort, Key)
        )
    ).

% Whoever stands under "Assignee" has a first name too, though no row.
value_alias(Shelf, things(_, _-Header, Rows, naming(Names, _, _), _, _), Sort, Key, Thing) :-
    arg(At, Header, Column), \+ memberchk(At, Names), holds_people(Column),
    column_cells(Rows, At, Cells), sort(Cells, Distinct), member(Name, Distinct),
    name_key(Name, Own), Shelf:named(Own, Thing), \+ Shelf:row(Thing, _), personal(Own, Name, Sort, Key).

% "Aisha Khan", "Dr. Aisha B. Khan" or "Khan, Aisha"
personal(Key, Name, Sort, Alias) :-
    sub_atom(Name, 0, 1, _, Initial), char_type(Initial, prolog_var_start),
    \+ holds_any(Key, "0123456789&/:("),
    ( atomic_list_concat([Surname, Given], ', ', Key) -> atomic_list_concat([Given, Surname], ' ', Usual) ; Usual = Key ),
    split_string(Usual, " ", ".,", Strings), maplist(atom_string, All, Strings),
    exclude(honorific, All, Words), Words = [First, _|More], \+ More = [_, _, _|_],
    \+ ( member(Word, Words), place_word(Word) ),
    last(Words, Last),
    (   atomic_list_concat([First, Last], ' ', Short), member(Alias, [Usual, Short]), Alias \== Key, Sort = whole
    ;   member(Alias, [First, Last]), \+ atom_length(Alias, 1), \+ common_word(Alias), Sort = part
    ).

honorific(Word) :- abbreviation(Word) ; name_suffix(Word).
