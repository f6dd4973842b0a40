:- module(popperly_joining,
          [ joined/3                    % +Prefix, +Reply, -Texts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(lines).
:- use_module(words).

/** <module> Join a prefix to a reply that was written as a turn of its own

Such a reply may go straight on, repeat some or all of the prefix, or count from
1 again. The prefix always stands: what the reply repeats is dropped, and the
rest is numbered after it.
*/

%!  joined(+Prefix, +Reply, -Texts) is det.
%   Prefix and Reply list line(N, Source, Fact, Text). Texts are the lines of the whole.
joined(Prefix, Reply, Texts) :-
    foldl(taken(Prefix), Reply, so_far(Prefix, [], 0), so_far(Lines, _, _)),
    maplist(arg(4), Lines, Texts).

% Meant pairs a number in the reply with that step's number in the whole. Last is
% the position in the prefix, from 1, that the reply's last step repeated, or 0.
taken(Prefix, Line, so_far(Lines, Meant, Last), Next) :-
    Line = line(Own, Written, Fact, Text),
    (   Written-Fact == untagged-unparsed, Lines == Prefix      % words of introduction
    ->  Next = so_far(Lines, Meant, Last)
    ;   repeats(Line, Prefix, Last, Position, Old)
    ->  Next = so_far(Lines, [Own-Old|Meant], Position)
    ;   maplist(arg(1), Lines, Numbers),
        max_list([0|Numbers], Highest),
        N is max(Own, Highest + 1),
        (   Written = from(Cited)
        ->  maplist(readings(Prefix, Meant), Cited, Readings),
            cites(Fact, Readings, Lines, Cites), Source = from(Cites)
        ;   Source = Written
        ),
        ( N-Source == Own-Written -> New = Text ; rewritten(N, Source, Text, New) ),
        append(Lines, [line(N, Source, Fact, New)], Longer),
        Next = so_far(Longer, [Own-N|Meant], 0)
    ).

% A step may be said again with its relation unpatched.
repeats(Line, Prefix, Last, Position, N) :-
    Line = line(_, Source, Fact, Text),
    Old = line(N, Given, Earlier, Written),
    (   ( in_place(Line, Prefix, Last, Position, Old) ; nth1(Position, Prefix, Old) ),
        (   memberchk(unparsed, [Fact, Earlier])
        ->  body(Text, Body), body(Written, Body)
        ;   Fact == Earlier
        )
    ;   in_place(Line, Prefix, Last, Position, Old),
        ( Source == stated -> Given == stated ; Given \== stated ),
        people(Fact, People), people(Earlier, People)
    ),
    !.

in_place(line(Own, _, _, _), Prefix, Last, Position, Old) :-
    nth1(Position, Prefix, Old),
    (   arg(1, Old, Own) -> true ; Last > 0, Position =:= Last + 1 ).

people([A, _, B], People) :-
    sort([A, B], People).

readings(Prefix, Meant, Cite, [First|Others]) :-
    ( memberchk(Cite-N, Meant) -> First = N ; First = Cite ),
    ( memberchk(line(Cite, _, _, _), Prefix) -> Others = [Cite] ; Others = [] ).

% Where a number could be the reply's or the prefix's, the reading that links the people.
cites(Fact, Readings, Lines, Cites) :-
    (   Readings = [_, _],
        maplist(member, Cites, Readings),
        maplist(people_at(Lines), Cites, [First, Second]),
        ord_symdiff(First, Second, Ends),
        people(Fact, Ends)
    ->  true
    ;   maplist(nth1(1), Readings, Cites)
    ).

people_at(Lines, N, People) :-
    reverse(Lines, Latest),
    (   memberchk(line(N, _, Fact, _), Latest), people(Fact, People) -> true ; People = [] ).

body(Text, Body) :-
    text_words(Text, Words),
    line_parts(Words, _, _, Bracketed),
    unbracketed(Bracketed, Bare),
    words_text(Bare, Body).

rewritten(N, Source, Written, Text) :-
    body(Written, Body),
    ( atom_concat(Sentence, '.', Body) -> true ; Sentence = Body ),
    (   Source = from([Cite|Cites])
    ->  atomic_list_concat([Cite|Cites], ', ', Numbers), format(atom(Tag), "[from ~w] ", [Numbers])
    ;   Source == stated
    ->  Tag = '[stated] '
    ;   Tag = ''
    ),
    format(atom(Text), "~d. ~w~w.", [N, Tag, Sentence]).
