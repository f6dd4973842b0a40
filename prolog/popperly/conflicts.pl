:- module(popperly_conflicts,
          [ settle_conflicts/4,         % +Stated, +Story, +Repairs, -Settled
            conflict_core/2             % +Claims, -Core
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(domain).
:- use_module(gender).
:- use_module(premises).
:- use_module(reasoner).
:- use_module(story).

/** <module> Stated steps that cannot all be true

An _item_ is something that might be given up: a stated step that no sentence
backs, a reading of the story, or a gender. Each has choices, with costs. A
_repair_ lists Item-Choice for the items that it changes, and leaves a possible
world. A host finds the cheapest repairs with a solver; a step is accused only if
all of them change it.

A claim is a fact, or [Person, Gender].
*/

% Reversing is the commonest slip. What the story says outweighs any one step.
cost(regender, 2).
cost(reverse, 2).
cost(drop, 3).
cost(loose, 4).
cost(plain, 7).

%!  settle_conflicts(+Stated, +Story, +Repairs, -Settled) is det.
%   Settled is Stated, a list of judged steps, with those in conflict marked.
%   Repairs is the list of the cheapest ones; or `none`, to accuse nobody; or
%   `ask`, to throw conflict(Choices) with each choice(Item, Name, Cost, Claim).
settle_conflicts(Stated, Story, Repairs, Settled) :-
    (   include(unbacked, Stated, [_|_]),
        items(Stated, Story, Items),
        maplist(arg(2), Items, Claims),
        \+ possible(Claims)
    ->  resolve(Repairs, Items, Changes),
        foldl(settled(Changes, Items), Stated, Settled, 1, _)
    ;   Settled = Stated
    ).

unbacked(judged(_, _, _, Verdict, Reason)) :-
    Verdict \= violation(_, _),
    Reason \= told(_, _).

% item(Id, Claim, Origin): a step's Id is its position, and the others follow.
items(Stated, Story, Items) :-
    step_items(Stated, 1, Next, Items, Told),
    findall(Claim-Origin, story_claim(Story, Claim, Origin), Found),
    sort(1, @<, Found, Unique),
    foldl(story_item, Unique, Told, Next, _).

step_items([], Next, Next, Tail, Tail).
step_items([judged(N, _, Fact, Verdict, Reason)|Steps], Id, Next, Items, Tail) :-
    (   Reason = told(Sentence, loose)
    ->  Items = [item(Id, Fact, story(loose, Sentence))|Rest]
    ;   unbacked(judged(N, stated, Fact, Verdict, Reason))
    ->  Items = [item(Id, Fact, step(N))|Rest]
    ;   Items = Rest
    ),
    Following is Id + 1,
    step_items(Steps, Following, Next, Rest, Tail).

story_claim(Story, Fact, story(plain, Sentence)) :-
    story_reading(Story, Fact, Sentence, plain).
story_claim(Story, [Person, Gender], gender(Person, Gender)) :-
    story_cues(Story, Cues),
    member(Person-Gender, Cues).

story_item(Claim-Origin, item(Id, Claim, Origin), Id, Next) :-
    Next is Id + 1.

choice(item(Id, Claim, _), choice(Id, keep, 0, Claim)).
choice(item(Id, Claim, Origin), choice(Id, Name, Cost, Changed)) :-
    change(Origin, Claim, Name, Weight, Changed),
    cost(Weight, Cost).

change(story(Strength, _), _, drop, Strength, []).
change(gender(_, _), _, drop, loose, []).
change(step(_), _, drop, drop, []).
change(step(_), [A, Word, B], regender, regender, [A, Kind, B]) :-
    word(Word, Kind, _),
    Kind \== Word.
change(step(_), [A, Word, B], reverse, reverse, [A, Inverse, B]) :-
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
    findall(Id-Claim, member(item(Id, Claim, _), Items), Keyed),
    conflict_core(Keyed, Core),
    findall([Id-drop], member(Id-_, Core), Changes).
resolve(Repairs, _, Repairs).

settled(Repairs, Items, Step, Settled, Id, Next) :-
    Next is Id + 1,
    Step = judged(N, Source, Fact, _, _),
    (   unbacked(Step),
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
        Settled = judged(N, Source, Fact, Verdict, conflict(Rivals))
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
                ( member(Other-_, Core), Other \== Id, memberchk(item(Other, _, Origin), Items) ),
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
