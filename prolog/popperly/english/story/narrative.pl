:- module(popperly_story_narrative,
          [ read_story/4,               % +Text, +Names, +Mode, -Story
            read_passages/4,            % +Text, +Names, -Story, -Passages
            story_names/2               % +Text, -Names
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module('../../rules/data_file').
:- use_module('../../rules/domain').
:- use_module(discourse).
:- use_module('../lexicon').
:- use_module('../names').
:- use_module(narration).
:- use_module('../phrases').
:- use_module(passages).
:- use_module(readings).
:- use_module(referents).
:- use_module('../sentences').
:- use_module('../text').
:- use_module('../tokens').
:- use_module('../utterances').
:- use_module('../words').

/** <module> Read a story

What is read is evidence for the verifier to weigh, not a verdict.
verify/story.pl has the term that holds it.
*/

most_characters(200_000).

%!  story_names(+Text, -Names) is det.
%   The people of a story, each under the fullest name that it gives them.
story_names(Text, Names) :-
    story_sentences(Text, Sentences),
    cast([], Sentences, [story(true)], Cast),
    cast_people(Cast, Names).

%!  read_story(+Text, +Names, +Mode, -Story) is det.
%   Names keep their spelling. In the Mode `paper`, only people and genders are read.
read_story(Text, Names, Mode, Story) :-
    read_story(Text, Names, Mode, Story, _).

%!  read_passages(+Text, +Names, -Story, -Passages) is det.
%   Also gives the Passages of passages.pl, for a model to read.
read_passages(Text, Names, Story, Passages) :-
    read_story(Text, Names, full, Story, Told-Actors),
    passages(Told, Actors, Passages).

read_story(Text, Names, Mode, story(People, Readings, Cues, Hints, Passages), Told-Actors) :-
    story_sentences(Text, Sentences),
    ( Mode == paper -> Aliases = false ; Aliases = true ),
    cast(Names, Sentences, [story(true), aliases(Aliases)], Cast),
    maplist(tokens(Cast), Sentences, Written),
    mentioned(Names, Sentences, Written, People),
    ( Mode == full, relations_are_nouns -> maplist(prepared, Written, Tokens) ; Tokens = Written ),
    foldl(cues, Tokens, Given, []),
    convlist(hint, Tokens, Near),
    (   Mode == paper
    ->  Readings = [], Cues = Given, Hints = Near, Passages = []
    ;   convlist(owner_hint, Tokens, Owners),
        append(Given, Owners, Likely),
        scene(Cast, Likely, Genders, Scene),
        foldl(sentence, Sentences, Tokens, Told, Scene, _),
        include(ground, Genders, Shown),
        append(Near, Shown, Hints),
        cast_actors(Cast, Actors),
        readings(Told, Actors, Readings, Further),
        append(Given, Further, Cues),
        stretches(Told, Passages)
    ).

story_sentences(Text, Sentences) :-
    most_characters(Most),
    (   string_length(Text, Length), Length > Most
    ->  refuse("the story is longer than the limit of ~D characters", [Most])
    ;   use_lexicon,
        plain_text(Text, Plain),
        text_sentences(Plain, Sentences)
    ).

% A name that is only part of another, or in another case, is still no stranger.
mentioned(Names, Sentences, Tokens, People) :-
    findall(Person, ( member(Sentence, Tokens), member(name(Person), Sentence) ), Found),
    sort(Found, Met),
    sort(Names, Given),
    ord_intersection(Met, Given, Both, Missed),
    (   Missed == []
    ->  People = Both
    ;   append(Sentences, Words),
        maplist(arg(1), Words, Keys),
        spaced(Keys, All),
        include(occurs(All), Missed, Parts),
        ord_union(Both, Parts, People)
    ).

occurs(Text, Name) :-
    plain_text(Name, Plain),
    text_keys(Plain, Keys),
    spaced(Keys, Part),
    once(sub_atom(Text, _, _, _, Part)).

spaced(Keys, Text) :-
    atomic_list_concat([''|Keys], ' ', Open),
    atom_concat(Open, ' ', Text).

% The genders that relation words give: "her son Cal", "Cal is Ann's son".
cues([], Cues, Cues).
cues([Token|Tokens], Cues, Rest) :-
    (   cue(Token, Person, Relation, Tokens, _),
        word(Relation, _, Gender), Gender \== any
    ->  Cues = [Person-Gender|More]
    ;   Cues = More
    ),
    cues(Tokens, More, Rest).

cue(name(Person), Person, Relation) --> !,
    be, ( [name(_)], genitive | [Word], { memberchk(Word, [a, an, the]) } ), relation(Relation),
    \+ genitive, \+ [name(_)].
cue('\'s', Person, Relation) --> apposed(Person, Relation).
cue('\'', Person, Relation) --> apposed(Person, Relation).
cue(his, Person, Relation) --> apposed(Person, Relation).
cue(her, Person, Relation) --> apposed(Person, Relation).

apposed(Person, Relation) -->
    relation(Relation), ( [','] | [] ), [name(Person)], \+ genitive.

% The first possessive after a sentence's first name is likely to be that person's,
% and more so where the name opens the sentence and a relation follows.
hint(Tokens, Hint) :- hint(Hint, Tokens, _).

owner_hint([name(Person)|Tokens], Person-Gender) :-
    possessive(Gender, Tokens, Rest),
    once(relation(_, Rest, _)).

hint(Person-Gender) --> first_name(Person), possessive(Gender).

first_name(Person) --> [Token], ( { Token = name(Person) } -> [] ; first_name(Person) ).

possessive(Gender) -->
    [Token], { Token \= name(_) },
    ( { atom(Token), pronoun(Token, possessive, Gender) } -> [] ; possessive(Gender) ).

% Pairs has a gender for each person, which stays a variable until the story shows it.
scene(Cast, Cues, Pairs, Scene) :-
    cast_people(Cast, People),
    pairs_keys(Pairs, People),
    dict_pairs(Genders, genders, Pairs),
    maplist(cued(Genders), Cues),
    opening_scene(Genders, Scene).

cued(Genders, Person-Gender) :- ignore(get_dict(Person, Genders, Gender)).

sentence(Words, Tokens, told(Text, Tokens, Told), Scene0, Scene) :-
    words_text(Words, Text),
    (   relations_are_nouns
    ->  narration(Tokens, Parts),
        once(told(Parts, Scene0, Scene, Told, []))
    ;   Scene = Scene0,
        sentence_ties(Tokens, Ties),
        findall(Tie, ( member(Said, Ties), claimed(Said, Tie) ), Told)
    ).

% Where relations are no nouns, a story is worded as a trace is.
claimed(Mood-tie(Bearers, kin(Owners, [Relation])),
        tie(Mood, e(A, _, plain), Relation, e(B, _, plain), plain)) :-
    atom(Relation),
    member(name(A), Owners),
    member(name(B), Bearers).

