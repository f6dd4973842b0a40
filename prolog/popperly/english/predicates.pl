:- module(popperly_predicates,
          [ predicates//2,              % +Subject, -Ties
            complements//3              % +Mood, +Subject, -Ties
          ]).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module(lexicon).
:- use_module(nouns).
:- use_module(phrases).
:- use_module(sayings).
:- use_module(verbs).

/** <module> What a clause says of its subject

clauses.pl says what a tie is.
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  predicates(+Subject, -Ties)// is nondet.
%   "is Tom's sister and has a son, Max"
predicates(Who, Ties) -->
    predicate(Who, First),
    (   ( conjunction | [but] | [',', but] ), predicates(Who, Others), { append(First, Others, Ties) }
    ;   { Ties = First }
    ).

predicate(Who, Ties) --> copula(Mood), complements(Mood, Who, Ties).
predicate([name(Who)], Ties) -->                        % Sue's Ann's aunt
    genitive, \+ \+ ( [name(_)] | [the] ), complements(sure, [name(Who)], Ties).
predicate(Who, Ties) --> have(Mood), relatives(Mood, Who, Ties).
predicate(Who, [sure-Tie]) --> adverbs, { continuation(Who, Parts, Tie) }, parts(Parts).

%!  complements(+Mood, +Subject, -Ties)// is nondet.
%   "Tom's sister and Ann's aunt"
complements(Mood, Who, Ties) -->
    complement(Mood, Who, First), further(Mood, Who, Others), { append(First, Others, Ties) }.

further(not, Who, Ties) -->                             % not Ann's niece but her aunt
    ( [but] | [',', but] ), ( [rather] | [] ), adverbs, \+ new_clause, complements(sure, Who, Ties).
further(not, Who, Ties) -->
    ( [nor] | [or] | [',', nor] ), complements(not, Who, Ties).
further(Mood, Who, Ties) -->
    { Mood \== not },
    ( conjunction | [',', both], ( [being] | [] ) | [but, also] | [',', but, also] ),
    ( [so] | [] ), adverbs, \+ new_clause, complements(Mood, Who, Ties).
further(Mood, Who, Ties) -->                            % a comma only parts a longer list
    { Mood \== not }, [','], \+ new_clause, complement(Mood, Who, Next),
    further(Mood, Who, [Tie|Others]), { append(Next, [Tie|Others], Ties) }.
further(Mood, Who, Ties) -->                            % Tom's sister, hence Ann's aunt
    { Mood \== not }, restating, \+ new_clause, complements(Mood, Who, Ties).
further(sure, Who, [sure-tie(Who, Kin)]) -->            % Tom's sister -> Ann's aunt.
    arrow, kin(Kin), { Kin \= kin(Who, _) }, last_word.
further(sure, _, [sure-tie([name(Person)], Kin)]) -->   % ... and Sue her aunt
    conjunction, person(Person), kin(Kin), \+ finite_verb.
further(sure, Who, []) -->                              % Ann's niece, not her aunt
    ( [','] | [] ), ( [not] | [and, not] | [rather, than] ), complement(not, Who, _).
further(_, _, []) --> [].

restating --> ( [','] | [-] | arrow ), restatement, ( [','] | [] ).
restating --> [=].

arrow --> ['->'] | ['=>'].

% An arrow may also lead on to someone else, who is then named.
last_word --> \+ ( [Next], { Next \== '.' } ).

sayings(restatement, "hence; thus; therefore; so; ie; which/that is; in other words; meaning; aka").

conjunction --> [and] | [',', and] | [as, well, as] | [',', as, well, as].

new_clause --> ( subject(_) | kin(_) ), finite_verb.

complement(Mood, [One, Other], [Mood-tie([One], kin(Owners, [First])),
                                Mood-tie([Other], kin(Owners, [Second]))]) -->
    (   kin(kin(Owners, [First])), [and], relation(Second), \+ [of]     % Ann's father and mother
    ;   article, relation(First), [and], relation(Second), [of], referents(Owners)
    ).
complement(Mood, Who, [Mood-tie(Who, Kin)|Ties]) -->
    ( [] | [one, of] ), kin(Kin),
    (   { Kin = kin(Owners, [_, _|_]) },                % Ann's father's sister, or aunt
        (   ( [',', or] | restating ), article, role(Relation), \+ [of], \+ genitive
        ;   arrow, article, role(Relation), last_word
        ),
        { Ties = [Mood-tie(Who, kin(Owners, [Relation]))] }
    ;   { Ties = [] }
    ).
complement(Mood, Who, [Mood-tie(Who, kin(Owners, [Relation]))]) -->
    [related, to], referents(Owners), [as], ( kin(kin(_, [Relation])) | article, role(Relation) ).
complement(Mood, Who, [Mood-Tie]) -->
    { continuation(Who, [is|Parts], Tie) }, parts(Parts).
complement(Mood, Who, [Mood-tie(Who, level(Owners, Distance))]) -->
    distance(Distance), referents(Owners).
complement(Mood, Who, [Mood-tie(Who, mutual(Relation))]) -->
    { several(Who) }, mutual(Relation).
complement(Mood, [One, Other], [Mood-either(tie([One], kin([Other], [Relation])))]) -->
    relation(Relation), [and], relation(_).             % father and daughter
complement(Mood, [Who], [Mood-tie([Who], kin([it], [Relation]))]) -->
    { \+ relations_are_nouns }, ( [to] | [on] ), [its], relation(Relation).
complement(_, _, []) -->                                % a parent
    { relations_are_nouns }, determiner, role(_).

several([they]).
several([_, _|_]).

mutual(Relation) -->
    ( [each, other], genitive, role(Relation) | [other], genitive, role(Relation)
    | relations(Relation) ),
    ( ( [of] | [to] ), [each, other] | [] ),
    { symmetric(Relation, _) }.
mutual(Kind) -->                                        % brother and sister
    relation(One), ( [and] | [or] ), relation(Other), { symmetric(One, Kind), word(Other, Kind, _) }.
mutual(Relation) -->
    ( [] | [a] ), [Word], { atom(Word), suggests(Word, Relation), symmetric(Relation, _) },
    ( [to, each, other] | [couple] | [] ).

symmetric(Relation, Kind) :-
    atom(Relation),
    once(word(Relation, Kind, _)),
    converse(Kind, Kind).

% "two generations above"
distance(0) --> ( [in] | [of] | [on] | [] ), [the, same], unit, [as].
distance(Distance) --> count(Count), unit, direction(Sign), { Distance is Sign * Count }.

unit --> [Word], { atom(Word), level_word(Word) }.

count(Count) --> [Count], { integer(Count) }.
count(Count) --> [Word], { nth1(Count, [one, two, three, four, five, six], Word) }.
count(1) --> [a].

direction(1) --> [above] | [older, than] | [up, from] | [higher, than].
direction(-1) --> [below] | [younger, than] | [down, from] | [lower, than].

% "a son called Max and a daughter, Eva"
relatives(Mood, Owners, Ties) -->
    relative(Mood, Owners, First),
    (   conjunction, relatives(Mood, Owners, Others), { append(First, Others, Ties) }
    ;   { Ties = First }
    ).

relative(Mood, Owners, [Mood-tie(Who, kin(Owners, [Relation]))]) -->
    determiner, role(Relation), ( [] | [together] | [in, common] ),
    ( naming, named_people(Who) | apposed(Who) ).
relative(Mood, Owners, [Mood-tie(Who, kin(Owners, [Relation]))]) -->
    named_people(Who), [as], ( determiner | [Word], { possessive(Word) } ), role(Relation).
relative(Mood, [One, Other], [Mood-tie([Other], kin([One], [Relation, Back]))]) -->
    [the, same], role(Relation), { atom(Relation), inverted(Relation, any, Back) }.
relative(_, _, []) --> determiner, role(_).

naming --> ( [] | [','] ), ( [named] | [called] | [:] | [-] | ( [which] | [who] ), be ).

possessive(their).
possessive(Word) :- atom(Word), pronoun(Word, possessive, _).

% The domain's own sentences, after their subject.
continuation(Who, Parts, tie(Bs, kin(As, [Relation]))) :-
    template([who(Who)|Parts], [As, Relation, Bs]).

parts([]) --> [].
parts([how(Relation), who(Who)|Parts]) -->
    !, relation(Relation), preposition, referents(Who), parts(Parts).
parts([who(Who)|Parts]) --> !, referents(Who), parts(Parts).
parts([Part|Parts]) --> part(Part), parts(Parts).
