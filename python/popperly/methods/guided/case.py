"""One story as `guided` works on it: its passages, and a trace that is kept free of faults."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from popperly.methods.attempt import Attempt, Round
from popperly.methods.guided.briefing import briefing
from popperly.methods.guided.passages import passages
from popperly.steps import Checked, Fact, Source, Step, Trace
from popperly.text import clean, names
from popperly.text.lines import step_line


@dataclass(frozen=True)
class Parts:
    """What an ablation can take away."""

    model: bool = True  # the model reads the passages
    grammar: bool = True  # so does the grammar of text/stories.py
    solver: bool = True  # the facts are chosen together, to make a possible world
    questions: bool = True  # gaps and conflicts are asked about
    any_order: bool = True  # else one shortest path is composed from left to right
    last_word: bool = True  # the model answers what is not proved


class Case:
    def __init__(self, attempt: Attempt, parts: Parts) -> None:
        self.attempt, self.parts, self.engine = attempt, parts, attempt.engine
        self.story = clean.without_brackets(clean.plain(attempt.problem.story))
        a, b = map(names.tidy, attempt.problem.query)
        self.query = a, b
        self.passages = passages(attempt.problem.story, self.query, self.engine.vocabulary.exact)
        self.rounds: list[Round] = []
        self.briefing = briefing(self.engine, attempt.prompts)

    def check(self, trace: Trace, why: bool = False) -> Checked:
        story = self.story if self.parts.grammar else None
        return self.engine.check(trace, story, self.query, paper=not self.parts.solver, why=why)

    def step(self, n: int, source: Source, fact: Fact) -> Step:
        return Step(n, source, fact, step_line(n, source, self.engine.vocabulary.sentence(fact)))

    def stated(self, facts: Iterable[Fact]) -> Trace:
        return Trace(tuple(self.step(n, "stated", fact) for n, fact in enumerate(facts, 1)))

    def mended(self, trace: Trace) -> tuple[Trace, Checked]:
        """Patch each violation, or drop it where it has no patch or has had one."""
        patched: set[int] = set()
        while (checked := self.check(trace, why=True)).violations:
            self.rounds.append(Round(trace, checked.steps))
            fault = checked.violations[0]
            n, source = fault.step.n, fault.step.source
            if source == "untagged":
                source = tuple(fault.cites or ()) or "stated"
            patch = [self.step(n, source, fault.patch)] if fault.patch and n not in patched else []
            patched.add(n)
            at = checked.steps.index(fault)
            trace = replace(trace, steps=(*trace.steps[:at], *patch, *trace.steps[at + 1 :]))
        return trace, checked

    def proved(self, trace: Trace, proof: list[Step]) -> Trace:
        """The trace with those steps of the proof that it lacks. They cost no token.

        A proof may prefer the story's sentences to a step that none of them says. Those two
        need not agree, so that proof stands alone.
        """
        steps = list(trace.steps)
        numbers = {step.fact: step.n for step in steps}
        if any(step.source == "stated" and step.fact not in numbers for step in proof):
            return replace(trace, steps=tuple(proof))
        facts = {step.n: step.fact for step in proof}
        for _, source, fact, _ in proof:
            if fact and fact not in numbers:
                numbers[fact] = 1 + max((step.n for step in steps), default=0)
                cites = tuple(numbers[facts[int(cited)]] for cited in source)
                steps.append(self.step(numbers[fact], cites, fact))
        return replace(trace, steps=tuple(steps))
