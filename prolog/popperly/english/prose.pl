:- module(popperly_prose,
          [ prose_trace/5               % +Lines, +Names, +Story, +Options, -Reading
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module(answers).
:- use_module(drafts).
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
and drafts.pl makes steps of the claims among that.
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
    drafted(Events, Citing, Written),
    ( option(filler(true), Options) -> foldl(filler, Written, Whole, idle, _) ; Whole = Written ),
    reasons_first(Whole, Happenings),
    option(query(Query), Options, []),
    final_answer(Happenings, Query, Offered, Rest, Answer, Place),
    retractions(Rest, Drafts0),
    exclude(schematic(Names, Story, Cast), Drafts0, Drafts1),
    closing_answer(Drafts1, Query, Answer, Place),
    (   Citing = citing([], _), restarts(Drafts1)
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
