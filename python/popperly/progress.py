"""Tell the user what is going on, on standard error and above any progress bar."""

import re
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

LONG = 15  # seconds between two lines of progress
_REPEATS = 3  # of one complaint


def notice(text: str) -> None:
    from tqdm import tqdm

    text = re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)  # it may quote a file
    tqdm.write(f"{text}\n", file=sys.stderr, end="")  # one write, as threads share the stream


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
