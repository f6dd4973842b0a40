:- module(popperly_free_triples,
          [ triple_names/2              % +Lines, -Names
          ]).
:- use_module(library(lists)).
:- use_module('../lines').
:- use_module('../words').
:- autoload(clauses, [free_claims/3]).
:- autoload(things, [known_things/3]).

/** <module> The names in triples, for a domain whose grammar goes by capitals
*/

%!  triple_names(+Lines, -Names) is det.
%   Lines lists Position-Text. In a line of triples, the marks show what is a name.
triple_names(Lines, Names) :-
    findall(Name,
            ( member(_-Text, Lines),
              may_hold_triple(Text),
              text_words(Text, Words),
              line_parts(Words, _, _, Body),
              known_things([], [], Known),
              free_claims(Known, Body, Claims),
              member(_-[A, _, B], Claims),
              member(Name, [A, B])
            ),
            Found),
    list_to_set(Found, Names).

may_hold_triple(Text) :-
    (   split_string(Text, ">\u2192\u2794\u27f6", "", [_, _, _|_])
    ;   once(sub_atom(Text, _, 1, After, '(')),
        sub_string(Text, _, After, 0, Inside),
        split_string(Inside, ",", "", [_, _, _|_])
    ),
    atom_length(Text, Length), Length < 2000,
    !.
