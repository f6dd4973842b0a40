:- module(race_semantics, [relations/4, consistent/2, composition/4]).
:- use_module(library(lists)).
:- use_module(popperly(domain)).

relations(Facts, _, [From, To], Words) :-
    findall(Word, leads(Facts, From, To, Word), Found),
    sort(Found, Words).

consistent(Facts, _) :-
    \+ ( select([A, Word, B], Facts, Others),
         leads(Others, A, B, Other),
         Other \== Word
       ).

composition(_, First, Second, Words) :-
    (   joined(First, Second, Word)
    ->  Words = [Word]
    ;   findall(Word, label(Word), Words)
    ).

leads(Facts, From, To, Word) :-
    select(Fact, Facts, Others),
    link(Fact, From, First, Next),
    (   Next == To
    ->  Word = First
    ;   leads(Others, Next, To, Second),
        joined(First, Second, Word)
    ).

link([A, Word, B], A, Word, B).
link([A, Word, B], B, Inverse, A) :-
    converse(Word, Inverse).

joined(level, Word, Word) :- !.
joined(Word, level, Word) :- !.
joined(Word, Word, Word).
