:- module(popperly_learning,
          [ extract/3,                  % +Trace, +Label, -Extracted
            encode_task/5,              % +Level, +MinSupport, +Source, +Seen, -Texts
            open_task/2,                % +Folder, -Counts
            task_evidence/1,            % -Evidence
            test_clauses/2,             % +Clauses, -Outcomes
            test_program/2,             % +Clauses, -Errors
            gold_size/1,                % -Size
            freeze_table/3              % +Clauses, +Gold, -Table
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../learn/encode').
:- use_module('../learn/extract').
:- use_module('../learn/freeze').
:- use_module('../learn/task').
:- use_module('../learn/weigh').
:- use_module(checking).

/** <module> Services of learning

A clause is a list of literals, its head first. A literal is
[Predicate, Variables], with variables numbered from 0.
*/

%!  extract(+Trace, +Label, -Extracted) is det.
%   Extracted is Outcome-Entries: `right` or `wrong`, and the triples it claims.
extract(Trace, Label, Outcome-Entries) :-
    trace_parts(Trace, Steps, Options),
    trace_outcome(Steps, Options, Label, Outcome),
    trace_triples(Steps, Options, Entries).

%!  encode_task(+Level, +MinSupport, +Source, +Seen, -Texts) is det.
%   The task's three files, or none where no triple is accepted.
encode_task(Level, MinSupport, Source, Seen, Texts) :-
    maplist(sighting, Sightings, Seen),
    weigh(Level, MinSupport, Sightings, Weighed),
    (   memberchk(weighed(_, _, accepted), Weighed)
    ->  task_texts(Level, Source, Weighed, Texts)
    ;   Texts = []
    ).

sighting(compose(A, B, C)-support(Right, Wrong), seen(A, B, C, Right, Wrong)).

%!  open_task(+Folder, -Counts) is det.
%   Counts is Positives-Negatives.
open_task(Folder, Positives-Negatives) :-
    load_task(Folder),
    aggregate_all(count, example(pos, _, _), Positives),
    aggregate_all(count, example(neg, _, _), Negatives).

%!  task_evidence(-Evidence) is det.
%   Evidence is Sources-Weighed, as the open task records them.
task_evidence(Sources-Weighed) :-
    findall(Text, ( note(source(Source)), format(atom(Text), "~w", [Source]) ), Sources),
    findall(Seen-Standing,
            ( note(weighed(Entry, Support, Standing)), sighting(Entry-Support, Seen) ),
            Weighed).

%!  test_clauses(+Clauses, -Outcomes) is det.
%   For each clause how it fails, or the positive examples that it covers.
test_clauses(Clauses, Outcomes) :-
    maplist(tested, Clauses, Outcomes).

tested(Literals, Out) :-
    clause_in(Literals, Clause),
    test_clause(Clause, Outcome),
    (   Outcome = covers(Ids)
    ->  Out = Ids
    ;   Out = Outcome
    ).

%!  test_program(+Clauses, -Errors) is det.
%   Errors is Missed-Wrong, as program_errors/3 gives them, in text.
test_program(Clauses, MissedTexts-WrongTexts) :-
    maplist(clause_in, Clauses, Program),
    program_errors(Program, Missed, Wrong),
    maplist(maplist(quoted), [Missed, Wrong], [MissedTexts, WrongTexts]).

quoted(Term, Text) :-
    format(atom(Text), "~q", [Term]).

%!  gold_size(-Size) is det.
gold_size(Size) :-
    gold_entries(Gold),
    length(Gold, Size).

%!  freeze_table(+Clauses, +Gold, -Table) is det.
%   Where Gold is true, the entries are validated and completed.
freeze_table(Clauses, Check, table(Text, Rules, Entries, Objections)) :-
    maplist(clause_in, Clauses, Program),
    program_entries(Program, Learned),
    (   Check == true
    ->  gold_entries(Gold),
        validate(Learned, Gold, Kept, Rejected, Added)
    ;   Kept = Learned, Rejected = [], Added = []
    ),
    table_rows(Kept, Added, Rows),
    table_text(Rows, Text),
    convlist(gender_free_rule, Program, Found),
    sort(Found, Rules),
    maplist(entry, Rows, Entries),
    maplist(objection, Rejected, Objections).

gender_free_rule(Clause, Rule) :-
    findall(Entry, entailed(Clause, Entry), Entries),
    Entries = [_, _|_],
    maplist(lifted, Entries, Rules),
    sort(Rules, [Rule]).

entry(origin(Entry, Origin, Support), Seen-Origin) :-
    sighting(Entry-Support, Seen).

objection(Entry-Results, Seen-Results) :-
    entry_support(Entry, Support),
    sighting(Entry-Support, Seen).

clause_in(Literals, Head-Body) :-
    maplist(literal_in(_Variables), Literals, [Head|Body]).

literal_in(Variables, [Predicate, Numbers], Literal) :-
    maplist(variable(Variables), Numbers, Arguments),
    Literal =.. [Predicate|Arguments].

variable(Variables, Number, Variable) :-
    memberchk(Number-Variable, Variables).
