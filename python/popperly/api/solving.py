"""One story put through one method, whoever answers its requests."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from popperly.api.display import Displayed, Section
from popperly.api.engines import Named, engine_for
from popperly.data.records import checked_query
from popperly.data.sources import Problem
from popperly.errors import InputError
from popperly.methods import DEFAULT_FOR_SOLVE, METHODS
from popperly.methods.attempt import Attempt, Outcome, Settings
from popperly.models.scheduler import Task
from popperly.prompts import Prompts
from popperly.text import clean, names
from popperly.text.vocabulary import Vocabulary
from popperly.verdicts import CheckedStep, checked_steps


@dataclass(frozen=True)
class Solution(Displayed):
    """A model's answer to one story, and every round that led to it."""

    answer: str | None
    trace: str  # the last round's steps
    rounds: tuple[tuple[CheckedStep, ...], ...]
    hit_round_limit: bool
    error: str | None  # why there is no answer, where a request failed
    _outcome: Outcome = field(repr=False, compare=False)
    _cost: dict[str, Any] = field(repr=False, compare=False)
    _vocabulary: Vocabulary = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        """The rounds, the cost and the method's own fields, as `solve --json` prints them."""
        return self._outcome.to_json() | self._cost

    def _view(self) -> tuple[list[Section], str, Vocabulary]:
        sections = [
            Section(f"After repair {number}" if number else "First trace", each.steps)
            for number, each in enumerate(self._outcome.rounds)
        ]
        ending = f"Failed: {self.error}" if self.error else f"Answer: {self.answer or 'none'}"
        limit = " (the round limit was hit)" if self.hit_round_limit else ""
        return sections, ending + limit, self._vocabulary


def checked_problem(story: str, query: Sequence[str]) -> Problem:
    if not isinstance(story, str):
        raise TypeError("the story must be text")
    problem = Problem(story, checked_query(query))
    for name in problem.query:
        if not names.mentions(clean.plain(story), names.tidy(name)):
            raise InputError(f"{name} is not in the story")
    return problem


class Procedure:
    """A method with its rules, prompts and settings. It holds no state of any story."""

    def __init__(
        self, method: str | None, rules: Named, domain: Named, prompts: Named, settings: Settings
    ) -> None:
        self.method = method or DEFAULT_FOR_SOLVE
        if self.method not in METHODS:
            raise InputError(f"unknown method {method!r}; choose from {', '.join(METHODS)}")
        if settings.rounds < 0 or not settings.temperature >= 0:
            raise InputError("rounds and temperature must be 0 or more")
        self.engine = engine_for(domain, rules)
        self.prompts = Prompts(self.engine, None if prompts is None else Path(prompts))
        self.settings = settings

    def task(self, problem: Problem) -> Task[Solution]:
        attempt = Attempt(problem, self.engine, self.prompts, self.settings)
        try:
            outcome = yield from METHODS[self.method](attempt)
        except InputError as error:
            outcome = Outcome(None, [], details={"error": str(error)})
        return Solution(
            answer=outcome.answer,
            trace=outcome.rounds[-1].trace.text if outcome.rounds else "",
            rounds=tuple(checked_steps(each.steps) for each in outcome.rounds),
            hit_round_limit=outcome.hit_round_limit,
            error=outcome.details.get("error"),
            _outcome=outcome,
            _cost=attempt.cost(),
            _vocabulary=self.engine.vocabulary,
        )
