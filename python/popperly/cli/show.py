"""Judged traces, for people."""

import re
from collections.abc import Iterator

from popperly.steps import Checked, Judged
from popperly.text import facts
from popperly.text.vocabulary import Vocabulary

_MARKS = {"ok": " ", "violation": "x", "unverifiable": "?", "unparsed": "~"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Text from a file must not steer the terminal."""
    return _CONTROL.sub("\ufffd", text)


def step_lines(steps: list[Judged], vocabulary: Vocabulary, why: bool = False) -> Iterator[str]:
    """With `why`, sound steps too show their sentence, or the premises that were found."""
    for judged in steps:
        yield f"{_MARKS[judged.verdict]} {judged.step.text}"
        shown = why or judged.verdict != "ok"
        if judged.verdict != "ok":
            yield f"      {judged.error or judged.verdict}: {judged.reason}"
        if shown and judged.evidence:
            yield f"      story: {judged.evidence}"
        if shown and judged.cites and judged.step.source != tuple(judged.cites):
            premises = (s.step.text for s in steps if s.step.n in judged.cites)
            yield f"      from: {' + '.join(premises)}"
        if judged.patch and facts.is_formula(judged.step.text):
            yield f"      patch: {facts.formula(judged.patch)}"
        elif judged.patch:
            yield f"      patch: {vocabulary.sentence(judged.patch)}."
        elif judged.verdict == "violation":
            yield "      no patch: the step is dropped"


def proof_lines(checked: Checked) -> Iterator[str]:
    if checked.proof is not None:
        yield "Proof:" if checked.proof else "Proof: none"
        yield from (f"  {step.text}" for step in checked.proof)


def answer_line(checked: Checked) -> str:
    own = checked.model_answer
    if checked.answer is None:
        return "Answer: none"
    if not checked.possible:
        return f"Answer: {checked.answer} (the model's own; not derived)"
    how = "derived" if checked.derived else f"not settled: {' or '.join(checked.possible)}"
    said = f"; the model said {own}" if own and own != checked.answer else ""
    unsure = any(s.cites is None and s.verdict == "unverifiable" for s in checked.steps)
    return f"Answer: {checked.answer} ({how}{'; not all premises are verified' * unsure}{said})"
