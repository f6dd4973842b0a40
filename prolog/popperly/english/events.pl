:- module(popperly_events,
          [ events/2                    % +Passages, -Events
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(asides).
:- use_module(choices).
:- use_module(lexicon).
:- use_module(questions).
:- use_module(pronouns).
:- use_module(tokens).
:- use_module(utterances).
:- use_module(words).

/** <module> What happens in a trace, sentence by sentence

Events lists Row-Happenings for each row of layout.pl. A happening is
claim(Claim, Role, Text), answer(Answer), cue(Kind), or `pause` after each sentence.

From one sentence to the next go the writer's stance, who is in mind, and what is
_awaited_: `answer` after "Answer:", reply(Query) after a question, or `nothing`.
*/

%!  events(+Passages, -Events) is det.
events(Passages, Events) :-
    fresh_mind(Mind),
    foldl(row_events, Passages, Read, after(0, asserted, talk(asserted, nothing, Mind)), _),
    (   arrows_turned(Read) -> maplist(turned, Read, Events) ; Events = Read ).

% "Ann -> father -> Tom" says that Tom is Ann's father, unless the trace's own words
% show that it draws its arrows the other way.
arrows_turned(Events) :-
    once(( member(_-Happenings, Events), memberchk(claim([A, Relation, B], arrow, _), Happenings) )),
    member(_-Others, Events),
    member(claim([B, Relation, A], Role, _), Others), Role \== arrow.

turned(Row-Happenings, Row-Turned) :-
    maplist(turned_arrow, Happenings, Turned).

turned_arrow(Happening, Turned) :-
    (   Happening = claim([A, Relation, B], arrow, Text)
    ->  Turned = claim([B, Relation, A], arrow, Text)
    ;   Turned = Happening
    ).

row_events(Manner-Row, Row-Happenings, after(Previous, Listing0, talk(Last, Awaited, Mind)),
           after(At, Listing, Talk)) :-
    Row = row(At, _, _, Tag, Sentences),
    (   Manner == quoted, Awaited \== answer
    ->  Stance = opens(quoted)
    ;   Manner == listed, Listing0 \== asserted
    ->  Stance = opens(Listing0)
    ;   Tag == untagged, Last == assumed, \+ succ(Previous, At)
    ->  Stance = supposed
    ;   Tag == untagged
    ->  Stance = Last
    ;   Stance = asserted
    ),
    (   Sentences == [], arg(3, Row, Number), Number \== none, \+ item_step(Row)
    ->  Read = [[]-[Number-[]]]
    ;   Awaited == answer, \+ arg(3, Row, none), Sentences = [Words-Placed|Others], \+ item_step(Row)
    ->  arg(3, Row, Number), Read = [Words-[Number-[], ','-[]|Placed]|Others]
    ;   Read = Sentences
    ),
    sentences(Read, talk(Stance, Awaited, Mind), Talk, Happenings, []),
    (   Manner == listed
    ->  Listing = Listing0
    ;   Talk = talk(Ending, _, _), memberchk(Ending, [supposed, assumed]),
        last(Sentences, _-Closing), last(Closing, (:)-_)
    ->  Listing = Ending
    ;   Listing = asserted
    ).

item_step(row(_, Text, _, Tag, _)) :-
    ( Tag \== untagged ; sub_atom_icasechk(Text, _, step) ),
    !.

sentences([], Talk, Talk) --> [].
sentences([Sentence|Sentences], Talk0, Talk) -->
    ( { Sentence = _-Placed, memberchk((?)-_, Placed) } -> [cue(asks)] ; [] ),
    sentence(Sentence, Talk0, Talk1), [pause], sentences(Sentences, Talk1, Talk).

sentence(Words-Placed, talk(asserted, Awaited, Mind0), talk(asserted, nothing, Mind)) -->
    { Awaited \== answer, plain_fact(Fact, Placed, End), ( End == [] ; End = ['.'-_] ) },
    !,
    { noted(Fact, Mind0, Mind), words_text(Words, Text) },
    [claim(Fact, states, Text)].
sentence(Words-Placed, talk(Before, Awaited, Mind0), talk(Stance, Next, Mind)) -->
    { tidied(Placed, Main, Asides), pairs_keys(Main, Tokens) },
    (   { Tokens == [] }
    ->  { Stance = asserted, Next = Awaited, Mind = Mind0 }
    ;   { Tokens \= [_, _, _, _, _, _, _|_], bare_answer(Answer, Tokens, []), Before \= opens(_) }
    ->  { Stance = asserted, Next = nothing, Mind = Mind0 },
        bare(Awaited, Answer, Words)
    ;   { memberchk(?, Tokens), last(Tokens, ?), asked(Tokens, Query) }
    ->  { Stance = asserted, Query = [A, B], foldl(mentioned, [A, B], Mind0, Mind),
          ( answer(true, _, Tokens, _) -> Next = answer ; Next = reply(Query) )
        }
    ;   { ( Awaited == answer -> Said = ['<answer>'-Words|Main] ; Said = Main ),
          utterance(Said, Asides, Before, Stance, Moves0),
          (   Awaited = reply(_), selectchk(answer(word(Word)), Moves0, Moves)
          ->  Replies = [word(Word)]
          ;   Moves = Moves0, Replies = []
          ),
          foldl(happenings, Moves, Nested, Mind0, Mind),
          append(Nested, Found),
          ( awaits_answer(Tokens, Moves) -> Next = answer ; Next = nothing )
        },
        foldl(replied(Awaited, Words), Replies),
        in_order(Found, Words),
        (   { unread(Moves, Tokens) } -> { words_text(Words, Text) }, [claim(unparsed, states, Text)]
        ; [] )
    ).

% The commonest sentences of all, which need no search.
plain_fact([A, Relation, B]) --> [name(B)-_, is-_, name(A)-_, '\'s'-_, rel(Relation)-_].
plain_fact([A, Relation, B]) --> [name(B)-_, is-_, the-_, rel(Relation)-_, of-_, name(A)-_].
plain_fact([A, Relation, B]) -->
    [relation-_, '('-_, name(B)-_, ','-_, name(A)-_, ')'-_, (=)-_, rel(Relation)-_].

replied(Awaited, Words, Answer) -->
    bare(Awaited, Answer, Words), [answer(replied(Answer))].

bare(reply([A, B]), word(Relation), Words) --> !,
    { words_text(Words, Text) }, [claim([A, Relation, B], states, Text)].
bare(answer, Answer, _) --> !, [answer(Answer)].
bare(_, Answer, _) --> [answer(bare(Answer))].

awaits_answer(Tokens, Moves) :-
    last(Tokens, End),
    (   memberchk(End, [:, is, '<answer>'])
    ->  memberchk(answer(none), Moves)
    ;   memberchk(Tokens, [[answer], [final, answer]])
    ).

happenings(said(Ties, Role, From, To), Claims, Mind0, Mind) :- !,
    tie_claims(Ties, Found, Mind0, Mind),
    maplist(placed(Role, From-To), Found, Claims).
happenings(left(name(Person)), [], Mind0, Mind) :- !,
    mentioned(Person, Mind0, Mind).
happenings(answer(Answer), [answer(Answer)], Mind, Mind) :- Answer \== none, !.
happenings(cue(Kind), [cue(Kind)], Mind, Mind) :- !.
happenings(_, [], Mind, Mind).

placed(Role, Place, Claim, claim(Claim, Role, Place)).

% Reasons come before what they support. A sentence's only claim has all of its text.
in_order(Found, Words) -->
    { partition(reason, Found, Reasons, Others),
      (   Reasons == []
      ->  Ordered = Found
      ;   append(Front, [claim(Claim, _, Place)|Back], Others), \+ memberchk(claim(_, _, _), Back)
      ->  append([Reasons, Front, [claim(Claim, concludes, Place)|Back]], Ordered)
      ;   Ordered = Found
      ),
      ( include(is_claim, Found, [_]) -> Extent = sentence(Words) ; Extent = clause(Words) )
    },
    foldl(worded(Extent), Ordered).

reason(claim(_, explains, _)).

is_claim(claim(_, _, _)).

worded(Extent, claim(Claim, Role, From-To)) --> !,
    {   Extent = clause(_), From \== [], written_between(From, To, Text), Text \== ''
    ->  true
    ;   arg(1, Extent, Words), words_text(Words, Text)
    },
    [claim(Claim, Role, Text)].
worded(_, Happening) --> [Happening].

% What is left seems to tie two people.
unread(Moves, Tokens) :-
    (   memberchk(unread, Moves)
    ->  true
    ;   memberchk(left(name(_)), Moves),
        convlist(left, Moves, Left),
        (   Left == Tokens, Left = [name(_), Verb, name(_)|End], atom(Verb), memberchk(End, [[], ['.']])
        ->  \+ memberchk(Verb, [and, or, to, vs, '->', '<-', <, >, -, ',', :, /, '=>'])
        ;   may_claim(Left), append(_, Rest, Left), clause_of(Rest, Clause),
            seems_claim(Clause, Tokens)
        )
    ),
    !.

left(left(Token), Token).
left(said(_, _, _, _), ;).

clause_of([First|Tokens], [First|Clause]) :-
    ( compound(First) -> true ; pronoun(First, personal, _) ),
    clause_rest(14, Tokens, Clause).

clause_rest(Room, Tokens, Clause) :-
    (   succ(Left, Room), Tokens = [Token|Rest], \+ memberchk(Token, [;, '.', '->', >])
    ->  Clause = [Token|More], clause_rest(Left, Rest, More)
    ;   Clause = []
    ).

seems_claim(Tokens, Sentence) :-
    once((   append(_, Rest, [start|Tokens]), tie_word(Rest, _)
         ;   append(_, [as, Article, rel(Relation)|_], Sentence),       % for Ann, he counts as a son
             memberchk(Article, [a, an]), memberchk(rel(Relation), Tokens),
             nextto(Towards, name(_), Sentence), memberchk(Towards, [to, for])
         )),
    memberchk(name(Person), Tokens),
    member(Other, Tokens),
    ( Other = name(Name) -> Name \== Person ; atom(Other), pronoun(Other, personal, _) ).

% "Ann is a parent, and Cal a child" ties nobody.
tie_word --> [Before, Token], ( [After] -> [] ; { After = '.' } ),
    {   ( Token = rel(_) ; Token = rels(_) )
    ->  ( memberchk(Before, [a, an]), relations_are_nouns
        -> \+ memberchk(After, [and, but, so, ',', '.', ;]) ; true )
    ;   atom(Token), telling_word(Token)
    }.
