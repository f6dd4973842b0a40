"""The repair loop: verify, diagnose, patch, and let the model go on.

It is a generator that passes on whatever its verifier and its model yield, so the scheduler
drives it with requests and `serve` awaits it. It knows only text: Prolog words every patch.
"""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from popperly.engine import Engine
from popperly.engine.results import Fault, Result, Review
from popperly.steps import Query, Round

MAX_PATCHES = 200  # of one trace; each costs a check of the whole

Verifier = Callable[[str, bool], Generator[Any, Any, Review]]
"""Given a text, and whether to stop short of the answer is a fault."""
Writer = Callable[[str, Sequence[Fault]], Generator[Any, Any, str]]
"""Given a prefix and the faults so far, the whole text with what the model adds."""


@dataclass(frozen=True)
class Policy:
    patches: bool = True  # else the model rewrites from the faulty step, with no help
    completes: bool = False  # what a trace stops short of is supplied, or asked for
    always_resumes: bool = False  # in prose, anything that follows may rest on a fault


@dataclass
class Repair:
    """What it holds is true at every point, also after a request has failed."""

    text: str
    policy: Policy
    rounds: int  # the most times that the model goes on; with 0, nothing is changed
    faults: list[Fault] = field(default_factory=list)  # those that were mended
    history: list[Round] = field(default_factory=list)  # each text of the model's, and the last
    texts: list[str] = field(default_factory=list)  # those of `history`
    result: Result = field(init=False)  # of `text`

    def run(self, verify: Verifier, resume: Writer | None = None) -> Generator[Any, Any, "Repair"]:
        """Until no fault is left. A claim that the model repeats after its patch, or any once the
        rounds are used up, is mended where it stands, and so in turn is what rests on it."""
        fault = yield from self._verified(verify, fresh=True)
        in_place: set[tuple[str, int]] = set()
        while fault and self.rounds and len(self.faults) < MAX_PATCHES:
            repeated = any(map(fault.repeats, self.faults))
            rests = fault.step and (fault.has_dependents or self.policy.always_resumes)
            if resume and rests and not repeated and len(self.history) <= self.rounds:
                prefix = (fault if self.policy.patches else replace(fault, lead="")).prefix(
                    self.text
                )
                self.text, fresh = (yield from resume(prefix, [*self.faults, fault])), True
            elif self.policy.patches:
                if (place := (fault.claim, fault.span[0])) in in_place:  # its patch was no better
                    fault = replace(fault, patch="")
                in_place.add(place)
                self.text, fresh = fault.patched(self.text), False
            else:
                break
            self.faults.append(fault)
            fault = yield from self._verified(verify, fresh)
        if self.result.steps is not self.history[-1]:
            self.history.append(self.result.steps)
            self.texts.append(self.text)
        self.texts[-1] = self.text  # a text with no steps has the same steps as any other such
        return self

    def _verified(self, verify: Verifier, fresh: bool) -> Generator[Any, Any, Fault | None]:
        complete = self.policy.completes and all(fault.step for fault in self.faults)
        self.result, fault = yield from verify(self.text, complete)
        self.history += [self.result.steps] * fresh
        self.texts += [self.text] * fresh
        return fault


def verifier(engine: Engine, story: str | None, query: Query | None, paper: bool) -> Verifier:
    def verify(text: str, complete: bool) -> Generator[Any, Any, Review]:
        yield from ()  # Prolog is at hand, so there is nothing to wait for
        return engine.prolog.mend(engine.subject(text, story, query, paper), complete)

    return verify


def patched(text: str, verify: Verifier, completes: bool = False) -> Repair:
    """The loop with no model: every fault is mended where it stands."""
    repair = Repair(text, Policy(completes=completes), rounds=1)
    next(repair.run(verify), None)
    return repair
