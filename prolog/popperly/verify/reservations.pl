:- module(popperly_reservations,
          [ excused/4,                  % +Options, +Steps, +Judged0, -Judged
            excused_answer/4,           % +Options, +Judged, +Fault0, -Fault
            reservation/5,              % +Options, +Theory, +Supported, +Claim, -Why
            custom/3                    % +Facts, +Claim, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../logic/chain').
:- use_module('../logic/path').
:- use_module('../logic/reasoner').
:- use_module('../logic/solvers/semantics', [unusual/2]).
:- use_module('../logic/standing').
:- use_module('../logic/theory').
:- use_module('../rules/domain').
:- use_module('../rules/rules').
:- use_module(judged).
:- use_module(premises).
:- use_module(story).

/** <module> A verdict needs a full account

What follows from the sentences that were read is no verdict yet. An accusation is withdrawn, and
`verified` withheld, where something that was not read may bear on it. Options have what the
reader noted: doubt(People, Sentence) for the story, remark(Remark, Sentence) for the reply, and
`unposed` for a prompt that puts no problem to the model.
*/

%!  excused(+Options, +Steps, +Judged0, -Judged) is det.
%   Judged0 has a judged step for each of Steps. A violation that has an excuse becomes
%   `unverifiable`, and one that rests on a custom says so.
excused(Given, Steps, Judged0, Judged) :-
    findall(flanked(N), ( member(step(N, _, flanked(_)), Steps), numbered(N, Judged0, Step), \+ step_verdict(Step, ok) ), Options, Given),
    maplist(excused(Options, Judged0), Steps, Judged0, Judged).

%!  excused_answer(+Options, +Judged, +Fault0, -Fault) is det.
%   The same for a wrong answer, which rests on all of the story.
excused_answer(Options, Judged, Fault0, Fault) :-
    step_claim(Fault0, Claim),
    excused(Options, Judged, step(_, untagged, Claim), Fault0, Fault).

excused(Options, All, step(_, Written, Claim), Step, Judged) :-
    (   violation(Step, _, Patch)
    ->  step_reason(Step, Reason),
        ( resting(All, Step, Premises), fact_of(Step, Fact), custom(Premises, Fact, Text) -> Custom = Text ; Custom = none ),
        (   excuse(Options, case(Written, Claim, Step, All, Custom), Excuse)
        ->  rejudged(unverifiable, excused(Excuse, Reason, Patch), Step, Judged)
        ;   Custom \== none, \+ option(mode(paper), Options)
        ->  step_verdict(Step, Verdict), rejudged(Verdict, customary(Custom, Reason), Step, Judged)
        ;   Judged = Step
        )
    ;   Judged = Step
    ).

excuse(_, case(_, flanked(_), _, _, _), flanked).
excuse(Options, case(_, _, Step, _, _), flanked) :-                     % it rests on such a step
    step_cites(Step, Cites), member(N, Cites), memberchk(flanked(N), Options).
excuse(Options, case(_, Claim, Answer, All, _), flanked) :-             % such a step was taken for the answer
    memberchk(remark(unannounced, _), Options), \+ memberchk(Answer, All),
    member(Step, All), step_reason(Step, excused(flanked, _, _)), step_fact(Step, Fact),
    Claim = [A, _, B], other_end(Fact, A, B).
excuse(Options, case(_, Claim, Step, All, _), flanked) :-               % nothing shows which way its notation runs
    memberchk(remark(notation(Claim), _), Options), \+ option(mode(paper), Options),
    violation(Step, direction_rev, _),
    \+ ( member(remark(notation([A, Word, B]), _), Options), word(Word, Kind, _), \+ converse(Kind, Kind),
         member(Other, All), judged(_, stated, [A, Word, B], ok, _, Other) ).
excuse(Options, case(Written, _, Step, All, _), unposed) :-
    memberchk(unposed, Options),
    (   Written == untagged
    ;   step_source(Step, stated)
    ;   declared(relation(_, [_|_])),                   % a parent may be a node, and a child a process
        \+ ( member(Other, All), step_fact(Other, [_, Word, _]), \+ word(Word, _, any) )
    ).
excuse(Options, case(untagged, Claim, Step, _, _), illustration) :-
    step_reason(Step, stranger(Name)), option(story(Story), Options),
    ( names_are_strange(Story, Claim) ; exclusive, atom_length(Name, 1), story_facts(Story, Told), people(Told, People), \+ ( member(Other, People), atom_length(Other, 1) ) ).
excuse(Options, case(_, _, Step, _, Custom), yielded) :-
    Custom \== none, \+ option(mode(paper), Options), otherwise_denied(Options, Step).
excuse(Options, case(_, [A, _, B], Step, All, _), twice) :-             % a myth may have what no family has
    memberchk(unposed, Options), resting(All, Step, [Fact]), other_end(Fact, A, B).
excuse(Options, case(Written, _, Step, All, Custom), unread(Sentence)) :-
    ( Written == untagged ; step_source(Step, stated) ; Custom \== none ; \+ step_fact(Step, _) ),
    \+ ( step_reason(Step, stranger(_)), \+ memberchk(doubt(all, _), Options) ),
    fact_of(Step, [A, _, B]),
    ( Written == untagged, resting(All, Step, Premises) -> people(Premises, People) ; People = [A, B] ),
    doubted(Options, People, Sentence).
excuse(Options, case(_, [A, Claimed, B], Step, All, _), twice) :-        % cousins who marry
    \+ option(mode(paper), Options), step_source(Step, from(_)),
    ( memberchk(unposed, Options) -> convlist(step_fact, All, Facts) ; convlist(premise, All, Facts) ),
    partition(between_them(A, B), Facts, [_|_], Others),
    catch(derivations(Others, [A, B], [derivation(_, Relation, _)]), limit(_), fail),
    agrees(Claimed, Relation).
excuse(Options, case(Written, [A, Claimed, B], _, _, _), twice) :-       % the story has another way round
    memberchk(Written, [untagged, from([])]), exclusive, \+ option(mode(paper), Options),
    option(story(Story), Options), story_facts(Story, Told), shortest_path(Told, A, B, Path),
    member(Fact, Path), Fact = [X, _, Y], exclude(between_them(X, Y), Told, Others), shortest_path(Others, A, B, Detour),
    catch(derivations(Detour, [A, B], [derivation(_, Relation, _)]), limit(_), fail),
    agrees(Claimed, Relation).
excuse(Options, case(_, [A, Claimed, B], Step, All, _), twice) :-
    memberchk(remark(besides([A, Claimed, B]), _), Options), \+ violation(Step, direction_rev, _),
    member(Other, All), step_verdict(Other, ok), step_fact(Other, Fact), other_end(Fact, A, B).

names_are_strange(Story, [A, Relation, B]) :-
    exclusive, stranger(Story, [A, Relation, A], _), stranger(Story, [B, Relation, B], _).

% The story denies something of the two people, but not the very fact that Step asserts.
otherwise_denied(Options, Step) :-
    option(story(Story), Options), fact_of(Step, [A, _, B]),
    story_reading(Story, [X, _, Y], _, denied), subset([X, Y], [A, B]),
    \+ ( step_fact(Step, Fact), story_reading(Story, Fact, _, denied) ).

between_them(A, B, Fact) :- other_end(Fact, A, B).

fact_of(Step, Fact) :-
    step_claim(Step, Claim),
    once(( sub_term(Fact, Claim), Fact = [_, Relation, _], atomic(Relation) )).

% The stated facts on the way between an inference's two things.
resting(All, Step, Premises) :-
    step_source(Step, from(_)),
    fact_of(Step, [A, _, B]),
    step_cites(Step, Cites),
    (   Cites = [_|_]
    ->  findall(Fact, ( member(N, Cites), numbered(N, All, Cited), step_fact(Cited, Fact) ), Facts)
    ;   convlist(accepted, All, Facts)
    ),
    shortest_path(Facts, A, B, Premises).

doubted(Options, Things, Sentence) :-
    member(doubt(People, Sentence), Options),
    ( People == all -> true ; member(Thing, Things), memberchk(Thing, People) ),
    !.

%!  custom(+Facts, +Claim, -Text) is semidet.
%   What Facts say of Claim's two things rests on the custom that Text names.
custom(Facts, [A, _, B], Text) :-
    semantics(Module),
    current_predicate(Module:custom/2),
    shortest_path(Facts, A, B, Path),
    foldl(along, Path, Relations, A, _),
    once(Module:custom(Relations, Text)).

along(Fact, Relation, From, To) :-
    leg(Fact, From, To, [], leg(Relation, _)).

%!  reservation(+Options, +Theory, +Supported, +Claim, -Why) is semidet.
%   Claim follows from the Supported facts, and yet the trace is not verified.
reservation(Options, Theory, Supported, Claim, Why) :-
    once(reserved(Options, Theory, Supported, Claim, Why)).

reserved(Options, _, _, _, unposed) :-
    memberchk(unposed, Options).
reserved(Options, _, Supported, Claim, unread_story(Sentence)) :-
    memberchk(doubt(_, _), Options),
    ( Claim = not([A, _, B]) ; Claim = [A, _, B] ),
    ( shortest_path(Supported, A, B, Path) -> people(Path, People) ; people(Supported, People) ),
    doubted(Options, People, Sentence).
reserved(Options, Theory, Supported, _, contradictory(Sentence)) :-
    option(story(Story), Options),
    story_reading(Story, Denied, Sentence, denied),
    standing(Theory, Supported, not(Denied), refuted(_, _)).
reserved(Options, _, Supported, _, contradictory(Sentence)) :-
    exclusive,
    option(story(Story), Options),
    member(Fact, Supported),
    member(Strength, [plain, loose]),
    told_of(Story, Fact, Relation, Sentence, Strength),
    Fact = [_, Used, _], \+ agrees(Used, Relation), \+ loosely(Used, Relation), \+ loosely(Relation, Used).
reserved(Options, _, Supported, Claim, yielded(Custom)) :-
    custom(Supported, Claim, Custom),
    option(story(Story), Options), story_facts(Story, Told), semantics(Module),
    unusual(Module, Told).
reserved(Options, _, _, _, unread_remark(Sentence)) :-
    memberchk(remark(unread, Sentence), Options).
reserved(Options, Theory, Supported, Claim, false_remark(Sentence)) :-
    member(remark(Remark, Sentence), Options),
    option(story(Story), Options, none),
    story_facts(Story, Told),
    union(Supported, Told, Facts),
    untrue(Remark, Theory, Facts, Claim).

untrue(if(Conditions, Formula), Theory, Facts, _) :-
    forall(member(Condition, Conditions), standing(Theory, Facts, Condition, proved(_, _))),
    standing(Theory, Facts, Formula, refuted(_, _)).
untrue(if(Conditions, Formula), Theory, _, _) :-
    maplist(is_list, Conditions), standing(Theory, Conditions, Formula, refuted(_, _)).
untrue(general(Path, Said), _, _, _) :-
    findall([From, Relation, To], ( nth1(To, Path, Relation), From is To - 1 ), Facts),
    length(Path, Last),
    derivations(Facts, [0, Last], [First|Others]),
    \+ ( member(derivation(_, Relation, _), [First|Others]),
         ( Said = or(Words) -> member(Word, Words) ; Word = Said ),
         ( agrees(Word, Relation) ; loosely(Word, Relation) ) ).
untrue(stray(Who, Said), Theory, Facts, _) :-
    people(Facts, People), ( memberchk(Who, People) -> Bearer = Who ; true ),
    \+ ( member(Bearer, People), member(Owner, People), Owner \== Bearer,
         standing(Theory, Facts, [Owner, Said, Bearer], Standing), Standing \= refuted(_, _), Standing \= open([], _) ).
untrue(opens(Said), _, _, [_, Relation, _]) :-
    \+ agrees(Said, Relation).
untrue(via(Relation, Said), Theory, Facts, Claim) :-
    ( Said == answer -> Claim = [A, _, B] ; Said = [A, _, B] ),
    theory_classes(Theory, Classes),
    \+ ( shortest_path(Facts, A, B, [First, _|_]), leg(First, A, _, Classes, leg(Relation, _)) ).
