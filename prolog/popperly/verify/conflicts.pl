:- module(popperly_conflicts,
          [ settle_conflicts/4,         % +Stated, +Story, +Repairs, -Settled
            conflict_core/2             % +Claims, -Core
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../rules/domain').
:- use_module('../derive/gender').
:- use_module(premises).
:- use_module('../derive/reasoner').
:- use_module(story).

/** <module> Stated steps that cannot all be true

An _item_ is something that might be given up: a stated step, a reading of the
story, or a gender. Each has choices, with costs. A _repair_ lists Item-Choice
for the items that it changes, and leaves a possible world. A host finds the
cheapest repairs with a solver; a step is accused only if all of them change it.

A claim is a fact, or [Person, Gender].
*/

% A slip of gender or direction is commoner than an invention.
change_cost(regender, 2).
change_cost(reverse, 2).
change_cost(drop, 3).

% A story can be wrong too, but one sentence outweighs two steps that have none.
weight(unsaid, drop, 1).                % there was no sentence to misread
weight(unbacked, _, 1).
weight(guess, _, 2).
weight(loose, _, 2).
weight(plain, _, 3).
weight(reworded(Strength), Change, Weight) :-
    (   Change == regender              % the gender is the step's own addition
    ->  Weight = 1
    ;   weight(Strength, Change, Weight)
    ).

%!  settle_conflicts(+Stated, +Story, +Repairs, -Settled) is det.
%   Settled is Stated, a list of judged steps, with those in conflict marked.
%   Repairs is the list of the cheapest ones; or `none`, to accuse nobody; or
%   `ask`, to throw conflict(Choices) with each choice(Item, Name, Cost, Claim).
settle_conflicts(Stated, Story, Repairs, Settled) :-
    items(Stated, Story, Items),
    maplist(arg(2), Items, Claims),
    (   possible(Claims)
    ->  Settled = Stated
    ;   resolve(Repairs, Items, Changes),
        foldl(settled(Changes, Items), Stated, Settled, 1, _)
    ).

% item(Id, Claim, Strength, Origin): a step's Id is its position, and the others
% follow. What a step and a sentence both say is one item.
items(Stated, Story, Items) :-
    step_items(Stated, Story, 1, Next, Steps),
    findall(Fact-Sentence,
            ( story_reading(Story, Fact, Sentence, plain), \+ said_by(Steps, Fact) ),
            Found),
    sort(1, @<, Found, Readings),
    foldl(reading_item, Readings, Told, Next, Following),
    append(Steps, Told, Facts),
    story_cues(Story, Cues),
    sort(Cues, Unique),
    exclude(gendered_by(Facts), Unique, Others),
    foldl(gender_item, Others, Genders, Following, _),
    append(Facts, Genders, Items).

step_items([], _, Next, Next, []).
step_items([Step|Steps], Story, Id, Next, Items) :-
    Step = judged(N, _, Written, Verdict, Reason),
    (   Reason = misread(Sentence, Truth)
    ->  Items = [item(Id, Truth, plain, story(Sentence))|Rest]
    ;   (   Verdict = violation(_, _)
        ;   Reason == implied
        )
    ->  Items = Rest
    ;   Reason == unsaid
    ->  Items = [item(Id, Written, unsaid, step(N))|Rest]
    ;   Reason = told(_, Strength)
    ->  (   story_reading(Story, Written, _, Strength)
        ->  Items = [item(Id, Written, Strength, step(N))|Rest]
        ;   Items = [item(Id, Written, reworded(Strength), step(N))|Rest]
        )
    ;   Items = [item(Id, Written, unbacked, step(N))|Rest]
    ),
    Following is Id + 1,
    step_items(Steps, Story, Following, Next, Rest).

said_by(Items, [A, _, B]) :-
    member(Fact, [[A, _, B], [B, _, A]]),
    member(Strength, [plain, reworded(plain)]),
    memberchk(item(_, Fact, Strength, _), Items),
    !.

gendered_by(Items, Person-Gender) :-
    member(item(_, [_, Word, Person], plain, _), Items),
    word(Word, _, Gender),
    !.

reading_item(Fact-Sentence, item(Id, Fact, plain, story(Sentence)), Id, Next) :-
    Next is Id + 1.

gender_item(Person-Gender, item(Id, [Person, Gender], loose, gender(Person, Gender)), Id, Next) :-
    Next is Id + 1.

choice(item(Id, Claim, _, _), choice(Id, keep, 0, Claim)).
choice(item(Id, Claim, Strength, _), choice(Id, Name, Cost, Changed)) :-
    change(Name, Claim, Changed),
    change_cost(Name, Unit),
    weight(Strength, Name, Weight),
    Cost is Unit * Weight.

change(drop, _, []).
change(regender, [A, Word, B], [A, Kind, B]) :-
    word(Word, Kind, _),
    Kind \== Word.
change(reverse, [A, Word, B], [A, Inverse, B]) :-
    inverted(Word, any, Inverse),
    \+ word(Word, Inverse, _).

possible(Claims) :-
    split_claims(Claims, Facts, Cues),
    agreed_genders(Facts, Cues, Genders),
    possible_world(Facts, Genders).

split_claims([], [], []).
split_claims([Claim|Claims], Facts, Cues) :-
    (   Claim = [Person, Gender]
    ->  Facts = Facts1, Cues = [Person-Gender|Cues1]
    ;   Facts = [Claim|Facts1], Cues = Cues1
    ),
    split_claims(Claims, Facts1, Cues1).

%!  conflict_core(+Claims, -Core) is semidet.
%   Core is a part of Claims, a list of Key-Claim, that cannot hold and has no
%   claim to spare. Fails if all of Claims can hold.
conflict_core(Claims, Core) :-
    impossible(Claims),
    length(Claims, Size),
    shrink(Size, Claims, Core).

impossible(Keyed) :-
    pairs_values(Keyed, Claims),
    \+ possible(Claims).

% Try without large pieces first, since most of a long list is not involved.
shrink(1, Core, Core) :- !.
shrink(Size, Claims, Core) :-
    Half is (Size + 1) // 2,
    without_pieces(Claims, Half, [], Fewer),
    shrink(Half, Fewer, Core).

without_pieces([], _, Kept, Kept) :- !.
without_pieces(Claims, Size, Kept, Fewer) :-
    (   length(Piece, Size),
        append(Piece, Rest, Claims)
    ->  true
    ;   Piece = Claims, Rest = []
    ),
    append(Kept, Rest, Others),
    (   impossible(Others)
    ->  without_pieces(Rest, Size, Kept, Fewer)
    ;   append(Kept, Piece, More),
        without_pieces(Rest, Size, More, Fewer)
    ).

resolve(ask, Items, _) :-
    !,
    findall(Choice, ( member(Item, Items), choice(Item, Choice) ), Choices),
    throw(conflict(Choices)).
resolve(none, Items, [[]|Changes]) :-
    !,
    findall(Id-Claim, member(item(Id, Claim, _, _), Items), Keyed),
    conflict_core(Keyed, Core),
    findall([Id-drop], member(Id-_, Core), Changes).
resolve(Repairs, _, Repairs).

settled(Repairs, Items, Step, Settled, Id, Next) :-
    Next is Id + 1,
    Step = judged(N, Source, Fact, _, Reason),
    (   memberchk(item(Id, _, _, step(_)), Items),
        member(Repair, Repairs),
        memberchk(Id-Name, Repair)
    ->  findall(Other-Claim, repaired(Items, Repair, Other, Claim), Standing),
        rivals(Id, Fact, Standing, Items, Rivals),
        (   forall(member(Each, Repairs), memberchk(Id-Name, Each))
        ->  changed(Id, Fact, Standing, Verdict)
        ;   forall(member(Each, Repairs), memberchk(Id-_, Each))
        ->  Verdict = violation(hallucinated, none)
        ;   Verdict = unverifiable
        ),
        Settled = judged(N, Source, Fact, Verdict, conflict(Rivals, Reason))
    ;   Settled = Step
    ).

repaired(Items, Repair, Id, Claim) :-
    member(Item, Items),
    arg(1, Item, Id),
    (   memberchk(Id-Name, Repair)
    ->  true
    ;   Name = keep
    ),
    choice(Item, choice(Id, Name, _, Claim)),
    Claim \== [].

rivals(Id, Fact, Standing, Items, Rivals) :-
    delete(Standing, Id-_, Others),
    (   conflict_core([Id-Fact|Others], Core)
    ->  findall(Origin,
                ( member(Other-_, Core), Other \== Id, memberchk(item(Other, _, _, Origin), Items) ),
                Found),
        list_to_set(Found, Rivals)
    ;   Rivals = []
    ).

changed(Id, Fact, Standing, violation(Error, Patch)) :-
    (   memberchk(Id-[_, Kind, B], Standing)
    ->  pairs_values(Standing, Claims),
        split_claims(Claims, Facts, Cues),
        known_genders(Facts, Cues, Genders),
        gender(Genders, B, Gender),
        gendered(Kind, Gender, Truth),
        misreading(Fact, Truth, Error, Patch)
    ;   Error = hallucinated, Patch = none
    ).
