"""A user's triples, held by Prolog for looking up."""

import time
from collections.abc import Iterable
from itertools import count, islice
from typing import Self

from popperly.engine.services import under
from popperly.steps import Triple

_BATCH = 20_000
_keys = count()


class Graph:
    """`name` is what a citation calls the file. The rows stay loaded until `close`."""

    def __init__(self, name: str, triples: Iterable[Triple]) -> None:
        self.name, self.key, self.size = name, f"graph{next(_keys)}", 0
        started, rest = time.monotonic(), iter(triples)
        try:
            while batch := list(islice(rest, _BATCH)):
                under().add_triples(self.key, name, batch)
                self.size += len(batch)
        except BaseException:
            self.close()
            raise
        self.seconds = time.monotonic() - started

    def close(self) -> None:
        under().forget_triples(self.key)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
