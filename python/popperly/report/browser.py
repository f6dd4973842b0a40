"""The data of the trace browser. store.js names the same fields in the same order.

An index holds what the filters need of every trace. The steps, which are most of the data, lie in
blocks that the page reads only when it shows one of their traces.
"""

import gzip
import json
from base64 import b64encode
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from popperly.engine import Engine
from popperly.errors import InputError
from popperly.report.measures import outcomes
from popperly.report.rules import applications
from popperly.report.study import Case, Study
from popperly.steps import BLANK, CheckedStep, Fact, Query, Round, answered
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
            rows += [_row(study, case, texts) for study, case in part]
            block = _json(_block(part))
            blocks.append(block if start < BLOCK * PLAIN_BLOCKS else _compressed(block))
            bar.update(len(part))
    return BrowserData(_json({"block": BLOCK, "texts": list(texts.places), "rows": rows}), blocks)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _compressed(text: str) -> str:
    return b64encode(gzip.compress(text.encode(errors="replace"), 6, mtime=0)).decode()


def _row(study: Study, case: Case, text: Pool) -> list[Any]:
    before, cost, engine = study.before(case), case.cost, study.engine
    question = case.query and engine.vocabulary.sentence(answered(case.query, "___"))
    names = (study.name, case.method, case.id, case.label, case.standing, case.answer)
    marks = [step.error or step.verdict for steps in case.rounds[:1] for step in steps]
    lists = (
        (*names, without_brackets(case.story or ""), question, case.failure),
        [name for name in case.query[:: len(case.query) - 1] if name != BLANK]
        if case.query
        else (),
        outcomes(study, case),
        dict.fromkeys(mark for mark in marks if mark != "ok"),
        dict.fromkeys(_broken_rules(study, case)),
        [before.answer] if before and study.repaired(case) else [],
    )
    spent = cost and [cost.prompt, cost.completion, cost.seconds]
    return [case.hops, case.derived, spent, *(list(map(text, values)) for values in lists)]


def _broken_rules(study: Study, case: Case) -> list[str]:
    uses = applications(study.engine, case) if case.errors else ()
    return [str(rule) for step, rule in uses if step.error]


def _block(part: _Shown) -> dict[str, Any]:
    texts, steps = Pool(), Pool()

    @cache
    def packed(step: CheckedStep, sentence: Callable[[Fact], str]) -> int:
        claimed = sentence(step.fact) if step.fact and step.patch else None
        patched = sentence(step.patch) if step.patch else None
        evidence = step.evidence and without_brackets(step.evidence)
        words = (step.text, step.kind, step.verdict, step.error, step.reason, evidence)
        return steps(tuple(map(texts, (*words, claimed, patched, *(step.fact or ())))))

    traces = []
    for study, case in part:
        proof, sentence = case.proof, study.engine.vocabulary.sentence
        if proof is None and case.rounds and case.query:
            last = "\n".join(step.text for step in case.rounds[-1])
            proof = _proof(study.engine, study.paper, last, case.story, case.query)
        traces.append([[packed(s, sentence) for s in each] for each in (proof or (), *case.rounds)])
    return {"texts": list(texts.places), "steps": list(steps.places), "traces": traces}


@lru_cache(maxsize=64)  # a story's methods stand together, and share traces
def _proof(engine: Engine, paper: bool, text: str, story: str | None, query: Query) -> Round:
    """What the checker derives from a trace, which a run does not record."""
    try:
        return engine.check(text, story, query, paper, why=True).proof
    except InputError:
        return ()
