"""Put a repair into a reply as the model wrote it, and join what the model then adds."""

import re
from collections.abc import Callable
from itertools import accumulate, takewhile

from popperly.engine.results import Repair
from popperly.steps import Fact, Round, Step, first_fault, text_of

_WORD = re.compile(r"[^\W_]+")
_CONNECTIVE = re.compile(r"(?:so|therefore|thus|hence),? ", re.IGNORECASE)
_THOUGHTS = re.compile(r".*</think(?:ing)?>", re.DOTALL | re.IGNORECASE)


def patched_prefix(reply: str, judged: Round, repair: Repair) -> tuple[str, str]:
    """The reply's own text up to its first fault, and the repaired steps through the last patch."""
    positions = [first_fault(steps) or 0 for steps in repair.rounds]
    at, start = _located(reply, judged[: min(positions) + 1])
    end = positions[-1] + 1 + len(repair.lines) - len(repair.rounds[-1])  # less a dropped step
    lines = repair.lines if repair.resume_after is not None else repair.lines[:end]
    opening = reply[:start].rpartition("\n")[2]  # a bullet goes with its step
    kept = reply[:start].rstrip("*_`[(") if _words(opening) else reply[: start - len(opening)]
    # Without its "So", a model takes the patch for a premise, and draws its conclusion again.
    lead = _CONNECTIVE.match(reply, start) if judged[at].patch and lines[at:] else None
    steps = text_of(lines[at:])
    return kept, (lead[0] if lead and steps[:1].isalpha() else "") + steps


def of_answer(judged: Round, sentence: Callable[[Fact], str]) -> Repair:
    """Where only the answer is wrong, its patch is the last step, and the model answers again."""
    at = first_fault(judged) or 0
    lines = [step.written() for step in judged[:at]]
    if patch := judged[at].patch:
        lines.append(Step(judged[at].n, (), patch, f"{sentence(patch)}."))
    return Repair((judged,), tuple(lines), at)


def _located(reply: str, steps: Round) -> tuple[int, int]:
    """The position of the last step that the reply has word for word, and where it starts."""
    words = list(_WORD.finditer(reply))
    lines = [0, 0, *accumulate(len(_words(line)) for line in reply.split("\n"))]  # words before
    said, cursor, found = [word[0].casefold() for word in words], 0, (0, 0)
    for at, step in enumerate(steps):
        wanted, cursor = _words(step.text), max(cursor, lines[min(step.line or 0, len(lines) - 1)])
        starts = (n for n in range(cursor, len(said)) if said[n] == wanted[0]) if wanted else ()
        start = next((n for n in starts if said[n : n + len(wanted)] == wanted), None)
        if start is not None:
            cursor, found = start + len(wanted), (at, words[start].start())
    return found


def continued(prefix: str, more: str) -> str:
    """A reply that is a turn of its own may open by repeating lines of the prefix."""
    known = [_words(line) for line in prefix.splitlines()]
    lines = _THOUGHTS.sub("", more, 1).splitlines(keepends=True)
    repeated = len(list(takewhile(lambda line: _words(line) in [[], *known], lines)))
    rest = "".join(lines[repeated:])
    opening = _words(prefix)
    words = list(_WORD.finditer(rest))[: len(opening)]
    if opening and [word[0].casefold() for word in words] == opening:  # all of it, in one line
        rest = rest[words[-1].end() :].lstrip(".*_ ")
    return prefix + rest


def _words(text: str) -> list[str]:
    return [word.casefold() for word in _WORD.findall(text)]
