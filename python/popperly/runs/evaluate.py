"""Put every story through every method."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from popperly.data.sources import Example, audited
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.methods import METHODS
from popperly.methods.attempt import Attempt, Outcome, Settings
from popperly.models.base import Model, Reply, Request
from popperly.models.scheduler import Task, drive
from popperly.prompts import Prompts

Result = dict[str, Any]
"""One line of results.jsonl. It has an `error` where the method could not finish."""


@dataclass(frozen=True)
class Evaluation:
    engine: Engine
    prompts: Prompts
    settings: Settings
    methods: Sequence[str]

    def results(
        self, examples: Iterable[Example], model: Model, done: Container[tuple[str, str]] = ()
    ) -> Iterator[Result]:
        """A result for each story and method that is not `done`, as the stories finish."""
        for results in drive((self._story(example, done) for example in examples), model):
            yield from results

    def _story(self, example: Example, done: Container[tuple[str, str]]) -> Task[list[Result]]:
        problem = example.problem
        memo: dict[Request, Reply] = {}
        results = []
        known = example.standing or (example.gold and audited(self.engine, example).standing)
        standing = {"standing": known} if known else {}
        for method in self.methods:
            if (example.id, method) in done:
                continue
            attempt = Attempt(problem, self.engine, self.prompts, self.settings, memo)
            try:
                outcome = yield from METHODS[method](attempt)
            except InputError as error:
                outcome = Outcome(None, [], details={"error": str(error)})
            results.append(
                {"id": example.id, "method": method, "hops": example.hops, "label": example.label}
                | standing
                | outcome.to_json()
                | attempt.cost()
                | {"story": problem.story, "query": list(problem.query)}
            )
        return results
