"""Read, settle, prove."""

from dataclasses import replace

from popperly.engine.services import Belief
from popperly.methods.attempt import Attempt
from popperly.methods.guided import writing
from popperly.methods.guided.chaining import chained
from popperly.methods.guided.inquiry import Inquiry, Parts
from popperly.methods.guided.reading import read
from popperly.methods.solution import Solution
from popperly.models.scheduler import Task
from popperly.steps import Trace

MOST_IN_VAIN = 3  # passages in which the model finds nothing
WHOLE = Parts()


def guided(attempt: Attempt, parts: Parts = WHOLE) -> Task[Solution]:
    if attempt.engine.vocabulary.graph:
        return (yield from chained(attempt))
    inquiry = Inquiry(attempt, parts)
    beliefs = (yield from _scored(inquiry)) if parts.model else inquiry.told
    if beliefs is None:
        inquiry.streamed = True
        trace = yield from writing.stream(inquiry)
        checked = inquiry.check(trace)
        if checked.derived:
            return (yield from _concluded(inquiry, trace))
        inquiry.rounds.append(checked.steps)
        facts = [step.fact for step in checked.steps if step.kind == "stated" and step.fact]
        beliefs = inquiry.told + list(map(inquiry.engine.prolog.written_belief, facts))
    return (yield from _concluded(inquiry, inquiry.stated(inquiry.settle(beliefs).facts)))


def _scored(inquiry: Inquiry) -> Task[list[Belief] | None]:
    """What the grammar read, and the model at the gaps that it left. None if it gives no scores.

    Where that gives no answer, the model also reads what the grammar was not sure of.
    """
    prolog, unread = inquiry.engine.prolog, list(inquiry.passages)
    found: list[Belief] = []
    in_vain = 0
    for trust in ("loose", "plain"):
        known = prolog.trusted(inquiry.told + found, trust)
        while in_vain < MOST_IN_VAIN and (
            gap := prolog.next_passage([(p.people, p.cost) for p in unread], known, inquiry.query)
        ):
            position, people = gap
            beliefs = yield from read(inquiry, unread.pop(position), people, known)
            if beliefs is None:
                return None
            facts = [belief.best for belief in beliefs if belief.best]
            found, known, in_vain = found + beliefs, known + facts, in_vain + (not facts)
        if inquiry.settle(inquiry.told + found).answers:
            break
    return inquiry.told + found


def _concluded(inquiry: Inquiry, trace: Trace) -> Task[Solution]:
    """Append the proof. Where there is none, the model has the last word."""
    trace = inquiry.mended(replace(trace, answer=None))
    checked = inquiry.check(trace, why=True)
    if not inquiry.parts.any_order:
        subject = inquiry.engine.subject(trace, inquiry.evidence, inquiry.query)
        answer = inquiry.engine.prolog.compose_path(subject, "left_to_right")
        return Solution(answer, (checked.steps,), details={"derived": bool(answer)})
    proof = [step.written() for step in checked.proof]
    trace = replace(trace, steps=inquiry.engine.prolog.with_proof(trace.steps, proof))
    wordless = checked.possible and not checked.answer  # no label of the model's could be right
    if wordless or not inquiry.parts.last_word:
        answer = checked.answer
    elif checked.answer:
        answer = yield from writing.worded(inquiry, checked.answer)
    else:
        trace = yield from writing.infer(inquiry, trace)
        answer = yield from writing.last_word(inquiry, trace)
    final = inquiry.check(inquiry.mended(replace(trace, answer=answer)))
    details = {"derived": final.derived, "possible": list(final.possible)}
    return Solution(
        final.answer, (*inquiry.rounds, final.steps), remark=final.remark, details=details
    )
