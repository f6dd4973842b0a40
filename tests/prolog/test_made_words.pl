:- use_module(library(plunit)).
:- use_module('../../prolog/popperly').
:- use_module('../../prolog/popperly/english/lexicon').
:- use_module('../../prolog/popperly/english/words').
:- use_module('../../prolog/popperly/rules/domain').

token_of(Text, Token, Rest) :-
    use_lexicon,
    text_words(Text, Words),
    relation_token(Token, Words, After),
    words_text(After, Rest).

written('great-great-great-grandmother', rel(great_great_great_grandmother)).
written('Great great-great grandma', rel(great_great_great_grandmother)).
written('3rd great-grandmother', rel(great_great_great_grandmother)).
written('3x great-grandsons', rels(great_great_great_grandson)).
written('great-great-grandson', rel(great_great_grandson)).
written('great-granduncle', rel(great_great_uncle)).
written('great-grand-niece', rel(great_great_niece)).
written('second cousins', rels(second_cousin)).
written('2nd cousin', rel(second_cousin)).
written('first cousin', rel(cousin)).
written('cousin once removed', rel(first_cousin_once_removed)).
written('first cousin, twice removed', rel(first_cousin_twice_removed)).
written('third-cousin-three-times-removed', rel(third_cousin_three_times_removed)).
written('31st cousin', rel('31st_cousin')).
written('stepgrandma', rel(step_grandmother)).
written('half uncle', rel(half_uncle)).
written('aunt-in-law', rel(aunt_in_law)).
written('great-uncle in law', rel(great_uncle_in_law)).

:- begin_tests(made_words).

test(read, [forall(written(Text, Expected)), Token-Rest == Expected-'']) :-
    token_of(Text, Token, Rest).

test(no_more_words_than_belong_to_it, Token-Rest == rel(second_cousin)-'in Rome') :-
    token_of('second cousin in Rome', Token, Rest).

test(no_series_makes_it, [forall(member(Text, ['second uncle', 'great cousin', 'step 2'])), fail]) :-
    token_of(Text, _, _).

test(gender_and_inverse, Inverse == great_great_great_nephew) :-
    inverted(great_great_great_aunt, male, Inverse).

test(spelled_with_hyphens, Word == second_cousin_once_removed) :-
    relation_named('second-cousin-once-removed', Word).

:- end_tests(made_words).
