:- module(popperly_learn_services, []).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../host/border').
:- use_module('../rules/data_file').
:- use_module('../rules/domain').
:- use_module(encode).
:- use_module(extract).
:- use_module(freeze).
:- use_module(task).
:- use_module(weigh).

/** <module> Learning as a host program sees it

An entry crosses the border as [First, Second, Result], and with its support as
[First, Second, Result, Right, Wrong]. A clause is a list of literals, its head
first. A literal is [Predicate, Variables], with variables numbered from 0.
*/

:- multifile popperly_border:service/3.

popperly_border:service(learn_extract, [Trace, Spelled], [Outcome, Entries]) :-
    trace_in(Trace, Steps, Options),
    once(spelling(Label, Spelled)),
    trace_outcome(Steps, Options, Label, Outcome),
    trace_triples(Steps, Options, Triples),
    maplist(entry, Triples, Entries).

popperly_border:service(learn_encode, [Level, MinSupport, Source, Seen], Texts) :-
    maplist(sighting, Sightings, Seen),
    weigh(Level, MinSupport, Sightings, Weighed),
    (   memberchk(weighed(_, _, accepted), Weighed)
    ->  task_texts(Level, Source, Weighed, Texts)
    ;   Texts = []
    ).

popperly_border:service(learn_load, [Folder], [Positives, Negatives]) :-
    load_task(Folder),
    aggregate_all(count, example(pos, _, _), Positives),
    aggregate_all(count, example(neg, _, _), Negatives).

popperly_border:service(learn_evidence, [], [Sources, Weighed]) :-
    findall(Text, ( note(source(Source)), format(atom(Text), "~w", [Source]) ), Sources),
    findall([Seen, Standing],
            ( note(weighed(Entry, Support, Standing)), sighting(Entry-Support, Seen) ),
            Weighed).

popperly_border:service(learn_test, [Clauses], Outcomes) :-
    maplist(tested, Clauses, Outcomes).

popperly_border:service(learn_errors, [Clauses], [MissedOut, WrongOut]) :-
    maplist(clause_in, Clauses, Program),
    program_errors(Program, Missed, Wrong),
    maplist(maplist(quoted), [Missed, Wrong], [MissedOut, WrongOut]).

popperly_border:service(learn_gold_size, [], Size) :-
    gold_entries(Gold),
    length(Gold, Size).

popperly_border:service(learn_freeze, [Clauses, Check], [Text, Rules, RowsOut, RejectedOut]) :-
    maplist(clause_in, Clauses, Program),
    program_entries(Program, Learned),
    (   Check == gold
    ->  gold_entries(Gold),
        validate(Learned, Gold, Kept, Rejected, Added)
    ;   Kept = Learned, Rejected = [], Added = []
    ),
    table_rows(Kept, Added, Rows),
    table_text(Rows, Text),
    convlist(gender_free_rule, Program, Found),
    sort(Found, Rules),
    maplist(row_out, Rows, RowsOut),
    maplist(rejected_out, Rejected, RejectedOut).

% These two convert in either direction.
entry(compose(A, B, C), Spelled) :-
    maplist(spelled, [A, B, C], Spelled).

sighting(Entry-support(Right, Wrong), [First, Second, Result, Right, Wrong]) :-
    entry(Entry, [First, Second, Result]).

spelled(Word, Spelled) :-
    (   spelling(Word, Spelled)
    ->  true
    ;   include(nonvar, [Word, Spelled], [Unknown|_]),
        refuse("~w is not a relation of this domain", [Unknown])
    ).

clause_in(Literals, Head-Body) :-
    maplist(literal_in(_Variables), Literals, [Head|Body]).

literal_in(Variables, [Predicate, Numbers], Literal) :-
    maplist(variable(Variables), Numbers, Arguments),
    Literal =.. [Predicate|Arguments].

variable(Variables, Number, Variable) :-
    memberchk(Number-Variable, Variables).

tested(Literals, Out) :-
    clause_in(Literals, Clause),
    test_clause(Clause, Outcome),
    (   Outcome = covers(Ids)
    ->  Out = Ids
    ;   Out = Outcome
    ).

quoted(Term, Text) :-
    format(atom(Text), "~q", [Term]).

gender_free_rule(Clause, Spelled) :-
    findall(Entry, entailed(Clause, Entry), Entries),
    Entries = [_, _|_],
    maplist(lifted, Entries, Rules),
    sort(Rules, [Rule]),
    entry(Rule, Spelled).

row_out(origin(Entry, Origin, Support), [Seen, Origin]) :-
    sighting(Entry-Support, Seen).

rejected_out(Entry-Results, [Seen, Spelled]) :-
    entry_support(Entry, Support),
    sighting(Entry-Support, Seen),
    maplist(spelled, Results, Spelled).
