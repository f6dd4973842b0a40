"""Watch a streamed reply line by line, and cancel it.

A watcher asks Prolog, so it runs in the thread that collects replies. The thread that reads the
stream waits for its word, which makes the cut fall after the same line every time.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from queue import SimpleQueue

from popperly.models.base import Reply

Watch = Callable[[Reply], bool]


@dataclass
class Glance:
    """A reply so far, on its way to its watcher."""

    watch: Watch
    reply: Reply
    verdict: SimpleQueue[bool] = field(default_factory=SimpleQueue)

    def take(self) -> None:
        enough = True
        try:
            enough = self.watch(self.reply)
        finally:
            self.verdict.put(enough)


class Lines:
    """The text of a stream, shown to `watch` as each line ends."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._parts: list[str] = []

    @property
    def text(self) -> str:
        return "".join(self._parts)

    def cancelled_by(self, more: str) -> bool:
        for part in more.splitlines(keepends=True):
            self._parts.append(part)
            if part.endswith("\n") and self._watch(Reply(self.text)):
                return True
        return False
