:- module(popperly_missed_links,
          [ missed_link/5,              % +Facts, +Query, +Story, -Passage, -Pair
            links/3                     % +Offered, +Facts, -Links
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../english/sentences').
:- use_module('../english/text').
:- use_module('../english/words').
:- use_module('../logic/path').

/** <module> Where a model may have missed a fact

No inference reaches the answer while the stated facts leave its two people apart. This finds
the passages to show the model again. It goes by names alone, and reads no relation: the
grammar plays no part in the paper's methods.
*/

most_words(120).                        % in a passage

%!  missed_link(+Facts, +Query, +Story:atom, -Passage:atom, -Pair) is nondet.
%   Facts do not link Query's two people. Passage names a Pair whom they do not link either,
%   and one of whom is on the side of one of the two. Single sentences come first.
missed_link(Facts, [A, B], Story, Passage, [First, Second]) :-
    groups([[A, self, A], [B, self, B]|Facts], Groups),
    \+ ( member(Group, Groups), subset([A, B], Group) ),
    findall(name(Name, Group, Spelling), ( member(Group, Groups), member(Name, Group), text_words(Name, Spelling), Spelling \== [] ), Names),
    plain_text(Story, Plain), text_words(Plain, Words), sentences(Words, Sentences),
    findall(Cast, ( member(Sentence, Sentences), parts(Sentence, Names, Parts), member(Part, Parts), cast(Names, Part, Cast) ), Casts),
    passage(Casts, Said, People),
    most_words(Most), length(Said, Length), Length =< Most,
    nextto(First-Own, Second-Other, People), Own \== Other,
    once(( member(End, [A, B]), ( memberchk(End, Own) ; memberchk(End, Other) ) )),
    words_text(Said, Passage).

% Between two names that stand side by side, a full stop is missing.
parts([], _, [[]]).
parts([Word|Words], Names, [Part|Parts]) :-
    (   named(Names, _, [Word|Words], Rest), named(Names, _, Rest, _)
    ->  once(append(Part, Rest, [Word|Words])), parts(Rest, Names, Parts)
    ;   Part = [Word|More], parts(Words, Names, [More|Parts])
    ).

% People lists Name-Group, in the order of their first mention.
cast(Names, Words, Words-People) :-
    findall(Person, ( append(_, Rest, Words), named(Names, Person, Rest, _) ), Mentions),
    list_to_set(Mentions, People).

named(Names, Name-Group, Words, Rest) :-
    member(name(Name, Group, Spelling), Names),
    foldl(same_form, Spelling, Words, Rest).

same_form(w(_, Form, _), [w(_, Form, _)|Rest], Rest).

passage(Casts, Words, People) :-
    member(Words-People, Casts).
passage(Casts, Words, [First, Second]) :-       % Ann misses her son. His name is Cal.
    nextto(Front-[First], Back-[Second], Casts),
    append(Front, Back, Words).

%!  links(+Offered, +Facts, -Links) is det.
%   Links are those of the Offered facts that join people whom Facts, and the Links before, leave apart.
links([], _, []).
links([Fact|Offered], Facts, Links) :-
    Fact = [A, _, B],
    (   ( A == B ; shortest_path(Facts, A, B, _) )
    ->  links(Offered, Facts, Links)
    ;   Links = [Fact|More], links(Offered, [Fact|Facts], More)
    ).
