:- module(popperly_utterances,
          [ utterance/5,                % +Main, +Asides, +Stance0, -Stance, -Moves
            may_claim/1,                % +Tokens
            sentence_ties/2             % +Tokens, -Ties
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(asides).
:- use_module(choices).
:- use_module(clauses).
:- use_module(cues).
:- use_module(lexicon).
:- use_module(nouns).
:- use_module(phrases).
:- use_module(verbs).

/** <module> What a sentence does

A sentence is read from left to right. Where a claim starts, it is taken, and
the words between claims set the writer's _stance_ towards the next one:

| stance     | a claim is                                   | until                   |
|------------|----------------------------------------------|-------------------------|
| `asserted` | made                                         |                         |
| `hedged`   | put forward as likely                        | "but"                   |
| `denied`   | denied                                       | it is over              |
| `negated`  | not made: "that does not mean that ..."      | a comma                 |
| `quoted`   | not made: "option 2 says that ..."           | "but", "because", "so"  |
| `supposed` | not made: "if ..., then ..."                 | "but"                   |
| `assumed`  | as `supposed`, also in the sentences after   | "but"                   |

Its _moves_ are said(Ties, Role, From, To), with the places of the claim's first
word and of the next, `unread`, left(Token) for a token that may be part of
an unread claim, answer(Answer), and cue(Kind) for one that bears on other sentences.
*/

%!  utterance(+Main, +Asides, +Stance0, -Stance, -Moves) is det.
%   Main and Asides are those of tidied/3. The stances are those before and after
%   the sentence. Stance0 is opens(Stance) where its place decides how it begins.
utterance(Main, Asides, Stance0, Stance, Moves) :-
    pairs_keys(Main, Tokens),
    opening_stance(Stance0, Tokens, Opening),
    ( Opening \== asked, may_claim(Tokens) -> Sought = claims ; Sought = cues ),
    scan(Tokens, Main, Sought, start, Opening-states, Stance, Found, More),
    (   Stance == asserted
    ->  foldl(aside_moves, Asides, More, [])
    ;   More = []
    ),
    ( relations_are_nouns -> Moves = Found ; diagonals(Found, Moves) ).

% "P is above Q and to the right of Q" is one fact, where the domain has a word for both.
diagonals([], []).
diagonals([Move|Moves], Joined) :-
    (   Move = said(Ties, Role, From, End),
        (   Ties = [First, Second], To = End, Rest = Moves
        ;   Ties = [First], member(Joint, [[left(and)], [left(',')], [left(','), left(and)]]),
            append(Joint, [said([Second], _, _, To)|Rest], Moves)
        ),
        First = sure-tie([Who], kin([Owner], [One])), Second = sure-tie([Same], kin([Again], [Other])),
        memberchk(Same-Again, [Who-Owner, Who-it, it-Owner]),
        atom(One), atom(Other), joint_relation(One, Other, Both)
    ->  Joined = [said([sure-tie([Who], kin([Owner], [Both]))], Role, From, To)|More]
    ;   Joined = [Move|More], Rest = Moves
    ),
    diagonals(Rest, More).

aside_moves(Placed, Moves, Rest) :-
    pairs_keys(Placed, Tokens),
    scan(Tokens, Placed, claims, start, asserted-states, _, Moves, Rest).

%!  sentence_ties(+Tokens, -Ties) is det.
%   All that a sentence on its own claims, as clauses.pl gives it.
sentence_ties(Tokens, Ties) :-
    pairs_keys_values(Placed, Tokens, Tokens),
    tidied(Placed, Main, Asides),
    utterance(Main, Asides, asserted, _, Moves),
    findall(Tie, ( member(said(Said, _, _, _), Moves), member(Tie, Said) ), Ties).

opening_stance(Before, Tokens, Stance) :-
    (   memberchk(?, Tokens)
    ->  Stance = asked
    ;   Before = opens(Stance)
    ->  true
    ;   Before == assumed
    ->  Stance = assumed
    ;   memberchk(Before, [supposed, quoted, asked]),
        consequence(Tokens)
    ->  Stance = supposed
    ;   Stance = asserted
    ).

consequence([then|_]).
consequence([in, That, case|_]) :- memberchk(That, [that, this, which]).
consequence(Tokens) :- memberchk(would, Tokens).

%!  may_claim(+Tokens) is semidet.
may_claim([Token|Tokens]) :-
    (   (   atom(Token) -> ( Token == '\'s' ; telling_word(Token) ; level_word(Token) )
        ;   relating(Token)
        )
    ->  true
    ;   may_claim(Tokens)
    ).

relating(rel(_)).  relating(rels(_)).  relating(triple(_)).  relating(aside(kins(_))).
relating(role_of(_)).  relating(aside(role(_))).

% scan(+Tokens, +Placed, +Sought, +Before, +Stance-Role, -LastStance)//, which gives the moves.
scan([], _, _, _, Stance-_, Last) --> { settled(Stance, Last) }.
scan([Token|Tokens], Placed, Sought, Before, State0, Last) -->
    (   { piece(Sought, Token, Before, Piece, [Token|Tokens], Rest) }
    ->  { advanced(Placed, [Token|Tokens], Rest, Later, Previous) },
        ( moved(Piece, Rest, Placed, Later, State0, State) -> [] )
    ;   { Placed = [_|Later], Rest = Tokens, Previous = Token },
        passed_over(Token, State0, State)
    ),
    scan(Rest, Later, Sought, Previous, State, Last).

settled(supposing(_), asserted) :- !.
settled(Stance, Stance).

advanced([Token-_|Placed], [_|Tokens], Rest, Later, Last) :-
    (   same_term(Tokens, Rest)
    ->  Later = Placed, Last = Token
    ;   advanced(Placed, Tokens, Rest, Later, Last)
    ).

piece(claims, Token, Before, Piece) -->
    { Token == who -> memberchk(Before, [',', rel(_)]) ; opens_claim(Token) },
    (   { \+ memberchk(Before, [of, to, between, '\'s']) }, claim(Ties), { Ties \== [] }
    ;   { memberchk(Before, [start, ',', ;, :, '|', '=>', so, therefore, thus, hence]) },
        labelled(Ties), { Ties \== [] }
    ;   aside_claim(Ties)
    ),
    !,
    (   rejection(Force)
    ->  { Force == denies, Ties = [sure-Tie] -> Piece = denial([not-Tie]) ; Piece = rejected }
    ;   \+ \+ ( ( [] | [','] ), ( [if] | [unless] | [only, if] ) )
    ->  { Piece = rejected }
    ;   [would]                                         % Sue being Ann's niece would mean ...
    ->  { Piece = supposition }
    ;   { Piece = claim(Ties) }
    ).
piece(_, Token, Before, answer(Answer)) -->
    { answer_opener(Token), ( Before == start -> Opening = true ; Opening = false ) },
    answer(Opening, Answer).
piece(claims, Token, _, correction([sure-tie([latest], Kin)])) -->       % ... sorry, I mean aunt.
    { atom(Token) }, cue(retracts), ( [','] | [-] | [] ), ( cue(retracts) | [] ),
    ( kin(Kin) | article, role(Relation), { Kin = kin([second], [Relation]) } ),
    \+ ( [Next], { Next \== '.' } ).
piece(_, Token, _, cue(Kind)) -->
    { atom(Token) }, ( cue(Kind) | { answer_opener(Token) }, option(_), { Kind = quotes } ).
piece(claims, name(_), _, unknown) --> person(_), be, unknown_relation.

% "Cal is Ann's landlord"
unknown_relation --> person(_), genitive, [Word], { atom(Word) }.

opens_claim(Token) :-
    (   atom(Token)
    ->  claim_opener(Token)
    ;   compound(Token)
    ).

claim_opener(Word) :-
    (   ( opener(Word) ; make(_, [Word], []) )
    ->  true
    ;   opening_word(Word)
    ).

opener(the).  opener(a).  opener(an).  opener(both).  opener(they).  opener(their).  opener(it).
opener(one).  opener(relation).  opener('(').  opener(to).  opener(relative).

moved(claim(Ties), Rest, [First-From|Placed], Later, Stance0-Cued, Stance-Next) -->
    { (   memberchk(First, [makes, making]) -> Role = concludes
      ;   Placed = [('->')-_, rel(_)-_, ('->')-_|_] -> Role = arrow
      ;   Role = Cued
      ),
      next_role(Role, Rest, Next),
      ( Later = [_-To|_] -> true ; To = [] ),
      ( trailing_hedge(Rest, _), Stance0 == asserted -> Towards = hedged ; Towards = Stance0 ),
      after_claim(Stance0, Stance)
    },
    (   { maplist(held(Towards), Ties, Held), Held \== [] }
    ->  [said(Held, Role, From, To)]
    ;   []
    ).
moved(denial(Ties), Rest, Placed, Later, Stance-Role, Next) -->
    (   { Stance == quoted }
    ->  moved(claim(Ties), Rest, Placed, Later, asserted-Role, _), { Next = Stance-Role }
    ;   moved(claim(Ties), Rest, Placed, Later, Stance-Role, Next)
    ).
moved(correction(Ties), Rest, Placed, Later, _-Role, Next) -->
    [cue(retracts)], moved(claim(Ties), Rest, Placed, Later, asserted-Role, Next).
moved(supposition, _, _, _, _-Role, supposed-Role) --> [].
moved(rejected, _, _, _, Stance0-Role, Stance-Role) --> { after_claim(Stance0, Stance) }.
moved(answer(Answer), _, _, _, Stance-Role, Next-Role) -->
    (   { memberchk(Stance, [asserted, hedged])
        ; Stance \== negated, Stance \== supposed, Answer = choice(_) }
    ->  [answer(Answer)], { Next = asserted }
    ;   { Next = Stance }
    ).
moved(cue(Kind), Rest, _, _, Stance0-Role0, Stance-Role) -->
    { ( \+ still_supposed(Kind, Stance0, Rest), turn(Kind, Stance0, Turned) -> Stance = Turned
      ; Stance = Stance0 ),
      ( memberchk(Kind, [concludes, explains]) -> Role = Kind ; Kind == contrasts -> Role = states
      ; Role = Role0 )
    },
    (   { memberchk(Kind, [retracts, reconsiders, justifies]) } -> [cue(Kind)] ; [] ).
moved(unknown, _, _, _, State, State) -->
    (   { State = Stance-_, memberchk(Stance, [asserted, hedged]) } -> [unread] ; [] ).

passed_over(Token, asserted-Role, asserted-Role) --> !, [left(Token)].
passed_over(Token, Stance0-Role, Stance-Role) -->
    { ( passed(Stance0, Token, Next) -> Stance = Next ; Stance = Stance0 ) },
    (   { Stance == asserted ; Stance == hedged }
    ->  [left(Token)]
    ;   []
    ).

trailing_hedge --> [aside(hedge)] | [or, something].

% In "since A, and B, C" the reasons end at the comma that has no "and".
next_role(explains, Rest, Role) :- !,
    (   Rest = [','|More], More \= [and|_] -> Role = follows ; Role = explains ).
next_role(_, _, states).

% held(+Stance, +Tie, -Held) fails where the claim is not made.
held(asserted, Tie, Tie).
held(hedged, Mood-Tie, Held-Tie) :- ( Mood == not -> fail ; Held = maybe ).
held(denied, sure-Tie, not-Tie).

after_claim(denied, asserted) :- !.
after_claim(supposing(Stance), Stance) :- !.
after_claim(Stance, Stance).

% "Option 2 says so, but that would mean ..."
still_supposed(Cue, Stance, Rest) :-
    memberchk(Cue, [contrasts, explains]),
    memberchk(Stance, [quoted, supposed, assumed]),
    would_follows(8, Rest, _).

would_follows(_) --> [would], !.
would_follows(Room) --> { succ(Left, Room) }, [Token], { Token \== ',' }, would_follows(Left).

% turn(+Cue, +Stance0, -Stance)
turn(_, asked, asked).
turn(contrasts, _, asserted).
turn(retracts, _, asserted).
turn(reconsiders, _, asserted).
turn(assumes, _, supposing(assumed)).
turn(supposes, Stance, supposing(supposed)) :- Stance \== assumed, Stance \== supposed.
turn(quotes, Stance, quoted) :- memberchk(Stance, [asserted, hedged, negated]).
turn(hedges, asserted, hedged).
turn(denies, asserted, denied).
turn(negates, Stance, negated) :- memberchk(Stance, [asserted, hedged]).
turn(explains, Stance, asserted) :- memberchk(Stance, [quoted, negated]).
turn(concludes, negated, asserted).

% "If we look closely, ..." supposes nothing, and "if so, ..." does.
passed(supposing(Stance), Token, Stance) :-
    (   compound(Token)
    ;   memberchk(Token, [that, it, is, are, were])
    ).
passed(supposing(Stance), :, Stance).
passed(supposing(_), ',', asserted).
passed(negated, Mark, asserted) :- memberchk(Mark, [',', :, ;, -, '.', !]).
