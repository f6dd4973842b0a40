"""Split a line of a trace into its number, its tag and what it says."""

import re
from typing import NamedTuple

from popperly.steps import Source
from popperly.text import clean

_NUMBER = r"\d{1,9}(?!\d)"
_BULLET = re.compile(r"(?:[-+>#\u2022\u25e6\u00b7]+ ?)+")
_LABEL = re.compile(
    rf"(?:step ?#?({_NUMBER}) ?[.:)-]?|\(({_NUMBER})\)[.:]?|\[({_NUMBER})\][.:]?"
    rf"|({_NUMBER}) ?(?:[.:)](?!\d)|- |(?=\[))) ?",
    re.IGNORECASE,
)
_STEP = rf"(?:(?:steps?|lines?|facts?) ?)?#?\(?{_NUMBER}\)?"
_JOINT = r"(?: ?(?:, ?and|,|and|&|\+|;|-|to|with) ?| )"
_USING = r"(?:(?:inferred|derived|follows|inference)[ ,:]+)?(?:from|by|using|combining|based on)"
_CITES = rf"{_STEP}(?:{_JOINT}{_STEP}){{0,999}}"
_STATED = r"(?:as )?(?:stated|given)(?: in (?:the )?story)?|(?:from (?:the )?)?story|premise"
_INSIDE = (
    rf"(?:(?P<stated>{_STATED})|(?:{_USING}:? ?)?(?P<cites>{_CITES})|inferred|derived|{_USING})"
)
_TAGS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"^[\[(] ?{_INSIDE} ?[\])] ?[:,-]? ?",
        rf" ?[\[(] ?{_INSIDE} ?[\])][. ]*$",
        rf"^(?:(?P<stated>{_STATED}) ?:|{_USING} (?P<cites>{_CITES}) ?[:,]?) ?",
        rf",? (?:- )?(?:(?P<stated>as stated(?: in the story)?)|{_USING} (?P<cites>{_CITES}))\.?$",
    )
]
_RANGE = re.compile(r"(\d+)(?: ?(?:-|to) ?(\d+))?")
_MAX_RANGE = 1000
_ANSWER = re.compile(
    r"(?:(?:so|therefore|thus|hence),? )?(?:the |my )?(?:final )?answer(?: ?[:=-]| is\b:?|$) ?",
    re.IGNORECASE,
)


class Line(NamedTuple):
    text: str  # as written
    n: int | None
    source: Source
    body: str
    is_answer: bool


def read_line(text: str) -> Line:
    body = clean.without_emphasis(text)
    if bullet := _BULLET.match(body):
        body = body[bullet.end() :]
    n = None
    while label := _LABEL.match(body):  # twice in "3. Step 3:"
        n, body = int(label[label.lastindex or 0]), body[label.end() :]
    source: Source = "untagged"
    for pattern in _TAGS:
        if tag := pattern.search(body):
            source = "stated" if tag["stated"] else _cited(tag["cites"] or "")
            body = body[: tag.start()] + body[tag.end() :]
            break
    body = clean.without_brackets(body)
    if answer := _ANSWER.match(body):
        return Line(text, n, source, body[answer.end() :], True)
    return Line(text, n, source, body, False)


def _cited(text: str) -> tuple[int, ...]:
    numbers: list[int] = []
    for first, last in _RANGE.findall(text):
        low, high = int(first), int(last or first)
        numbers += range(low, high + 1) if 0 <= high - low <= _MAX_RANGE else (low, high)
    return tuple(dict.fromkeys(numbers))


def step_line(n: int, source: Source, sentence: str) -> str:
    """A step in the format that models are asked for."""
    if isinstance(source, str):
        return f"{n}. [stated] {sentence}."
    return f"{n}. [from {', '.join(map(str, source))}] {sentence}."
