"""Build requests from the prompt files and the domain's worked examples."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from popperly.data.posing import posed
from popperly.data.records import Record, records_in
from popperly.data.sources import Problem
from popperly.engine import Engine
from popperly.engine.results import Fault
from popperly.errors import InputError
from popperly.files import read_text
from popperly.models.base import Message
from popperly.models.prompt_files import fill, prompt_texts
from popperly.steps import Fact, answered
from popperly.text.clean import without_brackets

_TURN = re.compile(r"^---+[ \t]*$", re.MULTILINE)


def no_examples(file: Path) -> str:
    return (
        f"to run a model, the domain needs worked examples in {file}: one or more lines such as "
        '{"story": "...", "query": ["A", "B"], "trace": "1. [stated] ...\\nAnswer: ..."}'
    )


class Prompts:
    """The prompt files and worked examples. Those in `folder`, or a run's `stored`, come first.

    With `shots`, only so many of the examples and of the extractions are kept, from the top.
    """

    def __init__(
        self,
        engine: Engine,
        folder: Path | None = None,
        stored: Mapping[str, str] | None = None,
        shots: int | None = None,
    ) -> None:
        self._engine = engine
        examples = self._found("examples", folder) or engine.domain / "examples.jsonl"
        self._files = {
            "examples": examples,
            "passages": self._found("passages", folder) or examples,
        }
        given = dict(stored or {})
        extractions = examples.with_name("extractions.jsonl")
        if "extractions" in given if given else extractions.is_file():
            self._files["extractions"] = extractions
        if "examples" not in given and not examples.exists():
            raise InputError(no_examples(examples))
        self.texts = prompt_texts(folder, engine.vocabulary.graph, engine.domain)
        self.texts |= {name: given.get(name) or read_text(f) for name, f in self._files.items()}
        self.texts |= given
        for name in self._files.keys() - {"passages"} if shots else ():
            lines = [line for line in self.texts[name].split("\n") if line.strip()]
            self.texts[name] = "\n".join([*lines[:shots], ""])
        self._openings: dict[tuple[str, int], tuple[Message, ...]] = {}

    def records(self, name: str, required: tuple[str, ...]) -> list[Record]:
        """The worked `examples` or `extractions`, or the `passages` for `guided`."""
        found = records_in(self.texts[name], self._files[name], required)
        return [posed(self._engine, record) for record in found]

    def _found(self, name: str, folder: Path | None) -> Path | None:
        files = (each / f"{name}.jsonl" for each in (folder, self._engine.domain) if each)
        return next((file for file in files if file.is_file()), None)

    def filled(self, name: str, **slots: str) -> str:
        return self._fill(self.texts[name], **slots)

    def _fill(self, text: str, **slots: str) -> str:
        vocabulary = self._engine.vocabulary
        slots["labels"] = ", ".join(
            label if (words := vocabulary.phrase(label)) == label else f'{label} ("{words}")'
            for label in vocabulary.labels
        )
        slots["sentence"] = vocabulary.sentence(Fact("X", "<relation>", "Y"))
        return fill(text, **slots)

    def question(self, problem: Problem) -> str:
        story, query = without_brackets(problem.story).strip(), problem.query
        if len(query) == 2:
            return self.filled("question", story=story, a=query[0], b=query[1])
        vocabulary = self._engine.vocabulary
        a, relation, b = answered(query, "___")
        blank = vocabulary.sentence(Fact(a, vocabulary.exact(relation) or relation, b))
        return self.filled("blank", story=story, blank=blank)

    def reasoning(self, problem: Problem, note: str = "") -> tuple[Message, ...]:
        """Ask for a whole trace. A `note` follows the question."""
        if not problem.query:
            asked = Message("user", f"{problem.story.strip()}\n\n{note}".strip())
            return Message("system", self.texts["deduce"]), asked
        asked = Message("user", f"{self._asked('trace', problem)}\n\n{note}".strip())
        return (*self._opening("trace", len(problem.query)), asked)

    def extraction(self, problem: Problem) -> tuple[Message, ...]:
        """Ask for the story's facts alone."""
        return (
            *self._opening("extract", len(problem.query)),
            Message("user", self._asked("extract", problem)),
        )

    def _asked(self, instructions: str, problem: Problem) -> str:
        """The user's turn: what follows a line of dashes in the instructions, or the question."""
        _, *turn = _TURN.split(self.texts[instructions], maxsplit=1)
        story, a, b = without_brackets(problem.story).strip(), problem.query[0], problem.query[-1]
        text = turn[0].strip() if turn else "{question}"
        return self._fill(text, question=self.question(problem), story=story, a=a, b=b)

    def diagnosis(self, faults: Sequence[Fault], wording: str = "error") -> str:
        """The errors found so far, as a note for the model: a line of `wording` for each."""
        lines = (
            self.filled(
                wording, claim=fault.claim, error=step.error or "", reason=step.reason or ""
            )
            for fault in faults
            if (step := fault.step)
        )
        return self.filled("repair", errors="\n".join(dict.fromkeys(lines)))

    @cached_property
    def examples(self) -> list[Record]:
        return self.records("examples", ("story", "query", "trace"))

    def stated(self, facts: Iterable[Fact]) -> str:
        """Premises, in the format that models are asked for."""
        sentences = enumerate(map(self._engine.vocabulary.sentence, facts), 1)
        return "".join(f"{n}. [stated] {sentence}.\n" for n, sentence in sentences)

    def premises(self, example: Record) -> list[Fact]:
        steps = self._engine.read(example.trace or "", example.story).steps
        return [step.fact for step in steps if step.source == "stated" and step.fact]

    def _opening(self, instructions: str, width: int) -> tuple[Message, ...]:
        """The instructions, and the examples whose queries are of this kind, if any are."""
        if (instructions, width) not in self._openings:
            answer = "one of: " + ", ".join(self._engine.vocabulary.labels)
            text = _TURN.split(self.texts[instructions])[0].strip()
            system = self._fill(text, answer=answer if width == 2 else "one name")
            messages = [Message("system", system)]
            for example, reply in self._worked(instructions, width):
                problem = Problem(example.story or "", example.query or ("", ""))
                asked = self._asked(instructions, problem)
                messages += [Message("user", asked), Message("assistant", reply)]
            self._openings[instructions, width] = tuple(messages)
        return self._openings[instructions, width]

    def _worked(self, instructions: str, width: int) -> list[tuple[Record, str]]:
        if instructions == "extract" and "extractions" in self._files:
            return [(it, it.trace or "") for it in self.records("extractions", ("story", "trace"))]
        alike = [example for example in self.examples if len(example.query or ()) == width]
        if instructions == "trace":
            return [(example, example.trace or "") for example in alike or self.examples]
        return [(it, self.stated(self.premises(it)).rstrip()) for it in alike or self.examples]
