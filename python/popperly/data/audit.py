"""A story and its label against its gold facts. This is scoring: no method sees it."""

from typing import Any, NamedTuple

from popperly.data.records import Gold
from popperly.engine import Engine
from popperly.engine.services import Slip
from popperly.steps import Fact

STANDINGS = ("entailed", "allowed", "contradicted", "unknown")


class Audited(NamedTuple):
    standing: str  # of the label
    possible: list[str]
    reason: str
    sound: bool | None = None  # no sentence is read to say what a gold fact rules out
    slips: tuple[Slip, ...] = ()
    shortest: int | None = None  # the fewest gold facts that link the two people
    unread: int | None = None  # the gold facts for which no sentence was found

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"slips": [slip._asdict() for slip in self.slips]}


def audit(engine: Engine, story: str, gold: Gold | None, label: Fact) -> Audited:
    if gold is None:
        return Audited("unknown", [], "the story has no readable gold facts")
    facts = []
    for a, written, b in gold.facts:
        if not (relation := engine.vocabulary.exact(written)):
            reason = f"the gold facts use {written!r}, which this domain lacks"
            return Audited("unknown", [], reason)
        facts.append(Fact(a, relation, b))
    if engine.vocabulary.graph:  # no sentence of a story rules a relation out
        return Audited(*engine.prolog.audit(facts, gold.genders, label))
    slips, read, shortest = engine.prolog.soundness(story, facts, gold.genders, label[::2])
    standing = engine.prolog.audit(facts, gold.genders, label)
    return Audited(*standing, not slips, tuple(slips), shortest, len(facts) - read)
