:- module(popperly_verify,
          [ judge_given/4,              % +Story, +Fact, -Verdict, -Reason
            judge_two/6,                % +Cites, +Fact, +Earlier, +Genders, -Verdict, -Reason
            cited_steps/3,              % +Cites, +Earlier, -Cited
            judge_cited/5,              % +Cited, +Fact, +Genders, -Verdict, -Reason
            judge_pair/5                % +Fact, +Premises, +Genders, -Verdict, -Reason
          ]).
:- use_module(library(lists)).
:- use_module('../derive/chain').
:- use_module(diagnose).
:- use_module('../derive/gender').
:- use_module(distances).
:- use_module('../rules/rules').
:- use_module(story).

/** <module> The paper's verifier
*/

%!  judge_given(+Story, +Fact, -Verdict, -Reason) is det.
%   A stated step is taken as given, unless it names someone not in Story.
judge_given(Story, Fact, Verdict, Reason) :-
    (   stranger(Story, Fact, Person)
    ->  unsupported(Fact, Verdict), Reason = stranger(Person)
    ;   Verdict = ok, Reason = given
    ).

%!  judge_two(+Cites, +Fact, +Earlier, +Genders, -Verdict, -Reason) is det.
%   Judge a step that cites two others, against its premises as written.
judge_two(Cites, Fact, Earlier, Genders, Verdict, Reason) :-
    (   Cites \= [_, _]
    ->  Verdict = unverifiable, Reason = not_two_premises
    ;   judge_measured(Cites, Earlier, Fact, Verdict, Reason)
    ->  true
    ;   cited_steps(Cites, Earlier, Cited),
        judge_cited(Cited, Fact, Genders, Verdict, Reason)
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
