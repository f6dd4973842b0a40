"""Have a model write traces, and keep each one on disk as it comes."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from popperly.data.sources import Example
from popperly.engine import Engine
from popperly.errors import EngineError, InputError
from popperly.methods import METHODS
from popperly.methods.attempt import ANSWER_LINE, Attempt, Settings
from popperly.models.base import Model
from popperly.models.scheduler import Task, drive
from popperly.prompts import Prompts

GIVE_UP_AFTER = 10  # failures with no trace yet: the set-up is at fault, and not a story


def traces_file(folder: Path, model: str) -> Path:
    """A file named for the model, which no earlier collection has taken."""
    stem = "traces-" + re.sub(r"[^\w.]+", "-", Path(model).name, flags=re.ASCII)[:100]
    path, number = folder / f"{stem}.jsonl", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}.jsonl"
    return path


@dataclass(frozen=True)
class Collection:
    engine: Engine
    prompts: Prompts
    settings: Settings

    def write(self, examples: Sequence[Example], model: Model, path: Path) -> Iterator[str | None]:
        """Append a trace record for each story. Yields None for it, or why it has none."""
        failures: list[str] = []
        written = False
        for outcome in drive(map(self._story, examples), model):
            if isinstance(outcome, str):
                failures.append(outcome)
                if not written and len(failures) == min(GIVE_UP_AFTER, len(examples)):
                    raise InputError(f"{model.name} wrote no trace: {failures[0]}")
                yield outcome
                continue
            record = outcome | {"model": model.name, "revision": model.revision}
            with path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(record) + "\n")
            written = True
            yield None

    def _story(self, example: Example) -> Task[dict[str, Any] | str]:
        problem = example.problem
        attempt = Attempt(problem, self.engine, self.prompts, self.settings)
        try:
            outcome = yield from METHODS["endogenous"](attempt)
        except EngineError:
            raise
        except Exception as error:  # a model's client may raise anything
            return f"story {example.id}: {error}"
        answer = f"{ANSWER_LINE} {outcome.answer}" if outcome.answer else ""
        return {
            "id": example.id,
            "story": problem.story,
            "query": list(problem.query),
            "label": example.label,
            "hops": example.hops,
            "trace": outcome.rounds[0].trace.text + answer,
        }
