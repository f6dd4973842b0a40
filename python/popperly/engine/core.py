"""A domain and its rules: text goes in, verdicts come out."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from popperly import paths
from popperly.engine.results import Repair, Result
from popperly.engine.services import Entry, Services, Subject, under
from popperly.steps import Query, Trace
from popperly.text.stories import StoryReader
from popperly.text.traces import TraceReader
from popperly.text.vocabulary import Vocabulary


class Engine:
    """`rules` is `default`, `learned`, `gold`, `strict`, a file, a table's entries or None.

    Prolog keeps every engine's domain and rules loaded, and `prolog` serves under this one's.
    """

    def __init__(
        self, domain: str | None = None, rules: str | Sequence[Entry] | None = "default"
    ) -> None:
        if rules is None or isinstance(rules, str):
            opened = under().open_rules(domain, rules)
        else:
            opened = Engine(domain, None).prolog.open_entries(rules)
        self.prolog: Services = under(opened.key)
        self.vocabulary = Vocabulary(**self.prolog.vocabulary())
        self.domain, self.rules = Path(opened.folder), opened.rules
        # What is shipped goes by its name, which means the same on another machine.
        self.shipped = self.domain.parent == paths.ROOT / "bk"
        self.domain_name = self.domain.name if self.shipped else opened.folder
        own = self.rules and Path(self.rules).parent == self.domain
        self.rules_name = Path(self.rules).stem if self.rules and own else self.rules
        self._traces = TraceReader(self.vocabulary)
        self.stories = StoryReader(self.vocabulary)

    def read(self, text: str, story: str | None = None, query: Query | None = None) -> Trace:
        """Parse a trace. The story and the query settle how its names are spelled."""
        return self._traces.read(text, story, query)

    def subject(
        self, trace: Trace | str, story: str | None, query: Query | None, paper: bool = True
    ) -> Subject:
        """A trace, or its text, as the services take it."""
        trace = self.read(trace, story, query) if isinstance(trace, str) else trace
        asked, told = self._traces.query(query), None
        if story:
            names = {name for step in trace.steps if step.fact for name in step.fact[::2]}
            told = self.stories.read(story, names.union(asked), cues_only=paper).term()
        return dict(lines=trace.steps, story=told, query=asked, answer=trace.answer, paper=paper)  # noqa: C408

    def check(
        self,
        trace: Trace | str,
        story: str | None = None,
        query: Query | None = None,
        paper: bool = False,
        why: bool = False,
    ) -> Result:
        """Judge every step, and answer the query from those that stand. `why` adds the proof."""
        return self.prolog.check(self.subject(trace, story, query, paper), why)

    def repair(
        self,
        trace: Trace | str,
        story: str | None,
        query: Query | None,
        paper: bool = False,
        until: Literal["dependents", "clean"] = "clean",
    ) -> Repair:
        """Patch violations until none is left, or up to the first that later steps rest on."""
        return self.prolog.repair(self.subject(trace, story, query, paper), until)
