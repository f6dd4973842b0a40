"""What `serve` asks of Prolog. A worker process runs each of these, and keeps its engine."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from popperly.data import posing
from popperly.data.logs.containers import Row
from popperly.data.records import Layout, Record, records_of
from popperly.engine import Engine
from popperly.methods.prompts import Prompts
from popperly.serve.patching import of_answer, patched_prefix
from popperly.steps import CheckedStep


@dataclass(frozen=True)
class Setup:
    domain: str | None = None
    rules: str | None = None
    prompts: Path | None = None
    paper: bool = False


class Patch(NamedTuple):
    kept: str  # of the reply, as it was
    steps: str
    faults: list[CheckedStep]  # all so far
    note: str  # that tells the model of them


class Judged(NamedTuple):
    verdicts: dict[str, Any] | None  # None where neither side speaks of a relation
    patch: Patch | None = None


@cache
def _opened(setup: Setup) -> tuple[Engine, Prompts]:
    engine = Engine(setup.domain, setup.rules or "default")
    return engine, Prompts(engine, setup.prompts)


def warm_up(setup: Setup) -> None:
    """Prolog loads and indexes much at its first use, which no request should wait for."""
    engine, prompts = _opened(setup)
    for example in prompts.examples[:1]:
        posing.checked(engine, posing.posed(engine, example), setup.paper)
        pose(setup, example.story or "")


def pose(setup: Setup, prompt: str) -> Record:
    return posing.posed(_opened(setup)[0], Record("", prompt=prompt))


def claims(setup: Setup, problem: Record) -> bool:
    trace = _opened(setup)[0].read(problem.text, problem.story, problem.query)
    return bool(trace.answer) or any(step.fact for step in trace.steps)


def judge(setup: Setup, problem: Record, earlier: list[CheckedStep] | None) -> Judged:
    """The verdicts on a reply. Given the faults of `earlier` rounds, also its patch."""
    engine, prompts = _opened(setup)
    result = posing.checked(engine, problem, setup.paper)
    if not problem.query and not result.understood:
        return Judged(None)
    if earlier is None or not result.violations:
        return Judged(result.to_json(why=False))
    repair = engine.prolog.repair(posing.subject(engine, problem, setup.paper), "dependents")
    repair = repair if repair.faults else of_answer(result.steps, engine.vocabulary.sentence)
    # Where no relation was asked for, the model may have been meant to invent.
    if not (problem.query or all(fault.patch for fault in repair.faults)):
        return Judged(result.to_json(why=False))
    faults = earlier + repair.faults
    patch = Patch(
        *patched_prefix(problem.text, result.steps, repair), faults, prompts.diagnosis(faults)
    )
    return Judged(result.to_json(why=False), patch)


def check(setup: Setup, row: Any, why: bool) -> list[dict[str, Any]]:
    """The lines that `check --json` prints for one line of a log."""
    engine = _opened(setup)[0]
    return [
        {"id": record.id} | posing.checked(engine, record, setup.paper, why).to_json(why)
        for record in records_of(Row(1, row, "1"), ("trace",), Layout())
    ]
