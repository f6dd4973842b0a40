:- module(popperly_account,
          [ accounted/3,                % +Held, +Remarks, -Accounted
            idle/1,                     % +Token
            seems_statement/1,          % +Left
            seems_claim/2               % +Left, +Tokens
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(common).
:- use_module(lexicon).
:- use_module(phrases, [open_word/1]).
:- use_module(referents, [weakest/3]).

/** <module> Which skipped words may bear on a claim

A grammar that skips what it does not know will sooner or later skip a "not". So no word is
passed over for being unknown, only for being known as _idle_. A clause is `skimmed` where any
other stands with it between the same two marks, and `flanked` where one stands in a phrase
beside it. Words beyond an "and" or a "because" are another clause's business.
*/

%!  accounted(+Held, +Remarks, -Accounted) is det.
%   Held is that of stances/5. Remarks lists the places of what was left out of brackets.
accounted(Held, Remarks, Accounted) :-
    accounted(Held, [], Remarks, Accounted).

accounted([], _, _, []).
accounted([Held|Later], Earlier, Remarks, [Accounted|More]) :-
    (   Held = held(Stance, Role, piece(What, Tokens, From-To)),
        What =.. [Kind, Parts, Own], memberchk(Kind, [clause, beside])
    ->  ( Kind == clause -> around(Earlier, skimmed, Own0), spoken(Earlier, Own0, Before) ; Before = plain ),
        around(Later, skimmed, After),
        ( member(Place, Remarks), Place > From, Place =< To + 1 -> Inside = flanked ; Inside = plain ),
        foldl(weakest, [Before, After, Inside], Own, How),
        Weighed =.. [Kind, Parts, How],
        Accounted = held(Stance, Role, piece(Weighed, Tokens, From-To))
    ;   Accounted = Held
    ),
    accounted(Later, [Held|Earlier], Remarks, More).

% How the pieces on one side, the nearest first, bear on a clause.
around([], _, plain).
around([held(_, _, piece(What, Tokens, _))|Pieces], Nearness, How) :-
    (   parts_clauses(What, Tokens) -> How = plain
    ;   Nearness == flanked, Tokens = [who] -> How = plain
    ;   Tokens = [as], Pieces = [held(_, _, piece(_, [Subject|_], _))|_], memberchk(Subject, [they, this, there]) -> How = plain
    ;   Tokens = [then], ( Nearness == flanked ; Pieces = [held(_, _, piece(_, [','], _))|_] ) -> How = plain
    ;   Tokens = [Mark], memberchk(Mark, [',', :, -, '(', ')', '|', '->', '...']) -> around(Pieces, flanked, How)
    ;   harmless(What, Tokens) -> around(Pieces, Nearness, How)
    ;   Nearness == flanked, Tokens = [Token], term_token(Token) -> around(Pieces, Nearness, How)
    ;   Nearness == flanked, gives_reason(Pieces) -> How = plain
    ;   How = Nearness
    ).

% "Since there are only seven, ..." is a clause of its own.
gives_reason([held(_, _, piece(What, Tokens, _))|Pieces]) :-
    (   What = cue(explains) -> Tokens \== [as] ; \+ memberchk(Tokens, [[','], [:], [;]]), gives_reason(Pieces) ).

% "Tom says that ...": his words are idle enough, but they are his.
spoken(Earlier, Own, How) :-
    (   append(Between, [held(_, _, piece(phrase([np(Role, _)]), _, _))|_], Earlier),
        Between = [_|_], memberchk(Role, [subject, other]),
        forall(member(held(_, _, piece(What, Tokens, _)), Between), ( What == word, Tokens \== [','], \+ parts_clauses(What, Tokens) )),
        member(held(_, _, piece(_, [Word], _)), Between), ( open_word(Word) ; Word == that ),
        \+ announces(Earlier)
    ->  How = skimmed
    ;   How = Own
    ).

% "The relationship between Ann and Cal is that ..."
announces(Earlier) :-
    findall(Tokens, member(held(_, _, piece(_, Tokens, _)), Earlier), Backwards), reverse(Backwards, Pieces), append(Pieces, Before),
    append(_, [the, relationship, between, name(_), and, name(_), is, that], Before).

harmless(word, Tokens) :- maplist(idle, Tokens).
harmless(cue(_), _).
harmless(answer(_), _).
harmless(phrase([np(_, Phrase)]), _) :- Phrase \= kin(a, _, _), Phrase \= kin(no, _, _).

parts_clauses(clause(_, _), _).
parts_clauses(beside(_, How), _) :- How \== skimmed.
parts_clauses(cue(Kind), [Word|_]) :- memberchk(Kind, [concludes, explains, justifies, retracts]), Word \== as.
parts_clauses(word, [Word]) :- memberchk(Word, [and, ;, while, based, due, '<answer>', '</answer>']).

%!  idle(+Token) is semidet.
%   The token is no more than talk about the reasoning.
idle(Token) :-
    (   atom(Token) -> ( idle_word(Token) -> true ; level_word(Token) -> true ; mark(Token) )
    ;   \+ term_token(Token)
    ).

term_token(Token) :- compound(Token), functor(Token, Name, _), memberchk(Name, [w, more, most, as, several]).

mark(Token) :-
    \+ memberchk(Token, [?, ~, '\u2717', '\u2718', '\u274c', '\u00ac', '\u2260']),
    sub_atom(Token, 0, 1, _, First),
    \+ char_type(First, csym).

%!  seems_statement(+Left) is semidet.
%   Left, what is in no claim of a sentence in a problem's own terms, seems to say one of them of something.
seems_statement(Left) :-                % a verb that the problem lacks, between two of its things
    append(_, [Before, name(_)|Tokens], [;|Left]), memberchk(Before, [;, so, that]),
    (   Tokens = [Verb, name(_)|_], atom(Verb), sub_atom(Verb, _, 1, 0, s) ; Tokens = [is, Verb, by, name(_)|_] ),
    atom(Verb), open_word(Verb), \+ idle(Verb),
    !.
seems_statement(Left) :-
    append(_, [Before, Subject, Verb|Tokens], [;|Left]),
    (   Subject = name(_) -> true
    ;   Subject = w(_, _, _) -> memberchk(Before, [;, ',', :, all, no, every, each, some, that, so])
    ;   memberchk(Subject, [it, he, she, they])
    ),
    ( Verb = w(verb, _, _) ; memberchk(Verb, [is, are, was, were, must, does, do]) ),
    clause_rest(5, [Verb|Tokens], Rest), \+ memberchk(possible, Rest),
    append(_, [Token|After], Rest), term_token(Token),
    ( Token = w(role, _, _) -> ( memberchk(name(_), After) ; memberchk('\'s', Rest) ) ; true ),
    !.

%!  seems_claim(+Left, +Tokens) is semidet.
%   Left, the part of Tokens that is in no claim, seems to tie two people or to qualify a tie.
seems_claim(Left, Tokens) :-
    memberchk(name(_), Left),
    (   names_are_free, \+ memberchk(:, Left)
    ->  true
    ;   Left == Tokens, Left = [name(_), Verb, name(_)|End], atom(Verb), memberchk(End, [[], ['.']])
    ->  \+ memberchk(Verb, [and, or, to, vs, '->', '<-', <, >, -, ',', :, /, '=>'])
    ;   append(_, Rest, Left), ties(Rest)
    ),
    !.

ties([name(_), Verb, name(_), '\'s', Word|_]) :-        % Cal is Ann's landlord
    memberchk(Verb, [is, was]), atom(Word).
ties([name(_), is, Article, Word, rel(_)|_]) :-         % Tom is an only child
    memberchk(Article, [a, an]), atom(Word), \+ modifier(Word), \+ memberchk(Word, [direct, common]).
ties([to, name(_), as, Article, rel(_)|_]) :-           % Sue stands to Ann as a niece
    memberchk(Article, [a, an]).
ties([Word, is, name(_)|Rest]) :-                       % ..., and so is Ann
    memberchk(Word, [so, as]), ( Rest = [] ; Rest = [Mark|_], memberchk(Mark, ['.', ',', ;]) ).
ties([and, name(_), too|_]).
ties([the, same, Verb, Word|Rest]) :-                   % The same is true of Ann
    memberchk(Verb-Word, [is-true, goes-for, holds-for, applies-to]), memberchk(name(_), Rest).
ties([First|Tokens]) :-
    ( compound(First) -> true ; pronoun(First, personal, _) ),
    clause_rest(14, Tokens, Rest),
    Clause = [First|Rest],
    once(( append(_, Tail, [start|Clause]), tie_word(Tail, _) )),
    memberchk(name(Person), Clause),
    member(Other, Clause),
    ( Other = name(Name) -> Name \== Person ; atom(Other), pronoun(Other, personal, _) ).

clause_rest(Room, Tokens, Clause) :-
    (   succ(Left, Room), Tokens = [Token|Rest], \+ memberchk(Token, [;, '.', '->', >])
    ->  Clause = [Token|More], clause_rest(Left, Rest, More)
    ;   Clause = []
    ).

% "Ann is a parent, and Cal a child" ties nobody.
tie_word -->
    [Before, Token], ( [After] -> [] ; { After = '.' } ),
    {   ( Token = rel(_) ; Token = rels(_) )
    ->  ( memberchk(Before, [a, an]), relations_are_nouns -> \+ memberchk(After, [and, but, so, ',', '.', ;]) ; true )
    ;   atom(Token), telling_word(Token)
    }.
