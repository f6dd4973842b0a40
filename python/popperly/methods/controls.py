"""Controls: each takes one ingredient away from a method of the paper, or matches its cost."""

from collections import Counter
from dataclasses import replace

from popperly.methods import paper
from popperly.methods.attempt import Attempt
from popperly.methods.loop import Policy
from popperly.methods.solution import Solution
from popperly.models.scheduler import Task

MAX_SAMPLES = 40


def patch_only(attempt: Attempt) -> Task[Solution]:
    """The paper's loop, with the model never told what was wrong."""
    return paper.popperly(attempt, warning="")


def steps_only(attempt: Attempt) -> Task[Solution]:
    """The paper's loop to the letter: a trace that lacks a fact or an inference stays so."""
    return paper.popperly(attempt, Policy())


def regenerate_only(attempt: Attempt) -> Task[Solution]:
    """The model is told which step was wrong and its error, and rewrites from that step on.

    The checker's reason is left out, because it would give the patch away.
    """
    return paper.popperly(attempt, Policy(patches=False, always_resumes=True), "flag")


def try_again(attempt: Attempt) -> Task[Solution]:
    """While the checker finds a fault, the model is shown its attempt and told only to try again.

    It has the loop's rounds, and stops at an attempt that it has made before.
    """
    texts = [(yield from attempt.reason())]
    rounds = [attempt.verify(texts[0])]
    while (
        any(s.error for s in rounds[-1])
        and len(set(texts)) == len(texts) <= attempt.settings.rounds
    ):
        note = attempt.prompts.filled("again", earlier=texts[-1].strip())
        texts.append((yield from attempt.write(attempt.prompts.reasoning(attempt.problem, note))))
        rounds.append(attempt.verify(texts[-1]))
    answer = yield from attempt.final_answer(texts[-1])
    faulty = any(step.error for step in rounds[-1])
    return Solution(answer, tuple(rounds), faulty, texts=attempt.as_written(texts))


def self_consistency(attempt: Attempt) -> Task[Solution]:
    """Vote among unchecked traces, drawn until they cost what `popperly` wrote for this story.

    The first is the trace that the other methods start from, and the earliest wins a tie.
    """
    rival = replace(attempt, replies=[])
    yield from paper.popperly(rival)
    budget = _written(rival)
    first = yield from paper.endogenous(attempt)
    samples = [{"trace": first.trace, "answer": first.answer}]
    while _written(attempt) < budget and len(samples) < MAX_SAMPLES:
        trace = yield from attempt.reason(draw=len(samples))
        samples.append({"trace": trace, "answer": (yield from attempt.final_answer(trace))})
    votes = Counter(sample["answer"] for sample in samples if sample["answer"])
    answer = votes.most_common(1)[0][0] if votes else None
    details = {"samples": samples, "token_budget": budget}
    return replace(first, answer=answer, details=details)


def exogenous_left_to_right(attempt: Attempt) -> Task[Solution]:
    """`exogenous`, composing strictly from the query's first person on."""
    return paper.exogenous(attempt, "left_to_right")


def _written(attempt: Attempt) -> int:
    return sum(reply.completion_tokens for reply in attempt.replies)
