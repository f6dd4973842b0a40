:- module(popperly_holds,
          [ holds/2,                    % ?Id, ?Fact
            analysis_about/3,           % ?Id, +People, -Analysis
            open_relations/3,           % +Analysis, +Query, -Relations
            premises/2,                 % +Analysis, -Facts
            entails/2                   % +Relation, ?Claimed
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../derive/path').
:- use_module('../rules/data_file').
:- use_module('../rules/domain').
:- use_module('../verify/analyse').
:- use_module(arguments).
:- use_module(store).

/** <module> All that follows from an asserted trace
*/

%!  holds(?Id, ?Fact) is nondet.
%   Fact follows from the trace's accepted premises, by the rules in use. It is
%   given in its most exact word, and a gender-free word for that holds too.
holds(Id, Given) :-
    fact_argument(Given, Fact),
    Fact = [A, Claimed, B],
    analysis_about(Id, [A, B], Analysis),
    premises(Analysis, Facts),
    people(Facts, People),
    member(A, People),
    member(B, People),
    A \== B,
    open_relations(Analysis, [A, B], [Relation]),
    Relation \== other,
    entails(Relation, Claimed).

%!  entails(+Relation, ?Claimed) is semidet.
%   Claimed is Relation, or is bound to its gender-free word.
entails(Relation, Claimed) :-
    (   Claimed = Relation
    ->  true
    ;   once(word(Relation, Claimed, _))
    ).

%!  open_relations(+Analysis, +Query, -Relations) is det.
%   The Relations that the premises leave open for Query.
open_relations(Analysis, Query, Relations) :-
    conclusion(Analysis, [query(Query)], conclusion(_, _, Relations)).

%!  premises(+Analysis, -Facts) is det.
%   All the Facts that a conclusion may rest on.
premises(analysis(_, Tiers, _), Facts) :-
    append(Tiers, Facts).

%!  analysis_about(?Id, +People, -Analysis) is nondet.
%   The trace names each of People who is bound. Where Id is ground, it must.
analysis_about(Id, People, Analysis) :-
    ( ground(Id) -> Stranger = refused ; Stranger = skipped ),
    analysis(Id, Options, Analysis),
    findall(Name, named(Analysis, Options, Name), Found),
    sort(Found, Names),
    (   member(Person, People),
        nonvar(Person),
        \+ memberchk(Person, Names)
    ->  Stranger == refused,
        refuse("~q is not in the trace ~q, which names ~q", [Person, Id, Names])
    ;   true
    ).

named(Analysis, Options, Name) :-
    Analysis = analysis(Judged, _, _),
    (   member(judged(_, _, [A, _, B], _, _), Judged)
    ;   premises(Analysis, Facts), member([A, _, B], Facts)
    ;   memberchk(query([A, B]), Options)
    ),
    member(Name, [A, B]).
