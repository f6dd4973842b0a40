"""What every process does: load the model that it is told to, and answer requests."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from popperly.errors import InputError
from popperly.models import coding
from popperly.models.base import Finished, Model, ModelUnavailable, Reply
from popperly.models.cluster.launch import Launch
from popperly.models.cluster.post import POLL, Post

PULSE = 2  # seconds between signs of life
_FAREWELL = 60  # seconds that the first process waits for the others to leave


@contextmanager
def beside(launch: Launch) -> Iterator[None]:
    """In the first process: serve in a thread, and afterwards dismiss all the workers."""
    post = Post(launch, hosts=True)
    thread = threading.Thread(target=serve, args=(launch,), daemon=True)
    thread.start()
    try:
        yield
    finally:
        for rank in range(launch.size):
            post.send(f"to/{rank}", {"quit": True})
        thread.join(_FAREWELL)
    deadline = time.monotonic() + _FAREWELL
    while post.add("left", 0) < launch.size and time.monotonic() < deadline:
        time.sleep(10 * POLL)


def serve(launch: Launch) -> None:
    post, leaving = Post(launch), threading.Event()
    pulse = threading.Thread(target=_pulse, args=(launch, leaving), daemon=True)
    pulse.start()
    try:
        _Worker(post, launch.rank).run()
    finally:
        leaving.set()
        pulse.join()
    with suppress(ModelUnavailable):  # the first process may be gone by now
        post.add("left", 1)


def _pulse(launch: Launch, leaving: threading.Event) -> None:
    with suppress(ModelUnavailable):
        post = Post(launch)
        while not leaving.wait(PULSE):
            post.add(f"pulse/{launch.rank}", 1)


class _Worker:
    def __init__(self, post: Post, rank: int) -> None:
        self._post, self._rank = post, rank
        self._model: Model | None = None
        self._box = ""  # where the answers of the present model go
        self._open = 0

    def run(self) -> None:
        while True:
            messages = self._post.receive(f"to/{self._rank}")
            if any("quit" in message for message in messages):
                return
            try:
                for message in messages:
                    self._obey(message)
                if self._model and self._open:
                    self._answer(self._model.collect())
                else:
                    time.sleep(POLL)
            except InputError as error:
                self._model = None
                self._say(fatal=str(error))
            except Exception as error:  # or the first process would wait for its replies
                self._say(fatal=f"process {self._rank} failed: {error!r}")
                raise

    def _obey(self, message: dict[str, Any]) -> None:
        if "requests" not in message:
            self._model, self._open = None, 0
        if "load" in message:
            from popperly.models.local import LocalModel

            self._box = message["box"]
            self._model = model = LocalModel(*message["load"])
            self._say(capacity=model.capacity, revision=model.revision)
        for ticket, request in message.get("requests", ()):
            if self._model:
                self._model.submit(ticket, coding.request_from(request))
                self._open += 1

    def _answer(self, finished: Finished) -> None:
        self._open -= len(finished)
        self._say(
            finished=[
                [ticket, coding.to_json(outcome) if isinstance(outcome, Reply) else str(outcome)]
                for ticket, outcome in finished
            ]
        )

    def _say(self, **message: Any) -> None:
        self._post.send(self._box, {"rank": self._rank} | message)
