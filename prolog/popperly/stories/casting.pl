:- module(popperly_casting,
          [ cast_names/2,               % +Count, -Names
            either_way/2                % +Fact, -Turned
          ]).
:- use_module(library(lists)).
:- use_module(dice).
:- use_module('../rules/domain').

/** <module> What generators of stories share
*/

%!  cast_names(+Count, -Names) is det.
%   Count different names at random: those of the domain's names/1, or else
%   capital letters, with numbers added where they do not suffice.
cast_names(Count, Names) :-
    (   declared(names(Listed))
    ->  sort(Listed, Plain)
    ;   atom_chars('ABCDEFGHIJKLMNOPQRSTUVWXYZ', Plain)
    ),
    length(Plain, Size),
    (   Count =< Size
    ->  Pool = Plain
    ;   Rounds is Count // Size + 1,
        findall(Name, ( between(1, Rounds, N), member(Stem, Plain), atom_concat(Stem, N, Name) ), Pool)
    ),
    shuffled(Pool, Shuffled),
    length(Names, Count),
    append(Names, _, Shuffled).

%!  either_way(+Fact, -Turned) is det.
%   Fact, or at random its inverse where that says as much.
either_way([A, Word, B], Turned) :-
    (   word(Word, Word, any),
        pick([forwards, backwards], backwards)
    ->  inverted(Word, any, Inverse),
        Turned = [B, Inverse, A]
    ;   Turned = [A, Word, B]
    ).
