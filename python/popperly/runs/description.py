"""What run.json records: everything that decides a run's results."""

import hashlib
import json
from dataclasses import asdict
from typing import Any

from popperly import __version__
from popperly.data.sources import Example
from popperly.runs.evaluate import Evaluation


def describe(evaluation: Evaluation, data: str, examples: list[Example]) -> dict[str, Any]:
    """The rules and the prompts are kept whole, so the run opens wherever it is copied."""
    engine = evaluation.engine
    stories = json.dumps([asdict(example) for example in examples]).encode()
    return {
        "popperly": __version__,
        "data": {
            "source": data,
            "stories": len(examples),
            "sha256": hashlib.sha256(stories).hexdigest(),
        },
        "domain": engine.domain_name,
        "rules": {"source": engine.rules_name, "entries": engine.call("entries")},
        "prompts": evaluation.prompts.texts,
        "methods": list(evaluation.methods),
        "seed": evaluation.settings.seed,
        "settings": asdict(evaluation.settings),
    }
