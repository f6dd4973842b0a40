:- module(popperly_names,
          [ cast/4,                     % +Known, +Sentences, +Options, -Cast
            cast_people/2,              % +Cast, -People
            named//2                    % +Cast, -Person
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module(common).
:- use_module(lexicon).
:- use_module(text).
:- use_module(words).

/** <module> Who is named in a text

A cast gives each person one spelling, the first, whatever the letter case.
*/

%!  cast(+Known, +Sentences, +Options, -Cast) is det.
%   Cast holds the Known names, which may be any text, and those that Sentences
%   show. With aliases(false), two different names are never one person.
cast(Known, Sentences, Options, Cast) :-
    convlist(known_name, Known, Given),
    foldl(mentions, Sentences, Mentions, []),
    append(Given, Mentions, All),
    sort(1, @<, All, Distinct),
    (   option(aliases(false), Options)
    ->  Names = Distinct
    ;   maplist(untitled(Distinct), Distinct, Names)
    ),
    indexed(Names, Cast).

known_name(Name, Keys-Name) :-
    plain_text(Name, Plain),
    text_keys(Plain, Keys),
    Keys \== [].

mentions([], Mentions, Mentions).
mentions([Word|Words], Mentions, Rest) :-
    (   Word = w(Key, Form, _), Key \== Form,
        name_words(Name, [Word|Words], After)
    ->  maplist(arg(1), Name, Keys),
        words_text(Name, Text),
        Mentions = [Keys-Text|More],
        mentions(After, More, Rest)
    ;   mentions(Words, Mentions, Rest)
    ).

name_words([Word|Words]) --> name_word(Word), more_name_words(Words).

more_name_words([Word|Words]) --> name_word(Word), !, more_name_words(Words).
more_name_words([Word, Next|Words]) -->
    [Word], { Word = w(Key, _, _), name_particle(Key) }, more_name_words([Next|Words]), !.
more_name_words([]) --> [].

name_word(Word) -->
    [Word],
    { Word = w(Key, Form, _),
      capitalised(Word),
      (   atom_length(Form, 1)
      ->  true
      ;   \+ common_word(Key), \+ relation_word(Key), \+ thing(Key)
      )
    }.

untitled(Names, Keys-Name, Keys-Person) :-
    (   Keys = [Title|Rest], title(Title), memberchk(Rest-Bare, Names)
    ->  Person = Bare
    ;   Person = Name
    ).

% Under its first key, the longest name comes first.
indexed(Names, Cast) :-
    sort(1, @>, Names, Descending),
    maplist(by_first_key, Descending, Keyed),
    group_pairs_by_key(Keyed, Groups),
    dict_pairs(Cast, cast, Groups).

by_first_key([Key|Keys]-Person, Key-(Keys-Person)).

%!  cast_people(+Cast, -People) is det.
cast_people(Cast, People) :-
    findall(Person, ( get_dict(_, Cast, Names), member(_-Person, Names) ), All),
    sort(All, People).

%!  named(+Cast, -Person)// is semidet.
%   The most words that name someone of Cast.
named(Cast, Person) -->
    [w(Key, Form, _)],
    { get_dict(Key, Cast, Names), member(Keys-Person, Names) },
    keys(Keys),
    { Key == Form, Keys == [], Person \== Form
    ->  \+ common_word(Key), \+ relation_word(Key)
    ;   true
    },
    !.

keys([]) --> [].
keys([Key|Keys]) --> key(Key), keys(Keys).
