"""`check` on models' free replies: how often it finds the first false line, and accuses none.

python -m bench.prose [DATA_DIR], where DATA_DIR/prose/labelled.jsonl has `false_lines`.
"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from bench import DATA
from popperly.engine import Engine


def outcomes(engine: Engine, reply: dict[str, Any]) -> list[str]:
    result = engine.check(
        reply["trace"], reply["story"], tuple(reply["query"]), prompt=reply["prompt"]
    )
    accused = {step.line or 0 for step in result.violations} - {*reply["unsure_lines"]}
    if false := reply["false_lines"]:
        first = min(false)
        found = ["found"] * (first in accused)
        return ["false", *found, *["first"] * (first == min(accused, default=0))]
    if reply["chosen"] == reply["label"] and not reply["retracted_lines"] + reply["unsure_lines"]:
        return ["clean", *["accused"] * bool(accused)]
    return []


def main(folder: Path) -> None:
    engine = Engine()
    with (folder / "prose" / "labelled.jsonl").open(encoding="utf-8") as lines:
        tally = Counter(each for line in lines for each in outcomes(engine, json.loads(line)))
    print("Free replies to family puzzles, read with no model")
    for name, part, whole in (
        ("the first false line is accused", "found", "false"),
        ("and no line before it", "first", "false"),
        ("a clean reply is accused", "accused", "clean"),
    ):
        print(f"  {name:34}{tally[part]:4} of {tally[whole]:3} {tally[part] / tally[whole]:7.1%}")


if __name__ == "__main__":
    if (folder := Path(sys.argv[1]) if sys.argv[1:] else DATA).is_dir():
        main(folder)
    else:
        print(f"prose: skipped, as the public data is not at {folder}; set POPPERLY_DATA")
