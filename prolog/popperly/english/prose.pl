:- module(popperly_prose,
          [ prose_trace/5               % +Lines, +Names, +Story, +Options, -Reading
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(ordsets)).
:- use_module(library(pairs)).
:- use_module(answers).
:- use_module(events).
:- use_module(layout).
:- use_module(lexicon).
:- use_module(lines).
:- use_module(names).
:- use_module(retractions).
:- use_module(sentences).
:- use_module(text).
:- use_module(tokens).
:- use_module(trace_cast).
:- use_module(words).

/** <module> A trace in free English

Lines become rows of tokens, layout.pl and events.pl say what happens in each,
and here the claims among that become steps.
*/

%!  prose_trace(+Lines, +Names, +Story, +Options, -Reading) is det.
%   Lines are those of text_lines/3. The rest is as for read_trace/3.
prose_trace(Lines, Names, Story, Options, reading(Steps, Answer, Place)) :-
    maplist(worded_row, Lines, Worded),
    trace_cast(Worded, Names, Story, Cast),
    maplist(token_row(Cast), Worded, Rows),
    option(offered(Offered), Options, []),
    laid_out(Rows, Passages),
    events(Passages, Events),
    citing(Rows, Citing),
    rows_steps(Events, Citing, none, Written, []),
    ( option(filler(true), Options) -> foldl(filler, Written, Whole, idle, _) ; Whole = Written ),
    reasons_first(Whole, Happenings),
    option(query(Query), Options, []),
    final_answer(Happenings, Query, Offered, Rest, Answer, Place),
    retractions(Rest, Drafts0),
    exclude(schematic(Names, Story, Cast), Drafts0, Drafts1),
    closing_answer(Drafts1, Query, Answer, Place),
    (   Citing = [], restarts(Drafts1)
    ->  maplist(unnumbered, Drafts1, Drafts)
    ;   Drafts = Drafts1
    ),
    numbered(Drafts, Steps).

worded_row(At-Text, row(At, Text, Number, Tag, Sentences)) :-
    (   sub_atom(Text, 0, 1, _, Start), memberchk(Start, ['{', '"'])            % JSON
    ->  replaced('\\n', ' ', Text, Spaced)
    ;   Spaced = Text
    ),
    text_words(Spaced, Words),
    line_parts(Words, Label, Tag, Rest),
    (   Label == none, letter(Letter, Rest, Body) -> Number = Letter ; Number = Label, Body = Rest ),
    (   Body = [w('|', _, _)|_] -> Sentences = [Body] ; sentences(Body, Sentences) ).

letter(Letter) -->
    (   key('('), key(Letter), key(')')
    ;   key(Letter), ( key(')') | key('.') )
    ),
    { atom(Letter), sub_atom(abcde, _, 1, _, Letter) }, \+ \+ [w(_, _, ' ')], !.

token_row(Cast, row(At, Text, Number, Tag, Sentences), row(At, Text, Number, Tag, Read)) :-
    maplist(placed_tokens(Cast), Sentences, Placed),
    pairs_keys_values(Read, Sentences, Placed).

% Citing lists the numbers that firm tags cite. A tag in words is firm only where
% the trace is one numbered list; elsewhere it may mean any list, or the story's.
citing(Rows, Cited) :-
    (   include(cites, Rows, [_|_])
    ->  convlist(row_number, Rows, Numbers),
        ( sort(Numbers, Numbers) -> Forms = [square, loose] ; Forms = [square] ),
        findall(Cites-Form, ( member(Row, Rows), firm(Forms, Row, Cites), arg(4, Row, from(_, Form)) ), Tags),
        pairs_keys_values(Tags, Nested, Used),
        append([Used|Nested], All),
        sort(All, Cited)
    ;   Cited = []
    ).

cites(row(_, _, _, from([_|_], _), _)).

row_number(row(_, _, Number, _, _), Number) :-
    integer(Number).

firm(Forms, row(_, _, Number, from(Cites, Form), _), Cites) :-
    memberchk(Form, Forms),
    (   Form == square
    ->  true
    ;   integer(Number), Cites = [_, _|_], max_list(Cites, Latest), Latest < Number
    ).

% Held is the number and tag of a line that had no claim, for the line under it.
rows_steps([], Citing, Held) --> unclaimed(Held, Citing).
rows_steps([Own-Happenings|Events], Citing, Held) -->
    (   { Own = row(At, Text, none, Tag0, Sentences), Held = row(_, _, Number, Above, _) }
    ->  { ( Tag0 == untagged -> Tag = Above ; Tag = Tag0 ), Row = row(At, Text, Number, Tag, Sentences) }
    ;   unclaimed(Held, Citing), { Row = Own }
    ),
    { row_source(Row, Citing, Source), Row = row(At, Text, Number, _, Sentences) },
    (   { memberchk(claim(_, _, _), Happenings) }
    ->  { ( Source = from([_|_]) -> main_only(Happenings, Main) ; Main = Happenings ),
          ( include(is_claim, Main, [_]), ( Sentences = [_] ; Source \== untagged ) -> Whole = Text ; Whole = none ),
          Next = none
        },
        steps(Main, Number, Source, Whole, At-Text)
    ;   { ( Source == stated ; Source = from([_|_]) ), Sentences \== [], \+ memberchk(answer(_), Happenings),
          \+ ( last(Sentences, _-Placed), last(Placed, (:)-_) )
        }
    ->  { integer(Number) -> N = Number ; N = none }, [line(N, Source, unparsed, Text, At)], { Next = none }
    ;   steps(Happenings, Number, Source, none, At-Text),
        { Number == none -> Next = none ; Held == none -> Next = Row ; Own == Row -> Next = Row ; Next = Held }
    ),
    rows_steps(Events, Citing, Next).

unclaimed(Held, Citing) -->
    (   { Held = row(At, Text, Number, _, _), integer(Number), ord_memberchk(Number, Citing) }
    ->  [line(Number, untagged, unparsed, Text, At)]
    ;   []
    ).

row_source(Row, Citing, Source) :-
    arg(4, Row, Tag),
    (   Tag = from(Cites, Form)
    ->  (   ( Form == square ; memberchk(Form, Citing) ), firm([Form], Row, _)
        ->  Source = from(Cites)
        ;   Source = untagged
        )
    ;   Source = Tag
    ).

is_claim(claim(_, _, _)).

main_only(Happenings, Main) :-
    (   exclude(is_reason, Happenings, Main), memberchk(claim(_, _, _), Main) -> true ; Main = Happenings ).

is_reason(claim(_, explains, _)).

% Of a line's several claims, the last is the one that has its number and citations.
steps([], _, _, _, _) --> [].
steps([Happening|Later], Number, Tagged, Whole, At-Line) -->
    (   { Happening = claim(Claim, Role, Own) }
    ->  { ( integer(Number), \+ memberchk(claim(_, _, _), Later) -> N = Number ; N = none ),
          (   Tagged = from([_|_]), \+ memberchk(claim(_, _, _), Later) -> Source = Tagged
          ;   Tagged == stated, \+ ( Role == concludes, Whole == none ) -> Source = stated
          ;   ( Role == concludes ; Tagged == from([]) ) -> Source = from([])
          ;   Source = untagged
          ),
          ( Whole == none -> Text = Own ; Text = Whole )
        },
        [line(N, Source, Claim, Text, At)]
    ;   { Happening = answer(Answer) }
    ->  [answer(Answer, answer_line(At, Line))]
    ;   [Happening]
    ),
    steps(Later, Number, Tagged, Whole, At-Line).

filler(Happening, Counted, Before, After) :-
    (   Happening == pause
    ->  After = idle,
        ( Before == idle -> Counted = line(none, untagged, unparsed, '', 0) ; Counted = pause )
    ;   Counted = Happening,
        ( Happening = cue(_) -> After = Before ; After = busy )
    ).

% "Sue is Ann's aunt. This is because ..."
reasons_first([], []).
reasons_first([Happening|Later], Ordered) :-
    (   Happening = line(N, untagged, Claim, Text, At),
        Later = [pause, cue(justifies)|Rest],
        once(append(Reasons, [pause|After], Rest)), Reasons \== []
    ->  append(Reasons, [line(N, from([]), Claim, Text, At), pause|More], Ordered),
        reasons_first(After, More)
    ;   Happening == cue(justifies)
    ->  reasons_first(Later, Ordered)
    ;   Ordered = [Happening|More],
        reasons_first(Later, More)
    ).

% Among people with names, "X is Y's parent" is part of a general rule.
schematic(Names, Story, Cast, line(_, Source, Claim, _, _)) :-
    ( Claim = [A, _, B] ; Claim = claim(_, [[A, _, B]|_]) ),
    atom_length(A, 1), atom_length(B, 1),
    ( Source == untagged ; Source == from([]) ),
    relations_are_nouns,
    \+ memberchk(A, Names), \+ memberchk(B, Names),
    A @>= 'A', A @=< 'Z',
    (   Story == ''
    ->  A @>= 'X', cast_people(Cast, People), member(Person, People), \+ atom_length(Person, 1)
    ;   text_words(Story, Words), \+ memberchk(w(_, B, _), Words)
    ),
    !.

restarts(Drafts) :-
    maplist(arg(1), Drafts, Written),
    include(integer, Written, Numbers),
    \+ ( sort(Numbers, Numbers), ( Numbers == Written ; Numbers == [] ) ).

unnumbered(line(_, Source, Claim, Text, At), line(none, Source, Claim, Text, At)).
