"""`guided` in a graph domain, where two things may have many relations and none is chosen among."""

from dataclasses import replace

from popperly.methods.attempt import Attempt
from popperly.methods.solution import Solution
from popperly.models.scheduler import Task
from popperly.steps import CheckedStep, Round, Trace


def chained(attempt: Attempt) -> Task[Solution]:
    """The model's steps, held against the story and repaired. The story's own facts fill a gap."""
    engine, story, query = attempt.engine, attempt.problem.story, attempt.problem.query
    trace = Trace(())
    rounds: list[Round] = []
    faults: list[CheckedStep] = []
    for _ in range(attempt.settings.rounds + 1):
        note = attempt.prompts.diagnosis(faults) if faults else ""
        trace = yield from attempt.write(
            attempt.prompts.reasoning(attempt.problem, note), trace.text
        )
        repair = engine.repair(trace, story, query, until="dependents")
        new = [fault for fault in repair.faults if fault not in faults]
        faults += new
        rounds += repair.rounds[:1]
        trace = repair.trace
        if repair.resume_after is None or not new:
            break
    trace = engine.repair(trace, story, query).trace
    checked = engine.check(trace, story, query, why=True)
    if not checked.derived:
        told = [step._replace(source="stated") for step in attempt.read(story).steps if step.fact]
        if proof := engine.check(Trace(tuple(told)), story, query, why=True).proof:
            rounds.append(checked.steps)
            trace = Trace(tuple(step.written() for step in proof))
        else:
            trace = replace(trace, answer=(yield from attempt.final_answer(trace)))
        checked = engine.check(trace, story, query)
    details = {"derived": checked.derived, "possible": list(checked.possible)}
    return Solution(
        checked.answer, (*rounds, checked.steps), remark=checked.remark, details=details
    )
