:- module(popperly_utterances,
          [ utterance/4                 % +Lexicon, +Tokens, +Stance0, -Utterance
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../rules/domain').
:- use_module(account).
:- use_module(answers).
:- use_module(asides).
:- use_module(lexicon).
:- use_module(pieces).
:- use_module(stance).

/** <module> What one sentence does, whoever it is about

An _utterance_ is utterance(Moves, Stance, Skipped, Classes): its moves, the stance that it
leaves for the next sentence, the tokens that are in no claim, and Person-Class for those
whose class its words give.

| move                               | is                                               |
|------------------------------------|--------------------------------------------------|
| said(Stance, Role, How, Parts, Span) | a clause or a phrase, from token From-To       |
| stated(Stance, Role, How, Tree, Span) | the same, in a problem's own terms            |
| answer(Answer), bare(Answer)       | an answer that is announced, or all that is said |
| cue(Kind)                          | a word that bears on other sentences             |
| general(Path, Relation)            | a rule, as in clauses.pl                         |
| `awaits`                           | "Answer:", with the answer still to come         |
| `unread`                           | what is skipped seems to hold a claim            |

Texts say the same of many people, so an utterance is kept, with variables for the names.
*/

:- dynamic kept/4.

most_kept(20_000).
longest_sentence(400).                  % in tokens; a longer one is not read

%!  utterance(+Lexicon, +Tokens, +Stance0, -Utterance) is det.
%   Lexicon is `domain`, or `terms` where the tokens are a problem's own.
utterance(_, Tokens, _, utterance([unread], asserted, Tokens, [])) :-
    longest_sentence(Most),
    length(Tokens, Length), Length > Most,
    !.
utterance(Lexicon, Tokens, Stance0, Utterance) :-
    shape(Tokens, [], Names, Shape),
    domain_key(Domain),
    Key = key(Domain, Lexicon, Stance0, Shape),
    term_hash(Key, Hash),
    (   kept(Hash, Key, Names, Known)
    ->  Utterance = Known
    ;   uttered(Lexicon, Shape, Stance0, Found),
        same_length(Names, Variables),
        reverse(Variables, InOrder),
        mapsubterms(variable(InOrder), Found, General),
        keep(kept(Hash, Key, Variables, General)),
        Variables-General = Names-Utterance
    ).

% Each name becomes its number, but a letter may also be an option or an article.
shape([], Names, Names, []).
shape([Token|Tokens], Names0, Names, [Blank|Shape]) :-
        (   ( Token = name(Name), \+ ( atom(Name), atom_length(Name, 1) ), Blank = name(blank(Number)) ; Token = w(Part, Name, Form), Blank = w(Part, blank(Number), Form) )
    ->  (   append(_, [Known|Older], Names0), Known == Name -> Names1 = Names0 ; Older = Names0, Names1 = [Name|Names0] ),
        length(Older, Number)
    ;   Blank = Token, Names1 = Names0
    ),
    shape(Tokens, Names1, Names, Shape).

variable(Variables, blank(Number), Variable) :-
    integer(Number), nth0(Number, Variables, Variable).

keep(Clause) :-
    most_kept(Most),
    flag(popperly_utterances, Count, Count + 1),
    (   Count < Most -> assertz(Clause) ; true ).

uttered(Lexicon, Tokens, Stance0, utterance(Moves, Stance, Skipped, Classes)) :-
    length(Tokens, Length),
    findall(Place, between(1, Length, Place), Places),
    pairs_keys_values(Placed, Tokens, Places),
    (   append(['('-_|Inner], Close, Placed), ( Close = [')'-_] ; Close = [')'-_, '.'-_] ), \+ Inner = [_], \+ memberchk(')'-_, Inner),
        ( Lexicon == terms ; Inner = [_, _, _, _|_], \+ append(_, [','-_, rel(_)-_, ','-_|_], Inner) )       % not a triple
    ->  tidied(Inner, Main, Asides, Remarks)
    ;   tidied(Placed, Main, Asides, Remarks)
    ),
    pairs_keys(Main, Tidy),
    (   Tidy == []
    ->  Moves = [], Stance = asserted, Skipped = []
    ;   Stance0 \= opens(_), bare_answer(Answer, Tidy, [])
    ->  Moves = [bare(Answer)], Stance = asserted, Skipped = []
    ;   read_through(Lexicon, Main, Remarks, Stance0, Ending, Held),
        ( Lexicon == terms, Ending \== assumed, lists_cases(Tidy) -> Stance = supposed ; Stance = Ending ),
        (   Ending == asserted -> exclude(unasserted(Held), Asides, Own), foldl(aside(Lexicon), Own, Others, []) ; Others = [] ),
        append(Held, Others, All),
        foldl(skipped(any), Held, Skipped, []),
        foldl(skipped(made), All, Left, []),
        foldl(moves, All, Moves, Closing),
        (   awaits(Tidy, Held) -> Closing = [awaits]
        ;   ( Lexicon == terms -> seems_statement(Left) ; seems_claim(Left, Tidy) ) -> Closing = [unread]
        ;   Closing = []
        )
    ),
    findall(Pair, class(Moves, Pair), Classes).

% What stands under "Two orders fit:" or "The rule requires:" is not said to hold.
lists_cases(Tokens) :-
    last(Tokens, :), \+ memberchk(us, Tokens), member(Word, Tokens),
    memberchk(Word, [counterexample, counterexamples, orders, orderings, arrangements, possibilities, scenarios, requires, requirements]),
    !.

read_through(Lexicon, Placed, Remarks, Stance0, Stance, Accounted) :-
    pieces(Lexicon, Placed, Pieces),
    pairs_keys(Placed, Tokens),
    stances(Pieces, Tokens, Stance0, Stance, Held),
    accounted(Held, Remarks, Accounted).

% "That does not mean that it is so (Bob is big)."
unasserted(Held, [_-Place, First-_|_]) :-
    findall(Stance, ( member(held(Stance, _, piece(_, _, _-To)), Held), To < Place ), Stances),
    last(Stances, Last),
    ( memberchk(First, [since, because, as, from]) -> Last == assumed ; memberchk(Last, [negated, untold, unsettled, supposed, assumed]) ).

aside(Lexicon, Placed, Held, Rest) :-
    read_through(Lexicon, Placed, [], asserted, _, Own),
    append(Own, Rest, Held).

moves(held(Stance, Role, piece(What, Tokens, Span))) --> move(What, Tokens, Stance, Role, Span), !.
moves(_) --> [].

move(clause([general(Path, Relation)], _), _, Stance, _, _) --> !, { Stance == asserted }, [general(Path, Relation)].
move(clause(tree(Tree), How), _, Stance, Role, Span) --> [stated(Stance, Role, How, Tree, Span)].
move(clause(Parts, How), _, Stance, Role, Span) --> [said(Stance, Role, How, Parts, Span)].
move(beside(Parts, How), _, Stance, Role, Span) --> [said(Stance, Role, How, Parts, Span)].
move(phrase(Parts), _, Stance, Role, Span) --> [said(Stance, Role, plain, Parts, Span)].
move(correction(Parts), _, Stance, Role, Span) --> [cue(retracts), said(Stance, Role, plain, Parts, Span)].
move(answer(Answer), _, Stance, _, _) --> { Answer \== none, memberchk(Stance, [asserted, hedged]) }, [answer(Answer)].
move(cue(Kind), _, Stance, _, _) --> { memberchk(Kind, [retracts, reconsiders, justifies]), Stance \== asked }, [cue(Kind)].
move(word, [Word], asserted, _, _) --> { atom(Word), once(suggests(Word, _)) }, [hint(Word)].

% A claim that was read leaves a semicolon behind.
skipped(Which, held(Stance, _, piece(What, Tokens, _))) -->
    (   { Which == made, \+ memberchk(Stance, [asserted, hedged]) } -> []
    ;   { What == word ; What = phrase([np(_, Phrase)]), \+ names_someone(Phrase) ; What = cue(_) }
    ->  foldl(token, Tokens)
    ;   [;]
    ).

token(Token) --> [Token].

names_someone(Phrase) :-
    sub_term(Part, Phrase),
    ( Part = such(_, _, _) ; Part = kin(Owner, _, Bearers), Bearers \== unnamed, \+ memberchk(Owner, [the, bare]) ),
    !.

awaits(Tokens, Held) :-
    last(Tokens, End),
    (   memberchk(End, [:, is, '<answer>'])
    ->  memberchk(held(_, _, piece(answer(none), _, _)), Held)
    ;   memberchk(Tokens, [[answer], [final, answer]])
    ).

% "her son Cal", "Cal is a son", and "Ann met her son", where nobody else can be meant.
class(Moves, Person-Class) :-
    member(said(Stance, _, _, Parts, _), Moves),
    (   sub_term(Part, Parts),
        (   Part = kin(Owner, noun(Word, one, _), name(Person)), Owner \== no
        ;   Part = such(name(Person), [kin(_, noun(Word, one, _), _)|_], plain)
        )
    ;   Stance == asserted,
        Parts = [np(subject, Who)|Ties],
        member(tie(sure, Bearer, noun(Word, one, _), _), Ties),
        ( Bearer == subject -> Who = name(Person) ; Bearer = name(Person) ),
        \+ memberchk(np(_, _), Ties)
    ),
    atom(Word), once(word(Word, _, Class)), Class \== any.
class([said(_, _, _, [np(subject, Subject)], _)|Moves], Person-Class) :-
    (   Subject = all([name(Person), Phrase|_])
    ;   Subject = name(Person), memberchk(said(_, _, _, [np(_, Phrase)|_], _), Moves)
    ),
    ( Phrase = all([First|_]) -> true ; First = Phrase ),
    First = kin(pro(possessive, Class), _, _),
    Class \== any.
