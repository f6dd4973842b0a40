"""Tell the user what is going on, on standard error and above any progress bar."""

import re
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

LONG = 15  # seconds between two lines of progress
_REPEATS = 3  # of one complaint
_counters: list[Callable[[int], None]] = []


def notice(text: str) -> None:
    from tqdm import tqdm

    text = re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)  # it may quote a file
    tqdm.write(f"{text}\n", file=sys.stderr, end="")  # one write, as threads share the stream


@contextmanager
def working(name: str, done: int, total: int) -> Iterator[Callable[[], object]]:
    """A bar of results. A batch ends all at once, so between them it counts the model's tokens."""
    from tqdm import tqdm

    pause = 0.1 if sys.stderr.isatty() else LONG  # a night's log stays readable
    shape = "{desc}: |{bar}| {n_fmt}/{total_fmt} results{postfix}, {elapsed}"
    tokens = 0

    def count(more: int) -> None:
        nonlocal tokens
        tokens += more
        bar.set_postfix_str(f"{tokens:,} tokens", refresh=False)
        bar.update(0)

    with tqdm(
        None, name, total, initial=done, mininterval=pause, miniters=0, bar_format=shape
    ) as bar:
        _counters.append(count)
        try:
            yield bar.update
        finally:
            _counters.remove(count)


def worked(tokens: int) -> None:
    """A model says that it has read or written this much more."""
    for count in _counters:
        count(tokens)


def counted(traces: Iterable[T]) -> Iterator[T]:
    """Show how many are done: as a bar in a terminal, and as a line now and then in a log."""
    if sys.stderr.isatty():
        from tqdm import tqdm

        yield from tqdm(traces, "checked", unit=" traces", delay=1, leave=False)
        return
    shown = time.monotonic()
    for done, trace in enumerate(traces, 1):
        yield trace
        if time.monotonic() - shown > LONG:
            notice(f"checked: {done:,} traces")
            shown = time.monotonic()


class Complaints:
    """A log in an unknown shape would otherwise get the same message for every line."""

    def __init__(self) -> None:
        self._times: Counter[str] = Counter()

    def add(self, place: str, error: str) -> None:
        self._times[error] += 1
        if self._times[error] <= _REPEATS:
            notice(f"popperly: {place}: {error}")

    def close(self) -> None:
        for error, times in self._times.items():
            if times > _REPEATS:
                notice(f"popperly: and {times - _REPEATS:,} more: {error}")
