:- module(popperly_clauses,
          [ claim//1,                   % -Ties
            labelled//1,                % -Ties
            aside_claim//1,             % -Ties
            formula//1                  % -Fact
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module(cues).
:- use_module(lexicon).
:- use_module(nouns).
:- use_module(phrases).
:- use_module(predicates).
:- use_module(verbs).

/** <module> The clauses that claim something

A clause gives a list of Mood-Tie. A _tie_ is tie(Referents, Kin), where Kin may
also be mutual(Relation) or level(Owners, Distance), or either(Tie) where the
words do not say which way round it goes.
*/

%!  claim(-Ties)// is semidet.
%   The longest clause that ends where a clause can.
claim([sure-tie([name(B)], kin([name(A)], [Relation]))]) -->
    [name(B), is, name(A), '\'s', rel(Relation)], plain_ending, !.
claim(Ties) --> clause(Ties), ending, !.

% After these, the commonest clause needs no search.
plain_ending(Tokens, Tokens) :-
    ( Tokens == [] ; Tokens = ['.'|_] ; Tokens = [',', and, name(_), is|_] ).

clause(Ties) -->                                        % Sue is Tom's sister
    subject(Who), predicates(Who, Ties).
clause([Mood-tie(Who, Kin)]) -->                        % Tom's sister is Sue
    kin(Kin), copula(Mood), ( [:] | [named] | [called] | [] ), named_people(Who).
clause([Mood-tie([name(Person)], kin(Owners, Path))]) -->   % Tom's sister is Ann's aunt
    person(Person), genitive, relation(Own), copula(Mood), kin(kin(Owners, Way)),
    { Mood \== not, inverted(Own, any, Back), append(Way, [Back], Path) }.
clause([Mood-tie(Who, kin([name(Person)], [Relation]))]) -->        % To Ann, Sue is an aunt
    ( [relative] | [] ), [to], person(Person), [','], subject(Who),
    ( copula(Mood) | sign, { Mood = sure } ),
    article, role(Relation), \+ ( [of] | [to] ).
clause([sure-tie([name(B)], kin([name(A)], [Relation]))]) -->
    person(B), [role_of(Relation)], person(A).
clause(Ties) -->                                        % (that) makes Sue Ann's aunt
    make(Mood), subject(Who), ( [] | [as] ), adverbs, complements(Mood, Who, Ties).
clause([Mood-tie(Who, kin(Owners, [Relation]))]) -->    % Sue's relationship to Ann is: aunt
    relationship(Who, Owners), ( ( [] | [',', which] ), copula(Mood) | [:], { Mood = sure } ),
    ( [:] | [that, of] | [] ), article, role(Relation).
clause([Mood-either(tie([One], kin([Other], [Relation])))]) -->
    [the], relationship_word, [between], named_people([One, Other]),
    copula(Mood), ( [:] | [that, of] | [] ), article, role(Relation).
clause([sure-tie([name(B)], kin([name(A)], [Relation]))]) -->
    formula([A, Relation, B]) | [triple([A, Relation, B])].
clause(Ties) --> person(Head), arrows(Head, Ties).      % Ann -> father -> Tom
clause([sure-either(tie([One], kin([Other], [Relation])))]) -->    % father(Tom, Ann)
    [rel(Relation), aside(people([One, Other]))].
clause([sure-tie([name(B)], kin([A], [Relation]))]) -->            % Tom = father(Ann)
    (   person(B), [=, rel(Relation), aside(people([A]))]
    ;   [rel(Relation), aside(people([A])), =], person(B), \+ genitive
    ).
clause([sure-tie([name(B)], kin([name(A)], [Relation]))]) -->
    templated([A, Relation, B]).

arrows(A, [sure-tie([name(B)], kin([name(A)], [Relation]))|Ties]) -->
    ['->', rel(Relation), '->'], person(B), ( arrows(B, Ties) -> [] ; { Ties = [] } ).

relationship([name(Person)], Owners) -->
    person(Person), genitive, relationship_word, ( [to] | [with] ), referents(Owners).
relationship([name(Person)], Owners) -->
    [the], relationship_word, [of], person(Person), [to], referents(Owners).

relationship_word --> [relationship] | [relation].

%!  formula(-Fact)// is semidet.
%   relation(Cal, Ann) = son
formula([A, Relation, B]) -->
    [relation],
    ( [aside(people([name(B), name(A)]))] | ['('], person(B), [','], person(A), [')'] ),
    equals, relation(Relation), !.

equals --> [=] | [rel(Relation)], { spelling(Relation, =) }.

%!  labelled(-Ties)// is semidet.
%   A claim with a sign for its verb, as notes have at their start: "Tom: Ann's father".
labelled(Ties) --> note(Ties), ending, !.

note(Ties) --> named_people(Who), sign, complements(sure, Who, Ties).
note([sure-tie(Who, Kin)]) --> kin(Kin), sign, ( named_people(Who) | bare_list(Who) ).
note(Ties) --> person(B), shafts(B, Ties).
note([sure-either(tie([name(B)], kin([name(A)], [Relation])))]) -->       % Tom -> Ann: father
    person(B), ['->'], person(A), [:], relation(Relation).
note([maybe-either(tie([name(B)], kin([name(A)], [Relation])))]) -->      % Tom -> Ann (father)
    person(B), ['->'], person(A), [aside(role(Relation))].

% Tom -father of-> Ann -sister-> Eva
shafts(B, [sure-Said|Ties]) -->
    shaft, [rel(Relation)], ( [of], { Said = Tie } | { Said = either(Tie) } ), shaft, person(A),
    { Tie = tie([name(B)], kin([name(A)], [Relation])) },
    ( shafts(A, Ties) -> [] ; { Ties = [] } ).

bare_list([name(Person)|People]) --> person(Person), ( [','], bare_list(People) | { People = [] } ).

sign --> [:] | [=] | ['->'] | [-] | ['=>'].

shaft --> ( [] | [-] | [-, -] ), ( [-] | ['->'] ).

%!  aside_claim(-Ties)// is semidet.
%   A description that is no part of a clause: "through Ann's father, Tom".
aside_claim([sure-tie([name(Person)], Kin)|Ties]) -->
    person(Person), [aside(kins([Kin|Kins]))], !,
    { findall(sure-tie([name(Person)], Other), member(Other, Kins), Ties) }.
aside_claim([Mood-tie(Who, Kin)]) -->
    kin(Kin), ( next(',') -> { Mood = maybe } ; { Mood = sure } ), apposed(Who), \+ genitive, !.
aside_claim([maybe-tie([name(Person)], Kin)]) -->
    person(Person), [','], kin(Kin), ending, !.

next(Token), [Token] --> [Token].

% "Eva is the daughter of Ida and Zoe | is ..." is no place to end.
ending(Tokens, Tokens) :-
    (   Tokens = [Next|Rest]
    ->  (   rejection(_, Tokens, _)
        ->  true
        ;   Next = aside(_)
        ->  \+ finite_verb(Rest, _)
        ;   Next == of
        ->  Rest = [Word|_], memberchk(Word, [a, some, course])
        ;   Next == or
        ->  Rest = [something|_]
        ;   Next == by
        ->  \+ ( Rest = [Word|_], suggests(Word, _) )
        ;   Next == and
        ->  \+ ( \+ relations_are_nouns, Rest = [_|_], half_said(Rest, _) )
        ;   follower(Next)
        )
    ;   true
    ).

% "B is above A and a little to the left" does not say "above".
half_said --> \+ referents(_), \+ predicates([it], _), nearby_relation(6).

nearby_relation(_) --> [rel(_)], !.
nearby_relation(Room) --> { succ(Left, Room) }, [Word], { atom(Word) }, nearby_relation(Left).

follower(who(_)).
follower(whose(_)).
follower(Word) :-
    atom(Word),
    memberchk(Word, [ '.', ',', ;, :, !, '...', -, '(', ')', '|', '->', '=>', '<answer>', '</answer>',
                      but, so, because, since, as, which, who, while, whereas, making, meaning, from,
                      through, via, according, based, per, given, with, in, on, too, also, then,
                      therefore, thus, hence, not, rather, instead, here, now, again, directly, if,
                      unless, when, though, although, however, after, due, for, indeed, respectively,
                      means, implies, tells, makes, would, at, within, among, either, thereby, oops,
                      '\u2713', '\u2714', '\u2705' ]).
