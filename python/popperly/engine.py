"""The Prolog engine behind typed methods: text goes in, verdicts come out."""

from pathlib import Path
from typing import Any, ClassVar

from popperly import bridge, conflicts, paths
from popperly.steps import Checked, Fact, Fault, Judged, Query, Source, Step, Trace
from popperly.text.lines import step_line
from popperly.text.stories import StoryReader, Told
from popperly.text.traces import TraceReader
from popperly.text.vocabulary import Vocabulary


class Engine:
    """A domain and its rules.

    `rules` is `default`, `learned`, `gold`, `strict` or a file, or None to load no table at all.
    Prolog holds one configuration at a time, so each call first restores its engine's.
    """

    _active: ClassVar["Engine | None"] = None

    def __init__(self, domain: str | None = None, rules: str | None = "default") -> None:
        self._configuration = ([] if domain is None else domain, [] if rules is None else rules)
        with bridge.lock:
            folder, source = self._configure()
            self.vocabulary = Vocabulary(*bridge.call("vocabulary"))
        self.domain = Path(folder)
        self.rules: str | None = source or None
        # What is shipped goes by its name, which means the same on another machine.
        shipped = self.domain.parent == paths.ROOT / "bk"
        self.domain_name = self.domain.name if shipped else folder
        own = self.rules and Path(self.rules).parent == self.domain
        self.rules_name = Path(source).stem if own else self.rules
        self._traces = TraceReader(self.vocabulary)
        self._stories = StoryReader(self.vocabulary)

    def _configure(self) -> Any:
        Engine._active = None
        loaded = bridge.call("configure", *self._configuration)
        Engine._active = self
        return loaded

    def call(self, service: str, *arguments: Any) -> Any:
        """Ask one of the border's services, under this engine's domain and rules."""
        with bridge.lock:
            if Engine._active is not self:
                self._configure()
            return bridge.call(service, *arguments)

    def load(self, module: str) -> None:
        """Load a module under prolog/popperly/ that adds services of its own."""
        self.call("load", str(paths.PROLOG / "popperly" / f"{module}.pl"))

    def read(self, text: str, story: str | None = None, query: Query | None = None) -> Trace:
        """Parse a trace. The story and the query settle how its names are spelled."""
        return self._traces.read(text, story, query)

    def told(self, story: str, names: set[str]) -> Told:
        """What the grammar makes of a story's sentences."""
        return self._stories.read(story, names)

    def term(
        self, trace: Trace, story: str | None, query: Query | None, paper: bool = True
    ) -> list[Any]:
        """A trace as trace_in/3 of the border takes it, with its conflicts solved."""
        term = self._term(trace, story, query, paper)
        if not paper:
            self._checked(term, why=False)
        return term

    def _term(self, trace: Trace, story: str | None, query: Query | None, paper: bool) -> list[Any]:
        steps = [
            [n, source if isinstance(source, str) else [*source], [*fact] if fact else []]
            for n, source, fact, _ in trace.steps
        ]
        asked = self._traces.query(query)
        told = []
        if story:
            names = {name for step in trace.steps if step.fact for name in step.fact[::2]}
            told = self._stories.read(story, names.union(asked), cues_only=paper).term()
        answer = trace.answer if isinstance(trace.answer, str) else list(trace.answer or ())
        return [steps, told, asked, answer, "paper" if paper else "full"]

    def _checked(self, term: list[Any], why: bool) -> list[Any]:
        """Where facts conflict, clingo's repairs are put into `term`, and Prolog goes again."""
        wish = "why" if why else []
        mode = "ask" if term[-1] == "full" else term[-1]
        kind, *result = self.call("check", [*term[:-1], mode], wish)
        if kind == "conflict":
            choices = [conflicts.Choice(*choice) for choice in result[0]]
            repairs = [
                [[choice.item, choice.name] for choice in chosen if choice.cost]
                for chosen in conflicts.cheapest(self, choices)
            ]
            term[-1] = repairs or "full"
            _, *result = self.call("check", term, wish)
        return list(result)

    def check(
        self,
        trace: Trace,
        story: str | None = None,
        query: Query | None = None,
        paper: bool = False,
        why: bool = False,
    ) -> Checked:
        """Judge every step, and answer the query from those that stand. `why` adds the proof."""
        term = self._term(trace, story, query, paper)
        steps, own, answer, possible, proof = self._checked(term, why)
        return Checked(
            steps=list(map(_judged, trace.steps, steps)),
            model_answer=own[0] if own else None,
            answer=answer[0] if answer else None,
            possible=possible,
            proof=[self._proof_step(*step) for step in proof] if why else None,
        )

    def _proof_step(self, n: int, cites: list[int] | str, said: list[str]) -> Step:
        source: Source = "stated" if isinstance(cites, str) else tuple(cites)
        fact = Fact(*said)
        return Step(n, source, fact, step_line(n, source, self.vocabulary.sentence(fact)))

    def verify(self, trace: Trace, story: str, query: Query) -> tuple[list[Judged], Fault | None]:
        """The paper's verdicts, and the first violation."""
        steps, repair = self.call("verify", self.term(trace, story, query))
        judged = list(map(_judged, trace.steps, steps))
        if not repair:
            return judged, None
        position, suffix = repair
        return judged, Fault(position, judged[position], suffix == "regenerate")

    def compose_path(self, trace: Trace, story: str, query: Query, order: str) -> str | None:
        """The table along the shortest path, in `any` bracketing or `left_to_right`."""
        answer: str | None = self.call("exogenous", order, self.term(trace, story, query)) or None
        return answer


def _judged(step: Step, term: list[Any]) -> Judged:
    cites, verdict, error, patch, reason, evidence = term
    return Judged(
        step,
        None if cites == "stated" else cites,
        verdict,
        error or None,
        Fact(*patch) if patch else None,
        reason or None,
        evidence or None,
    )
