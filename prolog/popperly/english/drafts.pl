:- module(popperly_drafts,
          [ drafted/4                   % +Events, +Manner, -Happenings, -Cited
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(ordsets)).
:- use_module(account).
:- use_module(cues).
:- use_module(passage).
:- use_module(phrases).
:- use_module(words).

/** <module> The claims of a trace as steps, with their numbers and citations

A citation in words is _firm_ only where the trace is one numbered list.
Elsewhere it may mean any list, or the story's, and the premises are found instead.

In the Manner `paper`, a step is only what a sentence says in so many words, with two
names and one relation. The paper's baselines must not gain from a better reader. There and in
the Manner `whole`, a sentence that says nothing is an unread step.
*/

%!  drafted(+Events, +Manner, -Happenings, -Cited) is det.
%   Happenings has a line/5 for each step, whose number may be `none`, each answer
%   as answer(Answer, answer_line(At, Text)), and the cues. Cited are the numbers that firm tags cite.
drafted(Events, Manner, Happenings, Cited) :-
    by_row(Events, Manner, Rows),
    (   memberchk(row(_, _, _, from(_, loose), _)-_, Rows),
        convlist(row_number, Rows, Numbers), ( Manner == paper ; sort(Numbers, Numbers) )
    ->  Forms = [square, loose]
    ;   Forms = [square]
    ),
    findall(N, ( member(Row-_, Rows), firm(Forms, Row, Cites), member(N, Cites) ), All),
    sort(All, Cited),
    ( Manner == steps -> Kept = Cited ; Kept = all ),
    rows(Rows, citing(Kept, Forms), none, Written, []),
    reasons_first(Written, Happenings).

row_number(row(_, _, Number, _, _)-_, Number) :- integer(Number).

firm(Forms, row(_, _, Number, from(Cites, Form), _), Cites) :-
    memberchk(Form, Forms),
    (   Form == square -> true ; integer(Number), Cites = [_, _|_], max_list(Cites, Latest), Latest < Number ).

% Each row with its happenings, in which a claim is claim(Claim, Role, Text).
by_row([], _, []).
by_row([Row|Events], Manner, [Row-Happenings|Rows]) :-
    sentences(Events, Manner, Happenings, Rest),
    by_row(Rest, Manner, Rows).

sentences(Events, Manner, Happenings, Rest) :-
    (   Events = [First|_], First \= row(_, _, _, _, _)
    ->  sentence(Events, Own, Sentence, Later),
        convlist(happening(Manner, Sentence), Own, Found),
        said(Manner, Sentence, Own, Found, Said),
        in_order(Said, Happenings, [pause|More]),
        sentences(Later, Manner, More, Rest)
    ;   Happenings = [], Rest = Events
    ).

sentence([Event|Events], Own, Sentence, Rest) :-
    (   Event = sentence(_, _, _, _)
    ->  Own = [], Sentence = Event, Rest = Events
    ;   Own = [Event|More], sentence(Events, More, Sentence, Rest)
    ).

happening(paper, Sentence, claim(Stance, Content, How, Role, Span), claim(Claim, Role, Span)) :- !,
    Stance == asserted, How == plain, Content = [A, _, B],
    Sentence = sentence(_, Tokens, _, Skipped),
    \+ ( member(Token, Skipped), open_word(Token), \+ idle(Token), \+ cue(_, [Token], []) ),
    memberchk(name(A), Tokens), memberchk(name(B), Tokens),
    \+ append(_, [rel(_), '\'s', rel(_)|_], Tokens),
    Claim = Content.
happening(_, _, claim(Stance, Content, How, Role, Span), claim(Claim, Role, Span)) :-
    once(step_claim(How, Content, Said)),
    (   Said == unparsed, Stance \== retracted
    ->  memberchk(Stance, [asserted, hedged]), Claim = Said
    ;   ( Said = flanked(Formula) -> true ; Said = hedged(Formula) -> true ; Formula = Said ),
        memberchk(Stance-Claim, [asserted-Said, hedged-hedged(Formula), retracted-retracted(Formula)])
    ).
happening(Manner, _, answer(Answer), answer(Answer)) :- \+ ( Manner == paper, ( Answer = bare(_) ; Answer = replied(_) ) ).
happening(Manner, _, cue(Kind), cue(Kind)) :- ( Manner == paper -> Kind == justifies ; true ).

step_claim(skimmed, _, unparsed).
step_claim(_, one_of(Formulas), either(Formulas)).
step_claim(How, Formula, Claim) :-
    (   Formula = [_, Level, _], integer(Level) -> Whole = either([Formula]) ; Whole = Formula ),
    (   How == plain -> Claim = Whole ; How == flanked -> Claim = flanked(Whole) ; Claim = hedged(Whole) ).

said(Manner, sentence(Words, _, _, _), Events, Found, Said) :-
    (   Manner \== steps, Words \== [],
        \+ ( member(Happening, Found), Happening \= cue(_) ),
        \+ ( Manner == paper, ( memberchk(question([_|_]), Events), last(Words, w(?, _, _)) ; memberchk(w(answer, _, _), Words), last(Words, w(:, _, _)) ) )
    ->  Said = [claim(unparsed, states, span(Words, [], whole))]
    ;   partition(unread, Found, [Unread, _|_], Read)
    ->  append(Read, [Unread], Said)
    ;   Said = Found
    ).

unread(claim(unparsed, _, _)).

% Reasons come before what they support. A sentence's only claim has all of its text.
in_order(Found, Happenings, Rest) :-
    partition(reason, Found, Reasons, Others),
    (   Reasons \== [],
        append(Front, [claim(Claim, _, Span)|Back], Others), \+ memberchk(claim(_, _, _), Back)
    ->  append([Reasons, Front, [claim(Claim, concludes, Span)|Back]], Ordered)
    ;   Ordered = Found
    ),
    ( include(is_claim, Found, [_]) -> Extent = sentence ; Extent = clause ),
    foldl(worded(Extent), Ordered, Happenings, Rest).

worded(Extent, claim(Claim, Role, Span)) --> !,
    { ( Extent == clause, Claim \== unparsed -> span_text(Span, Text) ; arg(1, Span, Words), words_text(Words, Text) ) },
    [claim(Claim, Role, Text)].
worded(_, Happening) --> [Happening].

reason(claim(_, explains, _)).

is_claim(claim(_, _, _)).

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

unclaimed(Held, Citing) -->
    (   { Held = row(At, Text, Number, _, Sentences), integer(Number), arg(1, Citing, Kept),
          ( Kept == all -> Sentences == [] ; ord_memberchk(Number, Kept) ) }
    ->  { source(Held, Citing, Source) }, [line(Number, Source, unparsed, Text, At)]
    ;   []
    ).

source(Row, citing(_, Forms), Source) :-
    arg(4, Row, Tag),
    (   atom(Tag) -> Source = Tag ; firm(Forms, Row, Cites) -> Source = from(Cites) ; Source = untagged ).

% A row that cites others makes one claim, whatever reasons it gives. One with a tag makes at least one.
claims(Row, Source, Happenings) -->
    { Row = row(_, Text, _, _, Sentences) },
    (   { memberchk(claim(_, _, _), Happenings) }
    ->  { (   Source = from([_|_]), exclude(reason, Happenings, Main), memberchk(claim(_, _, _), Main)
          ->  true
          ;   Main = Happenings
          ),
          (   include(is_claim, Main, [_]), ( Sentences = [_] ; Source \== untagged ) -> Extent = whole ; Extent = part )
        },
        steps(Main, Row, Source, Extent)
    ;   { ( Source == stated ; Source = from([_|_]) ),
          \+ memberchk(answer(_), Happenings),
          last(Sentences, _-Placed), \+ last(Placed, (:)-_)
        },
        steps([claim(unparsed, states, Text)], Row, Source, whole)
    ).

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
step(answer(Said), _, row(At, Line, Label, _, _), _, _) --> !,            % "D) aunt" also chooses D
    { Said = bare(Gloss), Gloss \= choice(_, _), Label \== none, \+ sub_atom_icasechk(Line, _, step) -> Answer = bare(choice(Label, Gloss)) ; Answer = Said },
    [answer(Answer, answer_line(At, Line))].
step(Happening, _, _, _, _) --> [Happening].

step_source(from(Cites), last, _, from(Cites)).
step_source(stated, _, How, stated) :- How \== concludes-part.
step_source(_, _, concludes-_, from([])).
step_source(_, _, _, untagged).

% "Sue is Ann's aunt. This is because ..."
reasons_first([], []).
reasons_first([Happening|Later], Ordered) :-
    (   Happening = line(N, untagged, Claim, Text, At),
        Later = [pause, cue(justifies)|Rest],
        once(append(Reasons, [pause|After], Rest)), Reasons \== []
    ->  append(Reasons, [line(N, from([]), Claim, Text, At)|More], Ordered),
        reasons_first(After, More)
    ;   Ordered = [Happening|More],
        reasons_first(Later, More)
    ).
