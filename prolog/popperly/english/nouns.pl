:- module(popperly_nouns,
          [ noun_phrase//2,             % +Place, -Phrase
            noun_phrases//2,            % +Place, -Phrase
            description//1,             % -Kin
            descriptions//1,            % -Kins
            names//1,                   % -Phrase
            parties//1,                 % -Phrase
            opens_phrase/1              % +Token
          ]).
:- use_module(library(lists)).
:- use_module(common).
:- use_module(lexicon).
:- use_module(phrases).
:- use_module(verbs).

/** <module> The phrases that stand for people and things

| phrase                       | as in                                    |
|------------------------------|------------------------------------------|
| name(Person)                 | Ann                                      |
| pro(Case, Class)             | she, him, it                             |
| `they`, `who`                | the couple, whose                        |
| kin(Owner, Noun, Bearers)    | Ann's sons, Bob and Cal; the son of Ann  |
| such(Phrase, Kins, How)      | Bob, her son                             |
| own(Phrase)                  | Ann's friend                             |
| all(Phrases)                 | Ann and her son                          |
| as(How, Phrase)              | the painter Max Poe                      |

An Owner is a phrase, or else `the`, `a`, `no` or `bare` by the article. Bearers are `unnamed`
or a phrase. How says how surely it was read, as in referents.pl. A Place is `subject` where a
clause may begin, `complement` after "is", `oblique` after a preposition, and else `other`.

The longest phrase comes first. Lists and chains have a greatest length, so that reading
takes linear time.
*/

%!  opens_phrase(+Token) is semidet.
opens_phrase(Token) :-
    (   compound(Token) -> true
    ;   determiner(Token, _) -> true
    ;   memberchk(Token, [both, they, them, their, whose]) -> true
    ;   opening_word(Token)
    ).

determiner(the, the).      determiner(that, the).     determiner(no, no).
determiner(a, a).          determiner(an, a).         determiner(another, a).
determiner(Count, a) :- ( integer(Count) -> Count < 30 ; cardinal(Count) ).

%!  noun_phrases(+Place, -Phrase)// is nondet.
%   One noun phrase, or a list of them.
noun_phrases(Place, Phrase) -->
    ( [both] -> [] ; [] ), noun_phrase(Place, First),
    (   next(Link), { Link == and ; Link == ',' ; Link == of }, once(conjuncts(20, Place, Others)),
        { Phrase = all([First|Others]) }
    ;   { Phrase = First }
    ).

conjuncts(_, Place, [Last]) --> ( [and] | [',', and] ), conjunct(Place, Last), !.
conjuncts(_, Place, [as(loose, Last)]) -->      % Tom, a butcher, and his wife Ann
    remark, ( [','] | [] ), [and], conjunct(Place, Last), { Last = kin(pro(_, _), _, Named), Named \== unnamed }, !.
conjuncts(Room, Place, [Next|Others]) -->
    { succ(Left, Room) }, [','], conjunct(other, Next), conjuncts(Left, Place, Others).

% "... and Sue is Tom's wife" starts a clause.
conjunct(Place, Phrase) -->
    once(noun_phrase(Place, Phrase)),
    \+ ( next(Verb), { memberchk(Verb, [is, was, has]) } ).

once(Phrase) --> call(Phrase), !.

%!  noun_phrase(+Place, -Phrase)// is nondet.
noun_phrase(Place, Phrase) --> noun_phrase(8, Place, Phrase).

noun_phrase(Room, Place, Phrase) -->
    { succ(Left, Room) }, next(Token), head(Token, Place, Left, Head), extended(Head, Place, Left, Phrase).

head(name(Person), _, _, name(Person)) --> !, [_].
head(_, _, _, name(Person)) --> { \+ names_are_people }, person(Person), !.
head(they, _, _, they) --> !, [_].
head(them, _, _, they) --> !, [_].
head(their, Place, Room, Head) --> !, [_], possession(they, Place, Room, Head).
head(whose, Place, Room, Kin) --> !, [_], noun(Noun), kin(who, Noun, Place, Room, Kin).
head(the, _, _, they) -->
    [_], ( [couple] | [pair] | [two], \+ noun(_), \+ ( next(Word), { open_word(Word), \+ finite(Word) } ) ).
head(one, Place, Room, kin(Owner, noun(Relation, one, How), Bearers)) -->
    [_, of], !, noun_phrase(Room, Place, kin(Owner, noun(Relation, many, How), Bearers)).
head(Word, Place, Room, Head) -->
    { atom(Word), once(pronoun(Word, Case, Class)) }, !, [_],
    (   { Case == possessive }
    ->  (   { Word == her }, \+ noun(_), \+ ( next(Next), { open_word(Next) } )
        ->  { Head = pro(object, Class) }
        ;   possession(pro(possessive, Class), Place, Room, Head)
        )
    ;   { Word == him -> Head = pro(object, Class) ; Head = pro(subject, Class) }
    ).
head(Token, Place, Room, Kin) -->
    { relations_are_nouns },
    (   { atomic(Token), determiner(Token, Owner) }
    ->  [_], ( [same] -> [] ; [] ), noun(Noun)
    ;   { Owner = bare, Noun = noun(_, _, plain) }, noun(Noun)
    ),
    kin(Owner, Noun, Place, Room, Kin).

possession(Owner, Place, Room, Kin) --> { relations_are_nouns }, noun(Noun), !, kin(Owner, Noun, Place, Room, Kin).
possession(Owner, _, _, own(Owner)) --> [].

extended(name(One), Place, Room, Phrase) -->    % Ann's and Tom's son; is Ann and Tom's son
    ( genitive | { Place == complement } ), [and], person(Other), genitive, noun(Noun),
    kin(all([name(One), name(Other)]), Noun, Place, Room, Kin), extended(Kin, Place, Room, Phrase).
extended(Head, Place, Room, Phrase) -->
    genitive, { succ(Left, Room) }, !,
    possession(Head, Place, Left, Owned),
    ( { Owned = own(_) } -> { Phrase = Owned } ; extended(Owned, Place, Left, Phrase) ).
extended(name(Person), Place, Room, Phrase) -->
    [aside(kins(Kins))], !, extended(such(name(Person), Kins, plain), Place, Room, Phrase).
extended(name(Person), Place, Room, such(name(Person), Kins, How)) -->
    next(Word), { memberchk(Word, [',', who, the, of]) },
    ( { Room > 4 } -> [] ; { Room > 2 }, \+ \+ [',', the] ), apposition(Place, Kins, How).
extended(name(Person), Place, Room, Phrase) -->         % Helen of Greece
    [of, Realm], { country(Realm) }, ( [and, Other], { country(Other) } -> [] ; [] ),
    extended(name(Person), Place, Room, Phrase).
extended(Phrase, _, _, Phrase) --> [].

% Not in "Since Sue is the sister of Tom, Ann's aunt is Sue".
apposition(subject, Kins, How) -->            % Sue, who is Tom's sister, ...
    ( [',', who], be | [who], be | [',', as] | [',', being] | [','] ), adverbs, descriptions(Kins),
    \+ ( { Kins = [kin(pro(_, _), _, _)|_] }, ( [] | [','] ), [name(_)] ), \+ [name(_)],
    (   [','] -> { How = plain }
    ;   next(and) -> { How = loose }            % Sue, Tom's sister and Ann may be three
    ;   \+ ( [Word], { memberchk(Word, [is, was, are, were]) } ), { How = plain }
    ).
apposition(Place, [Kin], How) -->               % to Sue, Tom's sister
    { memberchk(Place, [other, oblique]) }, [','], once(inserted(Kin)), \+ finite_verb, \+ [name(_)], ( closed -> { How = plain } ; { How = loose } ).
apposition(Place, [Kin], loose) -->             % Sue of Leeds, a nurse, the sister of Tom
    { Place \== complement },
    remark, [','], \+ next(name(_)), once(description(Kin)), { Kin \= kin(pro(_, _), _, _) }.
apposition(Place, [Kin], plain) -->             % Sue the sister of Tom
    { Place \== complement }, next(the), once(description(Kin)).

% The comma before an "and" closes what the first comma opened.
inserted(Kin, Tokens, Rest) :-
    description(Kin, Tokens, Rest),
    \+ ( Kin = kin(all([_, _]), _, _), once(append(Own, Rest, Tokens)), nextto(',', and, Own) ).

%!  description(-Kin)// is nondet.
%!  descriptions(-Kins)// is nondet.
%   Someone's relative, who is not named in the phrase: "Tom's sister and the aunt of Ann".
description(Kin) -->
    { Kin = kin(Owner, _, unnamed) }, noun_phrase(5, complement, Found), { Found = Kin, owned(Owner) }.

descriptions([Kin|Kins]) -->
    description(Kin),
    ( ( [and] | [','] | [',', and] ), description(Other), \+ finite_verb, { Kins = [Other] } | { Kins = [] } ).

owned(Owner) :- \+ memberchk(Owner, [the, a, no, bare]).

kin(Article, Noun, Place, Room, kin(Owner, Noun, Bearers)) -->
    { \+ owned(Article), Article \== no },
    ( [of] | [to], { Place == complement } ), owners(Room, Owner),
    (   [',', name(Person)], closed, { Bearers = as(loose, name(Person)) }
    ;   { Bearers = unnamed }
    ).
kin(Owner, Noun, Place, _, kin(Owner, Noun, Bearers)) -->
    { Noun = noun(_, Number, _) }, once(bearers(Number, Place, Bearers)).
kin(Owner, Noun, _, _, kin(Owner, Noun, unnamed)) --> [].

% Not in "With Tom's sister, Sue opened a shop".
bearers(_, _, People) --> [aside(people(People))].
bearers(one, Place, Bearer) -->
    (   ( [] | naming ), person(Person), \+ relative_follows
    ->  ( { Place == oblique }, next(Verb), { finite(Verb), Verb \== named }
        -> { Bearer = as(loose, name(Person)) } ; { Bearer = name(Person) } )
    ;   ( [','] | [:] | [-] | naming ), ( [] | calling ), person(Person), \+ relative_follows,
        (   { Place \== subject }, may_be_listed
        ->  { Bearer = as(loose, name(Person)) }
        ;   ( closed | { Place == subject } | next(Word), { preposition_word(Word) ; memberchk(Word, [if, whether, that, when, while, because, before, after, until]) } )
        ->  { Bearer = name(Person) }
        ;   \+ ( next(Verb), { finite(Verb) } ), { Bearer = as(loose, name(Person)) }
        )
    ).
bearers(many, Place, name(Person)) -->          % her sisters Lisa and a friend
    { Place \== oblique }, person(Person), \+ names(_), \+ ( ( [','] | [and] ), names(_) ), \+ relative_follows, \+ [aside(_)], \+ [of].
bearers(many, _, Bearers) -->
    ( naming | [','] | [:] | [-] | [',', including] | [] ), ( [] | calling ), names(People),
    { People = name(_) -> Bearers = as(guess, People) ; Bearers = People }.

% She invited her brother, Greg, and two guests.
may_be_listed --> \+ \+ ( [',', and], ( [name(_)], \+ genitive, closed | [Word], { Word \== that, determiner(Word, a) }, \+ noun(_), [_], ( [] | [_] ), ['.'] ) ).

naming --> ( [','] | [] ), ( ( [who] | [which] ), be | [] ), ( [named] | [called] | [names] ).
naming --> ( [','] | [] ), ( [whose, name], be | [namely] | [by, the, name, of] | ( [which] | [who] ), be, \+ ( [_], genitive ) ).

relative_follows --> genitive, noun(_).

%!  parties(-Phrase)// is nondet.
%   Those whom a verb or "of" ties: "the actor Tom Lee, a Scot, and his wife Ann".
parties(Phrase) --> owners(6, Phrase).

owners(Room, Owner) -->
    ( [both] -> [] ; [] ), owner(Room, First),
    (   once(other_owners(6, Room, Others)), { Owner = all([First|Others]) }
    ;   { Owner = First }
    ),
    \+ [or, name(_)].

owner(Room, Owner) -->
    (   noun_phrase(Room, other, Owner)
    ;   person(Person), genitive, closed, { Owner = name(Person) }      % an aunt of Ann's
    ;   { names_are_people }, ( [name(_)] | [] ), calling,
        noun_phrase(Room, other, Called), { Owner = as(skimmed, Called) }
    ;   ( [a] | [an] ), words(4), naming, person(Person), { Owner = as(loose, name(Person)) }
    ),
    { Owner \= own(_), Owner \= kin(bare, _, _) }.

other_owners(_, Room, [Last]) --> ( [and] | [',', and] ), last_owner(Room, Last).
other_owners(_, Room, [as(skimmed, Last)]) -->
    { Room >= 4, names_are_people }, remark, ( [','] | [] ), [and], last_owner(Room, Last).
other_owners(Count, Room, [name(Next)|Others]) -->
    { succ(Left, Count) }, [','], person(Next), other_owners(Left, Room, Others).

last_owner(Room, Last) -->
    ( [of] | [] ), once(owner(Room, Last)), { named(Last) }, ( [aside(_)] -> [] ; [] ),
    \+ finite_verb, \+ ( next(Verb), { finite(Verb) ; compound(Verb) } ).

named(name(_)).
named(such(_, _, _)).
named(as(_, Phrase)) :- named(Phrase).
named(kin(pro(_, _), _, Bearers)) :- Bearers \== unnamed.

%!  names(-Phrase)// is nondet.
%   "Bob", or "Bob of Leeds, Cal and Dee".
names(Phrase) -->
    ( [both] -> [] ; [] ), listed_name(First),
    ( listed(20, Others), { Others \== [], Phrase = all([First|Others]) } | { Phrase = First } ).

listed(Room, People) -->
    { succ(Left, Room) }, whereabouts,
    (   ( [and] | [',', and] | [;, and] ), listed_name(Last), \+ finite_verb
    ->  { People = [Last] }
    ;   ( [','] | [;] ), listed_name(Next)
    ->  ( listed(Left, Others), { Others \== [] } -> [] ; closed, { Others = [] } ),
        { People = [Next|Others] }
    ),
    !.
listed(_, []) --> [].

listed_name(Phrase) -->
    (   person(Person) -> { Named = name(Person) }
    ;   { names_are_people }, calling, person(Person), { Named = as(skimmed, name(Person)) }
    ),
    ( [aside(kins(Kins))] -> { Phrase = such(Named, Kins, plain) } ; \+ relative_follows, { Phrase = Named } ).

whereabouts --> [of], place, ( [','], \+ next(name(_)), place | [] ).
whereabouts --> [',', Age], { integer(Age) }.
whereabouts --> [].

place --> [Word], ( { Word = name(_) } | { open_word(Word) }, ( [Other], { open_word(Other) } | [] ) ).

% "the late Mexican singer and actress", before a name.
calling --> ( [the] | [the, Word], { open_word(Word) } | [] ), calling(6), !.

calling(Room) -->
    [Word], { succ(Left, Room), open_word(Word), \+ inflected(Word), \+ doubt(Word), \+ idle_word(Word) },
    ( next(name(_)) -> [] ; ( [and] | [] ), calling(Left) ), !.

inflected(Word) :- ( sub_atom(Word, _, _, 0, ed) ; sub_atom(Word, _, _, 0, ing) ), Word \== noted, !.

% ", a farmer from Leeds", after one.
remark --> [of], place.
remark --> [',', Word], { memberchk(Word, [a, an, the]) ; open_word(Word), \+ inflected(Word), \+ idle_word(Word) }, words(7).

words(_) --> [].
words(Room) -->
    [Word], { succ(Left, Room), ( Word = name(_) ; open_word(Word) ; preposition_word(Word) ; Word == the ) },
    words(Left).
