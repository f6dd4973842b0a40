:- module(popperly_pieces,
          [ pieces/3,                   % +Lexicon, +Placed, -Pieces
            may_claim/1                 % +Tokens
          ]).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(answers).
:- use_module(clauses).
:- use_module(common).
:- use_module(cues).
:- use_module(lexicon).
:- use_module(nouns).
:- use_module(phrases).
:- use_module(predicates).
:- autoload('theory/appraisals', [appraised//1, ignorance//1]).
:- autoload('theory/predications', [predicates//2]).
:- autoload('theory/statements', [opens_statement/1]).
:- use_module(verbs).

/** <module> A sentence, cut into what the grammar can read and what it cannot

Most of a text is about something else, so a sentence is read from left to right, and
every token ends up in one _piece_: piece(What, Tokens, From-To).

| what               | is                                                                  |
|--------------------|---------------------------------------------------------------------|
| clause(Parts, How) | a clause; How is `skimmed` unless it ends where a clause can        |
| clause(tree(T), How) | one in a problem's own terms, as in theory/appraisals.pl          |
| beside(Parts, How) | a predicate that stands apart from its subject, as after "who"      |
| phrase(Parts)      | a noun phrase in no clause that was read                            |
| answer(Answer)     | as in answers.pl                                                    |
| cue(Kind)          | as in cues.pl, or turns_down(Force) after a clause                  |
| `word`             | a token that was skipped                                            |
*/

%!  pieces(+Lexicon, +Placed, -Pieces) is det.
%   Placed lists Token-Place. A piece runs From the place of its first token To that of its last.
pieces(Lexicon, Placed, Pieces) :-
    pairs_keys(Placed, Tokens),
    ( Lexicon == terms -> Sought = terms ; may_claim(Tokens) -> Sought = claims ; Sought = names ),
    pieces(Tokens, Placed, Sought, start-start, Found),
    ( ( Lexicon == terms ; relations_are_nouns ) -> Pieces = Found ; diagonals(Found, Pieces) ).

pieces([], _, _, _, []).
pieces([Token|Tokens], [Token-From|Placed], Sought, Before-Last0, [piece(What, [Token|Own], From-To)|Pieces]) :-
    (   (   Sought == claims, relative(Last0, What, [Token|Tokens], Rest)
        ;   Sought == terms, term_piece(Token, Before, Last0, What, [Token|Tokens], Rest)
        ;   piece(Token, Sought, Before, What, [Token|Tokens], Rest)
        )
    ->  taken(Tokens, Rest, Placed, From, To, Own, Later)
    ;   What = word, Rest = Tokens, Own = [], To = From, Later = Placed
    ),
    last([Token|Own], Last),
    (   What = clause(_, _) -> Next = clause
    ;   What = phrase([np(Role, _)]), memberchk(Role, [subject, anew]) -> Next = subject
    ;   Before == subject, ( Last == ',' ; adverbs([Last], []) ) -> Next = subject
    ;   Next = Last
    ),
    pieces(Rest, Later, Sought, Next-Last, Pieces).

taken(Tokens, Rest, Placed, Place, To, Own, Later) :-
    (   same_term(Tokens, Rest)
    ->  To = Place, Own = [], Later = Placed
    ;   Tokens = [Token|More], Placed = [_-Next|Others], Own = [Token|Taken],
        taken(More, Rest, Others, Next, To, Taken, Later)
    ).

%!  may_claim(+Tokens) is semidet.
may_claim([Token|Tokens]) :-
    (   (   atom(Token)
        ->  ( Token == name ; Token == named ; telling_word(Token) ; level_word(Token) )
        ;   compound(Token), Token \= name(_), Token \= aside(people(_)), Token \= aside(hedge)
        )
    ->  true
    ;   may_claim(Tokens)
    ).

% piece(+Token, +Sought, +Before, -What)//, where Before is a token, `start`, `clause` or `subject`.
piece(_, _, clause, cue(turns_down(Force))) --> rejection(Force).
piece(Token, claims, Before, What) -->
    { \+ memberchk(Before, [of, to, between, '\'s']), Token \== them, opens_clause(Token) },
    \+ ( { Before == as }, closes_clause ), claim(Before, What).
piece(Token, _, Before, answer(Answer)) --> { answer_opener(Token) }, answer(Before, Answer).
piece(Token, Sought, Before, What) -->
    { atom(Token) },
    ( cue(Kind) -> [] ; { answer_opener(Token) }, option(_), { Kind = quotes } ),
    (   { Kind \== retracts, Kind \== reconsiders }
    ->  { What = cue(Kind) }
    ;   { boundary(Before) ; Token == oops ; Token == but },
        ( { Sought == claims, Kind == retracts }, correction(Parts) -> { What = correction(Parts) } ; { What = cue(Kind) } )
    ).
piece(Token, claims, Before, beside(Parts, How)) --> apart(Token, Before, Parts, How).
piece(Token, Sought, Before, phrase([np(Role, Phrase)])) -->
    { Sought \== terms, opens_phrase(Token), once(place(Before, Place)) },
    noun_phrases(Place, Found), role(Before, Found, Role), { placed(Before, Found, Phrase) }.

term_piece(Token, _, _, cue(unknowing(Stance))) --> { atom(Token) }, ignorance(Stance), !.
term_piece(appears, _, _, word) --> [_], \+ \+ ( [in] | [as] | [only] | [at] ), !.
term_piece(',', _, Last, clause(tree(s(Noun, Predicate)), plain)) -->
    [',', Word], { memberchk(Word, [who, which]), ( Last = name(_) -> Noun = Last ; Noun = pro(one) ) }, predicates(_, Predicate), ending, !.
term_piece(',', _, name(Owner), clause(tree(Tree), plain), [',', whose|Tokens], Rest) :-
    appraised(Tree, [name(Owner), '\'s'|Tokens], Rest), ending(Rest, _), !.
term_piece(Token, Before, _, clause(tree(Tree), How)) -->
    { \+ compound(Before), \+ memberchk(Before, ['\'s', of, these, those, other, some, to, for, with, both, a, an, the, who, be, +, my, your]),
      ( opens_statement(Token) ; memberchk(Token, [ option, options, this, order, final, connection, link, path, chain, relationship, overlap, clear,
                                                      connecting, linking, one, direct, definite, definitive, eliminates, eliminating, eliminate, rules, ruling, rule ]) ) -> true },
    \+ ( { memberchk(Before, [from, on, than]) }, [the], ( [most(_, _)] | [nth(_)] ) ),
    ( appraised(Tree), ( ending | \+ \+ [or] | \+ \+ ( [N], { integer(N) }, ( ['.'] | \+ [_] ) ) ) -> { How = plain } ; appraised(Tree), \+ ['\'s'] -> { How = skimmed } ).

opens_clause(Token) :-
    ( opens_phrase(Token) ; memberchk(Token, [relation, '(', to, for, relative, would, your, someone]) ; make([Token], []) ),
    !.

place(as, oblique).
place(Before, subject) :- boundary(Before).
place(Before, oblique) :- atom(Before), preposition_word(Before).
place(_, other).

boundary(Before) :-
    memberchk(Before, [ start, clause, ',', ;, :, -, '(', '|', '...', '.', !, '=>', '<answer>', and, but, so, that, when,
                        while, after, before, because, since, although, though, where, then, until, if, as,
                        therefore, thus, hence, oh, wait, no ]).

claim(_, clause([np(subject, name(B)), tie(sure, subject, noun(Relation, one, plain), name(A))], plain)) -->
    [name(B), is, name(A), '\'s', rel(Relation)], next('.'), !.         % the commonest needs no search
claim(Before, clause(Parts, How)) -->
    (   \+ clause(_) -> noted(Before, Parts), { How = plain }
    ;   ( clause(Parts), ending | noted(Before, Parts) ) -> { How = plain }
    ;   clause(Parts), \+ ( [or] | genitive | [of] ), { Parts = [_, _|_] } -> { How = skimmed }
    ).

noted(Before, Parts) -->
    { memberchk(Before, [start, ',', ;, :, '|', '=>', so, therefore, thus, hence]) }, note(Parts), ending, !.

% ... sorry, I mean aunt.
correction([np(subject, latest(1)), tie(sure, subject, Noun, Owner)]) -->
    ( [','] | [-] | [] ), ( cue(retracts) | [] ),
    ( description(kin(Owner, Noun, _)) | article, noun(Noun), { Owner = latest(2) } ),
    \+ ( [Next], { Next \== '.' } ).

% ..., the son of Tom; ..., who is Tom's sister; ..., whose aunt is Sue
relative(Last, beside([np(relative, Who), tie(sure, subject, Noun, Owner)], loose)) -->
    { names_are_people, ( Last = name(_) -> Who = Last ; country(Last), Who = who ) }, [','], \+ next(name(_)), \+ clause(_), description(kin(Owner, Noun, _)),
    { Owner \= pro(_, _), Owner \== they }, !, \+ [name(_)].
relative(Last, beside([np(relative, Who)|Parts], How)) -->
    ( [',', Word] | [Word] ), { Word == who ; Word == whose ; Word == which, \+ names_are_people }, !,
    { Last = name(_) -> Who = Last ; Who = as(loose, who) },
    (   { Word \== whose }
    ->  predicate(Parts, How)
    ;   noun(Noun), copula(Mood), names(People), ending, !, { Parts = [tie(Mood, People, Noun, subject)], How = plain }
    ).

apart(_, _, [called(People, Class)], loose) --> naming(People, Class), !.
apart(Token, Before, Parts, How) -->            % ... and has a son; her marriage to Tom
    { atom(Token), ( auxiliary(Token) ; telling_word(Token) ; memberchk(Token, [became, got, gave, given, happened]) ) },
    { Before == subject ; memberchk(Before, [and, ',', ;, clause]) ; \+ auxiliary(Token) }, !,
    predicate(Said, Own),
    { Before == subject -> Parts = Said, How = Own ; Parts = [np(apart, subject)|Said], How = skimmed }.
apart(Token, Before, [np(apart, subject), tie(sure, subject, Noun, Owner)], loose) -->  % born in Leeds, the son of Tom
    { memberchk(Before, [start, ',', and, as, subject]), Token \= name(_), Token \== their, Token \== whose, \+ pronoun(Token, _, _), names_are_people },
    description(kin(Owner, Noun, _)), !, \+ ( next(Word), { finite(Word) ; open_word(Word) ; Word == (:) } ).

predicate(Parts, How) -->
    ( predicates(Parts), ending -> { How = plain } ; predicates(Parts) -> { How = skimmed } ),
    { Parts \== [] }.

naming(People, Class) -->                       % her name is Sue; named him Cal; Cal is the son's name
    (   ( [Word], { atom(Word), pronoun(Word, possessive, Class) } | [their] | [] ),
        ( [name] | [names] ), ( copula(sure) | [of] )
    ;   [named], ( [Word], { atom(Word), pronoun(Word, _, Class) } | [] )
    ),
    names(People).
naming(name(Person), _) --> [name(Person)], be, noun_phrase(other, own(_)), [name].

role(Before, Phrase, Role) -->
    (   { atom(Before), preposition_word(Before) } -> { Role = oblique }
    ;   { Before == start ; Phrase == they } -> { Role = subject }
    ;   { Phrase \= own(_) }, \+ \+ ( ( [] | [','] ), adverbs, [Verb], { finite(Verb) } )
    ->  { runs_on(Before) -> Role = anew ; Role = subject }
    ;   { boundary(Before) }, next(Word), { open_word(Word) } -> { Role = subject }
    ;   { Role = other }
    ).

% "... went to the party Sue was late": a full stop was left out.
runs_on(Before) :-
    ( integer(Before) ; open_word(Before), \+ finite(Before), \+ boundary(Before), Before \== subject ),
    !.

placed('\'s', kin(bare, _, People), People) :- People \== unnamed, !.   % a friend's son Cal
placed(Verb, such(Name, _, _), Name) :- ( Verb == is ; Verb == was ), !.        % Is Cal the son of Ann?
placed(Before, kin(bare, Noun, Bearers), kin(the, Noun, Bearers)) :-            % met Aunt Sue
    open_word(Before), \+ memberchk(Before, [start, clause, subject]), !.
placed(_, Phrase, Phrase).

% "P is above Q and to the right of Q" is one fact, where the domain has a word for both.
diagonals([], []).
diagonals([Piece|Pieces], [Joined|More]) :-
    (   Piece = piece(clause([Subject, First|Others], plain), Tokens, From-End),
        (   Others = [Second], To = End, Rest = Pieces
        ;   Others == [],
            append(Joints, [piece(clause([Again, Second], plain), _, _-To)|Rest], Pieces),
            forall(member(Joint, Joints), ( Joint = piece(word, [Word], _), memberchk(Word, [and, ',']) )),
            memberchk(Again, [Subject, np(_, pro(_, _))])
        ),
        First = tie(sure, subject, noun(One, _, _), Owner), Second = tie(sure, subject, noun(Other, _, _), Same),
        memberchk(Same, [Owner, pro(_, _)]),
        atom(One), atom(Other), joint_relation(One, Other, Both)
    ->  Joined = piece(clause([Subject, tie(sure, subject, noun(Both, one, plain), Owner)], plain), Tokens, From-To)
    ;   Joined = Piece, Rest = Pieces
    ),
    diagonals(Rest, More).
