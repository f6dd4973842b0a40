"""Labelled stories with the prompt that `popperly eval` gives, for other tools' data sets."""

from collections.abc import Iterable
from typing import Any

from popperly.data.sources import load_examples
from popperly.engine import Named, engine_for
from popperly.methods.prompts import Prompts


def prompted_stories(
    data: str, limit: int | None, seed: int, hops: Iterable[int] | None, domain: Named, split: str
) -> list[dict[str, Any]]:
    engine = engine_for(domain, None)
    prompts = Prompts(engine)
    examples = load_examples(engine, data, limit, seed, list(hops or ()) or None, split=split)
    return [
        {
            "id": example.id,
            "prompt": [message._asdict() for message in prompts.reasoning(example.problem)],
            "story": example.problem.story,
            "query": list(example.problem.query),
            "label": example.label,
            "hops": example.hops,
        }
        for example in examples
    ]
