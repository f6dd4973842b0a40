:- module(popperly_questions,
          [ question/4,                 % +Cast, +Words, +Tokens, -Query
            as_statement/3              % +Words, -Auxiliary, -Statement
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics), [remainder//1, string//1]).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(account).
:- use_module(asides).
:- use_module(clauses).
:- use_module(common).
:- use_module(lexicon).
:- use_module(nouns).
:- use_module(phrases).
:- use_module(tokens).
:- use_module(words).

/** <module> Questions

A Query is [A, B] for "B is A's what?", a fact with `?` for the thing that is asked for, or a
whole fact for "is that so?". The last two are put as statements, and read by the grammar of those.
*/

%!  question(+Cast, +Words, +Tokens, -Query) is semidet.
%   The sentence asks something. Query is `unread` unless all of the question was read.
question(Cast, Words, Written, Query) :-
    (   memberchk(?, Written)
    ->  Marked = true
    ;   memberchk(name(_), Written), member(Word, [how, what, relationship, relation, position, where, who]), memberchk(Word, Written)
    ->  Marked = false
    ),
    tidy(Written, Tokens),
    (   Marked == true, loses_relation(Written)
    ->  Query = unread
    ;   append(Before, Rest, Tokens), pair(A, B, Rest, After), atom(A), atom(B), \+ genitive(After, _),
        asks_no_more(After), \+ ( member(Word, Before), memberchk(Word, [how, not, who, why]), Marked == true )
    ->  ( leads_in(Before) -> Query = [A, B] ; Query = unread ),
        ( Marked == true -> true ; \+ memberchk(is, After), \+ memberchk(:, After) )
    ;   Marked == true,
        (   ( Part = Words ; append(_, [w(Mark, _, _)|Part], Words), memberchk(Mark, [',', :, -]) ),
            findall(Fact, asked_fact(Cast, Part, Fact), [Found|_])
        ->  Query = Found
        ;   Query = unread
        )
    ).

tidy(Written, Tokens) :-
    pairs_keys_values(Placed, Written, Written),
    tidied(Placed, Main, _, _),
    pairs_keys(Main, Tokens).

% "Is Greg her uncle (on her father's side)?"
loses_relation(Written) :-
    append(_, ['('|Rest], Written), once(append(Inside, [')'|After], Rest)),
    memberchk(rel(_), Inside), memberchk('\'s', Inside), memberchk(?, After), \+ memberchk(name(_), Inside),
    !.

asks_no_more(After) :-
    \+ ( member(Token, After), ( Token \== (?), \+ idle(Token) ; compound(Token) ; memberchk(Token, [and, or]) ) ).

% Not in "the inverse of Sue's relation to Ann".
leads_in(Before) :-
    \+ ( append(_, [Noun, of|Rest], Before), memberchk(Rest, [[], [the]]), open_word(Noun), \+ memberchk(Noun, [nature, name, kind, type]) ),
    \+ ( member(Word, [inverse, reverse, opposite, converse, wrong, false, incorrect]), memberchk(Word, Before) ).

pair(A, B) --> [how], be, person(B), related, person(A).
pair(A, B) --> [how], person(B), be, related, person(A).
pair(A, B) --> [how, does], person(B), [relate, to], person(A).
pair(A, B) --> [how, are], person(B), [and], person(A), [related].
pair(A, B) --> ( [who] | [what], ( [] | tie ) ), be, person(B), ( [to] | relative_to ), person(A).
pair(A, B) --> [where], be, person(B), ( relative_to | [from] ), person(A).
pair(A, B) --> person(B), genitive, tie, ( [to] | [with] | relative_to ), person(A).
pair(A, B) --> tie, [of], person(B), ( [to] | [with] | relative_to ), person(A).
pair(A, B) --> tie, [between], person(B), [and], person(A).
pair(A, B) --> tie, [does], person(B), [have], ( [to] | [with] ), person(A).
pair(A, B) --> person(B), be, person(A), genitive, ( [what] | next(?) ).
pair(A, B) --> person(B), be, [the, what, of], person(A).
pair(A, B) --> [what], ( [does] | [would] | [should] ), person(A), [call], person(B).

related --> [related, to] | [connected, to] | ( [positioned] | [located] | [] ), relative_to.

relative_to --> [relative, to] | [in, relation, to] | [with, respect, to] | [compared, to].

tie --> ( [] | [family] | [exact] | [kinship] | [spatial] ), ( [relationship] | [relation] | [position] ).

asked_fact(Cast, Words, [A, Relation, B]) :-
    as_statement(Words, Auxiliary, Statement),
    tokens(Cast, Statement, Written),
    tidy(Written, Plain),
    maplist(blank, Plain, Bare),
    (   Auxiliary == none
    ->  Tokens = Bare
    ;   ( names(_, Bare, Rest) ; noun_phrase(subject, _, Bare, Rest) ), append(Subject, Rest, Bare),
        append(Subject, [Auxiliary|Rest], Tokens)
    ),
    \+ ( names_are_people, nextto(Word, rel(_), Tokens), modifier(Word) ),      % "her elder brother" asks for more
    clause([np(subject, Who), tie(sure, Bearer, noun(Relation, Number, plain), Owner)], Tokens, []),
    atom(Relation), \+ ( Number == many, names_are_people ),                    % so does "Who are her uncles?"
    maplist(party(Who), [Owner, Bearer], [A, B]).

blank(Token, Blank) :- ( Token == '<blank>' -> Blank = name(?) ; Blank = Token ).

party(Who, Phrase, Name) :-
    ( Phrase == subject -> Who = name(Name) ; Phrase = name(Name) ),
    atom(Name).

%!  as_statement(+Words, -Auxiliary, -Statement) is nondet.
%   Words ask whether Statement holds, or for its blank. The Auxiliary belongs after its subject.
as_statement(Words, Auxiliary, Statement) :-
    length(Words, Length), Length =< 60,
    once(append(Question, [w(?, _, _)|_], Words)),
    statement(Auxiliary, Statement, Question, []).

statement(none, Statement) -->                  % Is it true that ...?
    key(is), key(it), ( key(true) | key(the), key(case) ), key(that), !, remainder(Statement).
statement(Auxiliary, Statement) --> auxiliary(Auxiliary), remainder(Statement).
statement(none, Statement) -->                  % Which country is Warsaw in?
    ( preposition(_) | [] ), key(Which), { memberchk(Which, [which, what]) },
    string([Word|Words]), { relation_token(rel(_), [Word|Words], []) },
    auxiliary(_), string(Name), ( key(Verb), { placing(Verb) } | [] ), ( preposition(_) | [] ), \+ [_], !,
    { blank(Blank), append([Name, [w('\'s', '\'s', ''), Word|Words], [w(is, is, ' '), Blank]], Statement) }.
statement(none, [Blank|Rest]) --> asking, remainder(Rest), { blank(Blank) }.    % Who reports to Bo?
statement(Auxiliary, Statement) -->             % Who does Al report to? Where was Frida born?
    ( preposition(Fronted), { End = [Fronted] } | { End = [] } ),
    asking, auxiliary(Auxiliary), remainder(Rest),
    { ( Link = End ; End == [], member(Key, [in, at]), Link = [w(Key, Key, ' ')] ),
      blank(Blank), append([Rest, Link, [Blank]], Statement)
    }.

blank(w('<blank>', '<blank>', ' ')).

asking --> key(Key), { memberchk(Key, [who, whom, what, where, when, which]) }.
asking --> key(Key), { memberchk(Key, [what, which]) }, [w(Noun, Noun, _)], { \+ auxiliary(Noun) }.

auxiliary(Key) --> key(Key), { memberchk(Key, [is, was, are, were, do, does, did]) }.

placing(Key) :- memberchk(Key, [located, situated, belong, lie, have, part]).

preposition(w(Key, Key, ' ')) --> key(Key), { memberchk(Key, [in, on, at, to, of, from, for, by, with]) }.
