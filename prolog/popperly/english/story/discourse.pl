:- module(popperly_story_discourse,
          [ told//3                     % +Parts, +Scene0, -Scene
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../rules/domain').
:- use_module(referents).

/** <module> What the parts of a sentence tell

These nonterminals give a list of tie(Mood, A, Relation, B, How), which says that
B is A's Relation, of met(Entity) and hint(Word), and of cue(Person-Gender) for a pronoun that can only
mean Person. referents.pl has entities and scenes.
*/

%!  told(+Parts, +Scene0, -Scene)// is det.
%   One sentence, as narration.pl gives it.
told(Parts, Scene0, Scene) -->
    { next_sentence(Scene0, Opened), awaiting(Parts, Opened, Scene1) },
    parts(Parts, trust, Scene1, Scene).

% "After leaving his mother Ann, Bob ..."
awaiting(Parts, S0, S) :-
    (   Parts = [np(Role, _)|Later], Role \== subject,
        member(np(Next, Phrase), Later), ( Next == subject ; Next == other )
    ->  ( Phrase = name(Person) -> entity(S0, Person, Entity), expecting([Entity], S0, S) ; S = S0 )
    ;   S = S0
    ).

parts([], _, Scene, Scene) --> [].
parts([Part|Parts], Stance0, Scene0, Scene) -->
    (   { Part == doubt ; Part == trust }
    ->  { Stance = Part, Scene1 = Scene0 }
    ;   { Stance = Stance0 },
        ( part(Part, Stance, Scene0, Scene1) -> [] ; { Scene1 = Scene0 } )
    ),
    parts(Parts, Stance, Scene1, Scene).

part(np(Role, Phrase), _, S0, S) -->
    entities(Phrase, Entities, S0, S1),
    { in_role(Role, Phrase, Entities, S1, S) }.
part(hint(Word), trust, S, S) --> [hint(Word)].
part(called(Phrase, Gender), _, S0, S) -->
    entities(Phrase, Named, S0, S),
    { ignore(( unnamed(S0, Named, Gender, Entity), identified(Entity, Named, plain) )) }.
part(says(Predicate, Near), Stance, S0, S) -->
    { subject(S0, Near, Subject, How) },
    (   { Stance == trust }, says(Predicate, Subject, How, S0, S)
    ->  []
    ;   { object(Predicate, Phrase) }, entities(Phrase, _, S0, S)
    ).

object(is(_, Phrase), Phrase).
object(has(Phrase), Phrase).
object(does(_, _, _, Phrase), Phrase).

says(is(Mood, Phrase), Subject, How, S0, S) -->
    { Subject \== [], Mood \== maybe },
    (   { descriptions(Phrase, Kins) }
    ->  { Kins \= [kin(bare, _, _)|_] },
        { Subject = [_] ; Kins = [kin(_, rels(_), _)] },
        described(Kins, Mood, Subject, How, S0, S)
    ;   { Mood == sure, Subject = [Entity], nameless(Entity) },
        entities(Phrase, Named, S0, S),
        { Phrase \= own(_), identified(Entity, Named, How) }
    ).
says(has(Phrase), Subject, How, S0, S) -->
    { Subject \== [], owning(Subject-How, S0, S1) },
    entities(Phrase, _, S1, S).
says(mutual(Relation), Subject, How, S, S) -->
    { Subject = [_, _|_] },
    mutual(Subject, Relation, How).
says(does(Who, [Owners, Relation, _], _, someone), Subject, How, S0, S) -->      % married a nurse
    !, { once(( Who == Owners ; symmetric(Relation) )), owning(Subject-How, S0, S1) },
    kin(unnamed, a, rel(Relation), _, S1, S).
says(does(Who, Fact, Whom, Phrase), Subject, How, S0, S) -->
    { Subject \== [] },
    entities(Phrase, Objects, S0, S1),
    { Fact = [A, Relation, B], Who = Subject, Whom = Objects },
    ties(sure, A, Relation, B, How),
    { paired(A, Relation, B, S1, S) }.

descriptions(all(Phrases), Phrases) :- !, maplist(descriptions, Phrases, _).
descriptions(Kin, [Kin]) :- Kin = kin(_, _, unnamed).

described([], _, _, _, S, S) --> [].
described([kin(Owner, Noun, _)|Kins], Mood, Bearers, How, S0, S) -->
    { arg(1, Noun, Relation) },
    (   { memberchk(Owner, [the, a]) }
    ->  { S2 = S0 }
    ;   owners(Owner, Relation, Bearers, Owners, Sure, S0, S1),
        { weakest(How, Sure, Least) },
        ties(Mood, Owners, Relation, Bearers, Least),
        { paired(Owners, Relation, Bearers, S1, S2) }
    ),
    described(Kins, Mood, Bearers, How, S2, S).

% entities(+Phrase, -Entities, +Scene0, -Scene)// is det.
entities(Phrase, Entities, S0, S) --> entities(Phrase, [], Entities, S0, S).

entities(name(Person), _, [Entity], S0, S) -->
    { entity(S0, Person, Entity), met([Entity], S0, S) }, [met(Entity)].
entities(pro(Gender), Others, Entities, S0, S) -->
    { antecedents(pro(Gender), none, Others, S0, Entities), in_focus(Entities, S0, S) },
    all_met(Entities).
entities(object(Gender), _, Entities, S0, S) -->
    { subject(S0, plain, Subject, _) }, entities(pro(Gender), Subject, Entities, S0, S).
entities(who, _, Entities, S, S) --> { subject(S, relative, Entities, _) }.
entities(they, Others, Entities, S, S) -->
    { antecedents(they, none, Others, S, Entities) }, all_met(Entities).
entities(own(Phrase), _, [], S0, S) -->
    entities(Phrase, Owners, S0, S1), { possessing(Owners, S1, S) }.
entities(such(Phrase, Kin, How), _, Entities, S0, S) -->
    entities(Phrase, Entities, S0, S1),
    described([Kin], sure, Entities, How, S1, S).
entities(all(Phrases), _, Entities, S0, S) -->
    conjuncts(Phrases, [], Entities, S0, S1),
    { beside([], S1, S2), grouped(Entities, S2, S) }.
entities(kin(Owner, Noun, Bearers), _, Entities, S0, S) -->
    kin(Bearers, Owner, Noun, Entities, S0, S).

conjuncts([], _, [], S, S) --> [].
conjuncts([Phrase|Phrases], Left, Entities, S0, S) -->
    { beside(Left, S0, S1) },
    entities(Phrase, Own, S1, S2),
    { append(Own, Others, Entities) },
    { Phrase = kin(_, _, _) -> Beside = kin(Own) ; Beside = Own },
    conjuncts(Phrases, Beside, Others, S2, S).

kin(unnamed, the, Noun, [Entity], S0, S) -->
    { arg(1, Noun, Relation), spoken_of(S0, Relation, Entity) }, !,
    { met([Entity], S0, S) }.
kin(unnamed, Owner, _, [], S, S) --> { Owner == the ; Owner == bare, get_dict(left, S, []) }, !.
kin(unnamed, Owner, Noun, Entities, S0, S) -->
    { arg(1, Noun, Relation) },
    owners(Owner, Relation, [], Owners, How, S0, S1),
    (   { Owners \== [] }
    ->  { relative(Owners, Noun, How, Entity), Entities = [Entity], met(Entities, S1, S) },
        ties(sure, Owners, Relation, Entities, How)
    ;   { Entities = [], S = S1 }
    ).
kin(named(Phrase, Near), Owner, Noun, Entities, S0, S) -->
    { arg(1, Noun, Relation), phrase(entities(Phrase, Entities, S0, _), _) },
    owners(Owner, Relation, Entities, Owners, Sure, S0, S1),
    { weakest(Near, Sure, How) },
    (   { Entities = [_, _|_], memberchk(Owner, [the, bare]), symmetric(Relation) }
    ->  mutual(Entities, Relation, loose)                % the brothers Bob and Cal
    ;   ties(sure, Owners, Relation, Entities, How)
    ),
    all_met(Entities),
    { met(Entities, S1, S2), grouped(Entities, S2, S3), paired(Owners, Relation, Entities, S3, S) }.

% owners(+Owner, +Relation, +Bearers, -Owners, -How, +Scene0, -Scene)//
owners(Owner, _, _, Owners, How, S, S) -->
    { memberchk(Owner, [the, a, bare]) }, !,
    { implied_owners(Owner, S, Owners, How) }.
owners(Owner, Relation, Bearers, Owners, plain, S0, S) -->
    (   { Owner = pro(_) ; Owner == they }
    ->  { antecedents(Owner, Relation, Bearers, S0, Owners), in_focus(Owners, S0, S1) },
        all_met(Owners),
        (   { Owner = pro(Gender), Owners = [e(Person, _, plain)], atom(Person) }
        ->  [cue(Person-Gender)]
        ;   []
        )
    ;   entities(Owner, Owners, S0, S1)
    ),
    { owning(Owners-plain, S1, S) }.

symmetric(Relation) :- once(word(Relation, Kind, _)), converse(Kind, Kind).

mutual([First|Others], Relation, How) -->
    ties(sure, [First], Relation, Others, How),
    { Others = [Second|_] },
    ties(sure, [Second], Relation, [First], How).

ties(Mood, Owners, Relation, Bearers, How) --> foldl(owner_ties(Mood, Relation, Bearers, How), Owners).

owner_ties(Mood, Relation, Bearers, How, Owner) --> foldl(tie(Mood, Owner, Relation, How), Bearers).

tie(Mood, Owner, Relation, How, Bearer) -->
    [tie(Mood, Owner, Relation, Bearer, How)],
    { Mood == sure -> bears(Bearer, Relation) ; true }.

all_met([]) --> [].
all_met([Entity|Entities]) --> [met(Entity)], all_met(Entities).
