:- module(popperly_analyse,
          [ analyse/3,                  % +Steps, +Options, -Analysis
            conclusion/3,               % +Analysis, +Options, -Conclusion
            exogenous/4                 % +Order, +Steps, +Options, -Relation
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module(chain).
:- use_module(closure).
:- use_module(domain).
:- use_module(gender).
:- use_module(path).
:- use_module(story).
:- use_module(verify).

/** <module> One trace, from its steps to its answer

These are pure relations over a trace's terms, so no trace can see another's.
Options are story(Story), query([A, B]) and answer(WordOrFact).
*/

%!  analyse(+Steps, +Options, -Analysis) is det.
%   Analysis is analysis(Judged, Accepted, Genders): the judged steps, the facts
%   that an answer may rest on, and the genders that choose its word.
analyse(Steps, Options, analysis(Judged, Accepted, Genders)) :-
    option(story(Story), Options, none),
    judge_paper(Steps, Story, Judged),
    findall(Fact, member(judged(_, stated, Fact, ok, _), Judged), Accepted),
    findall(Fact, member(judged(_, _, Fact, ok, _), Judged), Sound),
    story_cues(Story, Cues),
    story_hints(Story, Hints),
    known_genders(Accepted, Cues, Known),
    presumed_genders(Known, Sound, Hints, Genders).

%!  conclusion(+Analysis, +Options, -Conclusion) is det.
%   Conclusion is conclusion(Own, Answer, Possible): the model's own answer and
%   ours, each a list of at most one, and the relations left open.
conclusion(analysis(_, Accepted, Genders), Options, conclusion(Own, Answer, Possible)) :-
    own_answer(Options, Genders, Own),
    (   option(query(Query), Options)
    ->  derivations(Accepted, Genders, Query, Derivations)
    ;   Derivations = []
    ),
    pairs_values(Derivations, Possible),
    answer(Derivations, Own, Answer).

own_answer(Options, Genders, Own) :-
    option(answer(Given), Options, []),
    (   atom(Given)
    ->  Own = [Given]
    ;   option(query([From, To]), Options)
    ->  findall(Word, leg(Given, From, To, Genders, leg(Word, _)), Own)
    ;   findall(Word, Given = [_, Word, _], Own)
    ).

answer([], Own, Own).
answer([Size-First|Derivations], Own, Answer) :-
    (   Own = [Word],
        member(Size-Relation, [Size-First|Derivations]),
        agrees(Word, Relation)
    ->  once(word(Word, _, Gender)),
        gendered(Relation, Gender, Specific),
        Answer = [Specific]
    ;   Answer = [First]
    ).

%!  exogenous(+Order, +Steps, +Options, -Relation) is semidet.
%   The exogenous baseline's answer from the facts that a model extracted.
exogenous(Order, Steps, Options, Relation) :-
    option(query(Query), Options),
    convlist(extracted, Steps, Stated),
    analyse(Stated, Options, analysis(_, Facts, Genders)),
    path_answer(Order, Facts, Genders, Query, Relation).

extracted(step(N, Source, Fact), step(N, stated, Fact)) :-
    Source \= from([_|_]).
