"""Checked traces as training data, in the forms that TRL's trainers take."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from popperly.data.sources import Problem
from popperly.errors import InputError
from popperly.methods.attempt import ANSWER_LINE
from popperly.prompts import Prompts
from popperly.report.study import Case, Round, Study
from popperly.steps import Checked, Fact, Judged, Query, Step
from popperly.text import facts
from popperly.text.lines import read_line, step_line
from popperly.verdicts import checked_steps

Row = dict[str, Any]

MAX_PATCHES = 200


def fully_checked(study: Study) -> Study:
    """A run's verdicts are the paper's, which pass a misread fact: judge its traces again."""
    if not study.description:
        return study
    engine = study.engine

    @lru_cache(maxsize=64)  # a story's methods stand together, and share traces
    def judged(text: str, story: str | None, query: Query | None) -> Round:
        return checked_steps(engine.check(engine.read(text, story, query), story, query).steps)

    cases = [
        replace(case, rounds=tuple(judged(_text(r), case.story, case.query) for r in case.rounds))
        for case in study.cases
    ]
    return replace(study, cases=cases, paper=False)


def stepwise(study: Study) -> Iterator[Row]:
    """Every round of every trace, with True for a step that is ok and False for a violation.

    A step that could not be judged gets no label: it is joined to the next one that has one.
    """
    prompts = Prompts(study.engine)
    for case in study.shown():
        for steps in case.rounds:
            completions, labels, waiting = [], [], []
            for step in steps:
                waiting.append(step.text)
                if step.verdict in ("ok", "violation"):
                    completions.append("\n".join(waiting))
                    labels.append(step.verdict == "ok")
                    waiting = []
            if labels:
                yield {
                    "prompt": _prompt(prompts, case),
                    "completions": completions,
                    "labels": labels,
                }


def preference(study: Study) -> Iterator[Row]:
    """A faulty first trace, and its repair where that is clean and gives the right answer."""
    prompts = Prompts(study.engine)
    paired = set()
    # A repair that the model wrote comes before one that is only patched.
    for case in sorted(study.shown(), key=lambda case: len(case.rounds) == 1):
        if not case.errors:
            continue
        prompt, rejected = _prompt(prompts, case), _text(case.rounds[0])
        if (prompt, rejected) in paired or not (repair := _repair(study, case)):
            continue
        paired.add((prompt, rejected))
        chosen = "\n".join(judged.step.text for judged in repair.steps)
        first = study.before(case) or (case if len(case.rounds) == 1 else None)
        # An answer line stands on both sides or on neither, or it would give the choice away.
        if first and first.answer and repair.derived and first.rounds[:1] == case.rounds[:1]:
            chosen += f"\n{ANSWER_LINE} {repair.answer}"
            rejected += f"\n{ANSWER_LINE} {first.answer}"
        yield {"prompt": f"{prompt}\n", "chosen": chosen, "rejected": rejected}


FORMS: dict[str, Callable[[Study], Iterator[Row]]] = {
    "stepwise": stepwise,
    "preference": preference,
}


def _prompt(prompts: Prompts, case: Case) -> str:
    if case.story and case.query:
        return prompts.question(Problem(case.story, case.query))
    return case.story or prompts.filled("trace")


def _text(steps: Round) -> str:
    return "\n".join(step.text for step in steps)


def _repair(study: Study, case: Case) -> Checked | None:
    """The last round with what is still wrong in it patched, if that is worth learning from."""
    engine, text = study.engine, _text(case.rounds[-1])
    for _ in range(MAX_PATCHES):
        try:
            trace = engine.read(text, case.story, case.query)
            checked = engine.check(trace, case.story, case.query, study.paper)
        except InputError:
            return None
        if not checked.violations:
            return checked if _reaches_answer(checked, case) else None
        text = "\n".join(_patched(study, checked.steps, checked.violations[0]))
    return None


def _patched(study: Study, steps: list[Judged], fault: Judged) -> Iterable[str]:
    for judged in steps:
        if judged is not fault:
            yield judged.step.text
        elif fault.patch:
            yield _reworded(fault.step, fault.patch, study)


def _reworded(step: Step, patch: Fact, study: Study) -> str:
    """In the step's own style, so that the two traces differ in what they say and not in how."""
    sentence = study.engine.vocabulary.sentence(patch)
    if facts.is_formula(step.text):
        return facts.formula(patch)
    if step.source not in ("untagged", ()):
        return step_line(step.n, step.source, sentence)
    return f"{sentence}." if read_line(step.text).n is None else f"{step.n}. {sentence}."


def _reaches_answer(checked: Checked, case: Case) -> bool:
    """Dropping steps also leaves a clean trace, which would teach a model to stop reasoning."""
    sound = [judged.step.fact for judged in checked.steps if judged.verdict == "ok"]
    if case.query is None:
        return len(checked.steps) >= len(case.rounds[0])
    inferring = any(step.kind == "inferred" for step in case.rounds[0])
    concluded = any(fact and {fact.a, fact.b} == set(case.query) for fact in sound)
    return checked.derived and case.label in (None, checked.answer) and (concluded or not inferring)
