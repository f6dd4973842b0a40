"""Whether a story's gold facts bear out its label. This is scoring: no method sees it."""

from popperly.data.records import Gold
from popperly.engine import Engine
from popperly.engine.services import Audit
from popperly.steps import Fact

STANDINGS = ("entailed", "allowed", "contradicted", "unknown")


def audit(engine: Engine, gold: Gold | None, label: Fact) -> Audit:
    if gold is None:
        return Audit("unknown", [], "the story has no readable gold facts")
    facts = []
    for a, written, b in gold.facts:
        if not (relation := engine.vocabulary.exact(written)):
            return Audit("unknown", [], f"the gold facts use {written!r}, which this domain lacks")
        facts.append(Fact(a, relation, b))
    return engine.prolog.audit(facts, gold.genders, label)
