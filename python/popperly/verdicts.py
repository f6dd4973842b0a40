"""A judged step as users get it: the fields of `check --json`, typed."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, get_args

from popperly.steps import Fact, Judged, Step

Verdict = Literal["ok", "violation", "unverifiable", "unparsed"]


@dataclass(frozen=True, slots=True)
class CheckedStep:
    n: int
    kind: Literal["stated", "inferred"]
    cites: tuple[int, ...]
    fact: Fact | None  # None where the text could not be read
    verdict: Verdict
    error: str | None  # of a violation
    patch: Fact | None  # what a violation should have said, where there is one right result
    reason: str | None
    evidence: str | None  # the story's sentence behind a stated step, or against it
    text: str

    @classmethod
    def from_json(cls, step: dict[str, Any]) -> "CheckedStep":
        """Raises KeyError, TypeError or ValueError for anything else than a step."""
        if step.get("verdict", "ok") not in get_args(Verdict):
            raise ValueError(f"{step['verdict']!r} is no verdict")
        return cls(
            n=int(step["n"]),
            kind="stated" if step["kind"] == "stated" else "inferred",
            cites=tuple(map(int, step["cites"])),
            fact=_fact(step["fact"]),
            verdict=step.get("verdict", "ok"),  # the steps of a proof have none
            error=_text(step.get("error")),
            patch=_fact(step.get("patch")),
            reason=_text(step.get("reason")),
            evidence=_text(step.get("evidence")),
            text=_text(step.get("text")) or "",
        )


def checked_steps(steps: Iterable[Judged | Step]) -> tuple[CheckedStep, ...]:
    return tuple(CheckedStep.from_json(step.to_json()) for step in steps)


def _fact(value: Any) -> Fact | None:
    return Fact(*map(str, value)) if value else None


def _text(value: Any) -> str | None:
    return str(value) if value else None
