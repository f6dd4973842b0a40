:- module(popperly_phrasing,
          [ formula_text/2,             % +Formula, -Text
            formula_sentence/2,         % +Formula, -Sentence
            thing_text/2,               % +Thing, -Text
            listed_text/3               % +Joint, +Texts, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../logic/formulas').
:- use_module('../words').
:- use_module(inflection).
:- use_module(scales).

/** <module> A formula in words that the grammar reads back
*/

%!  formula_text(+Formula, -Text) is det.
%!  formula_sentence(+Formula, -Sentence) is det.
%   A Sentence has a capital, unless it opens with a name that has none, and a full stop.
formula_text(Formula, Text) :-
    once(phrase(formula(Formula), Pieces)),
    exclude(==(''), Pieces, Words),
    atomic_list_concat(Words, ' ', Spaced),
    atomic_list_concat(Parts, ' ,', Spaced), atomic_list_concat(Parts, ',', Text).

formula_sentence(Formula, Sentence) :-
    formula_text(Formula, Text),
    (   formula_things(Formula, [Thing|_]), \+ sub_atom(Thing, 0, _, _, 'the '), sub_atom(Text, 0, _, _, Thing)
    ->  atom_concat(Text, '.', Sentence)
    ;   sub_atom(Text, 0, 1, Length, First), sub_atom(Text, 1, Length, 0, Rest), upcase_atom(First, Capital),
        atomic_list_concat([Capital, Rest, '.'], Sentence)
    ).

%!  thing_text(+Thing, -Text) is det.
thing_text(Thing, Text) :- once(phrase(term(Thing), [Text])).

%!  listed_text(+Joint, +Texts, -Text) is det.
listed_text(Joint, Texts, Text) :-
    (   append([First|Front], [Last], Texts)
    ->  atomic_list_concat([First|Front], ', ', Others), atomic_list_concat([Others, Joint, Last], ' ', Text)
    ;   atomic_list_concat(Texts, Text)
    ).

formula(untold(F)) --> ['it does not follow that'], formula(F).
formula(unsettled(F)) --> ['it cannot be told whether'], formula(F).
formula(linked(A, B)) --> [A, and, B, 'are linked'].
formula(unanswerable) --> ['the question cannot be answered'].
formula(hedged(F)) --> [probably], formula(F).
formula(retracted(F)) --> formula(F).
formula(flanked(F)) --> formula(F).
formula(and([F])) --> conjunct(F).
formula(and([F|Fs])) --> conjunct(F), [and], formula(and(Fs)).
formula(either([F])) --> formula(F).
formula(either([F|Fs])) --> formula(F), [or], formula(either(Fs)).
formula(all([X], if(isa(p(noun, Noun, _), X), Said))) --> { about(X, Said, false, Atom) }, [no, Noun], predicate(Atom, one, true).
formula(all([X], if(isa(p(noun, Noun, _), X), Said))) --> { about(X, Said, Truth, Atom) }, [every, Noun], predicate(Atom, one, Truth).
formula(all(_, F)) --> formula(F).
formula(if(F, the(_, Given, G))) --> { Given = and(_), conjuncts(and([F, Given]), All) }, formula(if(and(All), G)).
formula(if(F, G)) --> [if], formula(F), [then], formula(G).
formula(some([X], and([isa(p(noun, Noun, _), X), Said]))) --> { about(X, Said, Truth, Atom) }, [some, Noun], predicate(Atom, one, Truth).
formula(some([X], and([rel(p(role, Noun, P), A, X), rel(p(role, Noun, P), B, X)]))) --> term(A), [and], term(B), ['share a common', Noun].
formula(some([X], and([rel(p(role, Noun, P), X, A), rel(p(role, Noun, P), X, B)]))) -->
    { converse_nouns(Noun, Other) }, term(A), [and], term(B), ['share a common', Other].
formula(some([Y], and([isa(p(noun, Noun, _), Y), rel(P, X, Y)]))) --> { \+ arg(1, P, role), indefinite(Noun, Phrase) }, atom(rel(P, X, Phrase), true).
formula(not(some([Y], and([isa(p(noun, Noun, _), Y), rel(P, X, Y)])))) --> { \+ arg(1, P, role), indefinite(Noun, Phrase) }, atom(rel(P, X, Phrase), false).
formula(some(Xs, F)) --> ['for some'], foldl(term, Xs), [','], formula(F).
formula(the(X, rel(p(role, Noun, _), Owner, X), F)) --> { owned(Owner, Noun, Text), renamed(X, Text, F, G) }, formula(G).
formula(the(X, Given, F)) --> formula(some([X], and([Given, F]))).
formula(counts(some(_, F), N)) -->
    { formula_atom(F, isa(p(noun, Noun, _), _)) -> true ; Noun = row },
    ( { N == 1 } -> ['there is 1 such', Noun] ; { with_s(Noun, Nouns) }, ['there are', N, such, Nouns] ).
formula(tops(by(Sign, p(_, Noun, _), _), Row)) --> term(Row), ( { Sign == (>) } -> ['has the highest'] ; ['has the lowest'] ), [Noun].
formula(compares(Sign, V, W)) --> term(V), [is], { memberchk(Sign-Words, [(<)-'less than', (=<)-'at most', (=:=)-'', (=\=)-not, (>=)-'at least', (>)-'more than']) }, [Words], term(W).
formula(not(F)) --> ( atom(F, false) | ['it is false that'], formula(F) ).
formula(F) --> atom(F, true).

conjunct(F) --> ( { F = either([_, _|_]) } -> [either] ; [] ), formula(F).

about(X, Said, Truth, Atom) :-
    ( Said = not(Atom) -> Truth = false ; Atom = Said, Truth = true ),
    ( Atom = isa(_, X) ; Atom = rel(p(Sort, _, _), X, Y), Sort \== role, atomic(Y) ).

renamed(X, Text, F, G) :-
    ( F == X -> G = Text ; compound(F), F \= p(_, _, _) -> F =.. [Name|Parts], maplist(renamed(X, Text), Parts, New), G =.. [Name|New] ; G = F ).

owned(Owner, Noun, Text) :- phrase(term(Owner), [Name]), atomic_list_concat([Name, '\'s ', Noun], Text).

atom(rel(p(role, Noun, Preposition), A, B), Truth) --> !,
    { owned(A, Noun, Text) },
    (   { Preposition == '', \+ converse_nouns(Noun, _) } -> [Text], be(one, Truth), term(B) ; term(B), be(one, Truth), [Preposition, Text] ).
atom(Atom, Truth) -->
    { Atom =.. [Name, _, Subject|_], memberchk(Name, [isa, rel, before, next, at]) },
    term(Subject), { atom(Subject), sub_atom(Subject, 0, _, _, 'the '), text_keys(Subject, Keys), last(Keys, Last), atom(Last), stem(Last, _, s) -> Number = many ; Number = one },
    predicate(Atom, Number, Truth).

predicate(isa(P, _), Number, Truth) --> verb(P, Number, Truth).
predicate(rel(P, _, B), Number, Truth) --> verb(P, Number, Truth), { arg(3, P, Preposition) }, [Preposition], term(B).
predicate(before(scale(Than, _, _), _, B), Number, Truth) --> be(Number, Truth), [Than], term(B).
predicate(next(scale(Than, _, _), _, B), Number, Truth) --> be(Number, Truth), [immediately, Than], term(B).
predicate(at(scale(_, Front, Back), _, Place), Number, Truth) -->
    be(Number, Truth), { Place =.. [End, N], memberchk(End-Most, [front-Front, back-Back]), once(( ordinal(Nth, N) ; atom_concat(N, th, Nth) )) },
    (   { N == 1 } -> [the, Most]
    ;   { Most == first } -> [Nth]
    ;   { atom_concat(Side, most, Most) } -> [the, Nth, 'from the', Side]
    ;   [the, Nth, Most]
    ).

verb(p(noun, Noun, _), Number, Truth) --> be(Number, Truth), { indefinite(Noun, Phrase) }, [Phrase].
verb(p(verb, Verb, _), Number, true) --> { Number == one -> with_s(Verb, Form) ; Form = Verb }, [Form].
verb(p(verb, Verb, _), Number, false) --> ( { Number == one } -> ['does not'] ; ['do not'] ), [Verb].
verb(p(phrase, Text, _), Number, Truth) --> { atomic_list_concat([Verb|Words], ' ', Text) }, verb(p(verb, Verb, none), Number, Truth), Words.
verb(p(past, Verb, _), _, Truth) --> ( { Truth == true } -> [] ; [never] ), [Verb].
verb(p(modal(Modal), Verb, _), _, Truth) --> ( { Truth == true } -> [Modal] ; { Modal == can } -> [cannot] ; [Modal, not] ), [Verb].
verb(p(_, Word, _), Number, Truth) --> be(Number, Truth), [Word].

be(Number, Truth) --> ( { Number == one } -> [is] ; [are] ), ( { Truth == true } -> [] ; [not] ).

term(v(N)) --> !, { Place is N mod 8, sub_atom('XYZWVUTS', Place, 1, _, Letter) }, [Letter].
term(some(_, _, _)) --> !, [something].
term(date(Y, M, D)) --> !, { format(atom(Text), "~d-~|~`0t~d~2+-~|~`0t~d~2+", [Y, M, D]) }, [Text].
term(Thing) --> [Thing].
