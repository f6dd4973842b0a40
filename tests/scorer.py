"""A scripted model that scores candidates as a test says."""

import math

from popperly.models.base import Reply
from popperly.steps import Fact


def believing(engine, beliefs, last_word="niece"):
    """`beliefs` maps a passage to the chances of facts, each as "A relation B".

    A passage that it does not list states nothing.
    """

    def script(request):
        if request.choices:
            return next((c for c in request.choices if last_word in c), request.choices[0])
        held = beliefs.get(request.messages[-1].content, {})
        chances = {f"{engine.vocabulary.sentence(Fact(*f.split()))}.": p for f, p in held.items()}
        chances["none"] = 1e-3 if held else 0.9

        def score(text):
            return math.log(chances.get(text.removeprefix("\n-").strip(), 1e-9))

        scores = tuple(
            (0.0, *(score(opening + ending) for ending in endings))
            if endings
            else (score(opening),)
            for opening, endings in request.candidates
        )
        return Reply("", 10, 5, scores=scores)

    return script
