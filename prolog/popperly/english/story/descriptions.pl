:- module(popperly_story_descriptions,
          [ noun_phrase//1,             % -Phrase
            noun_phrases//1,            % -Phrase
            name_list//1,               % -Phrase
            people//1,                  % -Phrase
            partners//1,                % -Phrase
            description//1,             % -Phrase
            determiner/1,               % +Word
            open_word/1,                % +Token
            finite/1,                   % +Token
            verb_follows//0,
            next//1                     % ?Token
          ]).
:- use_module('../common').
:- use_module('../lexicon').

/** <module> How a story speaks of people

Unlike a trace, a story may put any adjective before a relation and any calling
before a name, so these phrases pass over words that they do not know.

| phrase                     | as in                                       |
|----------------------------|---------------------------------------------|
| name(Person)               | Ann                                         |
| pro(Gender), `they`, `who` | she, the couple, whose                      |
| object(Gender)             | him                                         |
| kin(Owner, Noun, Bearers)  | Ann's sons, Bob and Cal; the son of Ann     |
| such(Phrase, Kin, How)     | Bob, her son; How is `plain` or `loose`     |
| own(Phrase)                | Ann's friend                                |
| all(Phrases)               | Ann and her son                             |

A Noun is rel(Relation) or rels(Relation). An Owner is a phrase, or else `the`,
`a` or `bare` by the article. Bearers are `unnamed` or named(Phrase, How).
Lists and chains have a greatest length, so that reading takes linear time.
*/

%!  noun_phrases(-Phrase)// is semidet.
%   One noun phrase, or a list of them.
noun_phrases(Phrase) -->
    noun_phrase(First),
    (   next(Link), { Link == and ; Link == ',' ; Link == of }, conjuncts(8, Others)
    ->  { Phrase = all([First|Others]) }
    ;   { Phrase = First }
    ).

conjuncts(_, [Last]) --> ( [and] | [',', and] ), conjunct(Last), !.
conjuncts(_, [Last]) -->                                 % Tom, a butcher, and his wife Ann
    remark, ( [','] | [] ), [and], conjunct(Last), { Last = kin(pro(_), _, named(_, _)) }, !.
conjuncts(Room, [Next|Others]) -->
    { succ(Left, Room) }, [','], conjunct(Next), conjuncts(Left, Others).

% "... and Sue is Tom's wife" starts a clause.
conjunct(Phrase) -->
    noun_phrase(Phrase), \+ ( next(Verb), { memberchk(Verb, [is, was, has]) } ).

%!  noun_phrase(-Phrase)// is semidet.
noun_phrase(Phrase) --> noun_phrase(6, Phrase).

%!  determiner(+Word) is semidet.
%   In any domain, a noun phrase may begin with Word.
determiner(Word) :- ( article(Word, _) ; Word == their ; Word == they ; Word == whose ), !.

noun_phrase(Room, Phrase) -->
    { succ(Left, Room) }, [Token], head(Token, Left, Head), !, extended(Head, Left, Phrase).

head(name(Person), _, name(Person)) --> !.
head(rel(Relation), Room, Kin) --> !, kin(bare, rel(Relation), Room, Kin).
head(rels(Relation), Room, Kin) --> !, kin(bare, rels(Relation), Room, Kin).
head(one, Room, kin(Owner, rel(Relation), Bearers)) -->
    [of], noun_phrase(Room, kin(Owner, rels(Relation), Bearers)).
head(the, _, they) -->
    [couple] | [pair]
  | [two], \+ noun(_), \+ ( next(Word), { open_word(Word) }, \+ verb_follows ).
head(their, Room, Head) --> !, possession(they, Room, Head).
head(they, _, they) --> !.
head(whose, Room, Kin) --> !, noun(Noun), kin(who, Noun, Room, Kin).
head(Word, Room, Kin) --> { article(Word, Owner) }, !, noun(Noun), kin(Owner, Noun, Room, Kin).
head(Word, Room, Kin) --> { modifier(Word) }, !, noun(Noun), kin(bare, Noun, Room, Kin).
head(Word, Room, Head) -->
    { atom(Word), pronoun(Word, Case, Gender) },
    (   { Case == possessive }
    ->  (   ends_phrase
        ->  { Head = object(Gender) }
        ;   possession(pro(Gender), Room, Head)
        )
    ;   { Word == him -> Head = object(Gender) ; Head = pro(Gender) }
    ).

ends_phrase --> \+ noun(_), \+ ( next(Word), { open_word(Word) } ).

article(the, the).      article(that, the).     article(a, a).          article(an, a).
article(another, a).    article(one, a).        article(two, a).        article(three, a).
article(four, a).       article(five, a).       article(six, a).        article(seven, a).
article(eight, a).      article(nine, a).       article(ten, a).
article(Number, a) :- integer(Number), Number < 30.

possession(Owner, Room, Kin) --> noun(Noun), !, kin(Owner, Noun, Room, Kin).
possession(Owner, _, own(Owner)) --> [].

extended(name(One), Room, Kin) -->                      % Ann's and Tom's son
    ['\'s', and, name(Other), '\'s'], noun(Noun), !,
    kin(all([name(One), name(Other)]), Noun, Room, Kin).
extended(Head, Room, Phrase) -->
    genitive, { succ(Left, Room) }, !,
    possession(Head, Left, Owned),
    ( { Owned = own(_) } -> { Phrase = Owned } ; extended(Owned, Left, Phrase) ).
extended(name(Person), Room, such(name(Person), Kin, How)) -->
    next(Word), { memberchk(Word, [',', who, the, of]) }, realm, apposition(Room, Kin, How), !.
extended(Phrase, _, Phrase) --> [].

genitive --> ['\'s'].
genitive --> ['\''], \+ \+ noun(_).
genitive --> \+ \+ ( [rel(_)], \+ [of], \+ [to] ).                      % Tom is Ann father

realm --> [].
realm --> [of, Word], { open_word(Word) }, ( [] | ( [and] | [] ), [Other], { open_word(Other) } ).

apposition(Room, Kin, plain) -->                        % Sue, who is Tom's sister
    ( [','] | [] ), [who], ( [is] | [was] ), description(Room, Kin), !.
apposition(Room, Kin, How) -->                          % Sue, Tom's sister,
    [','], description(Room, Kin), !,
    ( closed -> { How = plain } ; verb_follows -> { How = guess } ; { How = loose } ).
apposition(Room, Kin, loose) -->                        % Sue, a nurse, the sister of Tom
    next(','), remark, [','], \+ next(name(_)), description(Room, Kin), { Kin \= kin(pro(_), _, _) }, !.
apposition(Room, Kin, plain) -->                        % Sue the sister of Tom
    next(the), description(Room, Kin).

%!  description(-Kin)// is semidet.
%   Someone's relative, who is not named in the phrase.
description(Kin) --> description(6, Kin).

description(Room, Kin) -->
    noun_phrase(Room, Kin), { Kin = kin(Owner, rel(_), unnamed), owned(Owner) }.

owned(they).
owned(who).
owned(Owner) :- compound(Owner).

closed --> next(Token), !, { memberchk(Token, [',', '.', ;, !, and]) }.
closed --> [].

% "favourite older brother", but not "former wife".
noun(Noun) --> noun(4, Noun).

noun(_, Noun) --> [Noun], { Noun = rel(_) ; Noun = rels(_) }, !.
noun(Room, Noun) -->
    [Word], { succ(Left, Room), adjective(Word) },
    ( [Link, Next], { memberchk(Link, [',', and]), adjective(Next), \+ plural(Word) } | [] ),
    noun(Left, Noun), !.
noun(_, rel(Relation)) -->                              % a baby, but not a baby sitter
    [Word], { atom(Word), modifier(Word), once(suggests(Word, Relation)) },
    \+ ( next(Next), { occupation(Next) } ).

adjective(Word) :- ( integer(Word) ; open_word(Word) ; Word == very ), !, \+ altering(Word).

plural(Word) :- sub_atom(Word, _, 1, 0, s).

altering(former).   altering(ex).       altering(future).   altering(wouldbe).  altering(foster).
altering(step).     altering(half).     altering(god).      altering(fake).     altering(supposed).
altering(alleged).  altering(intended). altering(possible). altering(surrogate).

%!  open_word(+Token) is semidet.
%   A noun, verb or adjective that the grammar does not know.
open_word(Token) :-
    atom(Token), Token @>= a,
    \+ closed_word(Token), \+ preposition_word(Token), \+ auxiliary(Token),
    ( Token @< '{' -> true ; Token @> ~ ).

kin(Article, Noun, Room, kin(Owner, Noun, Bearers)) -->
    { \+ owned(Article) }, ( [of] | [to], { Article \== bare } ), owners(Room, Owner), !,
    (   [',', name(Person)], closed
    ->  { Bearers = named(name(Person), loose) }
    ;   { Bearers = unnamed }
    ).
kin(Owner, Noun, _, kin(Owner, Noun, Bearers)) -->
    ( bearers(Noun, Bearers) -> [] ; { Bearers = unnamed } ).

%!  people(-Phrase)// is semidet.
%   "the actor Tom Lee, a Scot, and his wife Ann"
people(Phrase) --> owners(6, Phrase).

%!  partners(-Phrase)// is semidet.
%   As people//1, but a remark ends the list.
partners(Phrase) --> owners(4, Phrase).

owners(Room, Owner) -->
    owner(Room, First),
    (   other_owners(6, Room, First, Others)
    ->  { Owner = all([First|Others]) }
    ;   { Owner = First }
    ),
    \+ [or].

owner(Room, Owner) -->
    (   [name(_), Word], { occupation(Word) }, next(name(_))            % of Leeds architect Tom Lee
    ->  noun_phrase(Room, Owner)
    ;   noun_phrase(Room, Owner)
    ->  []
    ;   ( [a] | [an] ), remark(4), naming                               % of a girl called Sue
    ->  person(Owner)
    ;   calling, noun_phrase(Room, Owner)
    ),
    { Owner \= own(_), Owner \= kin(bare, _, _) }.

other_owners(_, Room, First, [Last]) -->
    (   [and]
    ;   realm, [and]
    ;   { outermost(Room) }, ( { First = such(_, _, _) }, realm | remark ), ( [','] | [] ), [and]
    ),
    last_owner(Room, Last), !.
other_owners(Count, Room, _, [Next|Others]) -->
    { succ(Left, Count) }, [','], person(Next),
    ( [',', and], last_owner(Room, Last), { Others = [Last] } | other_owners(Left, Room, Next, Others) ), !.

outermost(Room) :- Room >= 5.

occupation(Word) :-
    open_word(Word),
    member(Ending, [er, or, ist, ect, ian, ess, man]),
    sub_atom(Word, _, _, 0, Ending),
    !.

last_owner(Room, Last) -->
    ( [of] | [] ), owner(Room, Last), { named(Last) }, \+ verb_follows.

named(name(_)).
named(such(_, _, _)).
named(kin(pro(_), _, named(_, _))).

bearers(rel(_), named(all(People), plain)) -->          % her son's Bob and Cal
    ['\'s'], name_list(all(People)).
bearers(rel(_), named(Person, How)) -->
    (   person(Person)
    ->  { How = plain }
    ;   naming
    ->  ( calling | [] ), person(Person), \+ relative_follows, { How = plain }
    ;   ( ['\'s', ','] | [','] | [:] | [-] ), ( [] | calling, \+ \+ ( person(_), closed ) ),
        person(Person), \+ relative_follows,
        ( closed -> { How = plain } ; { How = loose } )
    ).
bearers(rels(_), named(People, How)) -->
    ( naming | [','] | [:] | [-] | [',', including] | [] ), ( [] | calling ), name_list(People), !,
    ( { People = all(_) } -> { How = plain } ; { How = guess } ).

naming --> ( [','] | [] ), ( [who], be | [] ), ( [namely] | [also] | [] ), ( [named] | [called] | [names] ).
naming --> ( [','] | [] ), ( [whose, name], be | [namely] | [by, the, name, of] ).

be --> [is] | [was] | [are] | [were].

relative_follows --> genitive, noun(_).

person(name(Person)) --> [name(Person)].

%!  name_list(-Phrase)// is semidet.
%   "Bob", or "Bob of Leeds, Cal and Dee".
name_list(Phrase) -->
    person(First), \+ relative_follows,
    ( listed(20, Others), { Others \== [] } -> { Phrase = all([First|Others]) } ; { Phrase = First } ).

listed(Room, People) -->
    { succ(Left, Room) }, whereabouts,
    (   ( [and] | [',', and] | [;, and] ), listed_person(Last), \+ next(is), \+ next(was)
    ->  { People = [Last] }
    ;   ( [','] | [;] ), listed_person(Next)
    ->  (   listed(Left, Others), { Others \== [] }
        ->  []
        ;   closed, { Others = [] }
        ),
        { People = [Next|Others] }
    ),
    !.
listed(_, []) --> [].

listed_person(Person) --> ( [] | calling ), person(Person), \+ relative_follows, !.

whereabouts --> [of], place, ( [','], \+ next(name(_)), place | [] ).
whereabouts --> [',', Age], { integer(Age) }.
whereabouts --> [].

place --> [Word], ( { Word = name(_) } | { open_word(Word) }, ( [Other], { open_word(Other) } | [] ) ).

% "the late Mexican singer and actress", before a name.
calling --> ( [the] | [the, Word], { open_word(Word) } | [] ), calling(6), !.

calling(Room) -->
    [Word], { succ(Left, Room), open_word(Word), \+ inflected(Word) },
    ( next(name(_)) -> [] ; ( [and] | [] ), calling(Left) ), !.

inflected(Word) :- ( sub_atom(Word, _, _, 0, ed) ; sub_atom(Word, _, _, 0, ing) ), Word \== noted, !.

% ", a farmer from Leeds", after one.
remark --> [of], place.
remark --> [',', Word], { memberchk(Word, [a, an, the]) ; open_word(Word), \+ inflected(Word) }, remark(7).

remark(_) --> [].
remark(Room) -->
    [Word], { succ(Left, Room), ( Word = name(_) ; open_word(Word) ; preposition_word(Word) ; Word == the ) },
    remark(Left).

%!  verb_follows// is semidet.
verb_follows -->
    next(Word),
    { finite(Word) }.

%!  finite(+Token) is semidet.
%   Token is likely to be a verb with a subject.
finite(Word) :-
    atom(Word),
    (   auxiliary(Word)
    ;   common_verb(Word)
    ;   sub_atom(Word, Stem, 2, 0, ed), Stem > 2
    ),
    !.

%!  next(?Token)// is semidet.
next(Token), [Token] --> [Token].
