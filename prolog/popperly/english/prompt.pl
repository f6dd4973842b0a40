:- module(popperly_prompt,
          [ prompt_parts/2,             % +Read, -Parts
            prompt_text/2,              % +Prompt, -Text
            told_text/2                 % +Events, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../logic/path').
:- use_module('../rules/domain').
:- use_module(answers, [bare_answer//1]).
:- use_module(doubts).
:- use_module(last_word).
:- use_module(referents, [weakest/3]).
:- use_module(pieces, [may_claim/1]).
:- use_module(text).
:- use_module(words).

/** <module> A text as a prompt

Its last question is the one that is asked, and the labelled lines that answer that are its
options. All the rest is its story, but for worked examples.
*/

%!  prompt_parts(+Read, -Parts) is det.
%   Read is that of story_events/4. Parts is parts(Told, Query, Options): the events of the story,
%   the query or `unread` or [], and Choice-Answer for each option.
prompt_parts(read(_, Events, _), parts(Told, Query, Options)) :-
    items(Events, none, Items),
    (   append(Before, [Asking|After], Items), asks(Asking, Asked),
        \+ ( member(Later, After), ( asks(Later, _) ; Later = item(turn, _) ) )
    ->  ( member(Later, After), redirects(Later) -> Query = unread ; Query = Asked )
    ;   Before = Items, After = [], Asking = item(none, []), Query = []
    ),
    ( Query == [] -> Offering = Items ; Offering = After ),
    convlist(offered(Query), Offering, Found),
    ( Found = [_, _|_] -> Options = Found ; Options = [] ),
    exclude(option(Options), After, Closing),
    (   append(Earlier, [item(turn, _)|Latest], Before), \+ memberchk(item(turn, _), Latest)
    ->  append(Latest, [Asking|Closing], Turn),
        maplist(revised(Turn, Query), Earlier, Standing),
        append(Standing, Latest, Own)
    ;   after_examples(Before, Own),
        append(Own, Closing, Rest),
        tells_of(Rest, Query)
    ->  true
    ;   Own = Before
    ),
    append([Own, [Asking], Closing], Kept),
    foldl(told, Kept, Told, []).

% An item is item(Label, Events): one sentence, with the label of the line that it opens.
items([], _, []).
items([Event|Events], Label, Items) :-
    (   Event = row(_, Text, Number, _, _)
    ->  (   Text == '<turn>'
        ->  Items = [item(turn, [])|More], once(append(_, [sentence(_, _, _, _)|Rest], Events))
        ;   Items = More, Rest = Events
        ),
        items(Rest, Number, More)
    ;   once(append(Front, [sentence(Words, Tokens, Moves, Skipped)|Rest], [Event|Events])),
        append(Front, [sentence(Words, Tokens, Moves, Skipped)], Own),
        Items = [item(Label, Own)|More],
        items(Rest, none, More)
    ).

asks(item(_, Events), Query) :-
    memberchk(question(Query), Events).

% After a question, it asks for something else: "Actually, give me the reverse."
redirects(item(none, Events)) :-
    last(Events, sentence(_, Tokens, _, _)),
    (   memberchk(cue(retracts), Events)
    ;   \+ memberchk(not, Tokens), \+ memberchk(if, Tokens), nextto(Article, Word, Tokens),
        memberchk(Article-Word, [the-reverse, the-opposite, the-inverse, the-converse, other-way, a-wrong, a-false])
    ).

offered(Query, item(Label, Events), Label-Answer) :-
    Label \== none, Label \== turn,
    (   ( memberchk(answer(bare(Said)), Events) ; memberchk(answer(replied(Said)), Events) )
    ->  answer_value(Said, Answer)
    ;   last(Events, sentence(_, Tokens, _, _)), bare_answer(Said, Tokens, []), Said = word(_)      % under "Options:"
    ->  answer_value(Said, Answer)
    ;   memberchk(claim(_, Answer, plain, _, _), Events), Query \== [], about(Query, Answer)
    ).

option(Options, item(Label, _)) :-
    memberchk(Label-_, Options).

% A conversation's turns add up. But the latest overrules what they say of the same two people, and
% leaves them in doubt where it is a problem of its own, or may take them back.
revised(Turn, Query, item(Label, Events), item(Label, Revised)) :-
    findall(Fact, ( member(item(_, Own), Turn), member(claim(_, Fact, plain, _, _), Own), Fact = [_, _, _] ), Facts),
    (   (   member(item(_, Own), Turn), ( \+ read_whole(Own) ; member(claim(_, one_of(_), _, _, _), Own) ; memberchk(cue(_), Own) )
        ;   Query = [A, B], shortest_path(Facts, A, B, _)
        )
    ->  How = loose
    ;   How = plain
    ),
    convlist(overruled(Facts, How), Events, Revised).

overruled(Facts, Least, Event, Revised) :-
    (   Event = claim(Stance, Content, Own, Role, Span)
    ->  \+ ( exclusive, Content = [A, _, B], member(Fact, Facts), other_end(Fact, A, B) ),
        weakest(Least, Own, How),
        Revised = claim(Stance, Content, How, Role, Span)
    ;   Revised = Event
    ).

% A worked example is an earlier question with its answer. That is announced, or else it is
% the next sentence to name both people.
after_examples(Items, Own) :-
    append(_, [Asking|Rest], Items), asks(Asking, Earlier), Earlier \== unread,
    \+ ( member(Item, Rest), asks(Item, _) ),
    (   append(_, [item(_, Events)|Own], Rest), member(answer(Answer), Events), Answer \= bare(_)
    ;   append(_, [Item|Own], Rest), tells_of([Item], Earlier)
    ),
    !.

tells_of(Items, Query) :-
    ( Query = [A, _, B] -> true ; Query = [A, B] ),
    forall(( member(Person, [A, B]), Person \== (?) ),
           ( member(item(_, Events), Items), last(Events, sentence(_, Tokens, _, _)), memberchk(name(Person), Tokens) )).

told(item(_, Events), Told, Rest) :-
    (   member(answer(Answer), Events), Answer \= bare(_), Answer \= opening(_),
        ( read_whole(Events) ; last(Events, sentence(_, Tokens, _, _)), member(Word, [answer, '<answer>']), memberchk(Word, Tokens) )
    ->  Told = Rest
    ;   append(Events, Rest, Told)
    ).

%!  told_text(+Events, -Text) is semidet.
%   The sentences of a story, without its questions and headings. Fails if none may tie two people.
told_text(Events, Text) :-
    once(( member(sentence(_, Tokens, _, _), Events), \+ memberchk(?, Tokens), may_claim(Tokens), memberchk(name(_), Tokens)
         ; memberchk(claim(assumed, _, _, _, _), Events) )),
    findall(Sentence, told_sentence(Events, Sentence), Sentences),
    atomic_list_concat(Sentences, ' ', Text).

told_sentence(Events, Text) :-
    member(sentence(Words, Tokens, Moves, _), Events),
    memberchk(told(_, _, _, _), Moves), \+ memberchk(?, Tokens), \+ memberchk(answer, Tokens),
    last(Words, w(End, _, _)), End \== (:),
    words_text(Words, Written),
    (   memberchk(End, ['.', !, '"']) -> Text = Written ; atom_concat(Written, '.', Text) ).

%!  prompt_text(+Prompt, -Text) is det.
%   A form feed parts the turns of a conversation, and options may stand on one line: "(A) aunt (B) niece".
prompt_text(Prompt, Text) :-
    replaced('\f', '\n\n<turn>\n\n', Prompt, Turns),
    (   member(First-Second, ['(A) '-'(B) ', '(a) '-'(b) ', 'A) '-' B) ', 'a) '-' b) ', '(1) '-' (2) ', 'A. '-' B. ']),
        sub_atom(Turns, Start, _, _, First), sub_atom(Turns, Next, _, _, Second), Start < Next,
        Length is Next - Start, Length < 200, sub_atom(Turns, Start, Length, _, Between), \+ holds_any(Between, "\n"),
        ( First == 'A. ' -> sub_atom(Turns, Asks, _, _, ?), Asks < Start ; true )
    ->  atom_chars(First, Mark),
        findall(Label, ( between(0, 7, N), label(Mark, N, Label) ), Labels),
        foldl(on_own_line, Labels, Turns, Text)
    ;   Text = Turns
    ).

label(Mark, N, Label) :-
    once(( select(Char, Mark, Next, Chars), char_type(Char, alnum) )),
    char_code(Char, Code), Later is Code + N, char_code(Next, Later),
    atom_chars(Label, [' '|Chars]).

on_own_line(Label, Text0, Text) :-
    atom_concat('\n', Label, Broken),
    replaced(Label, Broken, Text0, Text).
