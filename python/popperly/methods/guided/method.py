"""Read, settle, ask, prove."""

from dataclasses import replace

from popperly.methods.attempt import Attempt, Outcome, Round
from popperly.methods.guided import evidence, writing
from popperly.methods.guided.case import Case, Parts
from popperly.methods.guided.evidence import Reading
from popperly.methods.guided.links import by_detour
from popperly.methods.guided.questions import follow_up
from popperly.methods.guided.reading import read
from popperly.methods.guided.settling import settle
from popperly.models.scheduler import Task
from popperly.steps import Trace

MAX_OTHER_PASSAGES = 100  # off the shortest way between the two people
WHOLE = Parts()


def guided(attempt: Attempt, parts: Parts = WHOLE) -> Task[Outcome]:
    case = Case(attempt, parts)
    readings = yield from _scored(case)
    if readings is None:
        trace = yield from writing.stream(case)
        checked = case.check(trace)
        if checked.derived:
            return (yield from _concluded(case, trace))
        case.rounds.append(Round(trace, checked.steps))
        facts = [each.step.fact for each in checked.steps if each.cites is None]
        readings = _parsed(case) + [evidence.written(case, fact) for fact in facts if fact]
    world = settle(case, readings)
    if parts.questions and (answers := (yield from follow_up(case, readings, world))):
        world = settle(case, readings + answers)
    return (yield from _concluded(case, case.stated(world.facts)))


def _parsed(case: Case) -> list[Reading]:
    return evidence.parsed(case) if case.parts.grammar else []


def _scored(case: Case) -> Task[list[Reading] | None]:
    """The passages on the way between the two people, and the others unless those prove it."""
    readings = _parsed(case)
    on_the_way, others = by_detour(case.passages, case.query)
    for part in (on_the_way, others[:MAX_OTHER_PASSAGES]) if case.parts.model else ():
        if part and part is not on_the_way and _beyond_doubt(case, readings):
            break
        for passage in part:
            found = yield from read(case, passage)
            if found is None:
                return None
            readings += found
    return readings


def _beyond_doubt(case: Case, readings: list[Reading]) -> bool:
    """Whether one answer follows from readings that were sure, with none overruled."""
    if not any(reading.passage for reading in readings) or any(r.doubtful for r in readings):
        return False
    world = settle(case, readings)
    return world.answers == 1 and world.taken == [reading.best for reading in readings]


def _concluded(case: Case, trace: Trace) -> Task[Outcome]:
    """Append the proof. Where there is none, or several tie, the model has the last word."""
    attempt = case.attempt
    trace, checked = case.mended(replace(trace, answer=None))
    if not case.parts.any_order:
        story = case.story if case.parts.grammar else ""
        answer = case.engine.compose_path(trace, story, case.query, "left_to_right")
        return Outcome(answer, [Round(trace, checked.steps)], details={"derived": bool(answer)})
    if not checked.possible and case.parts.last_word:
        trace = yield from writing.infer(case, trace)
    tied = [w for w in checked.possible if case.check(replace(trace, answer=w)).answer == w]
    if len(tied) != 1 and case.parts.last_word:
        trace = replace(trace, answer=(yield from attempt.final_answer(trace, tuple(tied))))
        checked = case.check(trace, why=True)
    case.story = attempt.problem.story  # the reading is done, so brackets may now help the check
    trace, final = case.mended(case.proved(trace, checked.proof or []))
    if len(tied) == 1 and final.answer is None and case.parts.last_word:  # they undid the proof
        trace = replace(trace, answer=(yield from attempt.final_answer(trace)))
        final = case.check(trace, why=True)
    details = {"derived": final.derived, "possible": final.possible}
    return Outcome(final.answer, [*case.rounds, Round(trace, final.steps)], details=details)
