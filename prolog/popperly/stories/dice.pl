:- module(popperly_dice,
          [ seed_dice/1,                % +Seed
            pick/2,                     % +List, ?Element
            shuffled/2                  % +List, -Shuffled
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

/** <module> Seeded choices for generators

library(random) gives other numbers on builds with and without GMP. A seed has
to mean the same story everywhere, so this is a Lehmer generator of its own.
*/

%!  seed_dice(+Seed) is det.
%   Start this thread's choices from an integer. Near seeds give near first
%   choices, so pass a hash.
seed_dice(Seed) :-
    State is Seed mod 2147483646 + 1,
    nb_setval(popperly_dice, State).

roll(State) :-
    nb_getval(popperly_dice, Previous),
    State is Previous * 48271 mod 2147483647,
    nb_setval(popperly_dice, State).

%!  pick(+List, ?Element) is semidet.
%   Element is a random one of List. Fails on the empty list.
pick(List, Element) :-
    length(List, Length),
    Length > 0,
    roll(Number),
    Index is Number mod Length,
    nth0(Index, List, Element).

%!  shuffled(+List, -Shuffled) is det.
shuffled(List, Shuffled) :-
    same_length(List, Keys),
    maplist(roll, Keys),
    pairs_keys_values(Pairs, Keys, List),
    keysort(Pairs, Sorted),
    pairs_values(Sorted, Shuffled).
