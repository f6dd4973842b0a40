"""Build requests from the prompt files and the domain's worked examples."""

import re
from functools import cached_property
from pathlib import Path

from popperly import paths
from popperly.data.files import read_text
from popperly.data.records import Record, readable_records
from popperly.data.sources import Problem
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.models.base import Message
from popperly.steps import Fact, Judged
from popperly.text.clean import without_brackets
from popperly.text.lines import step_line

_SLOT = re.compile(r"\{(\w+)\}")
_REQUIRED_SLOTS = {
    "question": ("story", "a", "b"),
    "repair": ("errors",),
    "continue": ("prefix",),
    "choose": ("prefix",),
    "narrow": ("passage", "a", "b"),
}
EXAMPLES = ("examples", "passages")  # .jsonl files: whole traces, and readings for `guided`


def prompt_texts(folder: Path | None = None) -> dict[str, str]:
    """The files of prompts/, each replaced by the one of the same name in `folder`."""
    files = {file.stem: file for file in paths.PROMPTS.glob("*.txt")}
    if folder is not None:
        own = {name: path for name in files if (path := folder / f"{name}.txt").is_file()}
        if not own and not any((folder / f"{name}.jsonl").is_file() for name in EXAMPLES):
            names = ", ".join(f"{name}.txt" for name in sorted(files))
            raise InputError(f"{folder}: holds none of {names} or examples.jsonl")
        files |= own
    texts = {name: read_text(file).strip() for name, file in sorted(files.items())}
    for name, slots in _REQUIRED_SLOTS.items():
        if missing := [slot for slot in slots if f"{{{slot}}}" not in texts[name]]:
            raise InputError(f"{files[name]}: has no {{{missing[0]}}}")
    return texts


def fill(text: str, **slots: str) -> str:
    """One pass, so that braces in a story stay as they are."""
    return _SLOT.sub(lambda slot: slots.get(slot[1], slot[0]), text)


class Prompts:
    """The prompt files and worked examples, with those in `folder` taking precedence."""

    def __init__(self, engine: Engine, folder: Path | None = None) -> None:
        self._engine = engine
        self._examples_file = self._found("examples", folder) or engine.domain / "examples.jsonl"
        self.passages_file = self._found("passages", folder) or self._examples_file
        self.texts = prompt_texts(folder) | {
            "examples": read_text(self._examples_file),
            "passages": read_text(self.passages_file),
        }

    def _found(self, name: str, folder: Path | None) -> Path | None:
        files = (each / f"{name}.jsonl" for each in (folder, self._engine.domain) if each)
        return next((file for file in files if file.is_file()), None)

    def filled(self, name: str, **slots: str) -> str:
        vocabulary = self._engine.vocabulary
        slots["labels"] = ", ".join(
            label if (words := vocabulary.phrase(label)) == label else f'{label} ("{words}")'
            for label in vocabulary.labels
        )
        slots["sentence"] = vocabulary.sentence(Fact("X", "<relation>", "Y"))
        return fill(self.texts[name], **slots)

    def question(self, problem: Problem) -> str:
        a, b = problem.query
        return self.filled("question", story=without_brackets(problem.story).strip(), a=a, b=b)

    def reasoning(self, problem: Problem, note: str = "") -> tuple[Message, ...]:
        """Ask for a whole trace. A `note` follows the question."""
        return (*self._reasoning, Message("user", f"{self.question(problem)}\n\n{note}".strip()))

    def extraction(self, problem: Problem) -> tuple[Message, ...]:
        """Ask for the story's facts alone."""
        return (*self._extraction, Message("user", self.question(problem)))

    def diagnosis(self, faults: list[Judged], wording: str = "error") -> str:
        """The errors found so far, as a note for the model: a line of `wording` for each."""
        sentence = self._engine.vocabulary.sentence
        lines = [
            self.filled(
                wording,
                claim=sentence(fault.step.fact),
                error=fault.error or "",
                reason=fault.reason or "",
            )
            for fault in faults
            if fault.step.fact
        ]
        return self.filled("repair", errors="\n".join(dict.fromkeys(lines)))

    @cached_property
    def examples(self) -> list[Record]:
        return list(readable_records(self._examples_file, ("story", "query", "trace")))

    @cached_property
    def _reasoning(self) -> tuple[Message, ...]:
        return self._shown("trace", [example.trace or "" for example in self.examples])

    @cached_property
    def _extraction(self) -> tuple[Message, ...]:
        return self._shown("extract", list(map(self._stated, self.examples)))

    def _stated(self, example: Record) -> str:
        steps = self._engine.read(example.trace or "").steps
        facts = [step.fact for step in steps if step.source == "stated" and step.fact]
        sentences = map(self._engine.vocabulary.sentence, facts)
        return "\n".join(step_line(n, "stated", text) for n, text in enumerate(sentences, 1))

    def _shown(self, instructions: str, replies: list[str]) -> tuple[Message, ...]:
        messages = [Message("system", self.filled(instructions))]
        for example, reply in zip(self.examples, replies, strict=True):
            problem = Problem(example.story or "", example.query or ("", ""))
            messages += [Message("user", self.question(problem)), Message("assistant", reply)]
        return tuple(messages)
