"""Score texts, or choose one, by a server's likeliest next tokens, with no tokenizer.

As for a local model, the texts form a tree, and the model is consulted only where it forks.
Each consultation is a request for one token, of which the server's cache holds nearly all.
The tokens that it lists show where the texts' own tokens end.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

Odds = Mapping[str, float]
"""The likeliest tokens at one position, with their log-probabilities."""
Consult = Callable[[str], Odds]
"""Given what follows the request's prefix."""

_OPENING_WORTH_A_LOOK = math.log(0.001)  # against the likeliest one
_ENDING_WORTH_A_LOOK = math.log(0.1)
_LONGER = math.log(0.02)  # at a fork that was not consulted, each text but the shortest
_UNLISTED = math.log(0.1)  # a token that is not listed, against the last one that is
_PIECE = re.compile(r" ?\w+| ?[^\w\s]+|\s")  # a tokenizer seldom joins two of these


class Branch(NamedTuple):
    chance: float
    written: str  # the start that its texts share
    texts: tuple[str, ...]
    listed: bool = True


def scores(
    consult: Consult, candidates: Sequence[tuple[str, tuple[str, ...]]]
) -> tuple[tuple[float, ...], ...]:
    """The first token always counts: it tells whether the model has another line to write."""
    first = _forked(consult, Branch(0.0, "", tuple(opening for opening, _ in candidates)))
    if len(first) == 1:  # however unlikely that line is, its rivals are still to be told apart
        first = [first[0]._replace(listed=True)]
    openings = _chances(consult, first, _OPENING_WORTH_A_LOOK)
    floor = max(openings.values()) + _OPENING_WORTH_A_LOOK
    rows = []
    for opening, endings in candidates:
        lines = tuple(opening + ending for ending in endings)
        if lines and openings[opening] >= floor:
            found = _chances(consult, [Branch(0.0, opening, lines)], _ENDING_WORTH_A_LOOK)
        else:
            found = {line: -math.log(len(lines)) for line in lines}
        row = (openings[opening], *(found[line] for line in lines))
        rows.append(tuple(round(max(chance, -99.0), 2) for chance in row))
    return tuple(rows)


def chosen(consult: Consult, prefix: str, choices: Sequence[str]) -> str | None:
    """Each token is the likeliest that some choice allows. None if the server lists no such one."""
    spaced = {" " * bool(prefix[-1:].strip() and c[:1].strip()) + c: c for c in choices}
    branch = Branch(0.0, "", tuple(spaced))
    while len(branch.texts) > 1:
        branch = max(_forked(consult, _forced(branch)), key=lambda each: each.chance)
        if not branch.listed:
            return None
    return spaced[branch.texts[0]]


def _chances(consult: Consult, waiting: list[Branch], worth_a_look: float) -> dict[str, float]:
    """The likeliest forks first. A text that can be spelled in several ways has its best."""
    found = {text: -math.inf for branch in waiting for text in branch.texts}
    while waiting:
        waiting.remove(branch := max(waiting))
        likely = branch.chance >= max(found.values()) + worth_a_look
        if likely and branch.listed and len(branch.texts) > 1:
            waiting += _forked(consult, _forced(branch))
            continue
        lengths = {text: len(_PIECE.findall(text)) for text in branch.texts}
        for text, length in lengths.items():
            chance = branch.chance + _LONGER * (length > min(lengths.values()))
            found[text] = max(found[text], chance)
    return found


def _forced(branch: Branch) -> Branch:
    """Up to its next fork. That text is not scored."""
    written = branch.written
    for pieces in zip(*(_PIECE.findall(text, len(written)) for text in branch.texts), strict=False):
        if len(set(pieces)) > 1:
            break
        written += pieces[0]
    return branch._replace(written=written)


def _forked(consult: Consult, branch: Branch) -> list[Branch]:
    written, odds = branch.written, consult(branch.written)
    rests = {text: text[len(written) :] for text in branch.texts}
    under: defaultdict[str, list[str]] = defaultdict(list)
    for text, rest in rests.items():
        fits = [token for token in odds if token and rest.startswith(token)]
        for token in fits:  # " grand" is no way to " grandson" where that is likelier as a whole
            if not any(len(other) > len(token) and odds[other] > odds[token] for other in fits):
                under[token].append(text)
    ways = [Branch(odds[token], written + token, tuple(texts)) for token, texts in under.items()]
    # "sister" ends here with whichever token does not go on to "sister-in-law".
    others = [
        chance
        for token, chance in odds.items()
        if not (token and any(rest.startswith(token) for rest in rests.values()))
    ]
    if written in rests and others:
        ways.append(Branch(max(others), written, (written,)))
    placed = {text for way in ways for text in way.texts}
    if unlisted := tuple(text for text in rests if text not in placed):
        ways.append(Branch(min(odds.values(), default=0.0) + _UNLISTED, written, unlisted, False))
    return [way._replace(chance=branch.chance + way.chance) for way in ways]
