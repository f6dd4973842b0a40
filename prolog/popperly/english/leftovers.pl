:- module(popperly_leftovers,
          [ left_over/5,                % +Lexicon, +Own, +Sentence, +Later, -Remark
            interjection/1              % +Words
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../rules/domain').
:- use_module(account).
:- use_module(common).
:- use_module(cues).
:- use_module(lexicon).
:- use_module(phrases).
:- use_module(predicates, [count//1, unit//0]).
:- use_module(sayings).
:- use_module(verbs).

/** <module> What was not read in a reply, and may bear on its answer

On the way to the answer, a sentence with no claim may be a plan, a heading or a dead end. It
matters if it tells of someone, or states a rule. After the last claim nearly any word matters.
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  left_over(+Lexicon, +Own, +Sentence, +Later, -Remark) is nondet.
%   Own are the events of Sentence, and Later those after it. Remark is `unread`, or
%   stray(Who, Relation) for a relation word with no owner: "Ann is the mother", "Verdict: aunt".
left_over(rows, Own, sentence(_, Tokens, Moves, _), _, unread) :-         % of a row, nothing goes without saying
    tells(Own, Moves, Tokens), last(Tokens, '.'), \+ chatter(Tokens),
    once(( append(Front, [Token|_], Tokens), ( Token = name(_) ; Token == it ) )), \+ ( member(Before, Front), \+ idle(Before), \+ cue(_, [Before], []) ),
    once(( member(Word, Tokens), \+ idle(Word), \+ cue(_, [Word], []) )).
left_over(Lexicon, Own, Sentence, Later, unread) :-
    Lexicon \== domain,
    \+ ( member(Event, Later), ( Event = claim(_, _, _, _, _) ; Event = cue(retracts) ) ),
    once(unread_in_terms(Own, Sentence, Later)).
left_over(domain, Own, Sentence, Later, Remark) :-
    Sentence = sentence(_, Tokens, Moves, _),
    (   unread(Own, Sentence, Later)
    ->  Remark = unread
    ;   tells(Own, Moves, Tokens), \+ memberchk(not, Tokens), \+ memberchk(or, Tokens), names_are_people,
        append(Front, [Token|After], Tokens), ( Token = rel(Relation) ; Token = rels(Relation) ), \+ genitive(After, _), After \= [of|_],
        ( append(_, [name(Who), is, Article], Front), memberchk(Article, [a, an, the]) -> true ; Who = (?) ),
        Remark = stray(Who, Relation)
    ).

%!  interjection(+Words) is semidet.
%   A reply's first Words may be its answer: "Nope.", "Afraid not, since ..."
interjection(Words) :-
    maplist(arg(1), Words, Keys),
    once(( append(Front, [Mark|_], Keys), memberchk(Mark, ['.', !, ',', -]) )), \+ Front = [_, _, _, _, _|_],
    append(_, Rest, Front), refusing(Rest, _),
    !.

sayings(refusing, "nope; nah; negative; not at/quite/really/so/exactly; afraid/certainly/definitely/absolutely/course not; no way; wrong; incorrect; hardly; never; untrue").

% Any word may be one of a problem's own, so only the end of its reply is weighed.
unread_in_terms(Own, sentence(_, Tokens, [], _), Later) :-
    \+ last(Tokens, :), \+ memberchk(answer(_), Later), last_word(Own, Tokens).
unread_in_terms(Own, sentence(_, Tokens, Moves, _), Later) :-
    ( memberchk(answer(_), Later) -> memberchk(name(_), Tokens) ; true ),
    tells(Own, Moves, Tokens), \+ chatter(Tokens), member(Token, Tokens), \+ idle(Token), \+ cue(_, [Token], []).
unread_in_terms(Own, sentence(_, Tokens, _, _), _) :-
    \+ memberchk(claim(asserted, _, _, _, _), Own), \+ chatter(Tokens),
    member(Word, [whatever, whoever, whenever, anything, anyone, everything, always]), memberchk(Word, Tokens).
unread_in_terms(Own, sentence(_, Tokens, _, Skipped), _) :-     % ..., same as Bruno.
    once(( member(Event, Own), memberchk(Event, [claim(asserted, _, _, _, _), answer(_)]) )),
    append(_, [;|Left], Skipped), \+ memberchk(;, Left), \+ memberchk(common, Tokens), \+ memberchk(nothing, Left),
    append(_, [Word|Rest], Left),
    (   memberchk(Word, [million, billion, thousand, percent, '%'])
    ;   memberchk(name(_), Rest), ( memberchk(Word, [as, with, like, too, also, but]) ; memberchk(claim(asserted, _, flanked, _, _), Own) )
    ).

unread(Own, sentence(_, Tokens, _, Skipped), Later) :-
    \+ memberchk(claim(asserted, _, _, _, _), Later),
    ( closing(Own, Tokens, Skipped) ; \+ memberchk(answer(_), Later), last_word(Own, Tokens) ).
unread(Own, sentence(_, Tokens, Moves, _), _) :-
    \+ memberchk(claim(_, _, _, _, _), Own), \+ memberchk(general(_, _), Moves), seems_rule(Tokens).
unread(Own, sentence(_, Tokens, Moves, _), _) :-
    tells(Own, Moves, Tokens), last(Tokens, End), memberchk(End, ['.', !]),
    append(_, Rest, Tokens),
    ( giving_up(Rest, _), Tokens = [_|Others], \+ memberchk(name(_), Others) ; described(Rest, _) ; news(Rest, _), once(( member(Who, Tokens), someone(Who) )) ).
unread(_, sentence(_, Tokens, Moves, _), _) :-          % Your father's mother is your maternal grandmother.
    member(general([First|_], Relation), Moves), nextto(Word, rel(Relation), Tokens), atom(Word),
    declared(side(Word, Parent)), \+ agrees(First, Parent).
unread(Own, sentence(_, Tokens, _, _), _) :-
    append(_, ['('|Rest], Tokens), once(append(Inside, [')'|_], Rest)), \+ numbered_level(Inside),
    (   levels_apart(Height, From, Inside, [])
    ->  memberchk(claim(asserted, _, _, _, _), Own),
        \+ ( member(claim(asserted, Fact, _, _, _), Own), spans(Fact, Height, From) )
    ;   memberchk(claim(asserted, _, flanked, _, _), Own), append(_, Part, Inside), bracketed_news(Part, _)
    ).

% It has no claim, and is no plan, heading, question or supposition.
tells(Own, Moves, Tokens) :-
    \+ ( member(Event, Own), memberchk(Event, [claim(_, _, _, _, _), answer(_), question(_)]) ),
    \+ memberchk(general(_, _), Moves), \+ last(Tokens, :),
    \+ ( append(_, Rest, Tokens), ( planning(Rest, _) ; cue(Kind, Rest, _), memberchk(Kind, [supposes, assumes, quotes, hedges]) ) ).

sayings(planning, "we; i; let; need/needs to; to find/determine/identify/see; option; options; question; no information/mention/indication").
sayings(giving_up, "impossible to; no way to; can not be determined/told/known; enough/insufficient information; undetermined; unknowable").

someone(Token) :-
    ( Token = name(_) ; memberchk(Token, [they, them, their, two, both]) ; atom(Token), pronoun(Token, _, _) ), !.

% Nora is childless. They share no blood.
described -->
    [Who], { names_are_people, someone(Who) }, adverbs, [Verb], { finite(Verb) ; memberchk(Verb, [share, shares]) },
    ( [] | [a] | [an] | [no] ), [Word], { open_word(Word), \+ idle(Word), \+ level_word(Word), \+ modifier(Word), \+ linking([Word], []), \+ adverbs([Word], []) }.

described --> [name(_), Verb], { names_are_people, finite(Verb), \+ auxiliary(Verb), \+ idle(Verb) }.
described --> [rel(_)], genitive, [side].

sayings(linking, "related; connected; linked; irrelevant; involved; introduced; common; separated; descended; part").

news --> [Word], { atom(Word), ( telling_word(Word) ; atom_concat(Stem, s, Word), Stem \== other, modifier(Stem) ) }.      % twins
news --> [Word], { atom(Word), modifier(Word), Word \== other }, ( [','] | ['.'] | [than] | [of] | \+ [_] ).
news --> [Word], { memberchk(Word, [no, not, never, only]) }, ( [] | [_] | [_, _] ), ( [rel(_)] | [rels(_)] ).

bracketed_news --> news | unit | ( genitive | [Word], { atom(Word), pronoun(Word, possessive, _) } ), noun(_).

% "(2nd generation)" only numbers the rows of the tree, and puts nobody above another.
numbered_level(Tokens) :-
    select(Level, Tokens, [Number]), atom(Level), level_word(Level),
    (   ( integer(Number) ; memberchk(Number, [first, second, third, fourth, fifth]) )
    ;   atom(Number), sub_atom(Number, 0, _, 2, Digits), atom_number(Digits, _)
    ).

% Without a name, "(two generations up)" does not say from whom, so only its count is held against the claim.
levels_apart(0, From) -->
    ( [in] | [of] | [] ), ( [the] | [] ), [same], unit, ( [as, name(From)] | { From = (?) } ).
levels_apart(Height, From) -->
    ( count(Count) | [the], { Count = 1 } ), unit,
    (   [Way], { memberchk(Way-Sign, [up-1, above-1, older-1, back-1, higher-1, down-(-1), below-(-1), younger-(-1), lower-(-1)]), Height is Sign * Count },
        ( ( [from] | [than] | [] ), [name(From)] | { From = (?) } )
    ;   ( [apart] | [away] | [gap] | [difference] | [] ), { Height = Count, From = (?) }
    ).

spans([A, Word, B], Height, From) :-
    word_level(Word, Level),
    ( From == (?) -> abs(Height) =:= abs(Level) ; From == A -> Height =:= Level ; From == B, Height =:= -Level ).

% Two relations and what they make, said of nobody.
seems_rule(Tokens) :-
    relations_are_nouns, \+ memberchk(name(_), Tokens), \+ memberchk(?, Tokens),
    findall(Token, ( member(Token, Tokens), ( Token = rel(_) ; Token = rels(_) ) ), [_, _|More]),
    ( More = [_|_] -> true ; member(Word, [always, every, never]), memberchk(Word, Tokens) ).

% With no answer after it, any sentence may be the answer: "The last one.", "That cannot be told."
last_word(Own, Tokens) :-
    \+ memberchk(claim(_, _, _, _, _), Own), \+ memberchk(answer(_), Own),
    member(Token, Tokens),
    (   ( Token = name(_) ; integer(Token) ; pointer([Token], []) )
    ;   \+ idle(Token), \+ ( append(_, Rest, Tokens), courtesy(Rest, _) )
    ).

sayings(pointer, "option; options; choice; choices; one; other; first; second; third; fourth; fifth; last; reverse; opposite").
sayings(courtesy, "hope; let me know; feel free; would you like; do you want; happy/glad to; if you; makes sense").

closing(Own, Tokens, Skipped) :-
    (   member(claim(Stance, Content, _, _, _), Own), memberchk(Stance, [asked, supposed, assumed]), Content \== unread,
        \+ weighed_condition(Own, Tokens)
    ;   member(claim(Stance, one_of(_), _, Role, _), Own), Stance-Role \== asserted-explains       % a reason is judged as a step
    ;   memberchk(claim(asserted, _, flanked, _, _), Own), append(_, ['('|Inside], Tokens), memberchk(rel(_), Inside)
    ;   memberchk(answer(word(Relation)), Own), \+ memberchk(claim(_, _, _, _, _), Own),        % Answer: uncle (by marriage)
        once(append(_, [rel(Relation)|Gloss], Tokens)), member(Token, Gloss), ( Token = rel(_) ; \+ idle(Token) )
    ;   \+ memberchk(claim(_, _, _, _, _), Own), member(Word, Tokens), atom(Word), telling_word(Word)
    ;   ( memberchk(claim(_, _, plain, _, _), Own), append(_, [;|Left], Skipped), \+ memberchk(;, Left) -> true ; Left = Skipped ),
        \+ ( Left = [',', not, rel(Other), '.'], exclusive, memberchk(claim(asserted, [_, Said, _], plain, _, _), Own), \+ agrees(Other, Said) ),      % his parent, not child
        member(Token, Left),
        (   ( Token = rel(_) ; Token = rels(_) ; atom(Token), ( telling_word(Token) ; level_word(Token) ) )
        ;   \+ idle(Token), \+ cue(_, [Token], []), \+ chatter(Tokens)
        )
    ),
    !.

% It speaks to the reader, or of the problem.
chatter(Tokens) :-
    member(Word, Tokens),
    (   memberchk(Word, [relationship, relationships, question, statement, premise])
    ;   memberchk(Word, [you, i, me, us, hope, answer, option, options, '<answer>', information, sense]),
        \+ memberchk(name(_), Tokens)
    ),
    !.

% An "if" about people with names is a remark of its own, which is judged.
weighed_condition(Own, Tokens) :-
    memberchk(claim(supposed, _, _, explains, _), Own), \+ memberchk(claim(supposed, one_of(_), _, explains, _), Own),
    member(claim(supposed, [Name|_], plain, Role, _), Own), Role \== explains,
    \+ atom_length(Name, 1), \+ memberchk(unless, Tokens).
