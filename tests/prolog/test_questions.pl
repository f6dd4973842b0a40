:- use_module(library(plunit)).
:- use_module('../../prolog/popperly').

% Step 3 is wrong, no rule leads from Ann to Fay by way of Eve, and Gus stands apart.
family :-
    retract_trace(_),
    use_domain(kinship),
    use_rules(gold),
    assert_trace(t, [ step(1, stated, [bob, mother, ann]),
                      step(2, stated, [bob, brother, cal]),
                      step(3, from([1, 2]), [ann, uncle, cal]),
                      step(4, stated, [cal, wife, eve]),
                      step(5, stated, [eve, sister, fay]),
                      step(6, stated, [gus, son, hal]) ],
                 [query([ann, cal])]).

printed(Goal, Lines) :-
    with_output_to(string(Text), Goal),
    split_string(Text, "\n", " ", All),
    exclude(==(""), All, Lines).

why_not([ann, uncle, cal], "cal is ann's son.").
why_not([ann, son, gus], "no accepted premises link ann and gus.").
why_not([hal, father, gus], "gus is hal's parent, but gus's gender is not known.").
why_not([ann, daughter, fay], "eve is ann's daughter-in-law and fay is eve's sister, \c
                               but no rule composes daughter-in-law with sister.").

wrong(verdict(t, _, wrong), "not a verdict").
wrong(verdict(t, three, _), "number of a step").
wrong(verdict(nobody, _, _), "no trace nobody").
wrong(show_trace(nobody), "no trace nobody").
wrong(diagnosis(_, _, missing_inverse), "missing_inv,").
wrong(step(t, _, given, _), "not a source").
wrong(step(t, _, _, [a, b]), "not a fact").
wrong(patch(t, _, [_, sun, _]), "sun is not a relation").
wrong(depends_on(t, last, _), "number of a step").
wrong(reason(t, '3', _), "number of a step").
wrong(answer(t, sun), "sun is not a relation").
wrong(possible(t, "sun"), "not a relation").
wrong(holds(t, son(ann, cal)), "not a fact").
wrong(holds(t, ['Ann', _, _]), "'Ann' is not in the trace t, which names [ann,").
wrong(why(t, 9), "no step 9").
wrong(why(t, _), "no variable").
wrong(why(t, [_, son, cal]), "capital").
wrong(why(t, [ann, zed]), "zed is not in the trace").
wrong(what_if(t, [ann, _, cal]), "no variable").
wrong(inverse(sun, _), "sun is not a relation").
wrong(origin(son, _, _), "not a rule").
wrong(origin(_, learnt, _), "not an origin").
wrong(assert_trace(u, [step(1, stated, [_, son, b])]), "capital").
wrong(assert_trace(u, [], [querry([a, b])]), "not an option").
wrong(assert_trace(u, [], [query(a, b)]), "not an option").
wrong(assert_trace(u, [], [mode(papers)]), "not a mode").
wrong(assert_trace(u, [], [answer(sun)]), "sun is not a relation").

:- begin_tests(questions, [setup(family)]).

test(what_holds_comes_from_the_premises_and_not_from_a_faulty_step,
     set(R-B == [child-bob, son-cal, daughter_in_law-eve])) :-
    holds(t, [ann, R, B]).

test(a_gender_free_word_holds_and_a_guessed_gender_does_not) :-
    once(holds(t, [ann, child, cal])),
    once(holds(t, [ann, 'daughter-in-law', eve])),
    \+ holds(t, [ann, daughter, cal]),
    \+ holds(t, [hal, father, gus]).

test(whatever_holds_has_a_proof) :-
    forall(holds(t, Fact),
           ( printed(why(t, Fact), [First, _|_]), string_concat("It follows", _, First) )).

test(a_search_passes_over_traces_that_lack_someone, [cleanup(family), all(Id == [t])]) :-
    assert_trace(u, [step(1, stated, [a, son, b])]),
    holds(Id, [ann, son, cal]).

test(a_step_is_explained_after_those_that_it_rests_on) :-
    printed(why(t, 3), [One, Two, Three, Reason, Patch]),
    maplist(string_concat, ["1.", "2.", "x 3.", "missing_inv:", "patch:"], _,
            [One, Two, Three, Reason, Patch]).

test(why_not_names_the_obstacle, [forall(why_not(Fact, Obstacle))]) :-
    printed(why(t, Fact), [First|_]),
    string_concat("It does not follow", _, First),
    string_concat(_, Obstacle, First).

test(what_is_merely_possible_does_not_hold, [cleanup(family)]) :-
    use_domain(rcc8),
    assert_trace(r, [step(1, stated, [a, tpp, b]), step(2, stated, [b, tpp, c])]),
    \+ holds(r, [a, _, c]),
    printed(why(r, [a, tpp, c]), [Line]),
    once(sub_string(Line, _, _, _, "leave open")).

test(a_supposed_fact_replaces_a_premise_for_one_question) :-
    printed(what_if(t, [ann, father, bob]), Lines),
    memberchk("3. [from 1, 2] cal is ann's uncle.", Lines),
    last(Lines, "Answer: son (derived) -> uncle (derived)"),
    once(answer(t, son)).

test(what_holds_agrees_with_the_answer, [cleanup(family), forall(member(Mode, [paper, full]))]) :-
    use_rules(default),
    assert_trace(u, "1. [stated] Bob is Ann's son.\n2. [stated] Eve is Bob's wife.\n\c
                     3. [stated] Fay is Eve's son.", [query(['Ann', 'Fay']), mode(Mode)]),
    findall(Relation, answer(u, Relation), Answers),
    findall(Relation, holds(u, ['Ann', Relation, 'Fay']), Answers).

test(a_supposed_fact_about_others_is_added) :-
    printed(what_if(t, [fay, son, gus]), Lines),
    Lines == ["7. [stated] gus is fay's son.", "Answer: son (derived), as before"].

test(an_inverse_is_given_for_each_gender, all(Inverse == [parent, father, mother])) :-
    inverse(son, Inverse).

test(inverting_is_symmetric) :-
    forall(inverse(Relation, Inverse), inverse(Inverse, Relation)),
    setof(Relation, inverse(Relation, mother), [child, daughter, son]).

test(a_rule_has_its_origin, [cleanup(family)]) :-
    findall(Origin, origin(_, Origin, _), Origins),
    length(Origins, 64),
    sort(Origins, [gold]),
    use_rules(learned),
    once(origin(compose(son, son, grandson), learned, support(Right, _))),
    Right > 0,
    printed(try_rule(son, mother, wife), _),
    findall(Entry, origin(Entry, edited, _), [compose(son, mother, wife)]),
    use_rules(strict),
    once(origin(compose(son, son, _), strict, _)).

test(a_wrong_argument_is_an_error, [forall(wrong(Goal, Cause))]) :-
    catch(( Goal -> Message = true ; Message = false ), popperly(Message), true),
    assertion(sub_string(Message, _, _, _, Cause)).

:- end_tests(questions).
