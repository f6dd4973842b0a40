:- module(popperly_remarks,
          [ remarks/2                   % +Events, -Remarks
          ]).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../rules/domain').
:- use_module(account).
:- use_module(cues).
:- use_module(lexicon).
:- use_module(phrases).
:- use_module(sayings).
:- use_module(words).

/** <module> What a reply says beside its steps

None of this is a step, so it is never accused. But a reply is not verified while it says
something false.

| remark                     | as in                                                |
|----------------------------|------------------------------------------------------|
| if(Conditions, Formula)    | If Sue is Tom's sister, she is Ann's aunt.           |
| general(Path, Relation)    | A father's sister is an aunt.                        |
| `unread`                   | a rule or closing words, which were not read         |
| opens(Relation)            | **Aunt.**, as the first line                         |
| `unannounced`              | no answer, so that a step is taken for it            |
| besides(Fact)              | Sue is her cousin too.                               |
| notation(Fact)             | (Ann, aunt, Sue), which people write either way round |
| via(Relation, Fact)        | Sue is her paternal aunt; Fact may be `answer`       |
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  remarks(+Events, -Remarks) is det.
%   Remarks lists remark(Remark, Sentence).
remarks(Events, Remarks) :-
    remarks(Events, [], Others),
    (   Events = [row(_, Text, none, _, _), answer(bare(word(Relation)))|_]     % it opens with an answer
    ->  Remarks = [remark(opens(Relation), Text)|Others]
    ;   append(_, [answer(bare(named(Name))), sentence(Words, _, _, _)], Events),       % it closes with a stranger
        \+ ( member(claim(_, Fact, _, _, _), Events), sub_var(Name, Fact) )
    ->  words_text(Words, Text), Remarks = [remark(unread, Text)|Others]
    ;   Remarks = Others
    ).

remarks([], _, []).
remarks([Event|Events], Before, Remarks) :-
    (   Event = sentence(Words, Tokens, Moves, _)
    ->  findall(remark(Remark, Text),
                ( ( remark(Before, Tokens, Moves, Remark) ; once(unread(Before, Event, Events)), Remark = unread ),
                  words_text(Words, Text) ),
                Remarks, More),
        remarks(Events, [], More)
    ;   remarks(Events, [Event|Before], Remarks)
    ).

% What is not read on the way may be a plan or a dead end. After the last claim, it bears on that.
unread(Own, sentence(_, Tokens, Moves, Skipped), Later) :-
    (   \+ memberchk(claim(asserted, _, _, _, _), Later),
        ( closing(Own, Tokens, Skipped) ; \+ memberchk(answer(_), Later), last_word(Own, Tokens) )
    ;   \+ memberchk(claim(_, _, _, _, _), Own), \+ memberchk(general(_, _), Moves), ( seems_rule(Tokens) ; seems_news(Own, Tokens) )
    ;   member(general([First|_], Relation), Moves), nextto(Word, rel(Relation), Tokens), atom(Word),
        declared(side(Word, Parent)), \+ agrees(First, Parent)
    ;   memberchk(claim(asserted, _, flanked, _, _), Own), append(_, ['('|Rest], Tokens), once(append(Inside, [')'|_], Rest)),
        append(_, Part, Inside), bracketed_news(Part, _)
    ).

% Two relations and what they make, said of nobody.
seems_rule(Tokens) :-
    relations_are_nouns, \+ memberchk(name(_), Tokens), \+ memberchk(?, Tokens),
    findall(Token, ( member(Token, Tokens), ( Token = rel(_) ; Token = rels(_) ) ), [_, _, _|_]).

% It tells of relatives, and is no plan, heading or supposition.
seems_news(Own, Tokens) :-
    \+ memberchk(answer(_), Own), \+ memberchk(question(_), Own), last(Tokens, End), memberchk(End, ['.', !]),
    once(( append(_, Rest, Tokens), news(Rest, _) )),
    once(( member(Who, Tokens), ( Who = name(_) ; memberchk(Who, [they, them, their, two, both]) ; atom(Who), pronoun(Who, _, _) ) )),
    \+ ( append(_, Part, Tokens), ( planning(Part, _) ; cue(Kind, Part, _), memberchk(Kind, [supposes, assumes, quotes, hedges]) ) ).

news --> [Word], { atom(Word), ( telling_word(Word) ; atom_concat(Stem, s, Word), Stem \== other, modifier(Stem) ) }.      % twins
news --> [Word], { atom(Word), modifier(Word), Word \== other }, ( [','] | ['.'] | [than] | \+ [_] ).
news --> [Word], { memberchk(Word, [no, not, never, only]) }, ( [] | [_] | [_, _] ), ( [rel(_)] | [rels(_)] ).

bracketed_news --> news | ( genitive | [Word], { atom(Word), pronoun(Word, possessive, _) } ), noun(_).

sayings(planning, "we; i; let; need/needs to; to find/determine/identify/see; option; options; question; no information/mention/indication").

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
        \+ ( remark(Own, Tokens, [], if(_, [Name|_])), \+ atom_length(Name, 1), \+ memberchk(unless, Tokens) )
        ;   memberchk(claim(_, one_of(_), _, _, _), Own)
    ;   memberchk(claim(asserted, _, flanked, _, _), Own), append(_, ['('|Inside], Tokens), memberchk(rel(_), Inside)
    ;   memberchk(answer(word(Relation)), Own), \+ memberchk(claim(_, _, _, _, _), Own),        % Answer: uncle (by marriage)
        once(append(_, [rel(Relation)|Gloss], Tokens)), member(Token, Gloss), ( Token = rel(_) ; \+ idle(Token) )
    ;   \+ memberchk(claim(_, _, _, _, _), Own), member(Word, Tokens), atom(Word), telling_word(Word)
    ;   ( memberchk(claim(_, _, plain, _, _), Own), append(_, [;|Left], Skipped), \+ memberchk(;, Left) -> true ; Left = Skipped ),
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

remark(Own, Tokens, _, notation(Fact)) :-
    member(claim(_, Fact, _, Role, _), Own),
    (   Role == arrow -> true
    ;   append(_, [relation, '('|_], Tokens) -> true
    ;   once(append(_, ['(', name(_), ',', rel(_), ',', name(_)|_], Tokens))
    ),
    relations_are_nouns.
remark(Events, Tokens, _, besides(Fact)) :-
    ( memberchk(too, Tokens) -> true ; once(nextto(as, well, Tokens)) ),
    member(claim(asserted, Fact, _, _, _), Events).
remark(Events, _, _, if(Conditions, Formula)) :-
    memberchk(claim(supposed, _, _, explains, _), Events),
    findall(Condition, member(claim(supposed, Condition, _, explains, _), Events), Conditions),
    \+ memberchk(one_of(_), Conditions),
    member(claim(supposed, Formula, plain, Role, _), Events), Role \== explains.
remark(_, _, Moves, general(Path, Relation)) :-
    member(general(Path, Relation), Moves).
remark(Events, Tokens, _, via(Parent, Fact)) :-
    nextto(Word, rel(Relation), Tokens), atom(Word),
    declared(side(Word, Parent)),
    \+ memberchk(or, Tokens),
    (   Fact = [_, Relation, _], member(claim(asserted, Fact, _, _, _), Events)
    ;   memberchk(answer(_), Events), Fact = answer
    ).
