:- module(popperly_statements,
          [ statement//1,               % -Tree
            statements//1,              % -Tree
            question//1,                % -Tree
            opens_statement/1           % +Token
          ]).
:- use_module(library(lists)).
:- use_module('../common').
:- use_module('../sayings').
:- use_module('../words', [capitalised/1]).
:- use_module(nominals).
:- use_module(predications).
:- use_module(rankings).

/** <module> Facts, rules and questions over any words

| tree                   | as in                                                  |
|------------------------|--------------------------------------------------------|
| s(Noun, Predicate)     | those of nominals.pl and predications.pl               |
| and(Trees), either(Trees), not(Tree) |                                          |
| if(First, Way, Second) | Way is `given` after "if"; else `forwards`, `backwards` or `both` |
| chain(Thing, Links)    | Ann -> Bob <- Cal, as in rankings.pl                   |
| field(Use, Noun)       | "Office: Austin", of a row that is in mind             |
| formula(F)             | what row_replies.pl has read                           |
| open(Tree)             | it need not be so                                      |
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

:- discontiguous conditional//1.

%!  opens_statement(+Token) is semidet.
opens_statement(Token) :-
    (   compound(Token) -> true ; opens_nominal(Token) -> true ; memberchk(Token, [if, when, whenever, unless, there, being, position, gap, '...', leaves, leaving, places, placing, puts, putting, making, makes]) ).

%!  statement(-Tree)// is nondet.
%   One clause, or a rule. The longest first.
statement(if(Condition, given, Result)) -->
    ( [if] | [when] | [whenever] ), !, conditions(Condition), ( [',', then] | [then] | [','] ), results(Result).
statement(if(not(Condition), given, Result)) --> [unless], !, conditions(Condition), [','], results(Result).
statement(Tree) --> ordering(Tree).
statement(Tree) -->
    simple(First),
    (   ( [','] | [] ), conditional(Way), conditions(Second), \+ goes_on, { qualified(Way, First, Second, Tree) }
    ;   { First = s(name(_), Place), Place = placed(_, _, _) }, further_places(Place, Others), { Tree = and([First|Others]) }
    ;   { Tree = First }
    ).

% "Since Bob is big, if he is red, then ...": the condition is the next clause's.
goes_on --> [then] | [',', Token], { Token == then ; opens_statement(Token) } | [and].

qualified(unless, First, Second, if(First, backwards, not(Second))) :- !.
qualified(Way, First, Second, if(First, Way, Second)).

sayings(conditional(both), "if and only if; iff; exactly/precisely when/if; when and only when").
sayings(conditional(forwards), "only if/when").
sayings(conditional(backwards), "if; when; whenever; provided that?; as/so long as").
sayings(conditional(unless), "unless").

%!  statements(-Tree)// is nondet.
%   All that a sentence of a problem says.
statements(Tree) -->
    [it, is], ( [false] | [untrue] | [not], ( [true] | [the], keyed(case) ) ), [that], !, ( [both] | [] ), conjoined(Denied),
    { Tree = not(Denied) }.
statements(Tree) -->
    ( [either] | [] ), statement(First),
    (   { Tree = First }
    ;   ( ( [','] | [] ), ( [and] | [but] | [while] | [;] ) | [','] | \+ \+ ( [Next], { Next = name(_) ; Next = w(open(Word), _, _), capitalised(Word) } ) ),
        statements(Second), { Tree = and([First, Second]) }
    ;   ( [','] | [] ), [or], simple(Second), { First = s(_, _), Tree = either([First, Second]) }
    ).

conditions(Tree) -->
    ( [either] | [] ), conjoined(First),
    ( ( [','] | [] ), [or], ( [if] | [] ), conditions(Second), { Tree = either([First, Second]) } | { Tree = First } ).

conjoined(Tree) -->
    simple(First),
    ( ( [',', and] | [and] | [but] | [','] ), ( [if] | [] ), ( \+ \+ [either] -> conditions(Second) ; conjoined(Second) ), { Tree = and([First, Second]) } | { Tree = First } ).

results(Tree) -->
    ( [either] | [] ), simple(First),
    ( [Word], { memberchk(Word-Tree, [and-and([First, Second]), or-either([First, Second])]) }, results(Second) | { Tree = First } ).

simple(formula(Formula)) --> [w(formula, Formula, _)], !.
simple(s(Noun, topmost(Grade, Kind))) -->       % the cheapest flight is NV101; the book with the most pages is Fieldwork
    ( [w(most, Grade, _)], ( kind(Kind, _) | ( [one] | [option] | [] ), { Kind = [] } ) | [the], kind(Kind, _), [w(most, Grade, _)] ), [is], subject(_, Noun).
simple(s(blank([tally(N)|Kind]), and([]))) --> [there], ( [is] | [are] ), [w(count, N, _)], !, kind(Kind, _).
simple(Tree) --> placing(Tree).
simple(not(Tree)) --> [it, is, false, that], !, simple(Tree).
simple(field(Use, Value)) --> \+ \+ [w(role, _, _)], role(Use), field(Value), !.
simple(Tree) --> [name(Thing)], labelled_arrows(Thing, Trees), !, { Trees = [Tree] -> true ; Tree = and(Trees) }.
simple(Tree) -->                        % Tom -> cat -> mammal -> not cold
    [First], { First = name(_) ; First = w(class, _, _) }, ['->'], class_arrows([Second, Third|Others]), !,
    {   First = name(_) -> Tree = s(First, and([Second, Third|Others]))
    ;   Classes = [is(use(noun, [First], none)), Second, Third|Others],
        findall(s(every([A]), B), nextto(A, B, Classes), Forwards), findall(s(every([B]), A), nextto(A, B, Classes), Backwards),
        Tree = either([and(Forwards), and(Backwards)])
    }.
simple(Tree, [not, Word|Tokens], Rest) :-
    memberchk(Word, [all, every]), !,
    phrase(( kind(Kind, _), predicates(_, Predicate) ), Tokens, Rest),
    ( memberchk(necessarily, Tokens) -> Tree = open(s(every(Kind), Predicate)) ; Tree = not(s(every(Kind), Predicate)) ).
simple(s(every([Predicate]), and(Kind))) --> [only], !, kind(Kind, _), predicates(_, Predicate), { Predicate \= and(_) }.
simple(Tree) -->                        % there are no red cats; there is a cat that is red
    [there], !, ( [is] | [are] | [exists] | [exist] ),
    noun_phrase(_, Noun), { ( Noun = a(Kind) ; Noun = some(Kind) ) -> Said = some(Kind) ; Noun = no(Kind), Said = Noun },
    { Kind = [_, _|_], Tree = s(Said, and([])) }.
simple(Tree) -->                        % being red means being big
    [being], !, complements(Condition), support(Mood, _), ( means | keyed(Verb), { means([Verb], []) } ), ( [being] | [that], subject(_, pro(_)), [is] ), complements(Result),
    { Rule = s(every([Condition]), Result), ( Mood == sure -> Tree = Rule ; memberchk(Mood, [not, open]), Tree = open(Rule) ) }.
simple(s(Noun, Predicate)) --> ( [makes] | [making] ), subject(_, Noun), complements(Predicate).
simple(s(Noun, and([Aside, Predicate]))) -->        % Anchor, a platform, was sold
    subject(Number, Noun), { Noun = name(_) ; Noun = written(_, _) }, [','], ( [being] | [as] | \+ \+ ( [a] | [an] | [the] ) ), complements(Aside), [','], predicates(Number, Predicate).
simple(s(name(Thing), Predicate)) -->               % the only one left, Bo, is last
    [the], ( [only] | [] ), leftover, [',', name(Thing), ','], predicates(_, Predicate).
simple(Tree) --> subject(Number, Noun), said_of(Number, Noun, Tree).

leftover --> ( [remaining] | [other] ), [_] | [_], ( [left] | [remaining] ).

said_of(_, both([every(One), every(Other)]), s(no(One), and(Other))) --> disjoint, !.
said_of(_, of(Owner, Use), s(of(Owner, Use), same(both([name(First)|Others])))) --> [are], objects(both([name(First)|Others])).
said_of(Number, Noun, s(Noun, Predicate)) --> predicates(Number, Predicate).
said_of(_, of(Owner, Use), s(of(Owner, Use), same(Value))) --> field(Value).

class_arrows([Class|Classes]) -->
    ( [not] -> { Class = not(Said) } ; { Class = Said } ), [Word], { Word = w(class, _, _), Said = is(use(noun, [Word], none)) },
    ( ['->'], class_arrows(Classes) -> [] ; { Classes = [] } ).

field(name(Value)) --> [:, Token], { Token = name(Value) }, last_words.
field(amount(=:=, Value)) --> [:, Value], { number(Value) ; Value = date(_, _, _) }, last_words.

last_words --> \+ [_] | \+ \+ ( ['.'] | [;] ).

% Ben -> manager -> Sofia -> works in -> Austin
labelled_arrows(From, [s(name(From), Predicate)|Trees]) -->
    ( ['->'] | [-] ),
    (   role(Use), ['->', name(To)], { Predicate = to(Use, name(To)) }
    ;   [Verb], { Verb = w(verb, _, _) }, ( [Word], { preposition_word(Word) } | { Word = '' } ), ['->', name(To)],
        { Predicate = to(use(verb(none), [Verb], Word), name(To)) }
    ),
    ( labelled_arrows(To, Trees) | { Trees = [] } ).

sayings(means, "means; mean; implies; imply; guarantees; guarantee; leads/lead to").
sayings(disjoint,
        "are completely/entirely? disjoint/separate; are mutually exclusive; are two? completely/entirely? distinct/separate/disjoint groups/sets/categories; have no overlap; do/can not overlap;
         can not have any overlap").

%!  question(-Tree)// is nondet.
%   It asks whether Tree holds, or what its `blank` is.
question(s(Noun, Predicate)) -->
    [Verb], { auxiliary(Verb) }, inverted(Verb, Said, Predicate, []), { Said = any(Kind) -> Noun = some(Kind) ; Noun = Said }.
question(s(blank([tally(?)|Kind]), Predicate)) -->
    [w(count, ?, _)], kind(Kind, _), ( [are, there], ( complements(Predicate) | { Predicate = and([]) } ) | [do, we, have], { Predicate = and([]) } ).
question(s(blank(Kind), and([]))) --> ( [which] | [what] ), [are], ( [all] | [] ), ( [the] | [] ), kind(Kind, many), { Kind \== [] }, \+ [_].
question(Tree) --> [Verb, there], { memberchk(Verb, [is, are]) }, ( [any] | [a] | [an] | [some] | [] ), kind(Kind, _), { Kind = [_, _|_], Tree = s(some(Kind), and([])) }.
question(Tree) -->
    ( [Word], { preposition_word(Word), Fronted = [Word] } | { Fronted = [] } ),
    asking(Blank, Links),
    (   { Fronted == [] }, predicates(_, Predicate), { Tree = s(Blank, Predicate) }
    ;   [Verb], { auxiliary(Verb), ( Fronted == [] -> member(Link, Links) ; Link = Fronted ), append(Link, [Blank], End) },
        inverted(Verb, Noun, Predicate, End), { Tree = s(Noun, Predicate) }
    ).

inverted(Verb, Noun, Predicate, End, Tokens, []) :-
    subject(_, Noun, Tokens, Rest),
    append([Verb|Rest], End, Straight),
    predicates(_, Predicate, Straight, []).

asking(blank([]), [[]]) --> [who] | [whom] | [what] | [which], ( [one] | [] ), ( [of, them] | [] ).
asking(blank([]), [[in], [at], [from]]) --> [where].
asking(blank([]), [[on], [from]]) --> [when].
asking(blank([tally(?)|Kind]), [[]]) --> [w(count, ?, _)], kind(Kind, _).
asking(blank(Kind), [[]]) --> ( [which] | [what] ), ( kind(Kind, _) | [Word], { Word = w(_, _, ing), Kind = [is(use(noun, [Word], none))] } ).
