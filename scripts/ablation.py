"""What each part of `guided` brings, on the stories of a run: ablation.py RUN_DIR [--all].

The run's replies are used again. With --all, the model also reads the passages that the grammar
spared it, and those replies are kept in the run's folder as ablation.jsonl.
"""

import sys
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from tabulate import tabulate

from popperly.data.sources import Problem
from popperly.methods.attempt import Attempt, Settings
from popperly.methods.guided import Parts, guided
from popperly.methods.prompts import Prompts
from popperly.models.options import ModelOptions
from popperly.models.scheduler import Task, drive
from popperly.models.spec import open_model
from popperly.report.statistics import wilson
from popperly.runs.description import stored_engine
from popperly.runs.folder import RunFolder
from popperly.runs.replies import Recorded, ReplyStore

LONG = 8  # hops
PROVED = Parts(last_word=False)
READ = replace(PROVED, grammar=False, solver=False)
VARIANTS = {
    "guided": Parts(),
    "without the model's last word": PROVED,
    "the grammar alone": replace(PROVED, model=False),
}
WITHOUT_GRAMMAR = {
    "the model alone": replace(PROVED, grammar=False),
    "the model alone, without constraint solving": READ,
    "the model's best facts, left to right": replace(READ, any_order=False),
}


def _judged(attempt: Attempt, parts: Parts, result: dict[str, Any]) -> Task[tuple[bool, int]]:
    outcome = yield from guided(attempt, parts)
    return attempt.engine.meets(outcome.answer, result["label"]), result["hops"] or 0


def _share(rights: list[bool]) -> str:
    if not rights:
        return "-"
    low, high = wilson(sum(rights), len(rights))
    return f"{100 * sum(rights) / len(rights):.1f} ({low:.0f}-{high:.0f})"


def main(path: Path, variants: dict[str, Parts]) -> None:
    folder = RunFolder(path)
    run = folder.description()
    results = [result for result in folder.results() if result["method"] == "guided"]
    results = [result for result in results if result.get("sound", True)]
    store = ReplyStore(path / "ablation.jsonl", [folder.replies(())])
    opener = partial(open_model, run["model"], ModelOptions(dtype=run["dtype"]))
    rows = []
    with closing(Recorded(run["model"], store, opener)) as model:
        engine = stored_engine(run)
        given = engine, Prompts(engine, stored=run["prompts"]), Settings(**run["settings"])
        for name, parts in variants.items():
            attempts = (Attempt(Problem(r["story"], tuple(r["query"])), *given) for r in results)
            tasks = (_judged(a, parts, r) for a, r in zip(attempts, results, strict=True))
            found = list(drive(tasks, model))
            long = [right for right, hops in found if hops >= LONG]
            rows.append([name, _share([right for right, _ in found]), _share(long)])
    print(f"{run['model']} on {len(results)} soundly worded stories: percent (95% interval)")
    print(tabulate(rows, ["", "all", f"{LONG} hops or more"], "github"))


if __name__ == "__main__":
    main(Path(sys.argv[1]), VARIANTS | (WITHOUT_GRAMMAR if "--all" in sys.argv else {}))
