"""The data of the trace browser. store.js names the same fields in the same order.

An index holds what the filters need of every trace. The steps, which are most of the data, lie in
blocks that the page reads only when it shows one of their traces.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from popperly.report.measures import outcomes
from popperly.report.rules import case_rules
from popperly.report.study import CHECKED, Case, Study
from popperly.steps import BLANK, CheckedStep, Fact, Round, answered
from popperly.text.clean import without_brackets

BLOCK = 250  # traces
PLAIN_BLOCKS = 2  # the first ones show without a wait; the rest are compressed

_Shown = list[tuple[Study, Case]]


@dataclass(frozen=True)
class BrowserData:
    """Texts that cannot end a script element."""

    index: str
    blocks: list[str]


class Pool:
    """Methods and rounds repeat stories, steps and words, so each is stored once."""

    def __init__(self) -> None:
        self.places: dict[Hashable, int] = {None: 0}

    def __call__(self, value: Hashable) -> int:
        return self.places.setdefault(value, len(self.places))


def browser_data(studies: Sequence[Study]) -> BrowserData:
    from tqdm import tqdm

    shown = [(study, case) for study in studies for case in study.shown()]
    texts = Pool()
    rows, blocks = [], []
    with tqdm(desc="report", total=len(shown), unit="trace", delay=2, leave=False) as bar:
        for start in range(0, len(shown), BLOCK):
            part = shown[start : start + BLOCK]
            rows += [_row(study, case, _is_first(study, case), texts) for study, case in part]
            block = _json(_block(part))
            blocks.append(block if start < BLOCK * PLAIN_BLOCKS else _compressed(block))
            bar.update(len(part))
    return BrowserData(_json({"block": BLOCK, "texts": list(texts.places), "rows": rows}), blocks)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _compressed(text: str) -> str:
    return b64encode(gzip.compress(text.encode(errors="replace"), 6, mtime=0)).decode()


def _row(study: Study, case: Case, first: bool, text: Pool) -> list[Any]:
    """The rules table counts only `first` traces, so only those are found under a rule."""
    before, cost, engine = study.before(case), case.cost, study.engine
    question = case.query and engine.vocabulary.sentence(answered(case.query, "___"))
    names = (study.name, case.method, case.id, case.label, case.standing, case.answer)
    steps = case.rounds[0] if case.rounds else ()
    marks = [mark for step in steps for mark in (step.error or step.verdict, step.hallucination)]
    asked = (case.query[0], case.query[-1]) if case.query else ()
    rules = case_rules(engine, case) if first and case.errors else {}
    lists = (
        (*names, without_brackets(case.story or ""), question, case.failure, case.review.status),
        [name for name in asked if name != BLANK],
        outcomes(study, case),
        dict.fromkeys(mark for mark in marks if mark not in ("ok", None)),
        [str(rule) for rule, claim in rules.items() if claim],
        [before.answer] if before and study.changed(case) else [],
    )
    spent = cost and [cost.prompt, cost.completion, cost.seconds]
    return [case.hops, spent, *(list(map(text, values)) for values in lists)]


def _is_first(study: Study, case: Case) -> bool:
    return case.method in (CHECKED, *(each.method for each in study.first_traces[:1]))


def _block(part: _Shown) -> dict[str, Any]:
    texts, steps = Pool(), Pool()

    @cache
    def packed(step: CheckedStep, mark: str, line: int, sentence: Callable[[Fact], str]) -> int:
        claimed = sentence(step.fact) if step.fact and step.patch else None
        patched = sentence(step.patch) if step.patch else None
        evidence = step.evidence and without_brackets(step.evidence)
        reason = step.reason and without_brackets(step.reason)
        error = f"{step.error} ({step.hallucination})" if step.hallucination else step.error
        words = (step.text, step.kind, mark, error, reason, evidence, claimed, patched)
        return steps((step.n, line, step.cites, *map(texts, (*words, *(step.fact or ())))))

    traces = []
    for study, case in part:
        review, sentence = case.review, study.engine.vocabulary.sentence
        doubted = {s.fact for s in review.steps if s.kind == "stated" and s.verdict != "ok"}
        proof = [
            packed(s, "given" if s.kind == "stated" and s.fact in doubted else "ok", 0, sentence)
            for s in review.proof
        ]
        rounds = [
            [
                packed(step, mark, (case.written and step.line) or at, sentence)
                for at, (step, mark) in enumerate(_marked(study, case, each), 1)
            ]
            for each in case.rounds
        ]
        about = (review.reason, case.against_label, *review.left_out)
        words = [texts(text and without_brackets(text)) for text in about]
        answers = list(map(texts, (review.answer, *review.possible)))
        traces.append([texts(case.written), words, answers, proof, *rounds])
    return {"texts": list(texts.places), "steps": list(steps.places), "traces": traces}


def _marked(study: Study, case: Case, steps: Round) -> Iterator[tuple[CheckedStep, str]]:
    """Each step with its verdict, or `given` for a premise that passed without a look."""
    held = (case.story and not study.paper) or any(step.evidence for step in steps)
    for step in steps:
        unseen = not held and step.kind == "stated" and step.verdict == "ok"
        yield step, "given" if unseen else step.verdict
