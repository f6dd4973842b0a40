"""Put every story through every method."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from popperly.data.sources import Example
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.methods import METHODS
from popperly.methods.attempt import Attempt, Settings
from popperly.models.base import Model, Reply, Request
from popperly.models.scheduler import Task, drive
from popperly.prompts import Prompts

Result = dict[str, Any]
"""One line of results.jsonl."""


@dataclass(frozen=True)
class Evaluation:
    engine: Engine
    prompts: Prompts
    settings: Settings
    methods: Sequence[str]

    def results(self, examples: Iterable[Example], model: Model) -> Iterator[Result]:
        """A result for each story and method, as the stories finish."""
        for results in drive(map(self._story, examples), model):
            yield from results

    def _story(self, example: Example) -> Task[list[Result]]:
        problem = example.problem
        memo: dict[Request, Reply] = {}
        results = []
        for method in self.methods:
            attempt = Attempt(problem, self.engine, self.prompts, self.settings, memo)
            try:
                outcome = yield from METHODS[method](attempt)
            except InputError as error:
                raise InputError(f"story {example.id}: {error}") from error
            results.append(
                {"id": example.id, "method": method, "hops": example.hops, "label": example.label}
                | outcome.to_json()
                | attempt.cost()
                | {"story": problem.story, "query": list(problem.query)}
            )
        return results
