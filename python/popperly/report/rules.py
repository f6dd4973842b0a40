"""Which rules a model applied, and how often it broke each."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from popperly.engine import Engine
from popperly.report.study import Case, Study
from popperly.steps import CheckedStep


class Rule(NamedTuple):
    first: str
    second: str
    results: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.first}, then {self.second}"


@dataclass
class Use:
    applied: int = 0
    claims: Counter[str] = field(default_factory=Counter)  # the wrong results, and how often


def rule_uses(study: Study) -> dict[Rule, Use]:
    uses: dict[Rule, Use] = {}
    for case in study.first_traces:
        for step, rule in applications(study.engine, case):
            use = uses.setdefault(rule, Use())
            use.applied += 1
            if step.error and step.fact:
                use.claims[step.fact.relation] += 1
    return uses


def applications(engine: Engine, case: Case) -> Iterator[tuple[CheckedStep, Rule]]:
    """The steps of a case's first trace that an entry of the rules covers."""
    steps = case.rounds[0] if case.rounds else ()
    if any(len(step.cites) == 2 for step in steps):
        lines = [step.written() for step in steps]
        for position, first, second, results in engine.prolog.applications(lines):
            yield steps[position], Rule(first, second, results)
