"""`popperly.check`: judge one trace."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from popperly.api.display import Displayed, Section
from popperly.api.engines import Named, engine_for
from popperly.cli import show
from popperly.data.records import checked_query
from popperly.steps import Checked
from popperly.text.vocabulary import Vocabulary
from popperly.verdicts import CheckedStep, checked_steps


@dataclass(frozen=True)
class Result(Displayed):
    """One trace's verdicts and answer, with the fields of `check --json`."""

    steps: tuple[CheckedStep, ...]
    model_answer: str | None
    answer: str | None
    derived: bool
    possible: tuple[str, ...]
    understood: float
    proof: tuple[CheckedStep, ...]  # empty where no answer is proved
    _checked: Checked = field(repr=False, compare=False)
    _vocabulary: Vocabulary = field(repr=False, compare=False)

    @property
    def violations(self) -> tuple[CheckedStep, ...]:
        return tuple(step for step in self.steps if step.verdict == "violation")

    def to_json(self) -> dict[str, Any]:
        """What `check --json --why` prints, without the id."""
        return self._checked.to_json()

    def _view(self) -> tuple[list[Section], str, Vocabulary]:
        return [Section("", self._checked.steps)], show.answer_line(self._checked), self._vocabulary


def check(
    trace: str,
    story: str | None = None,
    query: Sequence[str] | None = None,
    *,
    rules: Named = None,
    domain: Named = None,
    paper: bool = False,
) -> Result:
    """Judge each step of `trace`, and answer `query` from those that stand.

    `query` is (A, B), and asks "B is A's what?". With a `story`, stated steps are checked
    against it. `rules`, `domain` and `paper` are the flags of `popperly check`.
    Raises InputError where the input or the set-up is at fault.
    """
    if not isinstance(trace, str) or not isinstance(story, str | None):
        raise TypeError("the trace and the story must be text")
    asked = None if query is None else checked_query(query)
    engine = engine_for(domain, rules)
    checked = engine.check(engine.read(trace, story, asked), story, asked, paper, why=True)
    return Result(
        steps=checked_steps(checked.steps),
        model_answer=checked.model_answer,
        answer=checked.answer,
        derived=checked.derived,
        possible=tuple(checked.possible),
        understood=checked.understood,
        proof=checked_steps(checked.proof or ()),
        _checked=checked,
        _vocabulary=engine.vocabulary,
    )
