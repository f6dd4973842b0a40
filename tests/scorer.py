"""A scripted model that scores candidates as a test says."""

import math

from popperly.models.base import Reply
from popperly.steps import Fact


def believing(engine, beliefs, answers=None, last_word="niece"):
    """`beliefs` maps a passage to the chances of facts, each as "A relation B".

    `answers` does so for narrow questions, which by default get the same chances.
    """

    def script(request):
        if request.choices:
            return next((c for c in request.choices if last_word in c), request.choices[0])
        passage, asked, _ = request.messages[-1].content.partition("\nHow are ")
        held = (answers or {}).get(passage) if asked else None
        chances = {
            f"{engine.vocabulary.sentence(Fact(*fact.split()))}.": chance
            for fact, chance in (held or beliefs.get(passage, {})).items()
        }

        def score(text):
            return math.log(chances.get(text.removeprefix("\n-").strip(), 1e-9))

        scores = tuple(
            (0.0, *(score(opening + ending) for ending in endings))
            for opening, endings in request.candidates
        )
        return Reply("", 10, 5, scores=scores)

    return script
