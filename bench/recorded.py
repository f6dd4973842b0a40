"""`check` on recorded traces, scored by their gold facts: `python -m bench.recorded [DATA_DIR]`.

DATA_DIR holds traces/*.jsonl, and the CLUTRR stories that they are about.
"""

import sys
from collections import Counter
from pathlib import Path

from bench import DATA
from popperly.data.records import Gold, readable_records
from popperly.data.sources import load_examples
from popperly.engine import Engine
from popperly.runs.summary import ALL, hop_range
from popperly.runs.tables import table
from popperly.steps import CheckedStep, Fact
from popperly.text.vocabulary import Vocabulary

STORIES = "clutrr/gen_train23_test2to10/test.csv"
RANGES = ("2-3", "4-5", "6-7", "8-10", ALL)
ANSWERS = {"own": "the model's own", "paper": "check --paper", "full": "check"}


def _holds(vocabulary: Vocabulary, fact: Fact, gold: Gold) -> bool | None:
    """None where the gold facts do not relate the two directly."""
    kinds = {vocabulary.kind[r] for a, r, b in gold.facts if (a, b) == (fact.a, fact.b)}
    kinds |= {
        vocabulary.inverse[vocabulary.kind[r]] for b, r, a in gold.facts if (a, b) == fact[::2]
    }
    gender = dict(gold.genders).get(fact.b)
    if not kinds:
        return None
    return vocabulary.kind[fact.relation] in kinds and (
        vocabulary.gender.get(fact.relation, gender) == gender
    )


def measure(engine: Engine, data: Path, name: str, parity: int) -> Counter[tuple[str, str]]:
    """Counts for the records of one file whose ids are even (0) or odd (1)."""
    golds = {e.problem: e.gold for e in load_examples(engine, str(data / STORIES))}
    by_story = {(problem.story, problem.query): gold for problem, gold in golds.items() if gold}
    tally: Counter[tuple[str, str]] = Counter()
    for record in readable_records(data / "traces" / f"{name}.jsonl"):
        if int(record.id) % 2 != parity or not record.story or not record.query:
            continue
        given = record.story, record.query
        trace = record.trace or ""
        full = engine.check(trace, *given)
        answers = (full.model_answer, engine.check(trace, *given, paper=True).answer, full.answer)
        for hops in (hop_range(record.hops) or "", ALL):
            tally[hops, "n"] += 1
            tally.update(
                (hops, k) for k, a in zip(ANSWERS, answers, strict=True) if a == record.label
            )
        gold = by_story[record.story.strip(), record.query]
        copied = False
        for step in full.steps:
            if step.kind == "stated" and step.fact:
                holds = _holds(engine.vocabulary, step.fact, gold)
                kind = {True: "true", False: "false", None: "other"}[holds]
                tally[kind, "n"] += 1
                tally[kind, "accused"] += step.verdict == "violation"
                copied |= holds is False and step.verdict == "ok" and _says(engine, step, given)
        tally["missed", "n"] += full.answer != record.label
        tally["missed", "copied"] += full.answer != record.label and copied
    return tally


def _says(engine: Engine, step: CheckedStep, given: tuple[str, tuple[str, ...]]) -> bool:
    """Whether a sentence of the story plainly says what the step does."""
    assert step.fact
    pair = set(step.fact[::2])
    plain = engine.prolog.trusted(engine.survey(given[0], sorted(pair)).beliefs, "plain")
    return any(set(fact[::2]) == pair for fact in plain)


def main(data: Path) -> None:
    engine = Engine()
    for file in sorted(data.glob("traces/*.jsonl")):
        tally = measure(engine, data, file.stem, parity=1)
        rows = [
            [label, *(f"{100 * tally[hops, key] / tally[hops, 'n']:.1f}" for hops in RANGES)]
            for key, label in ANSWERS.items()
        ]
        print(table([*rows, ["n", *(tally[h, "n"] for h in RANGES)]], [file.stem, *RANGES]))
        for kind in ("true", "false"):
            print(f"Accused: {tally[kind, 'accused']} of {tally[kind, 'n']} {kind} stated steps.")
        print(
            f"In {tally['missed', 'copied']} of {tally['missed', 'n']} misses, a step agrees with "
            "a sentence of the story that contradicts the gold facts.\n"
        )


if __name__ == "__main__":
    if (folder := Path(sys.argv[1]) if sys.argv[1:] else DATA).is_dir():
        main(folder)
    else:
        print(f"recorded: skipped, as the public data is not at {folder}; set POPPERLY_DATA")
