"""Find where the facts conflict or break off, and ask about the passage there."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise, product

from popperly.methods.guided.case import Case
from popperly.methods.guided.evidence import Reading
from popperly.methods.guided.links import Links
from popperly.methods.guided.passages import Passage
from popperly.methods.guided.reading import ask_about
from popperly.methods.guided.settling import World
from popperly.models.scheduler import Task

Question = tuple[Passage, str, str]

_GAP = 1.0  # added to the cost of a fact across a gap
_SECOND_OPINION = 1.5  # to overrule an answer about a fact that was read before


def follow_up(case: Case, readings: list[Reading], world: World) -> Task[list[Reading]]:
    """At most `--rounds` questions. A world that answers is asked only about its conflicts.

    Asked about two people, a small model relates them whether the passage does or not. So an
    answer across a gap is taken only if it completes a proof, and any other breaks ties.
    """
    gaps = [] if world.answers else list(_gaps(case, world))
    doubts = [] if world.answers else list(_doubts(readings))
    once: dict[tuple[Passage, frozenset[str]], Question] = {}
    for passage, a, b in [*gaps, *_conflicts(readings, world), *doubts]:
        once.setdefault((passage, frozenset((a, b))), (passage, a, b))
    answers = []
    for question in islice(once.values(), case.attempt.settings.rounds):
        if answer := (yield from ask_about(case, *question)):
            costs = {fact: cost + _GAP * (question in gaps) for fact, cost in answer.costs.items()}
            silence = 0.0 if question in gaps else _SECOND_OPINION
            answers.append(replace(answer, costs=costs, silence=silence))
    return answers


def _conflicts(readings: list[Reading], world: World) -> Iterator[Question]:
    for reading, taken in zip(readings, world.taken, strict=True):
        if reading.passage and reading.best and taken != reading.best:
            yield reading.passage, reading.best.a, reading.best.b


def _doubts(readings: list[Reading]) -> Iterator[Question]:
    for reading in sorted(readings, key=lambda each: -min(each.costs.values(), default=0.0)):
        if reading.doubtful and reading.passage and reading.best:
            yield reading.passage, reading.best.a, reading.best.b


def _gaps(case: Case, world: World) -> Iterator[Question]:
    """Two people who are mentioned close together, one on each side of the gap."""
    links = Links(world.facts)
    if links.join(*case.query):
        return
    windows = case.passages + [first.joined(second) for first, second in pairwise(case.passages)]
    across, outward = [], []
    for window in windows:
        for a, b in product(window.people, repeat=2):
            sides = [[links.join(end, name) for end in case.query] for name in (a, b)]
            if sides[0][0] and sides[1][1]:
                across.append((window, a, b))
            elif any(sides[0]) and not any(sides[1]) and window in case.passages:
                outward.append((window, a, b))
    inside = [question for question in across if question[0] in case.passages]
    yield from inside + outward or across
