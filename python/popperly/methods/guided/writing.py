"""Have the model write steps, each verified as its line ends."""

from dataclasses import replace
from itertools import permutations

from popperly.methods.guided.case import Case
from popperly.models.base import Reply, Request
from popperly.models.scheduler import Task
from popperly.steps import Fact, Judged, Trace


def stream(case: Case) -> Task[Trace]:
    """For a model that gives no scores: free text, cancelled at a fault or once it proves enough.

    After a fault the model goes on from the patch, and is told what was wrong.
    """
    attempt = case.attempt
    trace = Trace(())
    faults: list[Judged] = []
    for _ in range(attempt.settings.rounds + 1):

        def enough(so_far: Reply, prefix: str = trace.text) -> bool:
            checked = case.check(attempt.continued(prefix, so_far))
            return checked.derived or bool(checked.violations)

        note = attempt.prompts.diagnosis(faults) if faults else ""
        messages = attempt.prompts.reasoning(attempt.problem, note)
        trace = yield from attempt.write(messages, trace.text, watch=enough)
        found = [fault for fault in case.check(trace).violations if fault not in faults]
        faults += found
        trace, checked = case.mended(trace)
        if checked.derived or not found:
            break
    return trace


def infer(case: Case, trace: Trace) -> Task[Trace]:
    """Where the rules give no answer, the model's own steps, from the first person on.

    The grammar is the list of all well-formed next lines: each cites two earlier steps that
    meet in one person, and relates their other two. Only where it forks is the model consulted.
    """
    attempt, vocabulary = case.attempt, case.engine.vocabulary
    messages = attempt.prompts.reasoning(attempt.problem)
    start, goal = case.query
    for person in case.engine.call(
        "way", [[*s.fact] for s in trace.steps if s.fact], [start, goal]
    ):
        n = 1 + max(step.n for step in trace.steps)
        ends = {step.n: {step.fact.a, step.fact.b} for step in trace.steps if step.fact}
        if {start, person} in ends.values():
            continue
        cites = [(i, j) for i, j in permutations(ends, 2) if ends[i] ^ ends[j] == {start, person}]
        steps = [
            case.step(n, cited, Fact(start, word, person))
            for cited in cites
            if start in ends[cited[0]]
            for word in vocabulary.labels
        ]
        lines = {step.text: step for step in steps}
        reply = yield from attempt.ask(Request(messages, trace.text, 64, tuple(lines)))
        if reply.text not in lines:
            break
        trace, _ = case.mended(replace(trace, steps=(*trace.steps, lines[reply.text])))
        if trace.steps[-1].n != n:
            break
    return trace
