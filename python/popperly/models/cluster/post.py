"""JSON messages between the processes, through the key-value store that torch brings."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from torch import distributed

from popperly.models.base import ModelUnavailable
from popperly.models.cluster.launch import Launch

POLL = 0.005  # seconds; a blocking read would be deaf to Ctrl-C


class Post:
    """One thread's connection."""

    def __init__(self, launch: Launch, hosts: bool = False) -> None:
        hosts = hosts and os.environ.get("TORCHELASTIC_USE_AGENT_STORE") != "True"
        start = os.environ.get("TORCHELASTIC_RESTART_COUNT", "0")
        with _connected():
            store = distributed.TCPStore(  # type: ignore[attr-defined]
                launch.host,
                launch.port,
                is_master=hosts,
                timeout=timedelta(minutes=10),
                wait_for_workers=False,
            )
        prefix = f"popperly/{start}"
        self._store: Any = distributed.PrefixStore(prefix, store)  # type: ignore[attr-defined]

    def send(self, box: str, message: dict[str, Any]) -> None:
        with _connected():
            self._store.queue_push(box, json.dumps(message))

    def receive(self, box: str) -> list[dict[str, Any]]:
        """The messages that are waiting, if any."""
        with _connected():
            count = self._store.queue_len(box)
            return [json.loads(self._store.queue_pop(box)) for _ in range(count)]

    def add(self, counter: str, amount: int) -> int:
        with _connected():
            return int(self._store.add(counter, amount))


@contextmanager
def _connected() -> Iterator[None]:
    try:
        yield
    except distributed.DistError as error:
        raise ModelUnavailable("lost the connection to the first process") from error
