"""Whether a story's gold facts bear out its label. This is scoring: no method sees it."""

from typing import NamedTuple

from popperly.data.records import Gold
from popperly.engine import Engine
from popperly.steps import Fact

STANDINGS = ("entailed", "allowed", "contradicted", "unknown")


class Audit(NamedTuple):
    standing: str
    possible: list[str]
    reason: str


def audit(engine: Engine, gold: Gold | None, label: Fact) -> Audit:
    if gold is None:
        return Audit("unknown", [], "the story has no readable gold facts")
    facts = []
    for a, written, b in gold.facts:
        if not (relation := engine.vocabulary.exact(written)):
            return Audit("unknown", [], f"the gold facts use {written!r}, which this domain lacks")
        facts.append([a, relation, b])
    engine.load("stories/audit")
    return Audit(*engine.call("audit", facts, [list(pair) for pair in gold.genders], list(label)))
