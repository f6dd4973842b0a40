:- use_module(library(plunit)).
:- use_module('../../prolog/popperly').
:- use_module('../../prolog/popperly/learn/extract').
:- use_module('../../prolog/popperly/learn/freeze').
:- use_module('../../prolog/popperly/learn/weigh').

:- begin_tests(extract).

triples(Fact1, Fact2, Cites, Claim, Triples) :-
    trace_triples([step(1, stated, Fact1), step(2, stated, Fact2), step(3, from(Cites), Claim)],
                  [], Triples).

test(a_premise_is_inverted_by_gender, Triples == [compose(son, son, grandson)]) :-
    trace_triples([ step(1, stated, [bob, mother, ann]),
                    step(2, stated, [cal, father, bob]),
                    step(3, from([2, 1]), [ann, grandson, cal]) ], [], Triples).

test(an_unknown_gender_stands_for_each,
     Triples == [compose(daughter, brother, son), compose(son, brother, son)]) :-
    triples([bob, mother, ann], [bob, brother, cal], [1, 2], [ann, son, cal], Triples).

test(a_false_step_is_extracted_as_claimed, Triples == [compose(father, sister, niece)]) :-
    triples([a, father, b], [b, sister, c], [1, 2], [a, niece, c], Triples).

test(only_two_linked_premises_give_a_triple,
     [forall(member(Cites-To, [[1]-c, [1, 7]-c, [1, 2, 2]-c, [1, 2]-d])), Triples == []]) :-
    triples([a, father, b], [b, sister, c], Cites, [a, aunt, To], Triples).

test(the_second_premise_gives_its_gender, all(Entry == [compose(wife, grandson, grandson)])) :-
    instance(compose(wife, grandson, grandchild), Entry).

:- end_tests(extract).

:- begin_tests(weigh).

standings(Level, Sightings, Standings) :-
    weigh(Level, 1, Sightings, Weighed),
    findall(Standing, member(weighed(_, _, Standing), Weighed), Standings).

test(a_right_trace_counts_twice_a_wrong_one,
     [forall(member(Wrong-Expected, [3-accepted, 4-outweighed])), Standings == [Expected]]) :-
    standings(ground, [compose(son, son, grandson)-support(2, Wrong)], Standings).

test(the_weightier_result_wins, Standings == [accepted, rivalled]) :-
    standings(ground, [ compose(son, son, grandson)-support(3, 0),
                        compose(son, son, son)-support(4, 5) ], Standings).

test(one_person_has_one_gender, Standings == [genders_clash, accepted]) :-
    standings(ground, [ compose(son, son, granddaughter)-support(9, 0),
                        compose(son, son, grandson)-support(1, 0) ], Standings).

test(a_lifted_rule_pools_its_genders, Standings == [[accepted, refuted], [accepted, accepted]]) :-
    Sightings = [ compose(daughter, son, grandson)-support(5, 0),
                  compose(son, son, grandson)-support(0, 1) ],
    findall(Each, ( member(Level, [ground, lifted]), standings(Level, Sightings, Each) ), Standings).

:- end_tests(weigh).

:- begin_tests(validate).

test(learned_entries_are_kept_contradicted_or_uncovered,
     Kept-Rejected-Added == [compose(a, a, a)]
                            -[compose(a, b, x)-[b, c], compose(b, b, b)-[]]
                            -[compose(a, b, b), compose(a, b, c)]) :-
    validate([compose(a, a, a), compose(a, b, x), compose(b, b, b)],
             [compose(a, a, a), compose(a, b, b), compose(a, b, c)], Kept, Rejected, Added).

:- end_tests(validate).
