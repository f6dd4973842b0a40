"""Run many stories' conversations against one model, keeping it as full as it can be."""

from collections.abc import Awaitable, Callable, Generator, Iterable, Iterator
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


async def awaited(task: Task[T], answer: Callable[[Request], Awaitable[Reply]]) -> T:
    """One task's result. Its own work is done in a thread, and what `answer` raises ends it."""
    import asyncio

    def advance(reply: Reply | None) -> Request | tuple[T]:
        try:
            return next(task) if reply is None else task.send(reply)
        except StopIteration as finished:
            return (finished.value,)

    step = await asyncio.to_thread(advance, None)
    while isinstance(step, Request):
        step = await asyncio.to_thread(advance, await answer(step))
    return step[0]
