:- module(popperly_story_narration,
          [ prepared/2,                 % +Tokens, -Prepared
            narration/2                 % +Prepared, -Parts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../rules/domain').
:- use_module('../common').
:- use_module(descriptions).
:- use_module('../lexicon').
:- use_module('../phrases', [part//1]).
:- use_module('../verbs', [copula//1]).

/** <module> The parts of a story's sentence that bear on who is whose

Most of a story is about something else, so a sentence is not parsed whole. Its
_parts_ are found from left to right:

  - np(Role, Phrase), where Role is `subject`, `object`, `oblique`, or `other` for a subject
    if the sentence has none yet;
  - says(Predicate, How), of the subject, where How is `plain` if it follows directly
    and else `loose`; or of the last person met, where How is `relative`; or of whom
    the last pronoun meant, where How is `nominal`, as for "marriage to";
  - called(Phrase, Gender), which names whoever was last spoken of without a name;
  - hint(Word), for a word such as "wedding" that is part of no predicate;
  - `doubt` and `trust`, between which nothing is asserted.

A Predicate is is(Mood, Phrase), has(Phrase), mutual(Relation), or
does(Subject, Fact, Object, Phrase) for one of the domain's own sentences.
*/

%!  prepared(+Tokens, -Prepared) is det.
%   Without what interrupts a sentence, and with a semicolon where it runs on.
prepared(Tokens, Prepared) :-
    tidied(Tokens, Tidy),
    parted(Tidy, false, Prepared).

%!  narration(+Prepared, -Parts) is det.
narration(Tokens, Parts) :-
    (   last(Tokens, ?)
    ->  Found = [doubt|Rest]
    ;   Found = Rest
    ),
    parts(Tokens, start, Rest),
    fronted(Found, Parts).

% Quotation marks go. So does a remark in brackets, unless it holds a relation.
tidied([], []).
tidied([Token|Tokens], Tidy) :-
    (   Token == '"'
    ->  tidied(Tokens, Tidy)
    ;   Token == not, Tokens = [Word|Rest], ( Word == just ; Word == only )
    ->  tidied(Rest, Tidy)
    ;   Token == '(', bracketed(60, Inside, Tokens, Rest)
    ->  (   ( memberchk(rel(_), Inside) ; memberchk(rels(_), Inside) )
        ->  append([','|Inside], [','|More], Tidy)
        ;   Tidy = More
        ),
        tidied(Rest, More)
    ;   Tidy = [Token|More],
        (   ( Token = rel(_) ; Token = rels(_) ), Tokens = ['(', name(Person), ')'|Rest]
        ->  tidied([name(Person)|Rest], More)
        ;   tidied(Tokens, More)
        )
    ).

% In "Ann sat with her aunt Bob came in", a full stop was left out. Verb says
% whether the clause has had its verb.
parted([], _, []).
parted([Token|Tokens], Verb, [Token|Parted]) :-
    (   Verb == true,
        Tokens = [Word, rel(Relation), name(Person), Next|Rest], atom(Word), atom(Token),
        preposition_word(Token), finite(Next)
    ->  Parted = [Word, rel(Relation), ;|More],
        parted([name(Person), Next|Rest], false, More)
    ;   Verb == true, Token == to, Tokens = [Infinitive|Rest], open_word(Infinitive)
    ->  parted([to|Rest], true, [to|More]),
        Parted = [Infinitive|More]
    ;   Token = name(_), Tokens = [Next|_], finite(Next)
    ->  parted(Tokens, true, Parted)
    ;   ( Token == ',' ; Token == who ; Token == that )
    ->  parted(Tokens, false, Parted)
    ;   parted(Tokens, Verb, Parted)
    ).

bracketed(_, []) --> [')'], !.
bracketed(Room, [Token|Inside]) --> { succ(Left, Room) }, [Token], bracketed(Left, Inside).

% parts(+Tokens, +Before, -Parts), where Before is a token, `start`, `said` or np(Role).
parts([], _, []).
parts([Token|Tokens], Before, Parts) :-
    (   opens(Token, Kind),
        part(Kind, Before, Part, [Token|Tokens], Rest)
    ->  Parts = [Part|More],
        ( Part = np(Role, _) -> Last = np(Role) ; Last = said ),
        parts(Rest, Last, More)
    ;   ( Before == np(subject) ; Before == and ), ( Token == ',' ; adverb(Token) )
    ->  parts(Tokens, Before, Parts)
    ;   parts(Tokens, Token, Parts)
    ).

opens(Token, Kind) :-
    (   compound(Token) -> Kind = phrase
    ;   signal(Token, Signal) -> Kind = Signal
    ;   auxiliary(Token) -> Kind = auxiliary
    ;   ( determiner(Token) ; opening_word(Token) ) -> Kind = phrase
    ;   telling_word(Token) -> Kind = verb
    ).

part(doubt, _, doubt) --> [_].
part(trust, _, trust) --> [_].
part(naming, _, Part) --> naming(Part).
part(who, _, Part) --> [who], adverbs, predicate(relative, Part).
part(auxiliary, Before, Part) -->
    { Before == np(subject) -> How = plain ; memberchk(Before, [and, ',', said]), How = loose },
    predicate(How, Part).
part(verb, Before, Part) -->
    ( { Before == np(subject) } -> { How = plain } ; verb_follows -> { How = loose } ; { How = nominal } ),
    predicate(How, Part).
part(verb, _, hint(Word)) --> [Word], { once(suggests(Word, _)) }.
part(phrase, Before, Part) --> nominal(Before, Part).

term_expansion(signals(Kind, Words), Clauses) :-
    findall(signal(Word, Kind), member(Word, Words), Clauses).

signals(trust, [but, since, because, ;]).
signals(doubt, [ if, unless, whether, perhaps, maybe, probably, possibly, allegedly, supposedly,
                 thought, think, thinks, believed, believes, wish, wishes, wished, pretends, pretended,
                 claimed, claims, suppose, imagine, dreamed, rumoured, rumored, denied, hopes, hoped,
                 assumed ]).
signals(naming, [name, names, named]).
signals(verb, [given]).
signals(who, [who]).
signals(auxiliary, [became, becomes, remains, included, include, includes, happened, happens, got, get]).

naming(called(People, _)) -->
    ( [named] | [name, of] | ( [name] | [names] ), copula(sure) ), name_list(People).
naming(called(People, Gender)) -->
    ( [name] | [named] ), [Word], { atom(Word), pronoun(Word, _, Gender) }, name_list(People).

nominal(Before, Part) -->
    (   [name(Person)], ( [is] | [was] ), noun_phrase(own(_)), [name]       % Cal is the son's name
    ->  { Part = called(name(Person), _) }
    ;   { Before == makes ; Before == making }, [name(Person)], description(Kin)
    ->  { Part = np(object, such(name(Person), Kin, plain)) }
    ;   [Word], { atom(Word), pronoun(Word, possessive, _) }, naming(Part)    % Her name is Sue
    ->  []
    ;   { Before \== '\'s' }, floating(Before, Kin)
    ->  { Part = says(is(sure, Kin), loose) }
    ;   noun_phrases(Phrase),
        role(Before, Phrase, Role),
        { placed(Before, Phrase, Placed), Part = np(Role, Placed) }
    ).

placed(start, such(Name, Kin, _), such(Name, Kin, plain)) :- !.
placed(Verb, such(Name, _, _), Name) :- ( Verb == is ; Verb == was ), !.        % Is Cal the son of Ann?
placed(Before, Phrase, Placed) :-                       % with her, as the subject may be
    atom(Before), ( preposition_word(Before) ; Before == said ),
    (   Phrase = object(Gender)
    ->  Placed = pro(Gender)
    ;   Phrase = all([object(Gender)|Others]), Placed = all([pro(Gender)|Others])
    ),
    !.
placed('\'s', kin(bare, _, named(People, _)), People) :- !.                 % a friend's son Cal
placed(Before, kin(bare, Noun, Bearers), kin(the, Noun, Bearers)) :-        % met Aunt Sue
    open_word(Before), Before \== start, Before \== said, !.
placed(_, Phrase, Phrase).

% "He was born in Leeds, the son of Tom."
floating(Before, Kin) -->
    next(Token), { Token \= name(_), memberchk(Before, [start, ',', and, as, np(_)]) },
    { Token \== their, \+ pronoun(Token, _, _) },
    description(Kin), \+ verb_follows, \+ ( next(Word), { open_word(Word) } ).

role(Before, Phrase, Role) -->
    (   { atom(Before), preposition_word(Before) }
    ->  { Role = oblique }
    ;   { Before == start ; Phrase == they }
    ->  { Role = subject }
    ;   { controls(Before) }, \+ \+ ( ( [','] | [] ), [to, Verb], { open_word(Verb) } )
    ->  { Role = subject }                              % asked Tom to drive him
    ;   { Before == is ; Before == was }, { Phrase = name(_) }       % The hero is Tom
    ->  { Role = other }
    ;   \+ \+ ( ( [] | [','] ), adverbs, verb_follows ), { Phrase \= own(_) }
    ->  { Role = subject }
    ;   \+ \+ ( ( [] | [','] ), next(Word), { open_word(Word) } )
    ->  { opens_clause(Before) -> Role = subject ; Role = other }
    ;   { opens_clause(Before) -> Role = other ; Role = object }
    ).

controls(Verb) :- memberchk(Verb, [asked, asks, told, tells, wanted, wants, begged, persuaded, urged]).

opens_clause(Before) :-
    memberchk(Before, [ ',', and, that, when, while, after, before, so, although, though, where, then,
                        until, as, said ]).

predicate(How, Part) --> predicate(Predicate), !,
    { Predicate = called(_, _) -> Part = Predicate ; Part = says(Predicate, How) }.

predicate(does(Subject, Fact, Object, Phrase)) -->
    \+ \+ telling(4),
    { template([who(Subject)|Parts], Fact), Fact = [_, Relation, _], atom(Relation),
      append(Verb, [who(Object)], Parts), Verb = [First|_], First \== and
    },
    verb(Verb), ( objects(Relation, Phrase) -> [] ; ( [a] | [an] ), { Phrase = someone } ).
predicate(Predicate) --> be(Mood), adverbs, complement(Mood, Predicate).
predicate(has(Phrase)) --> have, adverbs, noun_phrases(Phrase).
predicate(mutual(Relation)) --> ( [got] | [get] | [had] | [] ), mutual(Relation).

telling(Room) --> [Word], { atom(Word) }, ( { telling_word(Word) } | { succ(Left, Room) }, telling(Left) ).

objects(Relation, Phrase) --> ( { converse(Relation, Relation) } -> partners(Phrase) ; people(Phrase) ).

be(Mood) --> copula(Mood).
be(sure) --> ( [has] | [have] | [had] ), adverbs, [been].
be(sure) --> [became] | [included] | [include] | [includes] | [happened, to, be] | [happens, to, be].

have --> [has] | [have] | [had] | [have, had] | [has, had].

complement(sure, called(People, _)) --> ( [called] | [named] ), name_list(People).
complement(sure, mutual(Relation)) --> mutual(Relation).
complement(Mood, is(Mood, Phrase)) -->                  % Ann and Tom's son
    [name(One), and], noun_phrase(kin(name(Other), Noun, unnamed)),
    { Phrase = kin(all([name(One), name(Other)]), Noun, unnamed) }.
complement(Mood, is(Mood, Phrase)) --> ( [:] | [] ), noun_phrases(Phrase), \+ [or].
complement(Mood, is(Mood, Phrase)) --> next(the), partners(Phrase).

mutual(Relation) -->
    ( [] | [a] ), adverbs, [Word], { atom(Word), once(suggests(Word, Relation)) },
    \+ ( ( [] | [to] ), noun_phrase(_) ).
mutual(Kind) -->
    ( [] | [Word], { modifier(Word) } ),
    ( [rels(Relation)], { Kind = Relation } | [rel(Relation), and, rel(_)] ), \+ [of],
    { once(word(Relation, Own, _)), converse(Own, Own), ( Kind = Own -> true ; true ) }.

% The words of a template, where a time or a place may come before the last.
verb([is|Verb]) --> !, ( be(sure) | [got] | [had] | [] ), adverbs, verb(Verb).
verb([Last]) --> { preposition_word(Last) }, !, ( [Last] | adjunct, [Last] ).
verb([Part|Verb]) --> ( [] | [had] | [has] ), part(Part), verb(Verb).
verb([]) --> [] | [secondly] | [firstly].

adjunct --> [Word], { memberchk(Word, [in, on, at, ',']) ; integer(Word) ; calendar_word(Word) }, skipped(14).

skipped(_) --> [].
skipped(Room) -->
    [Word],
    { succ(Left, Room),
      ( Word = name(_) ; integer(Word) ; open_word(Word), \+ verb_follows([Word], _)
      ; memberchk(Word, [in, on, at, of, the, ',', -]) )
    },
    skipped(Left).

adverbs --> [Word], { adverb(Word) }, !, adverbs.
adverbs --> [].

adverb(Word) :- memberchk(Word, [also, then, later, soon, first, still, now, once, again, just, both]), !.
adverb(Word) :-
    atom(Word),
    sub_atom(Word, Stem, 2, 0, ly), Stem > 3,
    \+ memberchk(Word, [ probably, possibly, allegedly, reportedly, supposedly, nearly, presumably,
                         apparently, lovely, elderly ]).

% "The son of Tom, he went to sea" speaks of a subject that is still to come.
fronted([says(Predicate, _)|Parts], Ordered) :-
    Subject = np(subject, _),
    append(Before, [Subject|After], Parts),
    !,
    append(Before, [Subject, says(Predicate, loose)|After], Ordered).
fronted(Parts, Parts).
