"""Work through a stream on several processes, in its order and in bounded memory."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any, TypeVar

from popperly.errors import InputError

T = TypeVar("T")
R = TypeVar("R")

_BATCH = 64  # items that cross to a process together
_AHEAD = 3  # batches under way for each process

_work: Callable[[Any], Any]  # in a worker


def in_order(work: Callable[[T], R], items: Iterable[T], jobs: int) -> Generator[R, None, None]:
    """As `map`, also where `items` raises. Each process keeps one copy of `work` for good."""
    context = multiprocessing.get_context("spawn")  # Prolog does not survive a fork
    pool = ProcessPoolExecutor(jobs, context, _start, (work,))
    under_way: deque[Future[list[R]]] = deque()
    unreadable: list[Exception] = []
    try:
        for batch in _batches(items, unreadable):
            under_way.append(pool.submit(_do, batch))
            if len(under_way) >= _AHEAD * jobs:
                yield from under_way.popleft().result()
        while under_way:
            yield from under_way.popleft().result()
    except BrokenProcessPool:
        raise InputError("a worker process ended; if memory ran out, use fewer --jobs") from None
    except BaseException:  # on Ctrl-C, no batch is waited for
        for worker in pool._processes.values():
            worker.kill()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
    if unreadable:
        raise unreadable[0]


def _batches(items: Iterable[T], errors: list[Exception]) -> Iterator[list[T]]:
    batch: list[T] = []
    try:
        for item in items:
            batch.append(item)
            if len(batch) == _BATCH:
                yield batch
                batch = []
    except (InputError, OSError) as error:
        errors.append(error)
    if batch:
        yield batch


def _start(work: Callable[[Any], Any]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(batch: list[Any]) -> list[Any]:
    return list(map(_work, batch))
