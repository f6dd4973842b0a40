:- module(popperly_trace,
          [ read_trace/3,               % +Text, +Options, -Reading
            trace_reading/4,            % +Text, +Problem, +Options, -Reading
            read_step/2                 % +Line, -Step
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module('../rules/data_file').
:- use_module(ambiguity).
:- use_module(drafts).
:- use_module(finding).
:- use_module(last_word).
:- use_module(lexicon).
:- use_module(lines).
:- use_module(names).
:- use_module(passage).
:- use_module(problem).
:- use_module(quotes).
:- use_module(remarks).

/** <module> A text as a trace: its steps and its answer
*/

%!  read_trace(+Text, +Options, -Reading) is det.
%!  trace_reading(+Text, +Problem, +Options, -Reading) is det.
%   Reading is reading(Lines, Answer, Notes). Lines lists line(N, Source, Claim, Text, At),
%   where At counts the lines of Text from 1. Answer is as in last_word.pl.
%   Notes has its place, and the remarks of remarks.pl.
%   Options are those of read_problem/2, and:
%
%     - thoughts(true), to read <think> blocks too
%     - filler(true), for an unread step in place of each sentence that says nothing
read_trace(Text, Options, Reading) :-
    read_problem([trace(Text)|Options], Problem),
    trace_reading(Text, Problem, Options, Reading).

trace_reading(Text, problem(Known, Story, Asked, Offered, _), Options, reading(Steps, Answer, Notes)) :-
    within(1_000_000, "the trace is longer than the limit of ~D characters", atom_length(Text)),
    text_rows(Text, [nesting(true)|Options], All),
    unquoted(All, Options, Rows),
    (   option(mode(paper), Options) -> Manner = paper, Finding = [aliases(false)|Options]
    ;   option(filler(true), Options) -> Manner = whole, Finding = Options
    ;   Manner = steps, Finding = Options
    ),
    select_option(story(_), Finding, Plain, _),
    ( is_dict(Known) -> Cast = Known ; rows_cast(Rows, Known, Plain, Cast) ),
    passage(Rows, Cast, Events, _),
    ( ( Manner == paper ; is_dict(Cast) ) -> Marked = Events ; second_readings(Events, Marked) ),
    drafted(Marked, Manner, Happenings, Cited),
    ( Asked == unread -> Query = [] ; Query = Asked ),
    final_answer(Happenings, Query, Offered, Written, Last, Where),
    ( var(Last) -> Unsaid = [remark(unannounced, '')] ; Unsaid = [] ),
    exclude(schematic(Story, Known, Cast), Written, Meant), last_doubt(Meant, Said),
    (   ( Manner \== paper ; names_are_free ), ( is_dict(Cast) ; \+ maplist(tagged, Said) ) -> closing_answer(Said, Query, Last, Where), Answer-Place = Last-Where
    ;   nonvar(Last), Last \== unread -> Answer-Place = Last-Where
    ;   Answer-Place = []-[]
    ),
    ( Cited == [], Manner \== paper, restarts(Said) -> maplist(unnumbered, Said, Drafts) ; Drafts = Said ),
    numbered(Drafts, Steps),
    ( Manner == paper -> Remarks = [] ; is_dict(Cast) -> ( get_dict(columns, Cast, [_|_]) -> remarks(rows, Events, Remarks) ; remarks(terms, Events, Remarks) ) ; remarks(domain, Events, Own), append(Unsaid, Own, Remarks) ),
    append(Place, Remarks, Notes),
    within(5_000, "the trace has more than the limit of ~D steps", length(Steps)).

% A vague doubt is what the answer rests on only where no step follows it.
last_doubt(Lines, Kept) :-
    (   append(Front, [line(N, Source, hedged(unanswerable), Text, At)], Lines)
    ->  exclude(vague_doubt, Front, Others), append(Others, [line(N, Source, unanswerable, Text, At)], Kept)
    ;   exclude(vague_doubt, Lines, Kept)
    ).

vague_doubt(line(_, _, hedged(unanswerable), _, _)).

% In the format that models are asked for, only an answer line gives the answer.
tagged(line(_, Source, _, _, _)) :-
    memberchk(Source, [stated, from([_|_])]).

within(Limit, Message, Measure) :-
    call(Measure, Size),
    (   Size > Limit -> refuse(Message, [Limit]) ; true ).

% Among people with names, "X is Y's parent" is part of a general rule.
schematic(Story, Known, Cast, line(_, Source, Claim, _, _)) :-
    \+ is_dict(Cast), memberchk(Source, [untagged, from([])]),
    ( Claim = [A, _, B] -> true ; compound(Claim), arg(1, Claim, Inner), ( Inner = [[A, _, B]|_] ; Inner = [A, _, B] ) -> true ),
    maplist(letter, [A, B]),
    names_are_people,
    cast_people(Known, Told),
    \+ memberchk(A, Told), \+ memberchk(B, Told),
    ( Story \== none -> true ; A @>= 'X', cast_people(Cast, People), \+ maplist(letter, People) ).

letter(Name) :- atom(Name), atom_length(Name, 1), Name @>= 'A', Name @=< 'Z'.

restarts(Drafts) :-
    maplist(arg(1), Drafts, Written),
    include(integer, Written, Numbers),
    \+ sort(Numbers, Numbers).

unnumbered(line(_, Source, Claim, Text, At), line(none, Source, Claim, Text, At)).

%!  read_step(+Line, -Step) is det.
read_step(line(N, Source, Claim, _, _), step(N, Source, Claim)).
