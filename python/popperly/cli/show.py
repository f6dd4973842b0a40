"""Judged traces, for people."""

import re
from collections.abc import Iterator

from popperly.steps import Checked, Judged
from popperly.text.vocabulary import Vocabulary

_MARKS = {"ok": " ", "violation": "x", "unverifiable": "?", "unparsed": "~"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Text from a file must not steer the terminal."""
    return _CONTROL.sub("\ufffd", text)


def step_lines(steps: list[Judged], vocabulary: Vocabulary) -> Iterator[str]:
    for judged in steps:
        yield f"{_MARKS[judged.verdict]} {judged.step.text}"
        if judged.verdict != "ok":
            yield f"      {judged.error or judged.verdict}: {judged.reason}"
        if judged.patch:
            yield f"      patch: {vocabulary.sentence(judged.patch)}."
        elif judged.verdict == "violation":
            yield "      no patch: the step is dropped"


def answer_line(checked: Checked) -> str:
    own = checked.model_answer
    if checked.answer is None:
        return "Answer: none"
    if not checked.possible:
        return f"Answer: {checked.answer} (the model's own; not derived)"
    how = "derived" if checked.derived else f"not settled: {' or '.join(checked.possible)}"
    said = f"; the model said {own}" if own and own != checked.answer else ""
    return f"Answer: {checked.answer} ({how}{said})"
