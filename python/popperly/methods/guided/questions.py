"""Find where the facts conflict or break off, and ask about the passage there."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise, product

from popperly.engine.services import World
from popperly.methods.guided.inquiry import Finding, Inquiry
from popperly.methods.guided.passages import Passage
from popperly.methods.guided.reading import ask_about, linked
from popperly.models.scheduler import Task

Question = tuple[Passage, str, str]

_GAP = 1.0  # added to the cost of a fact across a gap
_SECOND_OPINION = 1.5  # to overrule an answer about a fact that was read before


def follow_up(inquiry: Inquiry, findings: list[Finding], world: World) -> Task[list[Finding]]:
    """At most `--rounds` questions. A world that answers is asked only about its conflicts.

    Asked about two people, a small model relates them whether the passage does or not. So an
    answer across a gap is taken only if it completes a proof, and any other breaks ties.
    """
    gaps = [] if world.answers else list(_gaps(inquiry, world))
    doubts = [] if world.answers else list(_doubts(findings))
    once: dict[tuple[Passage, frozenset[str]], Question] = {}
    for passage, a, b in [*gaps, *_conflicts(findings, world), *doubts]:
        once.setdefault((passage, frozenset((a, b))), (passage, a, b))
    answers = []
    for question in islice(once.values(), inquiry.attempt.settings.rounds):
        if answer := (yield from ask_about(inquiry, *question)):
            costs = tuple((f, cost + _GAP * (question in gaps)) for f, cost in answer.belief.costs)
            silence = 0.0 if question in gaps else _SECOND_OPINION
            answers.append(Finding(replace(answer.belief, costs=costs, silence=silence)))
    return answers


def _conflicts(findings: list[Finding], world: World) -> Iterator[Question]:
    for (belief, passage), taken in zip(findings, world.taken, strict=True):
        if passage and belief.best and taken != belief.best:
            yield passage, belief.best.a, belief.best.b


def _doubts(findings: list[Finding]) -> Iterator[Question]:
    doubtful = (reading for reading in findings if reading.doubtful)
    for belief, passage in sorted(doubtful, key=lambda each: -each.belief.costs[0][1]):
        if passage and belief.best:
            yield passage, belief.best.a, belief.best.b


def _gaps(inquiry: Inquiry, world: World) -> Iterator[Question]:
    """Two people who are mentioned close together, one on each side of the gap."""
    joined = linked(inquiry, world.facts)
    if joined(*inquiry.query):
        return
    windows = inquiry.passages + [
        first.joined(second) for first, second in pairwise(inquiry.passages)
    ]
    across, outward = [], []
    for window in windows:
        for a, b in product(window.people, repeat=2):
            sides = [[joined(end, name) for end in inquiry.query] for name in (a, b)]
            if sides[0][0] and sides[1][1]:
                across.append((window, a, b))
            elif any(sides[0]) and not any(sides[1]) and window in inquiry.passages:
                outward.append((window, a, b))
    inside = [question for question in across if question[0] in inquiry.passages]
    yield from inside + outward or across
