"""What a status is worth: the `verified` traces that are wrong, and the sound ones that it gets."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tabulate import tabulate

from bench import DATA
from popperly.data.posing import checked
from popperly.data.records import Record, readable_records
from popperly.data.sources import audited, load_examples
from popperly.engine import Engine, Result
from popperly.steps import STATUSES

STORIES = "clutrr/gen_train23_test2to10/test.csv"
DOUBTED = ("false_lines", "retracted_lines", "unsure_lines")  # a clean reply has none

Outcome = tuple[Result, bool, bool]
"""With whether the model's answer is right, and whether nothing is known against the trace."""


def prose(engine: Engine, file: Path) -> Iterator[Outcome]:
    """Where no lines are labelled, a right answer counts as clean."""
    rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    for record, row in zip(readable_records(file), rows, strict=True):
        result = checked(engine, record)
        right = row["chosen"] == row["label"]
        if row["chosen"] is None and result.model_answer:  # it answered outside the <ANSWER> tag
            label = engine.vocabulary.exact(row["label"])
            right = label is not None and engine.prolog.meets(result.model_answer, label)
        yield result, right, right and not any(map(row.get, DOUBTED))


def recorded(engine: Engine, data: Path, parity: int) -> Iterator[Outcome]:
    """The traces for soundly worded stories whose facts entail the label, by their ids' parity."""
    examples = load_examples(engine, str(data / STORIES))
    audits = ((each.problem, audited(engine, each)) for each in examples)
    sound = {(p.story, p.query) for p, a in audits if a.sound and a.standing == "entailed"}

    def wanted(record: Record) -> bool:
        return (
            int(record.id) % 2 == parity and ((record.story or "").strip(), record.query) in sound
        )

    for file in sorted(data.glob("traces/*.jsonl")):
        for record in filter(wanted, readable_records(file)):
            result = checked(engine, record)
            yield result, (right := result.model_answer == record.label), right


def row(outcomes: Iterator[Outcome]) -> list[object]:
    count: Counter[str] = Counter()
    for result, right, clean in outcomes:
        verified = result.status == "verified"
        count.update({result.status: 1, "wrong": verified and not right})
        count.update({"clean": clean, "passed": verified and clean})
    shares = [("wrong", "verified"), ("passed", "clean")]
    return [
        *(count[status] for status in STATUSES),
        *(f"{count[a]} of {count[b]} ({count[a] / max(count[b], 1):.1%})" for a, b in shares),
    ]


def main(data: Path) -> None:
    engine = Engine()
    rows = [[file.name, *row(prose(engine, file))] for file in sorted(data.glob("prose/*.jsonl"))]
    rows.append(["CLUTRR traces, odd ids", *row(recorded(engine, data, parity=1))])
    headers = ["", *STATUSES, "verified and wrong", "clean and verified"]
    print(tabulate(rows, headers, "github"))


if __name__ == "__main__":
    if DATA.is_dir():
        main(DATA)
    else:
        print(f"statuses: skipped, as the public data is not at {DATA}; set POPPERLY_DATA")
