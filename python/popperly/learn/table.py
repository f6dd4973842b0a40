"""Turn a learned program into a rule table, and put it on disk whole or not at all."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from popperly.learn.evidence import Seen
from popperly.learn.task import Clause, Task, terms


@dataclass(frozen=True)
class Table:
    text: str
    rules: list[list[str]]  # the gender-free ones, if any
    entries: list[tuple[Seen, str]]  # with their origins
    rejected: list[tuple[Seen, list[str]]]  # with gold's results for the pair

    @classmethod
    def freeze(cls, task: Task, program: Sequence[Clause], gold: bool) -> "Table":
        """With `gold`, validate against the domain's gold table and add what is missing."""
        check = "gold" if gold else "none"
        text, rules, rows, rejected = task.engine.call("learn_freeze", terms(program), check)
        return cls(
            text,
            rules,
            [(Seen(*seen), origin) for seen, origin in rows],
            [(Seen(*seen), results) for seen, results in rejected],
        )

    def having(self, origin: str) -> list[Seen]:
        return [seen for seen, its in self.entries if its == origin]

    def save(self, path: Path) -> None:
        path = path.resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            draft.write_text(self.text, encoding="utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
