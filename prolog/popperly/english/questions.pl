:- module(popperly_questions,
          [ asked/2,                    % +Tokens, -Query
            text_question/3,            % +Text, +Story, -Query
            prompted/4                  % +Prompt, -Story, -Query, -Options
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(asides).
:- use_module(choices).
:- use_module(clauses).
:- use_module(lexicon).
:- use_module(lines).
:- use_module(names).
:- use_module(phrases).
:- use_module(sentences).
:- use_module(text).
:- use_module(tokens).
:- use_module(words).

/** <module> Questions, and the prompts that put them
*/

%!  asked(+Tokens, -Query) is semidet.
%   Somewhere, the sentence asks "B is A's what?". Query is [A, B].
asked(Tokens, [A, B]) :-
    append(_, Rest, Tokens),
    question(A, B, Rest, After),
    After \= ['\'s'|_],
    !.

question(A, B) --> [how], be, person(B), related, person(A).
question(A, B) --> [how], person(B), be, related, person(A).
question(A, B) --> [how, does], person(B), [relate, to], person(A).
question(A, B) --> [how, are], person(B), [and], person(A), [related].
question(A, B) --> ( [who] | [what], ( [] | tie ) ), be, person(B), ( [to] | relative_to ), person(A).
question(A, B) --> [where], be, person(B), ( relative_to | [from] ), person(A).
question(A, B) --> person(B), genitive, tie, ( [to] | [with] | relative_to ), person(A).
question(A, B) --> tie, [of], person(B), ( [to] | [with] | relative_to ), person(A).
question(A, B) --> tie, [between], person(B), [and], person(A).
question(A, B) --> tie, [does], person(B), [have], ( [to] | [with] ), person(A).
question(A, B) --> person(B), be, person(A), genitive, ( [what] | [?] ).
question(A, B) --> person(B), be, [the, what, of], person(A).

related --> [related, to] | [connected, to] | ( [positioned] | [located] | [] ), relative_to.

relative_to --> [relative, to] | [in, relation, to] | [with, respect, to] | [compared, to].

tie -->
    ( [] | [family] | [exact] | [kinship] | [spatial] ), ( [relationship] | [relation] | [position] ).

%!  text_question(+Text, +Story, -Query) is semidet.
%   The last question of Text. Story, which may be '', helps to tell its names.
text_question(Text, Story, Query) :-
    use_lexicon,
    maplist(plain_text, [Text, Story], [Question, Told]),
    maplist(text_sentences, [Question, Told], [Sentences, Others]),
    append(Others, Sentences, All),
    cast([], All, [], Cast),
    reverse(Sentences, Backwards),
    member(Words, Backwards),
    spoken(Cast, Words, Tokens),
    asked(Tokens, Query),
    !.

spoken(Cast, Words, Tokens) :-
    placed_tokens(Cast, Words, Placed),
    tidied(Placed, Main, _),
    pairs_keys(Main, Tokens).

%!  prompted(+Prompt, -Story, -Query, -Options) is det.
%   Story is the sentences of Prompt that tell of two people, after any worked examples,
%   or ''. Query is its last question, or []. Options lists Choice-Answer, each a relation or a fact.
prompted(Prompt, Story, Query, Options) :-
    use_lexicon,
    plain_text(Prompt, Plain),
    text_lines(Plain, true, Lines),
    foldl(line_pieces, Lines, Pieces, []),
    pairs_values(Pieces, Sentences),
    cast([], Sentences, [], Cast),
    maplist(role(Cast), Pieces, Roles),
    (   append(Before, [asks(Query)|After], Roles), \+ memberchk(asks(_), After)
    ->  true
    ;   Before = Roles, After = Roles, Query = []
    ),
    findall(Choice-Answer, ( member(option(Choice, Answer, _), After), answers(Query, Answer) ),
            Options),
    (   Query == []
    ->  Told = Before
    ;   exclude(offered(Options), After, Later),
        (   \+ sub_atom(Prompt, _, _, _, '\f'),         % a conversation's turns add up
            after_examples(Before, Own),
            append(Own, Later, Told),
            tells_of(Told, Query)
        ->  true
        ;   append(Before, Later, Told)
        )
    ),
    convlist(told, Told, Texts),
    (   member(Text, Texts), text_words(Text, Words), relating(Words)
    ->  atomic_list_concat(Texts, ' ', Story)
    ;   Story = ''
    ).

% A worked example is an earlier question with its answer. That is announced, or else it is
% the next sentence to name both people.
after_examples(Roles, Own) :-
    append(_, [asks(Earlier)|Rest], Roles),
    \+ memberchk(asks(_), Rest),
    (   append(_, [answers|Own], Rest)
    ;   append(_, [Role|Own], Rest), tells_of([Role], Earlier)
    ),
    !.

tells_of(Roles, People) :-
    forall(member(Person, People),
           ( member(Role, Roles), told(Role, _), named_in(Role, Person) )).

named_in(option(_, _, Role), Person) :- named_in(Role, Person).
named_in(tells(_, Tokens), Person) :- memberchk(name(Person), Tokens).

% Options may stand on one line: "(A) aunt (B) niece".
line_pieces(_-Text) -->
    { text_words(Text, Words) },
    (   { append(Front, Back, Words), opens_options(Front, Back), phrase(listed(Pieces), Back) }
    ->  plain_pieces(Front), elements(Pieces)
    ;   { line_parts(Words, Number, _, Body) },
        (   { Number \== none, sentences(Body, [_]) }
        ->  [Number-Body]
        ;   plain_pieces(Body)
        )
    ).

opens_options(Front, Back) :-
    label(Choice, Back, _),
    (   Front == []
    ->  atom(Choice)
    ;   memberchk(Choice, [a, 1]), last(Front, w(Mark, _, _)), memberchk(Mark, [:, ?, -])
    ).

plain_pieces(Words) -->
    { sentences(Words, Sentences), findall(none-Sentence, member(Sentence, Sentences), Pieces) },
    elements(Pieces).

elements(List, Front, Back) :-
    append(List, Back, Front).

listed([Choice-Words|Pieces]) -->
    label(Choice), to_label(Words), ( listed(Pieces) -> [] ; { Pieces = [] } ).

to_label([Word|Words]) --> [Word], ( ( \+ [_] | \+ \+ label(_) ) -> { Words = [] } ; to_label(Words) ).

label(Choice) -->
    ( key('(') -> [] ; [] ), [w(Key, _, _)], ( key(')') | key('.') | key(:) ), \+ \+ [w(_, _, ' ')],
    { choice(Choice, [Key], []) }, !.

role(Cast, Label-Words, Role) :-
    spoken(Cast, Words, Tokens),
    (   asked(Tokens, Query)
    ->  Role = asks(Query)
    ;   announces(Tokens)
    ->  Role = answers
    ;   ( telling(Tokens) -> Told = tells(Words, Tokens) ; Told = other ),
        (   Label \== none, option_answer(Answer, Tokens, _)
        ->  Role = option(Label, Answer, Told)
        ;   Role = Told
        )
    ).

announces(Tokens) :-
    append(_, [Word|Rest], Tokens),
    memberchk(Word, [answer, '<answer>']),
    answer(false, Answer, [Word|Rest], _),
    Answer \== none,
    !.

option_answer([A, Relation, B]) -->
    claim([sure-tie([name(B)], kin([name(A)], [Relation]))]), { atom(Relation) }.
option_answer(Relation) --> article, relation(Relation), \+ [of], \+ genitive.

answers(Query, Answer) :-
    (   Answer = [A, _, B], Query \== [] -> permutation(Query, [A, B]) ; true ),
    !.

offered(Options, option(Choice, Answer, _)) :-
    memberchk(Choice-Answer, Options).

telling(Tokens) :-
    \+ memberchk(?, Tokens),
    \+ ( member(Word, [answer, '<answer>', example, format]), memberchk(Word, Tokens) ),
    once(( member(Token, Tokens), ( Token = name(_) ; atom(Token), pronoun(Token, _, _) ) )).

told(option(_, _, Role), Text) :-
    told(Role, Text).
told(tells(Words, _), Text) :-
    last(Words, w(End, _, _)), End \== (:),
    words_text(Words, Written),
    (   memberchk(End, ['.', !, '"']) -> Text = Written ; atom_concat(Written, '.', Text) ).

relating(Words) :-
    append(_, Rest, Words),
    ( relation_token(_, Rest, _) ; Rest = [w(Key, _, _)|_], telling_word(Key) ),
    !.
