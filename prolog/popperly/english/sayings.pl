:- module(popperly_sayings,
          [ saying_clauses/3            % +Head, +Text, -Clauses
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).

/** <module> Set phrases, written as English

    sayings(cue(concludes), "so; that means/implies").

stands for three clauses of cue//1. A slash parts words of which any one will
do, and a question mark follows those that may be left out.
*/

%!  saying_clauses(+Head, +Text, -Clauses) is det.
%   Clauses define the nonterminal Head, the longest saying first.
saying_clauses(Head, Text, Clauses) :-
    split_string(Text, ";", " \n", Sayings),
    findall(Length-Keys,
            ( member(Saying, Sayings),
              split_string(Saying, " \n", " \n", Places),
              foldl(place, Places, Keys, []),
              length(Keys, Length)
            ),
            Found),
    sort(0, @>, Found, Sorted),
    findall(Clause,
            ( member(_-Keys, Sorted),
              append(Keys, Rest, Tokens),
              Head =.. Front,
              append(Front, [Tokens, Rest], Parts),
              Clause =.. Parts
            ),
            Clauses).

place(Place, Keys, Rest) :-
    (   string_concat(Optional, "?", Place)
    ->  ( place(Optional, Keys, Rest) ; Keys = Rest )
    ;   split_string(Place, "/", "", Words),
        member(Word, Words),
        atom_string(Key, Word),
        Keys = [Key|Rest]
    ).
