"""Read, settle, ask, prove."""

from dataclasses import replace

from popperly.methods.attempt import Attempt
from popperly.methods.guided import writing
from popperly.methods.guided.inquiry import Finding, Inquiry, Parts
from popperly.methods.guided.questions import follow_up
from popperly.methods.guided.reading import read
from popperly.methods.solution import Solution
from popperly.models.scheduler import Task
from popperly.steps import Trace

MAX_OTHER_PASSAGES = 100  # off the shortest way between the two people
WHOLE = Parts()


def guided(attempt: Attempt, parts: Parts = WHOLE) -> Task[Solution]:
    inquiry = Inquiry(attempt, parts)
    findings = yield from _scored(inquiry)
    if findings is None:
        trace = yield from writing.stream(inquiry)
        checked = inquiry.check(trace)
        if checked.derived:
            return (yield from _concluded(inquiry, trace))
        inquiry.rounds.append(checked.steps)
        facts = [step.fact for step in checked.steps if step.kind == "stated"]
        findings = inquiry.parsed() + [inquiry.written(fact) for fact in facts if fact]
    world = inquiry.settle(findings)
    if parts.questions and (answers := (yield from follow_up(inquiry, findings, world))):
        world = inquiry.settle(findings + answers)
    return (yield from _concluded(inquiry, inquiry.stated(world.facts)))


def _scored(inquiry: Inquiry) -> Task[list[Finding] | None]:
    """The passages on the way between the two people, and the others unless those prove it."""
    findings = inquiry.parsed()
    passages = list(dict.fromkeys(inquiry.passages))
    order = inquiry.engine.prolog.by_detour([each.people for each in passages], inquiry.query)
    on_the_way, others = ([passages[at] for at in part] for part in order)
    for part in (on_the_way, others[:MAX_OTHER_PASSAGES]) if inquiry.parts.model else ():
        if part and part is not on_the_way and _beyond_doubt(inquiry, findings):
            break
        for passage in part:
            found = yield from read(inquiry, passage)
            if found is None:
                return None
            findings += found
    return findings


def _beyond_doubt(inquiry: Inquiry, findings: list[Finding]) -> bool:
    """Whether one answer follows from findings that were sure, with none overruled."""
    if not any(reading.passage for reading in findings) or any(r.doubtful for r in findings):
        return False
    world = inquiry.settle(findings)
    return world.answers == 1 and world.taken == [reading.belief.best for reading in findings]


def _concluded(inquiry: Inquiry, trace: Trace) -> Task[Solution]:
    """Append the proof. Where there is none, or several tie, the model has the last word."""
    attempt = inquiry.attempt
    trace = inquiry.mended(replace(trace, answer=None))
    checked = inquiry.check(trace, why=True)
    if not inquiry.parts.any_order:
        subject = inquiry.engine.subject(trace, inquiry.evidence, inquiry.query)
        answer = inquiry.engine.prolog.compose_path(subject, "left_to_right")
        return Solution(answer, (checked.steps,), details={"derived": bool(answer)})
    if not checked.possible and inquiry.parts.last_word:
        trace = yield from writing.infer(inquiry, trace)
    tied = [w for w in checked.possible if inquiry.check(replace(trace, answer=w)).answer == w]
    if len(tied) != 1 and inquiry.parts.last_word:
        trace = replace(trace, answer=(yield from attempt.final_answer(trace, tuple(tied))))
        checked = inquiry.check(trace, why=True)
    inquiry.story = attempt.problem.story  # the reading is done, so brackets may now help the check
    whole = inquiry.engine.prolog.with_proof(
        trace.steps, [step.written() for step in checked.proof]
    )
    final = inquiry.check(trace := inquiry.mended(replace(trace, steps=whole)))
    if len(tied) == 1 and final.answer is None and inquiry.parts.last_word:  # they undid the proof
        trace = replace(trace, answer=(yield from attempt.final_answer(trace)))
        final = inquiry.check(trace)
    details = {"derived": final.derived, "possible": list(final.possible)}
    return Solution(
        final.answer, (*inquiry.rounds, final.steps), remark=final.remark, details=details
    )
