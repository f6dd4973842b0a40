"""The paper's method and its two baselines."""

from popperly.methods.attempt import Attempt, Outcome
from popperly.models.scheduler import Task
from popperly.steps import Fault, Judged, Trace
from popperly.text.lines import step_line


def endogenous(attempt: Attempt) -> Task[Outcome]:
    """One chain of thought. Its verdicts are recorded, and change nothing."""
    trace = yield from attempt.write(attempt.prompts.reasoning(attempt.problem))
    answer = yield from attempt.final_answer(trace)
    return Outcome(answer, [attempt.verify(trace)[0]])


def exogenous(attempt: Attempt, order: str = "any") -> Task[Outcome]:
    """The model extracts facts, and the table composes them along a shortest path."""
    problem = attempt.problem
    facts = yield from attempt.write(attempt.prompts.extraction(problem))
    answer = attempt.engine.compose_path(facts, problem.story, problem.query, order)
    return Outcome(answer, [attempt.verify(facts)[0]])


def popperly(attempt: Attempt, tell_errors: bool = True) -> Task[Outcome]:
    """Verify, diagnose, patch and regenerate, until the trace is clean or the rounds run out.

    A round ends with a regeneration. A fault that nothing depends on is patched on the way.
    A model that gets no further than its last fault is stuck, which counts as the limit too.
    """
    prompts, problem = attempt.prompts, attempt.problem
    trace = yield from attempt.write(prompts.reasoning(problem))
    checked, fault = attempt.verify(trace)
    rounds = [checked]
    diagnosed: list[Judged] = []
    repaired_at = -1
    while fault and fault.position > repaired_at and len(rounds) <= attempt.settings.rounds:
        while fault and not fault.has_dependents:
            diagnosed.append(fault.judged)
            trace = attempt.read(patched_prefix(attempt, trace, fault) + suffix(trace, fault))
            checked, fault = attempt.verify(trace)
        if fault:
            diagnosed.append(fault.judged)
            repaired_at = fault.position
            note = prompts.diagnosis(diagnosed) if tell_errors else ""
            messages = prompts.reasoning(problem, note)
            trace = yield from attempt.write(messages, patched_prefix(attempt, trace, fault))
            checked, fault = attempt.verify(trace)
        rounds.append(checked)
    answer = yield from attempt.final_answer(trace)
    return Outcome(answer, rounds, hit_round_limit=fault is not None)


def patched_prefix(attempt: Attempt, trace: Trace, fault: Fault) -> str:
    """The trace up to its fault, which is patched, or dropped where it has no patch."""
    before = Trace(trace.steps[: fault.position]).text
    step, patch = fault.judged.step, fault.judged.patch
    if patch is None:
        return before
    return f"{before}{step_line(step.n, step.source, attempt.engine.vocabulary.sentence(patch))}\n"


def suffix(trace: Trace, fault: Fault) -> str:
    return Trace(trace.steps[fault.position + 1 :]).text
