% A user's program, written against release 0.1.0: every public predicate of the pack.
:- use_module(library(popperly)).
:- use_module(library(popperly/help)).

main :-
    forall(expected(Goal), ( call(Goal) -> true ; throw(failed(Goal)) )).

prints(Goal, Part) :-
    with_output_to(string(Text), Goal),
    sub_string(Text, _, _, _, Part).

slip([ step(1, stated, [bob, mother, ann]),
       step(2, stated, [bob, brother, cal]),
       step(3, from([1, 2]), [ann, uncle, cal]) ]).

expected(( slip(Steps), assert_trace(t, Steps, [query([ann, cal]), answer(uncle)]) )).
expected(( slip(Steps), assert_trace(story/method/0, Steps) )).
expected(assert_trace(u, [ step(1, stated, [ann, son, bob]),
                           step(2, stated, [bob, mother, eve]),
                           step(3, from([1, 2]), [ann, wife, eve]) ], [mode(paper)])).
expected(assert_trace(h, [step(1, stated, [ann, 'mother-in-law', eve])])).
expected(step(h, 1, stated, [ann, mother_in_law, eve])).
expected(setof(Id, trace_id(Id), [h, t, u, story/method/0])).
expected(step(t, 3, from([1, 2]), [ann, uncle, cal])).
expected(findall(Verdict, verdict(t, _, Verdict), [ok, ok, violation])).
expected(diagnosis(_/method/_, 3, missing_inv)).
expected(patch(t, 3, [ann, son, cal])).
expected(( reason(t, 3, Text), sub_atom(Text, _, _, _, son) )).
expected(\+ evidence(t, _, _)).
expected(setof(N, depends_on(t, 3, N), [1, 2])).
expected(answer(t, son)).
expected(findall(Relation, possible(t, Relation), [son])).
expected(( proof(t, Steps), last(Steps, step(_, from([_, _]), [ann, son, cal])) )).
expected(prints(traces, "missing_inv")).
expected(prints(show_trace(t), "patch: cal is ann's son")).
expected(prints(why(t), "cal is ann's son")).
expected(prints(why(t, [cal, ann]), "ann is cal's mother")).
expected(compose(father, sister, aunt)).
expected(prints(try_rule(son, mother, wife), "u, step 3: unverifiable -> ok")).
expected(prints(reset_rules, "u, step 3: ok -> unverifiable")).
expected(( try_rule(child, parent, spouse), verdict(u, 3, ok), reset_rules )).
expected(( try_rule(father, sister, []), \+ compose(father, sister, _), reset_rules )).
expected(( assertz(compose(son, mother, wife)), verdict(u, 3, ok) )).
expected(( retract(compose(son, mother, wife)), verdict(u, 3, unverifiable) )).
expected(prints(help, "assert_trace")).
expected(prints(help(patch), "patch(")).
expected(( use_rules(gold), use_rules('table.pl'), compose(father, sister, aunt) )).
expected(( retract_trace(_), \+ trace_id(_) )).
expected(( use_domain(rcc8), compose(ntpp, ntpp, ntpp) )).
expected(( use_domain(race), use_rules(learned), compose(level, ahead, ahead) )).
