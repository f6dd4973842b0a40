:- module(popperly_story_referents,
          [ opening_scene/2,            % +Genders, -Scene
            next_sentence/2,            % +Scene0, -Scene
            entity/3,                   % +Scene, +Person, -Entity
            relative/4,                 % +Owners, +Noun, +How, -Entity
            nameless/1,                 % +Entity
            identified/3,               % +Entity, +Named, +How
            bears/2,                    % +Entity, +Relation
            bearers/2,                  % +Entity, -Named
            weakest/3,                  % +How1, +How2, -How
            met/3, expecting/3, in_focus/3, grouped/3, beside/3, owning/3, possessing/3, paired/5, in_role/5,
            subject/4,                  % +Scene, +Near, -Entities, -How
            antecedents/5,              % +Pronoun, +Relation, +Others, +Scene, -Entities
            implied_owners/4,           % +Article, +Scene, -Entities, -How
            unnamed/4,                  % +Scene, +Named, ?Gender, -Entity
            spoken_of/3                 % +Scene, +Relation, -Entity
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../rules/domain').
:- use_module('../lexicon').

:- set_prolog_flag(optimise, true).

/** <module> Whom a story is speaking of

An _entity_ is e(Who, Gender, How). Who is a name, or else kin(Owners, Noun, How,
Named) for "her son", where Named stays unbound until the story names him. Gender
is a variable that all of a person's entities share. How says how surely the
words mean this person: `plain`, `loose` or `guess`.

A _scene_ is a dict of what a reader has in mind.

| key       | holds                                                         |
|-----------|---------------------------------------------------------------|
| `here`    | those met in this sentence, the last first                    |
| `subject` | the subject of this clause, or `none` before there is one     |
| `leads`   | the subjects of this sentence, the last first                 |
| `before`  | those of earlier sentences, the likeliest antecedent first    |
| `owner`   | Entities-How for the last owner of a relative here, or `none` |
| `theme`   | the owner of the last sentence's subject, as in "Ann's son"   |
| `hero`    | the story's first subject                                     |
| `group`   | whom "they" would mean                                        |
| `left`    | those before an "and", as kin(Entities) if they are relatives |
| `focus`   | whom the last pronoun of this clause meant                    |
*/

remembered(12).

%!  opening_scene(+Genders, -Scene) is det.
%   Genders is a dict with a gender, or a variable, for each person.
opening_scene(Genders, scene{genders:Genders, here:[], subject:none, leads:[], before:[], owner:none,
                             theme:[], next_theme:[], group:[], left:[], focus:[], hero:[]}).

%!  next_sentence(+Scene0, -Scene) is det.
next_sentence(S0, S) :-
    scene{here:Here, leads:Leads, before:Earlier, next_theme:Theme, hero:Hero0} :< S0,
    reverse(Leads, Subjects),
    ( Hero0 == [], Subjects = [First|_] -> Hero = [First] ; Hero = Hero0 ),
    (   Subjects == [], Earlier = [Last|_], among(Hero, Last)   % "It was built by Tom" is an aside
    ->  append([[Last], Here, Earlier], All)
    ;   append([Subjects, Here, Earlier], All)
    ),
    remembered(Room),
    distinct(All, Room, [], Before),
    put_dict(_{here:[], subject:none, leads:[], before:Before, owner:none, theme:Theme, next_theme:[],
               focus:[], hero:Hero},
             S0, S).

distinct([Entity|Entities], Room, Seen, Distinct) :-
    Room > 0,
    !,
    (   among(Seen, Entity)
    ->  distinct(Entities, Room, Seen, Distinct)
    ;   Left is Room - 1,
        Distinct = [Entity|More],
        distinct(Entities, Left, [Entity|Seen], More)
    ).
distinct(_, _, _, []).

among([e(Other, _, _)|Entities], Entity) :-
    Entity = e(Who, _, _),
    ( same_term(Who, Other) -> true ; among(Entities, Entity) ).

%!  entity(+Scene, +Person, -Entity) is det.
entity(Scene, Person, e(Person, Gender, plain)) :-
    get_dict(genders, Scene, Genders),
    get_dict(Person, Genders, Gender).

%!  relative(+Owners, +Noun, +How, -Entity) is det.
%   A relative of Owners who has no name yet.
relative(Owners, Noun, How, e(kin(Owners, Noun, How, _), _, plain)).

%!  nameless(+Entity) is semidet.
nameless(e(kin(_, _, _, Named), _, _)) :- var(Named).

%!  identified(+Entity, +Named, +How) is semidet.
%   The nameless Entity turns out to be the entities Named.
identified(e(kin(_, Noun, _, Bearers), _, _), Named, How) :-
    ( Noun = rels(_) -> All = Named ; Named = [First|_], All = [First] ),
    maplist(named_as(How), All, Bearers),
    arg(1, Noun, Relation),
    maplist(bearing(Relation), Bearers).

named_as(How, e(Person, Gender, Own), e(Person, Gender, Least)) :-
    atom(Person),
    weakest(How, Own, Least).

bearing(Relation, Entity) :- bears(Entity, Relation).

%!  bears(+Entity, +Relation) is det.
%   The word for Entity gives it a gender, if it has none.
bears(e(_, Gender, _), Relation) :-
    (   var(Gender), word(Relation, _, Own), Own \== any
    ->  Gender = Own
    ;   true
    ).

%!  bearers(+Entity, -Named) is semidet.
%   The people with names whom Entity has turned out to be.
bearers(Entity, Named) :-
    Entity = e(Who, _, _),
    (   Who = kin(_, _, _, Bearers)
    ->  nonvar(Bearers), Named = Bearers
    ;   Named = [Entity]
    ).

%!  weakest(+How1, +How2, -How) is det.
weakest(One, Other, Least) :-
    (   One == plain -> Least = Other
    ;   Other == guess -> Least = guess
    ;   Least = One
    ).

%!  met(+Entities, +Scene0, -Scene) is det.
met(Entities, S0, S) :-
    get_dict(here, S0, Here),
    (   Here == [], Entities = [_]
    ->  Met = Entities
    ;   append(Entities, Here, All),
        remembered(Room),
        distinct(All, Room, [], Met)
    ),
    put_dict(here, S0, Met, S).

%!  expecting(+Subject, +Scene0, -Scene) is det.
%   A possessive before the Subject of the sentence is likely to mean it.
expecting(Subject, S0, S) :- put_dict(theme, S0, Subject, S).

%!  in_focus(+Entities, +Scene0, -Scene) is det.
%   A pronoun has meant Entities, and the next one is likely to.
in_focus(Entities, S0, S) :-
    met(Entities, S0, S1),
    ( Entities = [_] -> put_dict(focus, S1, Entities, S) ; S = S1 ).

%!  grouped(+Entities, +Scene0, -Scene) is det.
grouped(Entities, S0, S) :-
    ( Entities = [_, _|_] -> put_dict(group, S0, Entities, S) ; S = S0 ).

%!  paired(+Owners, +Relation, +Bearers, +Scene0, -Scene) is det.
%   After "he married Ann", "they" are the two.
paired(Owners, Relation, Bearers, S0, S) :-
    (   Owners = [One], Bearers = [Other], couples(Relation)
    ->  put_dict(group, S0, [One, Other], S)
    ;   S = S0
    ).

couples(Relation) :- atom(Relation), once(word(Relation, Kind, _)), once(suggests(couple, Kind)).

%!  beside(+Left, +Scene0, -Scene) is det.
beside(Left, S0, S) :- put_dict(left, S0, Left, S).

%!  owning(+Owners, +Scene0, -Scene) is det.
%   Owners is Entities-How.
owning(Owners, S0, S) :- put_dict(owner, S0, Owners, S).

%!  possessing(+Owners, +Scene0, -Scene) is det.
%   "Ann's house was sold" is still about Ann.
possessing(Owners, S0, S) :-
    ( get_dict(leads, S0, []), get_dict(subject, S0, none) -> put_dict(leads, S0, Owners, S) ; S = S0 ).

%!  in_role(+Role, +Phrase, +Entities, +Scene0, -Scene) is det.
in_role(Role, Phrase, Entities, S0, S) :-
    scene{subject:Subject, leads:Leads, owner:Owner, next_theme:Theme0} :< S0,
    (   ( Role == subject ; Role == other, Subject == none )
    ->  reverse(Entities, Backwards),
        append(Backwards, Leads, All),
        remembered(Room),
        distinct(All, Room, [], Subjects),
        ( Subject == none, Phrase = kin(_, _, _), Owner = Theme-_, Theme = [_] -> true ; Theme = Theme0 ),
        ( ( Phrase = name(_) ; Phrase = all([name(_)|_]) ) -> Focus = [] ; get_dict(focus, S0, Focus) ),
        put_dict(_{subject:Entities, leads:Subjects, next_theme:Theme, focus:Focus}, S0, S)
    ;   Role == object
    ->  possessing(Entities, S0, S)
    ;   S = S0
    ).

%!  subject(+Scene, +Near, -Entities, -How) is det.
%   Whom a predicate is said of. One that stands apart from its subject is still
%   plain where nobody else has been met.
subject(Scene, relative, Entities, plain) :-
    !,
    ( get_dict(here, Scene, [Last|_]) -> Entities = [Last] ; Entities = [] ).
subject(Scene, nominal, Entities, loose) :-
    !,
    ( get_dict(focus, Scene, [Last]) -> Entities = [Last] ; subject(Scene, loose, Entities, _) ).
subject(Scene, Near, Entities, How) :-
    scene{subject:Subject, here:Here} :< Scene,
    ( Subject == none -> Entities = [] ; Entities = Subject ),
    ( exclude(among(Entities), Here, []) -> How = plain ; How = Near ).

%!  antecedents(+Pronoun, +Relation, +Others, +Scene, -Entities) is det.
%   Whom Pronoun means, as the owner of Relation or of `none`, if not one of Others.
antecedents(they, _, Others, Scene, Entities) :-
    scene{group:Group, here:Here, left:Left} :< Scene,
    exclude(among(Others), Here, Near),
    (   Near = [Second, First], ( Left \== [] ; maplist(among(Group), Near) )
    ->  Entities = [First, Second]
    ;   Group == [], Near = [Second, First]
    ->  maplist(doubted(loose), [First, Second], Entities)
    ;   exclude(among(Others), Group, Members),
        maplist(doubted(loose), Members, Entities)
    ).
antecedents(pro(Gender), Relation, Others, Scene, Entities) :-
    (   antecedent(Gender, Relation, Others, Scene, Found, How)
    ->  ( How == guess -> true ; ignore(Found = e(_, Gender, _)) ),
        ( bearers(Found, [Named]) -> true ; Named = Found ),
        doubted(How, Named, Entity),
        Entities = [Entity]
    ;   Entities = []
    ).

antecedent(Gender, Relation, Others, Scene, Found, How) :-
    scene{here:Here, subject:Subject, leads:Leads, left:Left, focus:Focus} :< Scene,
    include(fits(Gender, Others), Here, Near),
    (   Near = [Found]
    ->  How = plain
    ;   Near \== []
    ->  (   Left = kin(Kin)             % "Ann's son Bob and his wife", but "... and his daughter"
        ->  ( get_dict(owner, Scene, Owners-_) -> true ; Owners = [] ),
            ( couples(Relation) -> Nearest = [Kin, Focus] ; Nearest = [Focus, Owners, Kin] )
        ;   Nearest = [Left, Focus]
        ),
        (   Subject = [_, _|_] -> exclude(among(Subject), Near, Clause)
        ;   Subject = [_] -> Clause = Subject
        ;   Clause = []
        ),
        append(Nearest, First),
        append([First, Clause, Leads, Near], Ranked),
        first_fitting(Ranked, Gender, Others, Found),
        (   Left = kin(_), couples(Relation), Focus = [Rival], \+ among(Focus, Found),
            fits(Gender, Others, Rival)
        ->  How = guess                 % whose wife, in "his son Bob and his wife"?
        ;   How = loose
        )
    ;   Relation \== none, Focus == [], exclude(among(Others), Here, [Found]),       % a slip of the pen
        ( Left = [_] -> How = loose ; Subject = [_], How = guess )
    ).
antecedent(Gender, Relation, Others, Scene, Found, How) :-
    scene{here:Here, before:Before, theme:Theme} :< Scene,
    ( Relation == none -> Ranked = Before ; append(Theme, Before, Ranked) ),
    first_fitting(Ranked, Gender, Others, Found),
    (   Relation \== none, exclude(among(Others), Here, [_|_])
    ->  How = guess
    ;   include(fits(Gender, Others), Before, [_])
    ->  How = plain
    ;   How = loose
    ).

first_fitting(Entities, Gender, Others, Entity) :-
    member(Entity, Entities),
    fits(Gender, Others, Entity),
    !.

fits(Gender, Others, Entity) :-
    Entity = e(Who, Own, _),
    \+ Own \= Gender,
    Who \= kin(_, rels(_), _, _),
    \+ among(Others, Entity).

doubted(How, e(Who, Gender, Own), e(Who, Gender, Least)) :- weakest(How, Own, Least).

%!  implied_owners(+Article, +Scene, -Entities, -How) is det.
%   Whose relative "a son" is, or "daughter" in "her son and daughter".
implied_owners(Article, Scene, Entities, How) :-
    scene{owner:Owner, subject:Subject, left:Left, before:Before, here:Here} :< Scene,
    (   Article == the
    ->  (   Here = [Last|_], nameless(Last)
        ->  Entities = [Last], How = loose
        ;   ( Subject = [_] -> Entities = Subject ; Entities = [] ), How = guess
        )
    ;   Owner = Entities-Sure
    ->  ( ( Left \== [] ; Entities == Subject, Article == a ) -> How = Sure ; How = loose )
    ;   Subject = [_|_]
    ->  Entities = Subject, How = loose
    ;   Article == a, Here == [], ( get_dict(theme, Scene, [Last]) ; Before = [Last|_] )
    ->  Entities = [Last], How = guess
    ;   Entities = [], How = guess
    ).

%!  unnamed(+Scene, +Named, ?Gender, -Entity) is semidet.
%   Entity is the last one without a name, and of Gender, whom Named may be.
unnamed(Scene, [e(_, Own, _)|_], Gender, Entity) :-
    recent(Scene, Recent),
    include(nameless, Recent, Nameless),
    include(fits_gender(Gender), Nameless, Fitting),
    ( member(Entity, Fitting), fits_gender(Own, Entity) ; Fitting = [Entity|_] ),
    !.

fits_gender(Gender, e(_, Own, _)) :- \+ Own \= Gender.

%!  spoken_of(+Scene, +Relation, -Entity) is semidet.
%   Whom "the son" means.
spoken_of(Scene, Relation, Entity) :-
    recent(Scene, Recent),
    member(Entity, Recent),
    Entity = e(kin(_, Noun, _, _), _, _),
    arg(1, Noun, Relation),
    !.

recent(Scene, Recent) :-
    scene{here:Here, before:Before} :< Scene,
    distinct(Before, 4, [], Near),
    append(Here, Near, Recent).
