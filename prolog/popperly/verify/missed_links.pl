:- module(popperly_missed_links,
          [ missed_link/5,              % +Facts, +Query, +Story, -Passage, -Pair
            links/3                     % +Offered, +Facts, -Links
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../english/lines').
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
    findall(Spelling-(Name-Group), ( member(Group, Groups), member(Name, Group), spelled(Name, Spelling) ), Found),
    sort(1, @>=, Found, Names),         % "Mary Ann" before "Mary"
    findall(Words-People, ( sentence(Story, Words), cast(Words, Names, Mentions), list_to_set(Mentions, People) ), Casts),
    passage(Casts, Said, People),
    most_words(Most), length(Said, Length), Length =< Most,
    nextto(First-Own, Second-Other, People), Own \== Other,
    once(( member(End, [A, B]), ( memberchk(End, Own) ; memberchk(End, Other) ) )),
    words_text(Said, Passage).

spelled(Name, [First|Others]) :-
    text_words(Name, Words), maplist(arg(2), Words, [First|Others]).

sentence(Story, Sentence) :-
    plain_text(Story, Plain), text_lines(Plain, false, Lines), unwrapped(Lines, Whole),
    member(_-Line, Whole), text_words(Line, Words), sentences(Words, Sentences),
    member(Sentence, Sentences).

% A Name-Group for each mention, in order.
cast([], _, []).
cast([Word|Words], Names, People) :-
    (   member(Spelling-Person, Names), foldl(same_form, Spelling, [Word|Words], Rest)
    ->  People = [Person|Others], cast(Rest, Names, Others)
    ;   cast(Words, Names, People)
    ).

same_form(Form, [w(_, Form, _)|Rest], Rest).

passage(Casts, Words, People) :-
    member(Words-People, Casts).
passage(Casts, Words, [First, Second]) :-       % Ann misses her son. His name is Cal.
    nextto(Front-[First|_], Back-[Second], Casts),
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
