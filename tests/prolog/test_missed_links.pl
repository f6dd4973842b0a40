:- use_module(library(plunit)).
:- use_module(library(solution_sequences)).
:- use_module('../../prolog/popperly/rules/domain').
:- use_module('../../prolog/popperly/verify/missed_links').

missed(Story, Passage-Pair) :-
    missed_link([['Ann', son, 'Bob'], ['Cal', wife, 'Joy'], ['Eve', son, 'Max']], ['Ann', 'Joy'], Story, Passage, Pair).

:- begin_tests(missed_links, [setup(load_domain(kinship))]).

test(a_sentence_that_names_both_sides, all(Found == ['Bob\'s pal is Cal.'-['Bob', 'Cal']])) :-
    missed('Ann met Bob. Bob\'s pal is Cal. Cal met Joy.', Found).

test(a_sentence_of_one_name_goes_with_the_one_before_and_comes_last, all(Pair == [['Ann', 'Eve'], ['Bob', 'Cal']])) :-
    missed('Bob is Ann\'s son. He has a brother, Cal. Ann met Eve.', _-Pair).

test(a_sentence_is_never_cut, all(Passage == ['Bob gave Cal Ann\'s bike.'])) :-
    distinct(Passage, missed('Bob gave Cal Ann\'s bike.', Passage-_)).

test(a_line_is_a_sentence, all(Passage == ['Cal is Bob\'s brother'])) :-
    missed('Bob is Ann\'s son\nCal is Bob\'s brother\nJoy is Cal\'s wife', Passage-_).

test(the_longest_name_is_meant, all(Passage == ['Mary is Ann\'s sister.'])) :-
    missed_link([['Mary Ann', mother, 'Ann']], ['Mary Ann', 'Mary'], 'Ann is Mary Ann\'s mother. Mary is Ann\'s sister.', Passage, _).

test(a_word_in_lower_case_is_no_name, fail) :-
    missed('Ann wept for joy.', _).

test(linked_people_need_none, fail) :-
    missed_link([[a, son, 'Bob'], [b, son, 'Bob']], [a, b], 'Bob met b and a.', _, _).

test(a_person_in_no_fact_is_sought_too, all(Pair == [['Ann', 'Mary Lou']])) :-
    missed_link([], ['Ann', 'Mary Lou'], 'Ann met Mary Lou.', _, Pair).

test(only_what_joins_is_a_link, Links == [[b, son, c]]) :-
    links([[b, father, a], [c, son, c], [b, son, c], [a, grandson, c]], [[a, son, b]], Links).

:- end_tests(missed_links).
