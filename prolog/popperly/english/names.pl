:- module(popperly_names,
          [ cast/4,                     % +Known, +Sentences, +Options, -Cast
            plain_cast/2,               % +People, -Cast
            cast_people/2,              % +Cast, -People
            cast_actors/2,              % +Cast, -People
            plain_name/2,               % +Written, -Name
            named//2                    % +Cast, -Person
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module(aliases).
:- use_module(common).
:- use_module(lexicon).
:- use_module(mentions).
:- use_module(text).
:- use_module(words).

/** <module> Who is named in a text

A cast gives each person one spelling, whatever the letter case: a known one, or
else the fullest in the text.
*/

%!  cast(+Known, +Sentences, +Options, -Cast) is det.
%   Cast holds the Known names, which may be any text, and those that Sentences show.
%
%     - aliases(false): two different names are never one person.
%     - story(true): square brackets mark a name, a word in lower case is none
%       unless it is known so, and a short name that fits several people stands
%       for the first of them.
cast(Known, Sentences, Options, cast(Index, Story, Sure)) :-
    option(story(Story), Options, false),
    convlist(known_name, Known, Given),
    people_mentioned(Given, Sentences, Story, Names),
    (   option(aliases(false), Options)
    ->  maplist(own_person, Names, People)
    ;   aliases(Names, Story, People)
    ),
    indexed(People, Index),
    convlist(sure(Index), Names, Found),
    sort(Found, Sure).

sure(Index, name([Key|Keys], _, _, Sign, _), Person) :-
    Sign \== inside,
    get_dict(Key, Index, Names),
    memberchk(Keys-Person, Names).

known_name(Name, Keys-Name) :-
    plain_text(Name, Plain),
    text_keys(Plain, Keys),
    Keys \== [].

% Under its first key, the longest name comes first.
indexed(Names, Index) :-
    sort(1, @>, Names, Descending),
    maplist(by_first_key, Descending, Keyed),
    group_pairs_by_key(Keyed, Groups),
    dict_pairs(Index, cast, Groups).

by_first_key([Key|Keys]-Person, Key-(Keys-Person)).

%!  plain_cast(+People, -Cast) is semidet.
%   Fails unless each of People has one plain word for a name, which no other has.
plain_cast(People, cast(Index, false, People)) :-
    plain_names(People, Pairs),
    sort(1, @<, Pairs, Distinct),
    same_length(Pairs, Distinct),
    dict_pairs(Index, cast, Distinct).

plain_names([], []).
plain_names([Name|Names], [Key-[[]-Name]|Pairs]) :-
    chunk_words(Name, [Word], []),
    Word = w(Key, Name, _),
    capitalised(Word),
    ( atom_length(Name, 1) -> true ; \+ common_word(Key) ),
    ascii(Name),
    plain_names(Names, Pairs).

%!  cast_people(+Cast, -People) is det.
cast_people(cast(Index, _, _), People) :-
    findall(Person, ( get_dict(_, Index, Names), member(_-Person, Names) ), All),
    sort(All, People).

%!  cast_actors(+Cast, -People) is det.
%   Those of Cast whose capital is not the only sign that they are people.
cast_actors(cast(_, _, People), People).

%!  plain_name(+Written, -Name) is det.
%   Name is a name that a user gave, without square brackets and stray spaces.
plain_name(Written, Name) :-
    plain_text(Written, Plain),
    split_string(Plain, "[]", "", Parts),
    atomic_list_concat(Parts, Bare),
    normalize_space(atom(Name), Bare).

%!  named(+Cast, -Person)// is semidet.
%   The most words that name someone of Cast.
named(cast(Index, Story, _), Person) -->
    [w(Key, Form, _)],
    { get_dict(Key, Index, Names), member(Keys-Person, Names) },
    keys(Keys),
    { Key == Form, Keys == [], Person \== Form
    ->  Story == false, \+ common_word(Key), \+ relation_word(Key)
    ;   true
    },
    !.

keys([]) --> [].
keys([Key|Keys]) --> key(Key), keys(Keys).
