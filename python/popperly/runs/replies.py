"""Keep every reply, and ask the model only for those that are not kept."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from popperly.models import coding
from popperly.models.base import Finished, Model, Reply, Request, RequestFailed, close
from popperly.runs.journal import Journal

_NOT_KEPT = (
    "the run holds no reply to this request: other settings, or a method that has changed since, "
    "ask the model for something else. The run's own results still open"
)


def is_void(entry: dict[str, Any]) -> bool:
    """A hosted model gives this, with no call, where it is asked for scores."""
    return not entry["text"] and entry.keys() <= {"key", "text", "reused"}


class ReplyStore:
    """Replies by their requests' keys. One that is found in `others` is copied here."""

    def __init__(self, path: Path, others: Iterable["ReplyStore"] = ()) -> None:
        self.journal = Journal(path, ("key", "text"))
        self._entries = {entry["key"]: entry for entry in self.journal}
        self._others = {key: e for other in others for key, e in other._entries.items()}

    def get(self, key: str) -> Reply | None:
        if key not in self._entries and key in self._others:
            self._keep([self._others[key] | {"reused": True}])
        return coding.reply_from(self._entries[key]) if key in self._entries else None

    def add(self, replies: dict[str, Reply]) -> None:
        self._keep([{"key": key} | coding.to_json(reply) for key, reply in replies.items()])

    def spent(self) -> dict[str, int]:
        """What the model was really asked for, each reply once."""
        paid = [e for e in self._entries.values() if not e.get("reused") and not is_void(e)]
        kinds = ("prompt", "cached", "completion")
        tokens = {kind: sum(entry.get(f"{kind}_tokens", 0) for entry in paid) for kind in kinds}
        return {"replies": len(paid)} | tokens

    def _keep(self, entries: list[dict[str, Any]]) -> None:
        self.journal.add(entries)
        self._entries |= {entry["key"]: entry for entry in entries}


class Recorded:
    """A Model that opens the real one at the first request that the store cannot answer.

    With no way to `open` one, such a request fails.
    """

    def __init__(self, name: str, store: ReplyStore, open: Callable[[], Model] | None) -> None:
        self.name = name
        self.revision: str | None = None
        self.capacity = 1
        self._store, self._open = store, open
        self._model: Model | None = None
        self._ready: Finished = []
        self._key_of: dict[int, str] = {}
        self._askers: dict[str, list[int]] = {}  # stories may make the same request at once
        self._failed: dict[str, Exception] = {}  # not tried again for each method

    def submit(self, ticket: int, request: Request) -> None:
        key = coding.request_key(request)
        if known := self._store.get(key) or self._failed.get(key):
            self._ready.append((ticket, known))
        elif key in self._askers:
            self._askers[key].append(ticket)
        elif self._open is None:
            self._ready.append((ticket, RequestFailed(_NOT_KEPT)))
        else:
            self._model = self._model or self._open()
            self._key_of[ticket], self._askers[key] = key, [ticket]
            self._model.submit(ticket, request)
            self.capacity = self._model.capacity

    def collect(self) -> Finished:
        if not self._ready and self._model:
            self._receive(self._model.collect())
            self.revision, self.capacity = self._model.revision, self._model.capacity
        ready, self._ready = self._ready, []
        return ready

    def close(self) -> Finished:
        if model := self._model:
            self._model = None
            self._receive(close(model))
        return []

    def _receive(self, finished: Finished) -> None:
        outcomes = {self._key_of.pop(ticket): outcome for ticket, outcome in finished}
        self._store.add({key: each for key, each in outcomes.items() if isinstance(each, Reply)})
        for key, outcome in outcomes.items():
            if isinstance(outcome, Exception):
                self._failed[key] = outcome
            self._ready += [(ticket, outcome) for ticket in self._askers.pop(key)]
