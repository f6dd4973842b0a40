:- module(popperly_conflicts,
          [ settle_conflicts/3          % +Stated, +Story, -Settled
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../rules/domain').
:- use_module('../derive/gender').
:- use_module(premises).
:- autoload('../derive/cheapest', [cheapest/3, taken/3]).
:- use_module('../derive/cores').
:- use_module('../derive/parts').
:- use_module(effort).
:- use_module(story).

/** <module> Stated steps that cannot all be true

An _item_ is something that might be given up: a stated step, a reading of the
story, or a gender. Each has choices, with costs. A _repair_ changes some items, and
leaves a possible world. A step is accused only if all cheapest repairs change it.
Items that share no person are settled apart, so a limit touches only its own.
*/

most_ties(200).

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

%!  settle_conflicts(+Stated, +Story, -Settled) is det.
%   Settled is Stated, a list of judged steps with distinct facts, with those in conflict marked.
settle_conflicts(Stated, Story, Settled) :-
    items(Stated, Story, Items),
    maplist(arg(2), Items, Claims),
    new_budget(Budget),
    (   afforded(Budget, possible(Claims), done)
    ->  Settled = Stated
    ;   pairs_keys_values(Keyed, Claims, Items),
        apart(Keyed, Parts),
        map_list_to_pairs(length, Parts, Sized),
        keysort(Sized, Smallest),
        new_budget(Fresh),
        foldl(settle_part(Fresh), Smallest, Marks, []),
        foldl(marked(Marks), Stated, Settled, 1, _)
    ).

% Marks lists Id-Mark for the steps that lose their verdict.
settle_part(Budget, _-Items, Marks, Rest) :-
    afforded(Budget, part_marks(Items, Found), Outcome),
    (   Outcome == done
    ->  append(Found, Rest, Marks)
    ;   findall(Id-Outcome, member(item(Id, _, _, step(_)), Items), Marks, Rest)
    ).

part_marks(Items, Marks) :-
    maplist(choices(Items), Items, Choices),
    most_ties(Most),
    cheapest(Choices, Most, Knots),
    (   member(Repairs, Knots),
        length(Repairs, Most)
    ->  format(atom(Text), "the ways to mend its conflicts reach the limit of ~D", [Most]),
        throw(limit(Text))
    ;   convlist(settled(Knots, Choices, Items), Items, Marks)
    ).

marked(Marks, Step, Settled, Id, Next) :-
    Next is Id + 1,
    Step = judged(N, Source, Fact, _, Reason),
    (   memberchk(Id-Mark, Marks)
    ->  (   Mark = conflict(Verdict, Rivals)
        ->  Settled = judged(N, Source, Fact, Verdict, conflict(Rivals, Reason))
        ;   Settled = judged(N, Source, Fact, unverifiable, Mark)
        )
    ;   Settled = Step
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
    (   ( Reason = misread(Sentence, Truth) ; Reason = inexact(Sentence, Truth) )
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

% To say a thing in several wordings lends it no weight, so they share the cost of giving it up.
choices(Items, Item, Id-[choice(0, keep, Claim)|Others]) :-
    Item = item(Id, Claim, _, _),
    include(rewords(Item), Items, Alike),
    length(Alike, Count),
    findall(Choice, choice(Item, Count, Choice), Others).

rewords(Item, Item) :- !.
rewords(item(_, [A, Word, B], _, step(_)), item(_, Fact, Strength, step(_))) :-
    memberchk(Strength, [unsaid, unbacked]),
    (   Fact = [A, Other, B]
    ->  once(word(Other, Kind, _))
    ;   Fact = [B, Other, A],
        inverted(Other, any, Kind)
    ),
    word(Word, Kind, _).

choice(item(_, Claim, Strength, _), Wordings, choice(Cost, Name, Changed)) :-
    change(Name, Claim, Changed),
    change_cost(Name, Unit),
    weight(Strength, Name, Weight),
    (   Name == regender
    ->  Cost is 60 * Unit * Weight
    ;   Cost is 60 * Unit * Weight // Wordings
    ).

change(drop, _, []).
change(regender, [A, Word, B], [A, Kind, B]) :-
    word(Word, Kind, _),
    Kind \== Word.
change(reverse, [A, Word, B], [A, Inverse, B]) :-
    inverted(Word, any, Inverse),
    \+ word(Word, Inverse, _).

settled(Knots, Choices, Items, item(Id, Fact, _, step(_)), Id-conflict(Verdict, Rivals)) :-
    select(Repairs, Knots, Others),
    member(Repair, Repairs),
    memberchk(Id-Choice, Repair),
    !,
    taken(Choices, [[Repair]|Others], Taken),
    exclude(dropped, Taken, Standing),
    rivals(Id, Fact, Standing, Items, Rivals),
    (   forall(member(Each, Repairs), memberchk(Id-Choice, Each))
    ->  changed(Id, Fact, Standing, Verdict)
    ;   forall(member(Each, Repairs), memberchk(Id-_, Each))
    ->  Verdict = violation(hallucinated, none)
    ;   Verdict = unverifiable
    ).

dropped(_-[]).

rivals(Id, Fact, Standing, Items, Rivals) :-
    delete(Standing, Id-_, Others),
    (   conflict_core([Id-Fact|Others], Core)
    ->  findall(Origin,
                ( member(Other-_, Core), Other \== Id, memberchk(item(Other, _, _, Origin), Items) ),
                Found),
        sort(Found, Rivals)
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
