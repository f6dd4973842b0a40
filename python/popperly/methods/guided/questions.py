"""Find where the facts conflict or break off, and ask about the passage there."""

from collections.abc import Iterator
from itertools import islice, pairwise, product

from popperly.methods.guided.case import Case
from popperly.methods.guided.evidence import Reading
from popperly.methods.guided.links import Links
from popperly.methods.guided.passages import Passage
from popperly.methods.guided.reading import ask_about
from popperly.methods.guided.settling import World
from popperly.models.scheduler import Task

Question = tuple[Passage, str, str]

_DOUBT = 0.3  # nats; a fact that cost more is worth a question when no answer follows


def follow_up(case: Case, readings: list[Reading], world: World) -> Task[list[Reading]]:
    """At most `--rounds` questions. A world that answers is asked only about its conflicts."""
    questions = list(_conflicts(readings, world))
    if not world.answers:
        questions = [*_gaps(case, world), *questions, *_doubts(readings)]
    once = {(passage, frozenset((a, b))): (passage, a, b) for passage, a, b in questions}
    answers = []
    for question in islice(once.values(), case.attempt.settings.rounds):
        answers.append((yield from ask_about(case, *question)))
    return [answer for answer in answers if answer]


def _conflicts(readings: list[Reading], world: World) -> Iterator[Question]:
    for reading, taken in zip(readings, world.taken, strict=True):
        if reading.passage and reading.best and taken != reading.best:
            yield reading.passage, reading.best.a, reading.best.b


def _doubts(readings: list[Reading]) -> Iterator[Question]:
    found = [(r.costs[r.best], r.passage, r.best) for r in readings if r.passage and r.best]
    for cost, passage, fact in sorted(found, reverse=True):
        if cost > _DOUBT:
            yield passage, fact.a, fact.b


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
