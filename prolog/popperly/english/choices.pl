:- module(popperly_choices,
          [ answer//2,                    % +Opening, -Answer
            answer_opener/1,            % +Token
            bare_answer//1,               % -Answer
            option//1,                    % -Choice
            choice//1                     % -Choice
          ]).
:- use_module(library(lists)).
:- use_module(clauses).
:- use_module(lexicon).
:- use_module(nouns).
:- use_module(sayings).
:- use_module(verbs).

/** <module> How an answer is given

An Answer is word(Relation), choice(NumberOrLetter), `claim` where it is the
claim that comes next, or `none` where nothing that can be read is given.
*/

term_expansion(sayings(Head, Text), Clauses) :-
    saying_clauses(Head, Text, Clauses).

%!  answer_opener(+Token) is semidet.
answer_opener(Token) :-
    opener([Token], []).

sayings(opener,
        "<answer>; answer; finalanswer; correct; right; best; closest; final; selected; the; i;
         relationship; relation; option; options; choice").

%!  answer(+Opening, -Answer)// is semidet.
%   Opening is `true` at the start of a sentence.
answer(_, Answer) --> ['<answer>'], !, ( given(Answer) -> [] ; { Answer = none } ).
answer(_, choice(Choice)) --> option(Choice), [is], ( [the] | [] ), ( [correct] | [right] ), !.
answer(Opening, Answer) -->
    announcement(Kind), !,
    (   given(Answer)
    ->  { Kind == answer -> true ; Answer \== claim }
    ;   { Opening-Kind == true-answer, Answer = none }
    ).

announcement(Kind) --> noun(Kind), ( qualifier | [] ), ( copula(sure), ( [:] | [] ) | sign ).
announcement(answer) --> picking.

noun(answer) --> [answer] | [finalanswer].
noun(Kind) --> [Adjective, Noun],
    { memberchk(Adjective, [correct, right, best, closest, final, selected]),
      memberchk(Noun-Kind, [answer-answer, option-answer, choice-answer, relationship-answer,
                            relation-answer])
    }.
noun(Kind) --> [the], noun(Kind).
noun(relation) --> [relationship] | [relation].

sayings(qualifier, "here; number; to the/this/your question; among/from the options").
sayings(picking, "i will/would? choose/select/pick; i will/would? go with").

sign --> [:] | [=] | [-].

given(claim) --> ( [that] | [] ), coming_claim.
given(word(Relation)) --> word(Relation), complete.
given(word(Relation)) --> choice(_), [')'], word(Relation), complete.
given(choice(Choice)) -->
    [the, Ordinal, option], { nth1(Choice, [first, second, third, fourth], Ordinal) }.
given(choice(Choice)) --> ( option(Choice) | choice(Choice), complete ).

coming_claim(Tokens, Tokens) :-
    claim([_|_], Tokens, _).

word(Relation) --> [rel(Relation)], \+ ( [or] | [/] ).
word(Relation) -->
    ( kin(kin(_, [Relation])) | ( [that, of] | [] ), determiner, role(Relation) ), { atom(Relation) }.

complete(Tokens, Tokens) :-
    \+ ( Tokens = [Next|_], memberchk(Next, [or, /, '\'s', of, ?, and, is, rel(_)]) ).

%!  bare_answer(-Answer)// is semidet.
%   All of a sentence that is only "Brother." or "B".
bare_answer(Answer) -->
    ( [name('A'), :] | [] ),
    ( [rel(Relation)], { Answer = word(Relation) }
    | ( [a] | [an] | [the] ), [rel(Relation)], { Answer = word(Relation) }
    | kin(kin([_], [Relation])), { atom(Relation), Answer = word(Relation) }
    | ( option(Choice) | choice(Choice) ), { Answer = choice(Choice) }
    | choice(_), ( [')'] | [:] | [-] | [] ), word(Relation), { Answer = word(Relation) }
    ),
    ( ['.'] | [!] | [')'] | [] ), \+ [_], !.

%!  option(-Choice)// is semidet.
option(Choice) --> ( [option] | [choice] | [options] ), ( [#] | [number] | [] ), choice(Choice), !.

%!  choice(-Choice)// is semidet.
%   A number, or a letter in lower case.
choice(Choice) --> [Token], { chosen(Token, Choice) }.

chosen(Number, Number) :- integer(Number), !.
chosen(name(Name), Letter) :- !, atom_length(Name, 1), downcase_atom(Name, Letter).
chosen(Letter, Letter) :- atom(Letter), sub_atom(abcdefgh, _, 1, _, Letter), !.
