"""The data of the trace browser. browser.js names the same fields in the same order."""

from collections.abc import Hashable, Sequence
from functools import cache, partial
from typing import Any

from popperly.errors import InputError
from popperly.report.measures import outcomes
from popperly.report.rules import applications
from popperly.report.study import Case, Round, Study
from popperly.steps import Fact, Query
from popperly.text.clean import without_brackets
from popperly.verdicts import CheckedStep


class Pool:
    """Methods and rounds repeat stories, steps and words, so each is stored once."""

    def __init__(self) -> None:
        self.places: dict[Hashable, int] = {None: 0}

    def __call__(self, value: Hashable) -> int:
        return self.places.setdefault(value, len(self.places))


def browser_data(studies: Sequence[Study]) -> dict[str, Any]:
    from tqdm import tqdm

    texts, steps = Pool(), Pool()
    cases = []
    total = sum(1 for study in studies for _ in study.shown())
    with tqdm(desc="report", total=total, unit="trace", delay=2, leave=False) as bar:
        for study in studies:
            packer = _Packer(study, texts, steps)
            for case in study.shown():
                cases.append(packer.case(case))
                bar.update()
    return {"texts": list(texts.places), "steps": list(steps.places), "cases": cases}


class _Packer:
    def __init__(self, study: Study, texts: Pool, steps: Pool) -> None:
        self._study, self._text, self._steps = study, texts, steps
        self._sentence = study.engine.vocabulary.sentence
        self._proof = cache(partial(_proof, study))
        self._step = cache(self._packed)

    def case(self, case: Case) -> list[Any]:
        study, text = self._study, self._text
        before = study.before(case)
        proof = case.proof
        if proof is None and case.rounds and case.query:
            last = "\n".join(step.text for step in case.rounds[-1])
            proof = self._proof(last, case.story, case.query)
        broken = {str(rule): 0 for step, rule in applications(study.engine, case) if step.error}
        question = case.query and self._sentence(Fact(case.query[0], "___", case.query[1]))
        cost = case.cost
        return [
            [text(value) for value in (study.name, case.method, case.id, case.label, case.answer)]
            + [text(case.standing)],
            [text(value) for value in (without_brackets(case.story or ""), question, case.failure)],
            case.hops,
            [text(name) for name in case.query or ()],
            [text(outcome) for outcome in outcomes(study, case)],
            [text(rule) for rule in broken],
            [text(before.answer)] if before and study.repaired(case) else [],
            case.derived,
            cost and [cost.prompt, cost.completion, cost.seconds],
            [list(map(self._step, steps)) for steps in case.rounds],
            list(map(self._step, proof or ())),
        ]

    def _packed(self, step: CheckedStep) -> int:
        claimed = self._sentence(step.fact) if step.fact and step.patch else None
        patched = self._sentence(step.patch) if step.patch else None
        words = (step.text, step.kind, step.verdict, step.error, step.reason, step.evidence)
        row = (*words, claimed, patched, *(step.fact or ()))
        return self._steps(tuple(map(self._text, row)))


def _proof(study: Study, text: str, story: str | None, query: Query) -> Round:
    """What the checker derives from a trace, which a method of the paper does not record."""
    engine = study.engine
    try:
        checked = engine.check(engine.read(text, story, query), story, query, study.paper, why=True)
    except InputError:
        return ()
    return tuple(map(CheckedStep.from_json, checked.to_json()["proof"]))
