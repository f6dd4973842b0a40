:- module(race_generator, [story/4]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(popperly(dice)).
:- use_module(popperly(explain)).
:- use_module(popperly(telling)).

story(Seed, Hops, _, story(Text, [First, Word, Last], Facts)) :-
    seed_dice(Seed),
    pick([ahead, behind], Word),
    Count is Hops + 1,
    cast_names(Count, Names),
    Names = [First|_],
    last(Names, Last),
    findall([A, Word, B], nextto(A, B, Names), Facts),
    maplist(told, Facts, Sentences),
    shuffled(Sentences, Shuffled),
    atomic_list_concat(Shuffled, ' ', Text).

told(Fact, Sentence) :-
    either_way(Fact, [A, Word, B]),
    relation_phrase(Word, Phrase),
    filled("{b} is {r} {a}.", [a-A, b-B, r-Phrase], Sentence).
