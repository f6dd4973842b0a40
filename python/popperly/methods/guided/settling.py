"""Choose the likeliest facts that can all be true."""

from collections import defaultdict
from dataclasses import dataclass

from popperly.conflicts import Choice, cheapest
from popperly.methods.guided.case import Case
from popperly.methods.guided.evidence import Reading
from popperly.steps import Fact

_SCALE = 10  # clingo's costs are whole numbers
_MARGIN = 6.0  # nats by which a less likely world may win, if only it answers the question


@dataclass(frozen=True)
class World:
    facts: list[Fact]  # worded for the genders chosen
    taken: list[Fact | None]  # from each reading
    answers: int  # the relations that it leaves open for the query


def settle(case: Case, readings: list[Reading]) -> World:
    """A world that answers the question is preferred to a slightly likelier one."""
    items = [
        [*((cost, fact) for fact, cost in reading.costs.items()), (reading.silence, ())]
        for reading in readings
    ] + _genders(readings)
    choices = [
        [Choice(item, "", round(cost * _SCALE), claim) for cost, claim in options]
        for item, options in enumerate(items)
    ]
    chosen = [min(options, key=lambda choice: choice.cost) for options in choices]
    if case.parts.solver and choices:
        everything = [choice for options in choices for choice in options]
        (chosen,) = cheapest(case.engine, everything, ties=1) or [chosen]
    others = [
        [other.cost - mine.cost, mine.item, list(other.claim)]
        for mine in (chosen if case.parts.solver else ())
        for other in choices[mine.item]
        if other != mine
    ]
    claims = [list(choice.claim) for choice in chosen]
    claims, facts, answers = case.engine.call(
        "answering_world", claims, others, round(_MARGIN * _SCALE), list(case.query)
    )
    taken = [Fact(*claim) if claim else None for claim in claims[: len(readings)]]
    return World([Fact(*fact) for fact in facts], taken, answers)


def _genders(readings: list[Reading]) -> list[list[tuple[float, tuple[str, ...]]]]:
    """For each person, the gender with most support; or none, at the cost of its lead."""
    support: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for reading in readings:
        for (person, gender), amount in reading.genders.items():
            support[person][gender] += amount
    items: list[list[tuple[float, tuple[str, ...]]]] = []
    for person, votes in support.items():
        first, second, *_ = [*sorted(votes.values(), reverse=True), 0.0]
        items.append([(0.0, (person, max(votes, key=votes.__getitem__))), (first - second, ())])
    return items
