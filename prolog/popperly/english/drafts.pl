:- module(popperly_drafts,
          [ citing/2,                   % +Rows, -Citing
            drafted/3                   % +Events, +Citing, -Happenings
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).

/** <module> The claims of a row as steps, with its number and its citations

A citation in words is _firm_ only where the trace is one numbered list.
Elsewhere it may mean any list, or the story's, and the premises are found instead.
*/

%!  citing(+Rows, -Citing) is det.
%   Citing is citing(Cited, Forms): the numbers that firm tags cite, and the forms of tag that are firm.
citing(Rows, citing(Cited, Forms)) :-
    (   memberchk(row(_, _, _, from(_, loose), _), Rows),
        maplist(arg(3), Rows, Labels), include(integer, Labels, Numbers), sort(Numbers, Numbers)
    ->  Forms = [square, loose]
    ;   Forms = [square]
    ),
    convlist(firm(Forms), Rows, Nested),
    append(Nested, All),
    sort(All, Cited).

firm(Forms, row(_, _, Number, from(Cites, Form), _), Cites) :-
    memberchk(Form, Forms),
    (   Form == square
    ->  true
    ;   integer(Number), Cites = [_, _|_], max_list(Cites, Latest), Latest < Number
    ).

%!  drafted(+Events, +Citing, -Happenings) is det.
%   In Happenings, each claim of Events is a line/5 whose number may be `none`,
%   and each answer is answer(Answer, answer_line(At, Text)).
drafted(Events, Citing, Happenings) :-
    rows(Events, Citing, none, Happenings, []).

% Held is a numbered row that had no claim. The row under it takes its number and its tag.
rows([], Citing, Held) --> unclaimed(Held, Citing).
rows([Own-Happenings|Events], Citing, Held0) -->
    (   { under(Held0, Own, Row) }
    ->  { Waiting = Held0 }
    ;   unclaimed(Held0, Citing), { Row = Own, ( arg(3, Row, none) -> Waiting = none ; Waiting = Row ) }
    ),
    { source(Row, Citing, Source) },
    (   claims(Row, Source, Happenings)
    ->  { Held = none }
    ;   steps(Happenings, Row, Source, part), { Held = Waiting }
    ),
    rows(Events, Citing, Held).

under(row(_, _, Number, Above, _), row(At, Text, none, Own, Sentences),
      row(At, Text, Number, Tag, Sentences)) :-
    (   Own == untagged -> Tag = Above ; Tag = Own ).

unclaimed(Held, citing(Cited, _)) -->
    (   { Held = row(At, Text, Number, _, _), ord_memberchk(Number, Cited) }
    ->  [line(Number, untagged, unparsed, Text, At)]
    ;   []
    ).

source(Row, citing(_, Forms), Source) :-
    arg(4, Row, Tag),
    (   atom(Tag)
    ->  Source = Tag
    ;   firm(Forms, Row, Cites)
    ->  Source = from(Cites)
    ;   Source = untagged
    ).

% A row that cites others makes one claim, whatever reasons it gives. One with a tag makes at least one.
claims(Row, Source, Happenings) -->
    { Row = row(_, Text, _, _, Sentences) },
    (   { memberchk(claim(_, _, _), Happenings) }
    ->  { (   Source = from([_|_]), exclude(is_reason, Happenings, Main),
              memberchk(claim(_, _, _), Main)
          ->  true
          ;   Main = Happenings
          ),
          (   include(is_claim, Main, [_]), ( Sentences = [_] ; Source \== untagged )
          ->  Extent = whole
          ;   Extent = part
          )
        },
        steps(Main, Row, Source, Extent)
    ;   { ( Source == stated ; Source = from([_|_]) ),
          \+ memberchk(answer(_), Happenings),
          last(Sentences, _-Placed), \+ last(Placed, (:)-_)
        },
        steps([claim(unparsed, states, Text)], Row, Source, whole)
    ).

is_claim(claim(_, _, _)).

is_reason(claim(_, explains, _)).

steps([], _, _, _) --> [].
steps([Happening|Later], Row, Source, Extent) -->
    step(Happening, Later, Row, Source, Extent), steps(Later, Row, Source, Extent).

% Of a row's several claims, the last is the one that has its number and citations.
step(claim(Claim, Role, Own), Later, row(At, Line, Number, _, _), Tagged, Extent) --> !,
    { ( memberchk(claim(_, _, _), Later) -> Place = inner ; Place = last ),
      ( Place == last, integer(Number) -> N = Number ; N = none ),
      ( Extent == whole -> Text = Line ; Text = Own ),
      once(step_source(Tagged, Place, Role-Extent, Source))
    },
    [line(N, Source, Claim, Text, At)].
step(answer(Answer), _, row(At, Line, _, _, _), _, _) --> !, [answer(Answer, answer_line(At, Line))].
step(Happening, _, _, _, _) --> [Happening].

step_source(from(Cites), last, _, from(Cites)).
step_source(stated, _, How, stated) :- How \== concludes-part.
step_source(_, _, concludes-_, from([])).
step_source(_, _, _, untagged).
