"""One story as `guided` works on it: its passages, and a trace that is kept free of faults."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from popperly.engine import Result
from popperly.engine.services import Belief, World
from popperly.methods.attempt import Attempt
from popperly.methods.guided.briefing import briefing
from popperly.methods.guided.passages import Passage, passages
from popperly.steps import Fact, Round, Step, Trace, step_line
from popperly.text import clean, names

_DOUBT = 0.5  # nats; a line whose best fact cost more is worth a second look


@dataclass(frozen=True)
class Parts:
    """What an ablation can take away."""

    model: bool = True  # the model reads the passages
    grammar: bool = True  # so does the grammar of text/stories.py
    solver: bool = True  # the facts are chosen together, to make a possible world
    questions: bool = True  # gaps and conflicts are asked about
    any_order: bool = True  # else one shortest path is composed from left to right
    last_word: bool = True  # the model answers what is not proved


class Finding(NamedTuple):
    belief: Belief
    passage: Passage | None = None  # that the model read

    @property
    def doubtful(self) -> bool:
        return self.belief.best is not None and self.belief.costs[0][1] > _DOUBT


class Inquiry:
    def __init__(self, attempt: Attempt, parts: Parts) -> None:
        self.attempt, self.parts, self.engine = attempt, parts, attempt.engine
        self.story = clean.without_brackets(clean.plain(attempt.problem.story))
        a, b = map(names.tidy, attempt.problem.query)
        self.query = a, b
        self.passages = passages(attempt.problem.story, self.query, self.engine.vocabulary.exact)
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

    def settle(self, findings: list[Finding]) -> World:
        beliefs = [finding.belief for finding in findings]
        return self.engine.prolog.settle(beliefs, self.query, self.parts.solver)

    def parsed(self) -> list[Finding]:
        """From the grammar, for the sentences that it understands."""
        people = {name for passage in self.passages for name in passage.people}
        told = self.engine.stories.read(self.story, people).term()
        return list(map(Finding, self.engine.prolog.told_beliefs(told) if self.evidence else ()))

    def written(self, fact: Fact) -> Finding:
        both = (each for each in self.passages if {fact.a, fact.b} <= set(each.people))
        return Finding(self.engine.prolog.written_belief(fact), next(both, None))
