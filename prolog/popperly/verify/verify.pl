:- module(popperly_verify,
          [ judge_paper/3,              % +Steps, +Story, -Judged
            sourced/3,                  % +Steps, +Story, -Sourced
            cited_steps/3,              % +Cites, +Earlier, -Cited
            judge_cited/5,              % +Cited, +Fact, +Genders, -Verdict, -Reason
            judge_pair/5                % +Fact, +Premises, +Genders, -Verdict, -Reason
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../derive/chain').
:- use_module(diagnose).
:- use_module('../derive/gender').
:- use_module(distances).
:- use_module('../derive/path').
:- use_module('../rules/rules').
:- use_module(story).

/** <module> The paper's verifier

A step is step(N, Source, Fact). Source is `stated`, from(Cites), or `untagged`
where the text does not say. Fact is [A, Relation, B] or `unparsed`.

A judged step is judged(N, Source, Fact, Verdict, Reason), where Source is no
longer `untagged`, Verdict is `unparsed` or comes from claim_verdict/2, and
Reason is a term that explain.pl puts into words.
*/

%!  judge_paper(+Steps, +Story, -Judged) is det.
%   Judge the steps that cite two others, each against its premises as written.
%   A stated step is taken as given, unless it names someone not in Story.
judge_paper(Steps, Story, Judged) :-
    sourced(Steps, none, Sourced),
    findall(Fact, ( member(step(_, stated, Fact), Sourced), Fact \== unparsed ), Stated),
    story_cues(Story, Cues),
    known_genders(Stated, Cues, Genders),
    foldl(judge_step(Story, Genders), Sourced, Judged, [], _).

%!  sourced(+Steps, +Story, -Sourced) is det.
%   An untagged step is an inference if the steps before it link its two people,
%   unless a sentence of Story relates them. Any other is stated.
sourced(Steps, Story, Sourced) :-
    (   memberchk(step(_, untagged, _), Steps)
    ->  foldl(with_source(Story), Steps, Sourced, [], _)
    ;   Sourced = Steps
    ).

with_source(Story, step(N, Written, Fact), step(N, Source, Fact), Facts0, Facts) :-
    (   Written \== untagged
    ->  Source = Written
    ;   Fact = [A, _, B],
        \+ ( story_reading(Story, Told, _, _), other_end(Told, A, B) ),
        shortest_path(Facts0, A, B, _)
    ->  Source = from([])
    ;   Source = stated
    ),
    (   Fact == unparsed
    ->  Facts = Facts0
    ;   Facts = [Fact|Facts0]
    ).

judge_step(Story, Genders, step(N, Source, Fact), Step, Earlier, [Step|Earlier]) :-
    Step = judged(N, Source, Fact, Verdict, Reason),
    (   Fact == unparsed
    ->  Verdict = unparsed, Reason = unread
    ;   Source == stated
    ->  judge_stated(Story, Fact, Verdict, Reason)
    ;   Source = from([I, J]),
        judge_measured([I, J], Earlier, Fact, Verdict, Reason)
    ->  true
    ;   Source = from([I, J])
    ->  cited_steps([I, J], Earlier, Cited),
        judge_cited(Cited, Fact, Genders, Verdict, Reason)
    ;   Verdict = unverifiable, Reason = not_two_premises
    ).

judge_stated(Story, Fact, Verdict, Reason) :-
    (   stranger(Story, Fact, Person)
    ->  unsupported(Fact, Verdict), Reason = stranger(Person)
    ;   Verdict = ok, Reason = given
    ).

%!  judge_cited(+Cited, +Fact, +Genders, -Verdict, -Reason) is det.
%   Judge Fact against what cited_steps/3 found for its two citations.
judge_cited(missing(N), Fact, _, Verdict, missing_step(N)) :-
    unsupported(Fact, Verdict).
judge_cited(unread(N), _, _, unverifiable, unread_premise(N)).
judge_cited(facts(Premises), Fact, Genders, Verdict, Reason) :-
    (   judge_pair(Fact, Premises, Genders, Verdict, Reason)
    ->  true
    ;   unsupported(Fact, Verdict), Reason = unlinked
    ).

unsupported(Fact, Verdict) :-
    claim_verdict(claim(Fact, unsupported, []), Verdict).

%!  cited_steps(+Cites, +Earlier, -Cited) is det.
%   Cited is facts(Facts), missing(N) or unread(N). Earlier lists the judged
%   steps, latest first, so a number that was used twice means its latest use.
cited_steps([], _, facts([])).
cited_steps([N|Cites], Earlier, Cited) :-
    (   memberchk(judged(N, _, Fact, _, _), Earlier)
    ->  cited_steps(Cites, Earlier, Others),
        (   Others = missing(_)
        ->  Cited = Others
        ;   Fact == unparsed
        ->  Cited = unread(N)
        ;   Others = facts(Facts)
        ->  Cited = facts([Fact|Facts])
        ;   Cited = Others
        )
    ;   Cited = missing(N)
    ).

%!  judge_pair(+Fact, +Premises, +Genders, -Verdict, -Reason) is semidet.
%   Judge Fact by the rule for its two Premises. Fails where they form no chain
%   between its two people.
judge_pair(Fact, Premises, Genders, Verdict, rule(First, Second, Expected)) :-
    Fact = [From, _, To],
    chain(From, To, Premises, Genders, Legs),
    Legs = [leg(First, _), leg(Second, _)],
    gender(Genders, From, Gender),
    composition(Gender, First, Second, Expected),
    claim_verdict(claim(Fact, Expected, Legs), Verdict).
