:- module(popperly_free_clauses,
          [ free_claims/3,              % +Known, +Words, -Claims
            free_fact/3,                % +Known, +Words, -Fact
            unstopped/2                 % +Words, -Bare
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics), [remainder//1, string//1]).
:- use_module(library(lists)).
:- use_module('../../rules/domain').
:- use_module(frames).
:- use_module(things).
:- use_module('../words').

/** <module> Triples, and the sentences of a graph domain

These nonterminals read words. A claim is by(Role, Clause)-Fact, where Role is `says` or
`concludes`, and Clause is the words that make it.
*/

max_words(120).

%!  free_claims(+Known, +Words, -Claims) is semidet.
%   Words are one sentence, and all of it is understood. Premises come before conclusions.
free_claims(Known, Sentence, Claims) :-
    unstopped(Sentence, Words),
    length(Words, Length),
    max_words(Max),
    Length =< Max,
    once(phrase(claims(Known, says, Claims), Words)).

%!  unstopped(+Words, -Bare) is det.
unstopped(Words, Bare) :-
    (   append(Front, [w(Key, _, _)], Words), memberchk(Key, ['.', ',', ;])
    ->  unstopped(Front, Bare)
    ;   Bare = Words
    ).

claims(Known, Role, [by(Role, Words)-Fact]) -->         % a known name may begin with "So"
    \+ \+ ( concluding ; opening ; giving_reason ), remainder(Words),
    { graph_fact(Known, Words, 0, Fact) }.
claims(Known, _, Claims) --> concluding, comma, claims(Known, concludes, Claims).
claims(Known, Role, Claims) --> opening, comma, claims(Known, Role, Claims).
claims(Known, _, Claims) -->                            % Since A, B.
    giving_reason, string(Reasons), key(','), \+ key(and), remainder(Rest),
    { phrase(claims(Known, says, Premises), Reasons),
      phrase(claims(Known, concludes, Conclusions), Rest),
      append(Premises, Conclusions, Claims)
    }.
claims(Known, Role, Claims) -->
    string(Clause), joint(Joint), remainder(Rest),
    { Rest \== [], free_fact(Known, Clause, Fact) },
    { joined(Joint, Known, by(Role, Clause)-Fact, Rest, Claims) }.
claims(Known, Role, Claims) --> remainder(Words), { arrows(Known, Role, Words, Claims) }.
claims(Known, Role, [by(Role, Words)-Fact]) --> remainder(Words), { free_fact(Known, Words, Fact) }.

joint(because) --> comma, giving_reason.
joint(so) --> comma, ( key(and) ; key(;) ; [] ), concluding, comma.
joint(which) --> key(','), ( key(which) ; key(who) ), ( key(in), key(turn) ; [] ).
joint(and) --> ( comma, key(and) ; key(',') ; key(;) ).

joined(and, Known, Claim, Rest, [Claim|Claims]) :-
    Claim = by(Role, _)-_,
    phrase(claims(Known, Role, Claims), Rest).
joined(so, Known, Claim, Rest, [Claim|Claims]) :-
    phrase(claims(Known, concludes, Claims), Rest).
joined(because, Known, by(_, Clause)-Fact, Rest, Claims) :-
    phrase(claims(Known, says, Premises), Rest),
    append(Premises, [by(concludes, Clause)-Fact], Claims).
joined(which, Known, Claim, Rest, [Claim|Claims]) :-
    Claim = by(Role, Clause)-[A, _, B],
    member(Name, [B, A]),
    text_words(Name, Subject),
    maplist(arg(1), Subject, Keys),
    phrase(( string(_), foldl(key, Keys) ), Clause),
    append(Subject, Rest, Words),
    phrase(claims(Known, Role, Claims), Words).

concluding --> [w(Key, _, _)], { memberchk(Key, [so, therefore, thus, hence, consequently, '=>']) }.
concluding --> ( key(this) ; key(that) ; key(which) ), ( key(means) ; key(implies) ), that.
concluding --> key(it), key(follows), that.
concluding --> key(we), ( key(can) ; [] ), ( key(conclude) ; key(infer) ), that.

opening --> key(Key), { memberchk(Key, [first, second, third, next, now, indeed]) }, key(',').
opening -->
    key(Key), { memberchk(Key, [then, finally, clearly, obviously, additionally, furthermore]) }.
opening --> ( key(according), key(to) ; key(from) ; key(in) ; key(by) ), key(the), source, key(',').
opening --> key(Key), { memberchk(Key, [fact, premise, given]) }, key(:).
opening --> key(we), ( key(know) ; key(are), key(told) ), that.
opening --> key(the), source, ( key(says) ; key(states) ), that.
opening --> ( key(and) ; key(also) ).

source --> key(Key), { memberchk(Key, [story, graph, text, facts, context, passage, table]) }.

giving_reason --> ( key(because) ; key(since) ; key(given), that ).

that --> ( key(that) ; [] ).
comma --> ( key(',') ; [] ).

% Warsaw -> located in -> Masovia -> country -> Poland
arrows(Known, Role, Words, [by(Role, Clause)-Fact|Claims]) :-
    phrase(( upto('->', Head), upto('->', Name), remainder(Rest) ), Words),
    (   phrase(upto('->', Tail), Rest, _)
    ->  arrows(Known, Role, Rest, Claims)
    ;   Tail = Rest, Claims = []
    ),
    once(( append(Tail, After, Rest), append(Clause, After, Words) )),
    triple(Known, Head, Name, Tail, Fact).

upto(Mark, Words) --> string(Words), key(Mark), !.

%!  free_fact(+Known, +Words, -Fact) is semidet.
%   The reading that takes the fewest new words for names, and then the most usual one.
%   Where two are as good, there is none.
free_fact(Known, Words, Fact) :-
    Words = [First, _, _|_],
    (   First = w('(', _, _),
        findall(Found, phrase(bracketed(Known, Found), Words), [Fact])
    ->  true
    ;   memberchk(w('->', _, _), Words)
    ->  arrows(Known, says, Words, [_-Fact])
    ;   graph_fact(Known, Words, _, Fact)
    ).

graph_fact(Known, Words, Least, Fact) :-
    declared(graph),
    findall(Cost-Rank-Found,
            ( frame(Words, Rank, Parts, Found), framed(Parts, Known, Words, Cost) ),
            Readings),
    sort(Readings, [Least-Usual-Fact|Others]),
    \+ memberchk(Least-Usual-_, Others).

bracketed(Known, Fact) -->
    key('('), string(Head), key(','), string(Name), key(','), string(Tail), key(')'),
    { triple(Known, Head, Name, Tail, Fact) }.

% Here the marks show where a name ends, so only a question or a denial spoils it.
triple(Known, Head, Name, Tail, [A, Relation, B]) :-
    unquoted(Name, Words),
    relation_called(Words, Relation),
    maplist(delimited(Known), [Head, Tail], [A, B]).

delimited(Known, Words, Name) :-
    (   free_name(Known, Words, Found, _)
    ->  Name = Found
    ;   declared(graph),
        Words = [First, _|_], capitalised(First),
        \+ ( member(w(Key, Form, _), Words),
             (   memberchk(Key, [?, '(', ')', ',', :, '->', if, maybe, perhaps, suppose, i])
             ;   memberchk(Form, [not, or, is, that])
             ) ),
        words_text(Words, Name)
    ).

unquoted(Words, Inside) :-
    (   Words = [w(Mark, _, _)|Rest], memberchk(Mark, ['"', '\'', '[']), append(Inside, [_], Rest)
    ->  true
    ;   Inside = Words
    ).

framed(Parts, Known, Words, Cost) :-
    phrase(shape(Parts, [A-Front, B-Back]), Words),
    free_name(Known, Front, A, One),
    free_name(Known, Back, B, Two),
    Cost is One + Two.

shape([], []) --> [].
shape([name(Name)], [Name-[Word|Words]]) --> !, [Word], remainder(Words).
shape([name(Name)|Parts], [Name-[Word|Words]|Names]) --> !, [Word], string(Words), shape(Parts, Names).
shape([Part|Parts], Names) --> literal(Part), shape(Parts, Names).
