"""All the processes' copies of a model, as one Model in the first process."""

import time
from collections import Counter, defaultdict
from typing import Any

from popperly.models import coding
from popperly.models.base import Finished, ModelUnavailable, Request, RequestFailed
from popperly.models.cluster.launch import Launch
from popperly.models.cluster.post import POLL, Post
from popperly.models.options import ModelOptions
from popperly.progress import notice

SILENCE = 300  # seconds without a sign of life, after which a process counts as lost


class ClusterModel:
    def __init__(self, launch: Launch, name: str, options: ModelOptions) -> None:
        self.name = name
        self._post = Post(launch)
        self._ranks = range(launch.size)
        self._box = f"from/{self._post.add('models', 1)}"
        self._pulses = {rank: (0, time.monotonic()) for rank in self._ranks}
        self._rank_of: dict[int, int] = {}
        self._outbox: defaultdict[int, list[Any]] = defaultdict(list)
        self._answered: Counter[int] = Counter()
        self._tell_all({"load": [name, options.batch_size, options.dtype], "box": self._box})
        loaded: list[dict[str, Any]] = []
        while len(loaded) < launch.size:
            loaded += self._receive()
        if len({each["revision"] for each in loaded}) > 1:
            raise ModelUnavailable(f"the processes hold different revisions of {name}")
        self.revision: str | None = loaded[0]["revision"]
        self._room = {each["rank"]: each["capacity"] for each in loaded}
        self.capacity: int = sum(self._room.values())

    def submit(self, ticket: int, request: Request) -> None:
        """A story stays where its earlier requests are cached, while there is room."""
        rank = self._rank_of.get(ticket)
        if rank is None or self._room[rank] <= 0:
            rank = self._rank_of[ticket] = max(self._ranks, key=self._room.__getitem__)
        self._room[rank] -= 1
        self._outbox[rank].append([ticket, coding.to_json(request)])

    def collect(self) -> Finished:
        while self._outbox:  # sent together, so that they make one batch
            rank, requests = self._outbox.popitem()
            self._post.send(f"to/{rank}", {"requests": requests})
        finished: Finished = []
        for message in self._receive():
            self._room[message["rank"]] += len(message["finished"])
            self._answered[message["rank"]] += len(message["finished"])
            finished += [
                (ticket, RequestFailed(said) if isinstance(said, str) else coding.reply_from(said))
                for ticket, said in message["finished"]
            ]
        return finished

    def close(self) -> Finished:
        self._tell_all({"unload": True})
        notice(f"Replies by process: {', '.join(str(self._answered[r]) for r in self._ranks)}")
        return []

    def _tell_all(self, message: dict[str, Any]) -> None:
        for rank in self._ranks:
            self._post.send(f"to/{rank}", message)

    def _receive(self) -> list[dict[str, Any]]:
        while True:
            self._check_pulses()
            if messages := self._post.receive(self._box):
                break
            time.sleep(POLL)
        for message in messages:
            if "fatal" in message:
                raise ModelUnavailable(message["fatal"])
        return messages

    def _check_pulses(self) -> None:
        now = time.monotonic()
        for rank, (before, since) in self._pulses.items():
            if now - since > SILENCE:
                pulse = self._post.add(f"pulse/{rank}", 0)
                if pulse == before:
                    raise ModelUnavailable(f"process {rank} has been silent for {SILENCE} s")
                self._pulses[rank] = pulse, now
