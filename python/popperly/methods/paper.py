"""The paper's method and its two baselines."""

from popperly.methods.attempt import Attempt
from popperly.methods.solution import Solution
from popperly.models.scheduler import Task
from popperly.steps import CheckedStep, first_fault


def endogenous(attempt: Attempt) -> Task[Solution]:
    """One chain of thought. Its verdicts are recorded, and change nothing."""
    trace = yield from attempt.write(attempt.prompts.reasoning(attempt.problem))
    answer = yield from attempt.final_answer(trace)
    return Solution(answer, (attempt.verify(trace),))


def exogenous(attempt: Attempt, order: str = "any") -> Task[Solution]:
    """The model extracts facts, and the table composes them along a shortest path."""
    engine, problem = attempt.engine, attempt.problem
    facts = yield from attempt.write(attempt.prompts.extraction(problem), quoting=True)
    answer = engine.prolog.compose_path(engine.subject(facts, problem.story, problem.query), order)
    return Solution(answer, (attempt.verify(facts),))


def popperly(attempt: Attempt, tell_errors: bool = True) -> Task[Solution]:
    """Verify, diagnose, patch and regenerate, until the trace is clean or the rounds run out.

    A round ends with a regeneration. A fault that nothing depends on is patched on the way.
    A model that gets no further than its last fault is stuck, which counts as the limit too.
    """
    prompts, problem = attempt.prompts, attempt.problem
    trace = yield from attempt.write(prompts.reasoning(problem))
    rounds = [attempt.verify(trace)]
    diagnosed: list[CheckedStep] = []
    repaired_at = -1
    while (fault := first_fault(rounds[-1])) is not None:
        if fault <= repaired_at or len(rounds) > attempt.settings.rounds:
            break
        repair = attempt.engine.repair(trace, problem.story, problem.query, True, "dependents")
        diagnosed += repair.faults
        trace = repair.trace
        if repair.resume_after is not None:
            repaired_at = repair.resume_after
            note = prompts.diagnosis(diagnosed) if tell_errors else ""
            trace = yield from attempt.write(prompts.reasoning(problem, note), trace.text)
        rounds.append(attempt.verify(trace))
    answer = yield from attempt.final_answer(trace)
    return Solution(answer, tuple(rounds), hit_round_limit=fault is not None)
