"""The prompts with which `guided` has a passage read, built on the domain's worked examples."""

from functools import cached_property, lru_cache
from itertools import cycle

from popperly.engine import Engine
from popperly.methods.guided.passages import passages
from popperly.methods.prompts import Prompts
from popperly.models.base import Message
from popperly.steps import Fact

BULLET = "-"
_MOST_EXAMPLES = 24
_MOST_QUESTIONS = 10


class Briefing:
    def __init__(self, engine: Engine, prompts: Prompts) -> None:
        self._engine, self._prompts = engine, prompts
        vocabulary = engine.vocabulary
        self.words = [word for word in vocabulary.kind if "-or-" not in word]

    def reading(self, passage: str) -> tuple[Message, ...]:
        return (*self._reading, Message("user", passage))

    def question(self, passage: str, a: str, b: str) -> tuple[Message, ...]:
        return (*self._question, self._asked(passage, a, b))

    def _asked(self, passage: str, a: str, b: str) -> Message:
        return Message("user", self._prompts.filled("narrow", passage=passage, a=a, b=b))

    @cached_property
    def _reading(self) -> tuple[Message, ...]:
        messages = [Message("system", self._prompts.filled("read"))]
        for passage, facts in self._examples:
            lines = "\n".join(
                f"{BULLET} {self._engine.vocabulary.sentence(fact)}." for fact in facts
            )
            messages += [Message("user", passage), Message("assistant", lines)]
        return tuple(messages)

    @cached_property
    def _question(self) -> tuple[Message, ...]:
        """The two people are asked about in either order, so that the order tells nothing."""
        messages = [Message("system", self._prompts.filled("ask"))]
        for (passage, facts), order in zip(self._examples[-_MOST_QUESTIONS:], cycle((1, -1))):
            a, b = (facts[-1].a, facts[-1].b)[::order]
            answer = f"{BULLET} {self._engine.vocabulary.sentence(facts[-1])}."
            messages += [self._asked(passage, a, b), Message("assistant", answer)]
        return tuple(messages)

    @cached_property
    def _examples(self) -> list[tuple[str, list[Fact]]]:
        """Each example's passages, with the stated facts that lie within them."""
        found = []
        for record in self._prompts.records("passages", ("story", "trace")):
            steps = self._engine.read(record.trace or "", record.story).steps
            facts = [step.fact for step in steps if step.source == "stated" and step.fact]
            people = sorted({name for fact in facts for name in fact[::2]})
            for passage in passages(record.story or "", people):
                if within := [fact for fact in facts if set(fact[::2]) <= set(passage.people)]:
                    found.append((passage.text, within))
        return found[:_MOST_EXAMPLES]


@lru_cache(maxsize=4)
def briefing(engine: Engine, prompts: Prompts) -> Briefing:
    return Briefing(engine, prompts)
