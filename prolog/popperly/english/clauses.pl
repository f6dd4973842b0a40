:- module(popperly_clauses,
          [ clause//1,                  % -Parts
            note//1,                    % -Parts
            ending//0
          ]).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module(cues).
:- use_module(lexicon).
:- use_module(nouns).
:- use_module(phrases).
:- use_module(predicates).
:- use_module(verbs).

/** <module> The clauses that claim something

A clause is a list of _parts_, in the order in which they are to be taken.

| part                           | says                                                 |
|--------------------------------|------------------------------------------------------|
| np(Role, Phrase)               | who is spoken of, as `subject` or otherwise          |
| tie(Mood, Bearer, Noun, Owner) | that Bearer is Owner's Noun                          |
| either_way(Tie)                | Tie or its reverse, where the words do not say which |
| mutual(Mood, Relation)         | that those of the subject are so to each other       |
| general(Path, Relation)        | that anyone's relative along Path is their Relation  |
| called(Phrase, Class)          | the name of whoever was last spoken of without one   |

In a tie, `subject` stands for the clause's, and nth(N) for one of several subjects.
*/

%!  clause(-Parts)// is nondet.
%   The longest first.
clause([general(Path, Relation)]) -->                           % A father's sister is an aunt
    { names_are_people }, anyones(Path), { Path = [_, _|_] }, copula(sure), ( [called] | [always] | [] ),
    anyone, noun(noun(Relation, _, plain)), \+ ( [of] | [to] | genitive ).
clause([general(Path, Relation)]) -->                           % An aunt is a father's sister
    { names_are_people }, anyone, noun(noun(Relation, _, plain)), copula(sure), ( [defined, as] | [] ), anyones(Path), { Path = [_, _|_] }.
clause([general([First, Second], Relation)]) -->                % father + sister = aunt
    { names_are_people }, [rel(First)], ( [+] | genitive ), [rel(Second), =, rel(Relation)], \+ ( [of] | genitive | [+] ).
clause([np(subject, Who), tie(Mood, subject, Noun, Owner)]) -->        % Tom's sister is Sue
    description(kin(Owner, Noun, _)), copula(Mood), ( [:] | [named] | [called] | [] ), names(Who).
clause([np(subject, Who)|Parts]) -->                            % Sue is Tom's sister
    subject(Who), predicates(Parts), { \+ ( Parts = [_|Later], memberchk(tie(_, subject, _, Who), Later) ) }.
clause([np(subject, name(Who))|Parts]) -->                      % Sue's Ann's aunt
    person(Who), genitive, \+ \+ ( [name(_)] | [the] ), complements(sure, Parts).
clause([np(subject, Who), tie(Mood, subject, Noun, name(Person))]) -->  % To Ann, Sue is an aunt
    ( [relative, to] | [to] | [for] ), person(Person), [','], subject(Who),
    ( copula(Mood) | sign, { Mood = sure } ), article, noun(Noun), \+ ( [of] | [to] ).
clause([np(subject, Who)|Parts]) -->                            % (that) makes Sue Ann's aunt
    make, ( names(Who) | [her], { pronoun(her, _, Class), Who = pro(subject, Class) } | subject(Who) ),
    ( [] | [as] ), adverbs, complements(sure, Parts).
clause([np(subject, name(Who)), tie(Mood, subject, Noun, Owner)]) -->   % Sue's relationship to Ann is: aunt
    relationship(Who, Owner), ( ( [] | [',', which] ), copula(Mood) | [:], { Mood = sure } ), role(Noun).
clause(Parts) -->                                               % The question is asking for Sue's relationship to Ann, which is aunt
    [the, question, is], ( [only] | [just] | [] ), [asking], ( [for] | [about] ), relationship(Who, Owner), [','], ( [which] | [so, that] ),
    (   ( [is] | [would, be] ), [that], clause(Parts)
    ;   copula(Mood), role(Noun), { Parts = [np(subject, name(Who)), tie(Mood, subject, Noun, Owner)] }
    ).
clause([either_way(tie(Mood, One, Noun, Other))]) -->
    [the], relationship_word, [between], names(all([One, Other])), copula(Mood), role(Noun).
clause(Parts) --> person(Head), arrows(Head, Parts).            % Ann -> father -> Tom
clause([either_way(tie(sure, One, noun(Relation, one, plain), Other))]) -->     % father(Tom, Ann)
    [rel(Relation), aside(people(all([One, Other])))].
clause([np(subject, B), tie(sure, subject, noun(Relation, one, plain), A)]) --> formula(A, Relation, B).

subject(Who) -->
    noun_phrases(subject, Found), { Found \= own(_), Found \= kin(bare, _, unnamed) },
    ( { Found = kin(_, _, Named), Named \== unnamed }, [','] | [] ), { Who = Found }.

anyones(Path) --> anyone, noun(noun(Last, _, plain)), [of], !, anyones(Front), { atom(Last), append(Front, [Last], Path) }.
anyones([First|Path]) --> anyone, noun(noun(First, _, plain)), { atom(First) }, onward(4, Path).

onward(Room, [Next|Path]) --> { succ(Left, Room) }, genitive, !, noun(noun(Next, _, plain)), { atom(Next) }, onward(Left, Path).
onward(_, []) --> [].

anyone --> [a, person, '\'s'] | [Word, '\'s'], { memberchk(Word, [one, someone]) } | [your] | [their] | [a] | [an] | [the].

role(Noun) --> ( [:] | [that, of] | [] ), article, noun(Noun).

relationship(Who, Owner) --> person(Who), genitive, relationship_word, ( [to] | [with] ), parties(Owner).
relationship(Who, Owner) --> [the], relationship_word, [of], person(Who), [to], parties(Owner).

relationship_word --> [relationship] | [relation].

arrows(A, [tie(sure, name(B), noun(Relation, one, plain), name(A))|Parts]) -->
    ['->', rel(Relation), '->'], person(B), ( arrows(B, Parts) -> [] ; { Parts = [] } ).

formula(name(A), Relation, name(B)) -->         % relation(Cal, Ann) = son
    [relation], ( [aside(people(all([name(B), name(A)])))] | ['('], person(B), [','], person(A), [')'] ),
    ( [=] | [rel(Equals)], { spelling(Equals, =) } ), relation(Relation).
formula(name(A), Relation, name(B)) --> [triple([A, Relation, B])].
formula(name(A), Relation, name(B)) --> person(B), [role_of(Relation)], person(A).
formula(A, Relation, name(B)) -->               % Tom = father(Ann)
    (   person(B), [=, rel(Relation), aside(people(A))]
    ;   [rel(Relation), aside(people(A)), =], person(B), \+ genitive
    ).
formula(A, Relation, B) -->                     % one of the domain's own sentences that opens with no name
    { sentence_template(Parts, [A, Relation, B]) }, template_parts(Parts).

%!  note(-Parts)// is nondet.
%   A claim with a sign for its verb, as notes have at their start: "Tom: Ann's father".
note([np(subject, Who)|Parts]) --> names(Who), sign, complements(sure, Parts), { Parts \== [] }.
note([np(subject, Who), tie(sure, subject, Noun, Owner)]) --> description(kin(Owner, Noun, _)), sign, names(Who).
note(Parts) --> person(B), shafts(B, Parts).
note([either_way(tie(Mood, name(B), noun(Relation, one, plain), name(A)))]) -->        % Tom -> Ann: father
    person(B), ['->'], person(A),
    ( [:], relation(Relation), { Mood = sure } | [aside(role(Relation))], { Mood = maybe } ).

% Tom -father of-> Ann -sister-> Eva
shafts(B, [Part|Parts]) -->
    shaft, [rel(Relation)], ( [of], { Part = Tie } | { Part = either_way(Tie) } ), shaft, person(A),
    { Tie = tie(sure, name(B), noun(Relation, one, plain), name(A)) },
    ( shafts(A, Parts) -> [] ; { Parts = [] } ).

sign --> [:] | [=] | ['->'] | [-] | ['=>'].

shaft --> ( [] | [-] | [-, -] ), ( [-] | ['->'] ).

%!  ending// is semidet.
%   A clause may end here. "Eva is the daughter of Ida and Zoe | is ..." is no such place.
ending([], []).
ending(Tokens, Tokens) :-
    Tokens = [Next|Rest],
    (   Next == '.' -> true
    ;   rejection(_, Tokens, _) -> true
    ;   Next = aside(_) -> \+ finite_verb(Rest, _)
    ;   Next == of -> Rest = [Word|_], memberchk(Word, [a, some, course])
    ;   Next == or -> Rest = [something|_]
    ;   Next == and -> \+ ( \+ relations_are_nouns, half_said(Rest, _) )
    ;   follower(Next)
    ).

% "B is above A and a little to the left" does not say "above".
half_said --> \+ noun_phrase(subject, _), \+ predicates(_), nearby_relation(6).

nearby_relation(_) --> [rel(_)], !.
nearby_relation(Room) --> { succ(Left, Room) }, [Word], { atom(Word) }, nearby_relation(Left).

follower(Word) :-
    memberchk(Word, [ ',', ;, :, !, ?, '...', -, '(', ')', '|', '->', '=>', '<answer>', '</answer>',
                      but, so, because, since, as, which, who, whose, while, whereas, making, meaning, from,
                      through, via, according, based, per, given, with, in, on, by, too, also, then,
                      therefore, thus, hence, not, rather, instead, here, now, again, directly, if,
                      unless, when, though, although, however, after, due, for, indeed,
                      means, implies, tells, makes, would, at, within, among, either, thereby, oops,
                      '\u2713', '\u2714', '\u2705' ]).
