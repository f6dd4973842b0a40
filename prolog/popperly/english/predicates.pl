:- module(popperly_predicates,
          [ closes_clause//0,
            predicates//1,              % -Parts
            complements//2,             % +Mood, -Parts
            unit//0,
            count//1,                   % -Count
            template_parts//1           % +Parts
          ]).
:- use_module(library(lists)).
:- use_module(library(solution_sequences)).
:- use_module('../rules/domain').
:- use_module(common).
:- use_module(lexicon).
:- use_module(nouns).
:- use_module(phrases).
:- use_module(sayings).
:- use_module(verbs).

/** <module> What a clause says of its subject

clauses.pl says what a part is.
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  predicates(-Parts)// is nondet.
%   "is Tom's sister and has a son, Max"
predicates(Parts) --> predicates(6, Parts).

predicates(Room, Parts) -->
    predicate(First),
    (   { succ(Left, Room) }, ( conjunction | [but] | [',', but] ), predicates(Left, Others),
        { append(First, Others, Parts) }
    ;   { Parts = First }
    ).

predicate(Parts) -->                            % have been married for ten years
    ( [has] | [have] ), [been], complements(sure, Parts), [for, Count, Unit], { memberchk(Unit, [years, months, decades]), ( integer(Count) ; cardinal(Count) ; Count == many ) }.
predicate(Parts) --> copula(Mood), complements(Mood, Parts).
predicate(Parts) --> have(Mood), relatives(Mood, Parts).
predicate([Part]) -->                           % married Sue; does not report to Bo
    support(Mood, Form), templated(Mood, Parts, Part), verb(Form, Parts).
predicate([tie(sure, unnamed, noun(Relation, one, loose), subject)]) -->        % married a nurse
    ( be | [had] | [] ), templated(sure, Parts, tie(_, _, noun(Relation, _, _), Owner)),
    { atom(Relation), ( Owner == subject ; symmetric(Relation, _) ), append(Verb, [who(_)], Parts) },
    verb(finite, Verb), ( [a] | [an] ), \+ noun(_).
predicate([Part]) --> support(Mood, _), ( [got] | [get] | [] ), wedded(Mood, Part).

%!  closes_clause// is semidet.
%   In "... and Bo's aunt, Cal is ...", the comma ends a clause, and Cal is not the aunt.
closes_clause --> description(_), [','], names(_), [Verb], { finite(Verb) }, !.

%!  complements(+Mood, -Parts)// is nondet.
%   "Tom's sister and Ann's aunt"
complements(Mood, Parts) -->
    complement(Mood, First), further(8, Mood, Others), { append(First, Others, Parts) }.

further(Room, Mood, Parts) -->
    { succ(Left, Room) }, link(Mood, Next), \+ new_clause,
    complement(Next, First), { First \= [called(_, _)] }, further(Left, Next, Others),
    { append(First, Others, Parts) }.
further(Room, Mood, Parts) -->                  % a comma only parts a longer list
    { Mood \== not, succ(Left, Room) }, [','], \+ new_clause, complement(Mood, [Tie]),
    further(Left, Mood, [Part|Others]), { Parts = [Tie, Part|Others] }.
further(_, sure, [Tie]) -->                     % Tom's sister -> Ann's aunt.
    arrow, description(Kin), last_word, { ties(sure, subject, Kin, Tie) }.
further(_, sure, [np(subject, name(Person)), Tie]) -->  % ... and Sue her aunt
    conjunction, person(Person), description(Kin), \+ finite_verb, { ties(sure, subject, Kin, Tie) }.
further(_, sure, []) -->                        % Ann's niece, not her aunt
    ( [','] | [] ), ( [not] | [and, not] | [rather, than] ), complement(not, _).
further(_, _, []) --> [].

link(not, sure) --> ( [but] | [',', but] ), ( [rather] | [] ), adverbs.
link(not, not) --> [nor] | [or] | [',', nor].
link(Mood, Mood) -->
    { Mood \== not },
    (   ( conjunction | [',', both], ( [being] | [] ) | [but, also] | [',', but, also] ), ( [so] | [] ), adverbs
    ;   restating
    ).

restating --> ( [','] | [-] | arrow ), restatement, ( [','] | [] ).
restating --> [=].

sayings(restatement, "hence; thus; therefore; so; ie; which/that is; in other words; meaning; aka").

arrow --> ['->'] | ['=>'].

% An arrow may also lead on to someone else, who is then named.
last_word --> \+ ( [Next], { Next \== '.' } ).

conjunction --> [and] | [',', and] | [as, well, as] | [',', as, well, as].

new_clause --> \+ closes_clause, noun_phrases(subject, Who),
    ( { Who = kin(_, _, Named), Named \== unnamed }, [','] | [] ), finite_verb.

ties(Mood, Bearer, kin(Owner, Noun, unnamed), tie(Mood, Bearer, Noun, Owner)).

complement(Mood, [tie(Mood, nth(1), First, Owner), tie(Mood, nth(2), noun(Second, one, plain), Owner)]) -->
    (   description(kin(Owner, First, _)), [and], relation(Second), \+ [of]     % Ann's father and mother
    ;   article, noun(First), [and], relation(Second), [of], parties(Owner)
    ).
complement(Mood, [Tie|Parts]) -->
    description(Kin), { ties(Mood, subject, Kin, Tie) },
    (   { Kin = kin(kin(Owner, _, unnamed), _, _) },    % Ann's father's sister, or aunt
        ( ( [',', or] | restating ), article, noun(Noun), \+ [of], \+ genitive | arrow, article, noun(Noun), last_word ),
        { root(Owner, Root), Parts = [tie(Mood, subject, Noun, Root)] }
    ;   { Parts = [] }
    ).
complement(Mood, [tie(Mood, subject, Noun, Owner)]) -->
    [related, to], parties(Owner), [as], ( description(kin(_, Noun, _)) | article, noun(Noun) ).
complement(Mood, [Part]) --> templated(Mood, [is|Parts], Part), verb(finite, Parts).
complement(Mood, [tie(Mood, subject, noun(Distance, one, plain), Owner)]) -->
    distance(Distance), parties(Owner).
complement(Mood, [Part]) --> mutual(Mood, Part).
complement(Mood, [either_way(tie(Mood, nth(1), noun(Relation, one, plain), nth(2)))]) -->
    relation(Relation), [and], relation(_).             % father and daughter
complement(Mood, [tie(Mood, subject, noun(Relation, one, plain), pro(possessive, any))]) -->
    { \+ relations_are_nouns }, ( [to] | [on] ), [its], relation(Relation).
complement(sure, [called(People, _)]) --> ( [named] | [called] ), names(People).
complement(_, []) -->                                   % a parent
    { relations_are_nouns }, ( ( [a] | [an] | [the] ), [rel(_)] | ( [one, of, the] | [the] | [] ), [rels(_)] ),
    ( [or], article, [rel(_)] | [] ).

root(Owner, Root) :-
    (   Owner = kin(Inner, _, unnamed) -> root(Inner, Root) ; Root = Owner ).

mutual(Mood, mutual(Mood, Relation)) -->
    ( [each, other], genitive, noun(noun(Relation, _, plain)) | noun(noun(Relation, many, plain)) ),
    ( ( [of] | [to] ), [each, other] | [] ),
    { symmetric(Relation, _) }.
mutual(Mood, mutual(Mood, Kind)) -->            % brother and sister
    relation(One), ( [and] | [or] ), relation(Other), { symmetric(One, Kind), word(Other, Kind, _) }.
mutual(Mood, Part) --> ( [] | [a] ), wedded(Mood, Part).

wedded(Mood, mutual(Mood, Relation)) -->
    [Word], { atom(Word), once(suggests(Word, Relation)), symmetric(Relation, _) },
    ( [to, each, other] | [each, other] | [couple] | \+ ( ( [] | [to] ), noun_phrase(other, _) ) ).

symmetric(Relation, Kind) :-
    atom(Relation),
    once(word(Relation, Kind, _)),
    converse(Kind, Kind).

% "two generations above"
distance(0) --> ( [in] | [of] | [on] | [] ), [the, same], unit, [as].
distance(Distance) --> count(Count), unit, direction(Sign), { Distance is Sign * Count }.

%!  unit// is semidet.
%   What the domain counts its levels in.
unit --> [Word], { atom(Word), level_word(Word) }.

%!  count(-Count)// is semidet.
count(Count) --> [Word], { integer(Word) -> Count = Word ; Word == a -> Count = 1 ; cardinal(Word, Count) }.

direction(1) --> [above] | [older, than] | [up, from] | [higher, than].
direction(-1) --> [below] | [younger, than] | [down, from] | [lower, than].

% "a son called Max and a daughter, Eva"
relatives(Mood, Parts) -->
    relative(Mood, First),
    (   ( conjunction | [','] | [;] | [;, and] ), relatives(Mood, Others), { append(First, Others, Parts) }
    ;   { Parts = First }
    ).

relative(Mood, [tie(Mood, People, Noun, subject)]) -->
    names(People), [as], ( [Word], { Word == their ; atom(Word), pronoun(Word, possessive, _) } | article ), noun(Noun).
relative(Mood, [tie(Mood, People, Noun, subject)]) -->
    article, noun(Noun), ( [together] | [in, common] ), ( [','] | [:] | [named] | [called] ), names(People).
relative(Verb, [tie(Mood, Bearers, Noun, subject)]) -->
    noun_phrase(subject, kin(Article, Noun, Bearers)),
    { memberchk(Article-Mood, [a-Verb, bare-Verb, no-not]) ; Article-Mood = the-Verb, Bearers \== unnamed },
    { Article-Verb \== no-not }.
relative(Mood, [tie(Mood, nth(2), noun(Back, one, plain), kin(nth(1), Noun, unnamed))]) -->
    [the, same], noun(Noun), { Noun = noun(Relation, _, _), atom(Relation), inverted(Relation, any, Back) }.

% One of the domain's own sentences, whose rarest word is near.
templated(Mood, Parts, tie(Mood, B, noun(Relation, one, plain), A), Tokens, Tokens) :-
    limit(6, member(Token, Tokens)),
    verb_phrase(Token, subject, Parts, [A, Relation, B]).

verb(base, [Verb|Parts]) --> { atom(Verb) }, !, [Base], { atom(Base), inflection(Base, Verb) }, template_parts(Parts).
verb(finite, [is|Parts]) --> !, ( [got] | [had] | [] ), template_parts(Parts).
verb(_, Parts) --> { Parts \= [is|_] }, template_parts(Parts).

inflection(Base, Verb) :-
    member(Old-New, [''-'', ''-s, ''-es, ''-d, ''-ed, y-ies, y-ied]),
    atom_concat(Stem, Old, Base), atom_concat(Stem, New, Verb),
    !.

%!  template_parts(+Parts)// is nondet.
%   The words of a template. A time or a place may come before its last preposition.
template_parts([]) --> [].
template_parts([how(Relation), who(Who)|Parts]) --> !,
    relation(Relation), ( [] | [of] | [to] | [with] ), parties(Who), template_parts(Parts).
template_parts([how(Relation), it|Parts]) --> !,
    relation(Relation), ( [] | [of] ), [it], template_parts(Parts).
template_parts([Last, who(as(skimmed, Who))]) -->
    { names_are_people, preposition_word(Last) },
    [Word], { memberchk(Word, [in, on, at, ',']) ; integer(Word) }, adjunct(14), [Last], parties(Who).
template_parts([Part|Parts]) --> part(Part), template_parts(Parts).

part(who(Who)) --> !, parties(Who).
part(how(Relation)) --> !, relation(Relation).
part(is) --> !, be.
part(Word) --> { memberchk(Word, [the, a, an]) }, !, article.
part(Token) --> [Token].

adjunct(_) --> [].
adjunct(Room) -->
    [Word],
    { succ(Left, Room),
      ( Word = name(_) ; integer(Word) ; open_word(Word), \+ finite(Word) ; memberchk(Word, [in, on, at, of, the, ',', -]) )
    },
    adjunct(Left).
