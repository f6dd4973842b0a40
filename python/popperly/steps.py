"""Facts, steps, traces and what Prolog says of them."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

Query = tuple[str, str]
"""(A, B) asks "B is A's what?"."""

Source = Literal["stated", "untagged"] | tuple[int, ...]
"""Where a step says that it comes from: the story, nowhere, or the steps it cites."""


class Fact(NamedTuple):
    """`b` is `a`'s `relation`."""

    a: str
    relation: str
    b: str


class Step(NamedTuple):
    n: int
    source: Source
    fact: Fact | None  # None where the text could not be read
    text: str

    def to_json(self) -> dict[str, Any]:
        return {
            "n": self.n,
            "kind": "stated" if isinstance(self.source, str) else "inferred",
            "cites": [] if isinstance(self.source, str) else list(self.source),
            "fact": self.fact and list(self.fact),
            "text": self.text,
        }


@dataclass(frozen=True, slots=True)
class Trace:
    steps: tuple[Step, ...]
    answer: str | Fact | None = None  # what the answer line says

    @property
    def text(self) -> str:
        """The steps, one a line, without the answer line."""
        return "".join(f"{step.text}\n" for step in self.steps)


class Judged(NamedTuple):
    step: Step
    cites: list[int] | None  # None for a stated step
    verdict: str
    error: str | None
    patch: Fact | None
    reason: str | None
    evidence: str | None = None  # the story's sentence behind a stated step, or against it

    def to_json(self) -> dict[str, Any]:
        return {
            "n": self.step.n,
            "kind": "stated" if self.cites is None else "inferred",
            "cites": self.cites or [],
            "fact": self.step.fact and list(self.step.fact),
            "verdict": self.verdict,
            "error": self.error,
            "patch": self.patch and list(self.patch),
            "reason": self.reason,
            "evidence": self.evidence,
            "text": self.step.text,
        }


@dataclass(frozen=True, slots=True)
class Fault:
    """The first violation of a trace, and whether later steps rest on it."""

    position: int
    judged: Judged
    has_dependents: bool


@dataclass(frozen=True, slots=True)
class Checked:
    """One trace's verdicts and answer."""

    steps: list[Judged]
    model_answer: str | None
    answer: str | None
    possible: list[str]
    proof: list[Step] | None = None  # where it was asked for; empty if nothing is proved

    @property
    def understood(self) -> float:
        """The share of the steps that could be read."""
        read = sum(step.verdict != "unparsed" for step in self.steps)
        return read / len(self.steps) if self.steps else 0.0

    @property
    def derived(self) -> bool:
        return len(self.possible) == 1

    @property
    def violations(self) -> list[Judged]:
        return [step for step in self.steps if step.verdict == "violation"]

    def to_json(self) -> dict[str, Any]:
        record = {
            "steps": [step.to_json() for step in self.steps],
            "model_answer": self.model_answer,
            "answer": self.answer,
            "derived": self.derived,
            "possible": self.possible,
            "understood": round(self.understood, 3),
        }
        if self.proof is not None:
            record["proof"] = [step.to_json() for step in self.proof]
        return record
