"""`popperly.Reasoner`: a model whose reasoning is checked and repaired."""

import os
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from popperly.api.solving import Procedure, checked_problem
from popperly.data.sources import Problem
from popperly.engine import Named
from popperly.errors import InputError
from popperly.methods.attempt import Settings
from popperly.methods.solution import Solution
from popperly.models import base
from popperly.models.function import Chat, FunctionModel
from popperly.models.options import ModelOptions
from popperly.models.scheduler import Task, drive
from popperly.models.spec import open_model


class Reasoner:
    """Answers questions about stories with a model, under one of the methods.

    `model` is a SPEC, as `--model` takes it, or a function from a list of chat messages to the
    text of the reply. The other arguments are the flags of `popperly solve`; `options` are
    those of the model, such as `batch_size` or `concurrency`.

    A SPEC is loaded at the first question and kept until `close`. Threads may share a reasoner:
    they take turns at a SPEC, and call a function side by side.
    """

    def __init__(
        self,
        model: Named | Chat = None,
        method: str | None = None,
        *,
        rules: Named = None,
        domain: Named = None,
        prompts: Named = None,
        rounds: int = Settings.rounds,
        temperature: float = 0.0,
        seed: int = 0,
        max_tokens: int | None = None,
        **options: Any,
    ) -> None:
        settings = Settings(rounds, temperature, seed, max_tokens)
        self._procedure = Procedure(method, rules, domain, prompts, settings)
        self._source = model if model is None or callable(model) else os.fspath(model)
        folder = None if prompts is None else Path(prompts)
        self._options = replace(ModelOptions(**options), prompts=folder)
        self._model: base.Model | None = None
        self._lock = threading.RLock()

    def solve(self, story: str, query: Sequence[str]) -> Solution:
        """`query` is (A, B), and asks "B is A's what?". A failed request raises InputError."""
        (solution,) = self.solve_many([(story, query)])
        if solution.error:
            raise InputError(solution.error)
        return solution

    def solve_many(self, questions: Iterable[tuple[str, Sequence[str]]]) -> list[Solution]:
        """Solve (story, query) pairs in batches, and return the solutions in their order.

        A story whose request fails gets a solution with an `error`, and the others go on.
        """
        problems = [checked_problem(story, query) for story, query in questions]
        if callable(self._source):
            texts = self._procedure.prompts.texts
            return self._solved(problems, FunctionModel(self._source, texts))
        with self._lock:
            self._model = self._model or open_model(self._source, self._options)
            try:
                return self._solved(problems, self._model)
            except BaseException:
                self.close()  # after an interrupt, its open requests would answer the next call
                raise

    def _solved(self, problems: list[Problem], model: base.Model) -> list[Solution]:
        def numbered(number: int) -> Task[tuple[int, Solution]]:
            return number, (yield from self._procedure.task(problems[number]))

        finished = dict(drive(map(numbered, range(len(problems))), model))
        return [finished[number] for number in range(len(problems))]

    def close(self) -> None:
        """Let go of the model. Another question loads it again."""
        with self._lock:
            model, self._model = self._model, None
            if model:
                base.close(model)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
