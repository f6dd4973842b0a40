"""Have a model write traces, and keep each one on disk as it comes."""

import hashlib
import json
import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from tqdm import tqdm

from popperly.data.sources import Example
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.methods import solved
from popperly.methods.attempt import ANSWER_LINE, Attempt, Settings
from popperly.methods.prompts import Prompts
from popperly.models.base import BudgetSpent, Model
from popperly.models.options import ModelOptions
from popperly.models.scheduler import Task, drive
from popperly.models.spec import open_model
from popperly.progress import notice
from popperly.runs.replies import Recorded, ReplyStore

GIVE_UP_AFTER = 10  # failures with no trace yet: the set-up is at fault, and not a story


@dataclass(frozen=True)
class Collection:
    engine: Engine
    prompts: Prompts
    settings: Settings
    model: str
    options: ModelOptions

    def into(self, folder: Path, examples: Sequence[Example]) -> Path:
        """Write a new file of trace records. Replies that the folder holds are used again."""
        folder.mkdir(parents=True, exist_ok=True)
        path = self._traces_file(folder)
        notice(f"Writing traces to {path}. If this is cut off, go on with --save {folder}")
        store = ReplyStore(self._replies_file(folder))
        store.journal.drop_torn_line()
        opener = partial(open_model, self.model, self.options)
        with closing(Recorded(self.model, store, opener)) as model:
            try:
                self._write(examples, model, path)
            except BudgetSpent as error:
                if not path.exists():
                    raise
                notice(f"Stopped: {error}. Learning from the traces so far.")
        return path

    def _traces_file(self, folder: Path) -> Path:
        """Named for the model, and not taken by an earlier collection."""
        stem = "traces-" + re.sub(r"[^\w.]+", "-", Path(self.model).name, flags=re.ASCII)[:100]
        path, number = folder / f"{stem}.jsonl", 1
        while path.exists():
            number += 1
            path = folder / f"{stem}-{number}.jsonl"
        return path

    def _replies_file(self, folder: Path) -> Path:
        """Named for all that a reply depends on besides its request."""
        author = json.dumps([self.model, self.options.dtype, self.options.reasoning_effort])
        return folder / f"replies-{hashlib.sha256(author.encode()).hexdigest()[:12]}.jsonl"

    def _write(self, examples: Sequence[Example], model: Model, path: Path) -> None:
        failures: list[str] = []
        outcomes = drive(map(self._story, examples), model)
        for outcome in tqdm(outcomes, self.model, len(examples), unit="story"):
            if isinstance(outcome, str):
                failures.append(outcome)
                if not path.exists() and len(failures) == min(GIVE_UP_AFTER, len(examples)):
                    raise InputError(f"{self.model} wrote no trace: {failures[0]}")
                continue
            record = outcome | {"model": self.model, "revision": model.revision}
            with path.open("a", encoding="utf-8") as file:
                file.write(json.dumps(record) + "\n")
        if failures:
            count = f"{len(failures)} of {len(examples)}"
            notice(f"{count} stories gave no trace, such as {failures[0]}")

    def _story(self, example: Example) -> Task[dict[str, Any] | str]:
        """A trace record, or why the story has none."""
        problem = example.problem
        attempt = Attempt(problem, self.engine, self.prompts, self.settings)
        outcome = yield from solved("endogenous", attempt)
        if outcome.error:
            return f"story {example.id}: {outcome.error}"
        answer = f"{ANSWER_LINE} {outcome.answer}" if outcome.answer else ""
        return {
            "id": example.id,
            "story": problem.story,
            "query": list(problem.query),
            "label": example.label,
            "hops": example.hops,
            "trace": outcome.trace + answer,
        }
