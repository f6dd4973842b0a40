"""One story as `guided` works on it: its passages, and a trace that is kept free of faults."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from popperly.engine import Result
from popperly.engine.services import Belief, World
from popperly.methods.attempt import Attempt
from popperly.methods.guided.briefing import briefing
from popperly.steps import Fact, Round, Step, Trace, step_line


@dataclass(frozen=True)
class Parts:
    """What an ablation can take away."""

    model: bool = True  # the model reads the passages
    grammar: bool = True  # so does the grammar
    solver: bool = True  # the facts are chosen together, to make a possible world
    any_order: bool = True  # else one shortest path is composed from left to right
    last_word: bool = True  # the model answers what is not proved


class Inquiry:
    def __init__(self, attempt: Attempt, parts: Parts) -> None:
        self.attempt, self.parts, self.engine = attempt, parts, attempt.engine
        self.story = attempt.problem.story
        (a, b), beliefs, self.passages = self.engine.survey(self.story, attempt.problem.query)
        self.query = a, b
        self.told = beliefs if parts.grammar else []
        self.streamed = False  # the model wrote a trace of the whole story
        self.rounds: list[Round] = []
        self.briefing = briefing(self.engine, attempt.prompts)

    @property
    def evidence(self) -> str | None:
        return self.story if self.parts.grammar else None

    def check(self, trace: Trace, why: bool = False) -> Result:
        return self.engine.check(trace, self.evidence, self.query, not self.parts.solver, why)

    def stated(self, facts: Iterable[Fact]) -> Trace:
        sentence = self.engine.vocabulary.sentence
        lines = (
            (n, fact, step_line(n, "stated", sentence(fact))) for n, fact in enumerate(facts, 1)
        )
        return Trace(tuple(Step(n, "stated", fact, text) for n, fact, text in lines))

    def mended(self, trace: Trace) -> Trace:
        """Without violations. The traces that had one are kept as rounds."""
        repair = self.engine.repair(trace, self.evidence, self.query, not self.parts.solver)
        self.rounds += repair.rounds
        return replace(trace, steps=repair.lines)

    def settle(self, beliefs: list[Belief]) -> World:
        return self.engine.prolog.settle(beliefs, self.query, self.parts.solver)
