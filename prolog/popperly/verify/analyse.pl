:- module(popperly_analyse,
          [ analyse/3,                  % +Steps, +Options, -Analysis
            conclusion/3,               % +Analysis, +Options, -Conclusion
            answer_proof/3,             % +Analysis, +Options, -Steps
            exogenous/4                 % +Order, +Steps, +Options, -Relation
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module('../derive/background').
:- use_module('../derive/backing').
:- use_module('../derive/chain').
:- use_module('../rules/domain').
:- use_module('../derive/gender').
:- autoload('../graph/answers').
:- use_module(grounds).
:- use_module('../derive/path').
:- use_module('../derive/proof').
:- use_module('../derive/reasoner').
:- use_module('../rules/rules').
:- use_module(story).
:- use_module(steps).

/** <module> One trace, from its steps to its answer

These are pure relations over a trace's terms, so no trace can see another's.
Options are story(Story), query([A, B]), answer(WordOrFact) and mode(Mode). Mode
is `paper` for the paper's verifier, or `full`, the default, for ours.
*/

%!  analyse(+Steps, +Options, -Analysis) is det.
%   Analysis is analysis(Judged, Tiers, Genders): the judged steps, the facts
%   that an answer may rest on as tiers/3 gives them, and the genders that
%   choose its word.
analyse(Steps, Options, analysis(Judged, Tiers, Genders)) :-
    option(story(Story), Options, none),
    judge_trace(Steps, Options, Judged, Judging),
    (   declared(graph)
    ->  convlist(grounded, Judged, Facts),
        Tiers = [Facts], Known = []
    ;   option(mode(paper), Options)
    ->  convlist(accepted, Judged, Accepted),
        Tiers = [Accepted],
        story_cues(Story, Cues),
        known_genders(Accepted, Cues, Known)
    ;   first_stated(Judged, Stated),
        tiers(Story, Stated, Tiers),
        Known = Judging
    ),
    story_hints(Story, Hints),
    (   \+ rules_source(semantics(_))
    ->  sound(Judged, Sound),
        presumed_genders(Known, Sound, Hints, Genders)
    ;   Genders = Known                 % a presumed gender could hide the truth
    ).

% Each stated fact, where it first stands.
first_stated(Judged, Stated) :-
    foldl(placed, Judged, Placed, 1, _),
    include(stated, Placed, Repeated),
    sort([2, 3], @<, Repeated, Distinct),
    keysort(Distinct, Ordered),
    pairs_values(Ordered, Stated).

placed(Step, Place-Step, Place, Next) :-
    succ(Place, Next).

stated(_-judged(_, stated, [_|_], _, _)).

sound([], []).
sound([judged(_, _, Fact, Verdict, _)|Judged], Facts) :-
    (   Verdict == ok, Fact \== unparsed
    ->  Facts = [Fact|More]
    ;   Facts = More
    ),
    sound(Judged, More).

%!  conclusion(+Analysis, +Options, -Conclusion) is det.
%   Conclusion is conclusion(Own, Answer, Possible): the model's own answer and
%   ours, each a list of at most one, and the relations left open. Those may include
%   `other`, a relation that has no word, which is no answer.
conclusion(analysis(_, [Facts], _), Options, conclusion(Own, Answer, Possible)) :-
    declared(graph),
    !,
    graph_answer(Facts, Options, Own, Answer, Grounds),
    (   Grounds == none -> Possible = [] ; Possible = Answer ).
conclusion(Analysis, Options, conclusion(Own, Answer, Possible)) :-
    derived(Analysis, Options, Own, _, Derivations),
    maplist(arg(2), Derivations, Possible),
    (   chosen(Derivations, Own, _, Relation)
    ->  Answer = [Relation]
    ;   Possible == []
    ->  Answer = Own
    ;   Answer = []
    ).

% Facts is the first tier that gives anything.
derived(analysis(Judged, Tiers, Genders), Options, Own, Facts, Derivations) :-
    own_answer(Options, Genders, Own),
    (   option(query(Query), Options),
        (   option(mode(paper), Options)
        ->  best_tier(Tiers, plain_derivations, Genders, Query, Facts, Derivations)
        ;   option(story(Story), Options, none),
            surroundings(Story, Judged, Background),
            best_tier(Tiers, derivations(Background), Genders, Query, Facts, Found),
            with_supposed(Own, Story, Background, Facts, Genders, Query, Found, Derivations)
        )
    ->  true
    ;   Facts = [], Derivations = []
    ).

% The first tier that proves a relation or leaves one word open, or else that gives anything.
best_tier([Tier|Tiers], Derive, Genders, Query, Facts, Derivations) :-
    call(Derive, Tier, Genders, Query, Found),
    (   Tiers \== [],
        \+ decisive(Found),
        best_tier(Tiers, Derive, Genders, Query, Facts, Derivations),
        ( Found == [] ; decisive(Derivations) )
    ->  true
    ;   Found \== [],
        Facts = Tier, Derivations = Found
    ).

decisive([derivation(_, Relation, Proof)|Others]) :-
    (   Proof == none
    ->  Others == [], Relation \== other
    ;   true
    ).

% The model's answer may be so too, where a hasty entry overlooks it or in an unusual world.
% It comes second, but for a "stepmother" that no story leaves without a sign.
with_supposed(Own, Story, Around, Facts, Genders, [From, To], Found, Derivations) :-
    (   Own = [Word],
        \+ among(Found, derivation(_, Word, _)),
        supposing([From, Word, To], Around, Background),
        (   Background == Around
        ->  in_truth(Facts, Genders, [From, To], Found, Others), Behind = 1
        ;   unusually(Background, Facts, Genders, [From, To], Others),
            ( Story \== none, Around = usual(_) -> Behind = 1 ; Behind = 0 )
        ),
        among(Others, derivation(_, Word, _))
    ->  Found = [derivation(Least, _, _)|_],
        Size is Least + Behind,
        append(Found, [derivation(Size, Word, none)], Derivations)
    ;   Derivations = Found
    ).

%!  answer_proof(+Analysis, +Options, -Steps) is semidet.
%   Steps are the shortest proof of the answer. Fails where there is none.
answer_proof(analysis(_, [Facts], _), Options, Steps) :-
    declared(graph),
    !,
    graph_answer(Facts, Options, _, _, proved(Proof, _)),
    arg(1, Proof, Conclusion),
    proof_steps(Proof, Facts, [], Conclusion, Steps).
answer_proof(Analysis, Options, Steps) :-
    derived(Analysis, Options, Own, Facts, Derivations),
    chosen(Derivations, Own, Derivation, _),
    Analysis = analysis(_, _, Genders),
    option(query([From, To]), Options),
    proved(Facts, Genders, [From, To], Derivations, Derivation, Proof),
    arg(2, Derivation, Relation),
    proof_steps(Proof, Facts, Genders, [From, Relation, To], Steps).

own_answer(Options, Genders, Own) :-
    option(answer(Given), Options, []),
    (   atom(Given)
    ->  Own = [Given]
    ;   option(query([From, To]), Options)
    ->  findall(Word, leg(Given, From, To, Genders, leg(Word, _)), Own)
    ;   findall(Word, Given = [_, Word, _], Own)
    ).

chosen(Derivations, Own, Derivation, Answer) :-
    exclude(wordless, Derivations, Worded),
    Worded = [derivation(Size, _, _)|_],
    Derivation = derivation(Size, Relation, _),
    (   Own = [Word],
        member(Derivation, Worded),
        agrees(Word, Relation)
    ->  once(word(Word, _, Gender)),
        gendered(Relation, Gender, Answer)
    ;   Worded = [Derivation|_],
        Answer = Relation
    ).

wordless(derivation(_, other, _)).

%!  exogenous(+Order, +Steps, +Options, -Relation) is semidet.
%   The exogenous baseline's answer from the facts that a model extracted.
exogenous(Order, Steps, Options, Relation) :-
    option(query(Query), Options),
    convlist(extracted, Steps, Stated),
    analyse(Stated, [mode(paper)|Options], analysis(_, [Facts], Genders)),
    (   declared(graph)
    ->  graph_answer(Facts, [query(Query)], _, [Relation], _)
    ;   path_answer(Order, Facts, Genders, Query, Relation)
    ).

extracted(step(N, Source, Fact), step(N, stated, Fact)) :-
    Source \= from([_|_]).
