:- module(popperly_table_faults,
          [ table_fault/3               % +File, -Place, -Message
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(data_file).
:- use_module(domain).
:- use_module(rules).

/** <module> Entries that no true table of the domain in use could hold
*/

%!  table_fault(+File, -Place, -Message) is nondet.
%   The entry at Place, a File:Line, is at fault.
table_fault(File, Place, Message) :-
    data_terms(File, Terms),
    findall(compose(A, B, C)-At,
            ( member(compose(X, Y, Z)-At, Terms), maplist(relation_named, [X, Y, Z], [A, B, C]) ),
            Entries),
    findall(Kinds, ( member(Entry-_, Entries), kinds(Entry, Kinds) ), Found),
    sort(Found, Table),
    (   member(Term-Place, Terms),
        catch(( ignore(table_entry(Term-Place, _)), fail ), popperly(Whole), true),
        Place = Name:Line,
        format(atom(Front), "~w, line ~d: ", [Name, Line]),
        atom_concat(Front, Message, Whole)
    ;   \+ declared(graph),
        append(Before, [Entry-Place|_], Entries),
        fault(Entry, Before, Table, Format, Arguments),
        format(atom(Message), Format, Arguments)
    ).

kinds(compose(A, B, C), Kinds) :-
    maplist(kind, [A, B, C], Kinds).

kind(Word, Kind) :-
    once(word(Word, Kind, _)).

% The converse law: read from its other end, a chain gives the inverse result.
fault(Entry, _, Table,
      "~q breaks the converse law: the table composes ~q with ~q, but not to ~q",
      [Entry, Second, First, Result]) :-
    kinds(Entry, Kinds),
    maplist(converse, Kinds, [First, Second, Result]),
    memberchk([Second, First, _], Table),
    \+ memberchk([Second, First, Result], Table).
fault(compose(A, B, C), Before, _,
      "~q with ~q already gives ~q, and the domain is single_valued", [A, B, Other]) :-
    declared(single_valued),
    once(( member(compose(A, B, Other)-_, Before), Other \== C )).
