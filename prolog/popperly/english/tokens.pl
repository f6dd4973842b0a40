:- module(popperly_tokens,
          [ tokens/3,                   % +Cast, +Words, -Tokens
            placed_tokens/3,            % +Cast, +Words, -Placed
            written_between/3           % +From, +To, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(lexicon).
:- use_module(names).
:- autoload('theory/terms', [term_tokens/3]).
:- use_module(words).

/** <module> Words as the grammar sees them

A token is name(Person), rel(Relation), rels(Relation) for a plural, or else the
key of a word.

    "So [Ann] is Bob's Mother in law."
    so, name('Ann'), is, name('Bob'), '\'s', rel(mother_in_law), '.'
*/

%!  tokens(+Cast, +Words, -Tokens) is det.
tokens(Cast, Words, Tokens) :-
    (   token(Cast, Token, Words, Rest)
    ->  Tokens = [Token|More],
        tokens(Cast, Rest, More)
    ;   Tokens = []
    ).

%!  placed_tokens(+Cast, +Words, -Placed) is det.
%   Placed lists Token-Place, where a place is the words from there on. Cast may be a problem's own terms.
placed_tokens(Cast, Words, Placed) :-
    (   is_dict(Cast)
    ->  term_tokens(Cast, Words, Placed)
    ;   token(Cast, Token, Words, Rest)
    ->  Placed = [Token-Words|More],
        placed_tokens(Cast, Rest, More)
    ;   Placed = []
    ).

%!  written_between(+From, +To, -Text) is det.
%   Text is how the words from one place up to another were written.
written_between(From, To, Text) :-
    up_to(From, To, Part),
    words_text(Part, Text).

token(Cast, Token) --> { has_asker(Cast, Voice) }, asker(Voice, Token).
token(Cast, name(Person)) --> named(Cast, Person).
token(_, holiday) --> [First, w('\'s', _, _), Day], { Day = w(day, _, _), maplist(capitalised, [First, Day]) }.      % Mother's Day
token(_, Token) --> relation_token(Token).
token(_, '\'s') --> [w('\'', _, ' ')], \+ \+ ( [w(_, _, '')] ), \+ \+ relation_token(rel(_)), unquoted.     % James 'son
token(Cast, name(Person)) --> [w('[', _, _)], named(Cast, Person), key(']').
token(_, Key) --> [w(Key, _, _)].

unquoted(Words, Words) :- \+ memberchk(w('\'', _, _), Words).

% Whoever asks about their own family is `you`: "I" in the story, and "you" in the reply.
asker(Voice, name(you)), [w('\'s', '', '')] --> key(Key), { memberchk(Key-Voice, [my-_, your-reply]) }, !.
asker(story, Token) --> key(Key), { memberchk(Key-Token, [i-name(you), me-name(you), am-is, you-you]) }.

up_to(Words, End, Part) :-
    (   \+ same_term(Words, End),
        Words = [Word|Rest]
    ->  Part = [Word|More],
        up_to(Rest, End, More)
    ;   Part = []
    ).
