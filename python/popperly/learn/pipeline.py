"""From a task to a frozen table.

Evidence from any source enters as counted triples:

    evidence = Evidence("a name", [Seen(first, second, result, right, wrong), ...], "a summary")
    table = induce(Task.write(engine, folder, evidence), find_learner(), gold=False).table
"""

import time
from dataclasses import dataclass

from popperly.engine.services import Table
from popperly.errors import InputError
from popperly.learn.popper import Popper
from popperly.learn.task import Learner, Task

TIME_LIMIT = 300  # seconds


@dataclass(frozen=True)
class Induced:
    table: Table
    learner: str
    clauses: int
    seconds: float


def find_learner(choice: str | None = None) -> Learner:
    """`popper` or `embedded`. With no choice, Popper where it is installed."""
    if choice != "embedded" and (popper := Popper.find()):
        return popper
    if choice == "popper":
        raise InputError("Popper was not found: put popper-ilp on PATH, or its command in POPPER")
    from popperly.learn.embedded import Embedded

    return Embedded()


def induce(task: Task, learner: Learner, gold: bool, time_limit: float = TIME_LIMIT) -> Induced:
    """Learn a program, test it again, and with `gold` validate and complete its entries."""
    started = time.monotonic()
    program = learner.learn(task, time_limit)
    seconds = time.monotonic() - started
    task.require_solved(program, learner.name)
    table = task.engine.prolog.freeze_table(program, gold)
    return Induced(table, learner.name, len(program), seconds)
