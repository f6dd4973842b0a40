:- module(popperly_learn_extract,
          [ trace_triples/3,            % +Steps, +Options, -Triples
            trace_outcome/4,            % +Steps, +Options, +Label, -Outcome
            instance/2                  % +Triple, -Entry
          ]).
:- use_module(library(lists)).
:- use_module('../verify/analyse').
:- use_module('../rules/domain').
:- use_module('../verify/steps').

/** <module> The compositions that a trace makes

The verifier turns a step's premises into the direction of its chain, to look
the pair up in the table. Here the same pair, with the step's claim, is an example.
*/

%!  trace_triples(+Steps, +Options, -Triples) is det.
%   Triples is the ordered set of compose/3 entries claimed by the steps that
%   cite exactly two others. The rules in use, if any, make no difference.
trace_triples(Steps, Options, Triples) :-
    judge_trace(Steps, [mode(paper)|Options], Judged, _),
    findall(Entry,
            ( member(judged(_, from([_, _]), [_, Claimed, _], _, rule(First, Second, _)), Judged),
              instance(compose(First, Second, Claimed), Entry)
            ),
            Found),
    sort(Found, Triples).

%!  trace_outcome(+Steps, +Options, +Label, -Outcome) is det.
%   Outcome is `right` where the trace's own final answer is Label, else `wrong`.
trace_outcome(Steps, Options, Label, Outcome) :-
    analyse(Steps, Options, Analysis),
    conclusion(Analysis, Options, conclusion(Own, _, _)),
    (   Own == [Label]
    ->  Outcome = right
    ;   Outcome = wrong
    ).

%!  instance(+Triple, -Entry) is multi.
%   Entry is Triple in the words that a table uses. A step made without knowing
%   a gender claims the same for each. The second premise and the result
%   describe one person, so either gives its gender to the other.
instance(compose(First0, Second0, Result0), compose(First, Second, Result)) :-
    specific(First0, First),
    once(word(Result0, Kind, ResultGender)),
    gendered(Second0, ResultGender, Second1),
    specific(Second1, Second),
    once(word(Second, _, Gender)),
    (   Gender == any
    ->  Result = Kind
    ;   gendered(Result0, Gender, Result)
    ).

specific(Word, Specific) :-
    (   word(Found, Word, Gender),
        Gender \== any
    *-> Specific = Found
    ;   Specific = Word
    ).
