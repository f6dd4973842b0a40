"""Run many stories' conversations against one model, keeping it as full as it can be."""

from collections.abc import Generator, Iterable, Iterator
from typing import TypeVar

from popperly.models.base import Model, Reply, Request

T = TypeVar("T")

Task = Generator[Request, Reply, T]
"""Yields each request, is sent its reply or thrown its error, and returns a result."""


def drive(tasks: Iterable[Task[T]], model: Model) -> Iterator[T]:
    """The tasks' results, in the order in which they finish."""
    waiting = enumerate(tasks)
    running: dict[int, Task[T]] = {}

    def advance(ticket: int, outcome: Reply | Exception | None) -> Iterator[T]:
        task = running[ticket]
        try:
            if isinstance(outcome, Exception):
                request = task.throw(outcome)
            else:
                request = next(task) if outcome is None else task.send(outcome)
        except StopIteration as finished:
            del running[ticket]
            yield finished.value
        else:
            model.submit(ticket, request)

    while True:
        while len(running) < model.capacity and (entry := next(waiting, None)):
            running[entry[0]] = entry[1]
            yield from advance(entry[0], None)
        if not running:
            return
        for ticket, outcome in model.collect():
            yield from advance(ticket, outcome)
