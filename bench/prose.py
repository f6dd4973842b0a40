"""`check` on models' free replies: how often it finds the first false line, and accuses none.

python -m bench.prose [DATA_DIR [SPEC]], where DATA_DIR/prose/labelled.jsonl has `false_lines`.
With a SPEC, also with that model as `--reader`.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from bench import DATA
from popperly import Result, check


def outcomes(reply: dict[str, Any], result: Result) -> list[str]:
    accused = {step.line or 0 for step in result.violations} - {*reply["unsure_lines"]}
    if false := reply["false_lines"]:
        first = min(false)
        found = ["found"] * (first in accused)
        return ["false", *found, *["first"] * (first == min(accused, default=0))]
    if reply["chosen"] == reply["label"] and not reply["retracted_lines"] + reply["unsure_lines"]:
        return ["clean", *["accused"] * bool(accused)]
    return []


def measure(folder: Path, reader: str | None) -> None:
    tally: Counter[str] = Counter()
    with (folder / "prose" / "labelled.jsonl").open(encoding="utf-8") as lines:
        for reply in map(json.loads, lines):
            given = reply["trace"], reply["story"], reply["query"]
            result = check(*given, prompt=reply["prompt"], reader=reader)
            tally.update(outcomes(reply, result))
            tally["steps"] += len(result.steps)
            tally.update("unread" for step in result.steps if step.verdict == "unparsed")
    print(f"Free replies to family puzzles, read with {reader or 'no model'}")
    for name, part, whole in (
        ("the first false line is accused", "found", "false"),
        ("and no line before it", "first", "false"),
        ("a clean reply is accused", "accused", "clean"),
        ("a step is unread", "unread", "steps"),
    ):
        print(f"  {name:34}{tally[part]:4} of {tally[whole]:3} {tally[part] / tally[whole]:7.1%}")


def main(folder: Path, *readers: str) -> None:
    for reader in (None, *readers):
        measure(folder, reader)


if __name__ == "__main__":
    if (folder := Path(sys.argv[1]) if sys.argv[1:] else DATA).is_dir():
        main(folder, *sys.argv[2:])
    else:
        print(f"prose: skipped, as the public data is not at {folder}; set POPPERLY_DATA")
