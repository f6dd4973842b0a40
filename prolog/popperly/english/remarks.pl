:- module(popperly_remarks,
          [ remarks/3                   % +Lexicon, +Events, -Remarks
          ]).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../rules/domain').
:- use_module(leftovers).
:- use_module(lexicon).
:- use_module(words).

/** <module> What a reply says beside its steps

None of this is a step, so it is never accused. But a reply is not verified while it says
something false.

| remark                     | as in                                                |
|----------------------------|------------------------------------------------------|
| if(Conditions, Formula)    | If Sue is Tom's sister, she is Ann's aunt.           |
| general(Path, Relation)    | A father's sister is an aunt.                        |
| `unread`, stray(Who, Relation) | as in leftovers.pl                               |
| opens(Relation)            | **Aunt.**, as the first line                         |
| `unannounced`              | no answer, so that a step is taken for it            |
| besides(Fact)              | Sue is her cousin too.                               |
| notation(Fact)             | (Ann, aunt, Sue), which people write either way round |
| via(Relation, Fact)        | Sue is her paternal aunt; Fact may be `answer`       |
*/

%!  remarks(+Lexicon, +Events, -Remarks) is det.
%   Remarks lists remark(Remark, Sentence). Where Lexicon is a problem's own `terms`, or those of a table's `rows`, each is `unread`.
remarks(Lexicon, Events, Remarks) :-
    Lexicon \== domain, !,
    said_beside(Events, Lexicon, [], Others), interjected(Events, Others, Remarks).
remarks(domain, Events, Remarks) :-
    said_beside(Events, domain, [], Beside), interjected(Events, Beside, Others),
    (   Events = [row(_, Text, none, _, _), answer(bare(word(Relation)))|_]     % it opens with an answer
    ->  Remarks = [remark(opens(Relation), Text)|Others]
    ;   append(_, [answer(bare(named(Name))), sentence(Words, _, _, _)], Events),       % it closes with a stranger
        \+ ( member(claim(_, Fact, _, _, _), Events), sub_var(Name, Fact) )
    ->  words_text(Words, Text), Remarks = [remark(unread, Text)|Others]
    ;   Remarks = Others
    ).

interjected(Events, Others, Remarks) :-
    (   once(append(Front, [sentence(Words, _, _, _)|_], Events)), \+ ( member(answer(Answer), Front), Answer \= bare(named(_)) ), interjection(Words)
    ->  words_text(Words, Text), Remarks = [remark(unread, Text)|Others]
    ;   Remarks = Others
    ).

said_beside([], _, _, []).
said_beside([Event|Events], Lexicon, Before, Remarks) :-
    (   Event = sentence(Words, Tokens, Moves, _)
    ->  findall(remark(Remark, Text),
                ( ( Lexicon == domain, remark(Before, Tokens, Moves, Remark) ; left_over(Lexicon, Before, Event, Events, Remark) ),
                  words_text(Words, Text) ),
                Remarks, More),
        said_beside(Events, Lexicon, [], More)
    ;   said_beside(Events, Lexicon, [Event|Before], Remarks)
    ).

remark(Own, Tokens, _, notation(Fact)) :-
    member(claim(_, Fact, _, Role, _), Own),
    (   Role == arrow -> true
    ;   append(_, [relation, '('|_], Tokens) -> true
    ;   once(append(_, ['(', name(_), ',', rel(_), ',', name(_)|_], Tokens))
    ),
    relations_are_nouns.
remark(Events, Tokens, _, besides(Fact)) :-
    ( ( memberchk(too, Tokens) ; nextto(is, also, Tokens) ) -> true ; once(nextto(as, well, Tokens)) ),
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
