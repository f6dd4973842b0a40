"""The tables of docs/paper.md: reproduction.py RUN_DIR [NAME=RUN_DIR...].

The first run needs the paper's three methods. A further run adds its other methods, on the stories
that it has, and its `endogenous` under NAME if it was given other prompts.
"""

import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tabulate import tabulate

from popperly.report.statistics import compared
from popperly.runs import published
from popperly.runs.folder import RunFolder
from popperly.runs.summary import hop_range

Results = dict[str, dict[str, Any]]  # by story
PAPER = published.MODELS["llama"]


def _methods(path: Path) -> dict[str, Results]:
    found: dict[str, Results] = {}
    for result in RunFolder(path).results():
        if "error" not in result:
            found.setdefault(result["method"], {})[result["id"]] = result
    return found


def _groups(results: Results) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for story, result in sorted(results.items(), key=lambda item: item[1]["hops"] or 0):
        groups.setdefault(hop_range(result["hops"]) or "other", []).append(story)
    sound = [story for story, result in results.items() if result.get("sound", True)]
    return groups | {"all": list(results), "soundly worded": sound}


def _rights(results: Results, stories: list[str]) -> dict[str, bool]:
    return {story: results[story]["right"] for story in stories}


def _show(headers: list[str], rows: list[list[Any]]) -> None:
    print(tabulate(rows, headers, "github", disable_numparse=True), end="\n\n")


def _accuracy(methods: dict[str, Results], rivals: list[str]) -> None:
    groups = _groups(methods["popperly"])

    def share(method: str, group: str) -> str:
        rights, theirs = _rights(methods[method], groups[group]), PAPER.published(group, method)
        return f"{100 * sum(rights.values()) / len(rights):.1f}" + f" / {theirs or 0:.1f}" * bool(
            theirs
        )

    def test(rival: str, group: str) -> str:
        found = compared(*(_rights(methods[m], groups[group]) for m in ("popperly", rival)))
        return f"+{found.wins} -{found.losses}, p {found.p:.1g}"

    shown = [*rivals, "popperly", *{"guided"} & set(methods)]
    rows = [[f"`{method}`", *(share(method, group) for group in groups)] for method in shown]
    rows += [[f"`popperly` against `{r}`", *(test(r, group) for group in groups)] for r in rivals]
    _show(["", *(f"{group} ({len(stories)})" for group, stories in groups.items())], rows)


def _controls(methods: dict[str, Results], controls: list[str]) -> None:
    rows = []
    for name in controls:
        stories = list(methods[name])
        ours, theirs = _rights(methods["popperly"], stories), _rights(methods[name], stories)
        found, results = compared(ours, theirs), methods[name].values()
        cells = [len(stories), sum(theirs.values()), sum(ours.values())]
        cells += [sum(r["hit_round_limit"] for r in results)]
        rows.append([f"`{name}`", *cells, f"+{found.wins} -{found.losses}, p {found.p:.1g}"])
    _show(["control", "stories", "right", "`popperly`", "violation left", "paired"], rows)


def _profile(results: Results) -> None:
    steps = [step for result in results.values() for step in result["rounds"][0]["steps"]]
    for key in ("verdict", "error", "hallucination"):
        print(f"In the first traces: {dict(Counter(filter(None, (s.get(key) for s in steps))))}")
    counts: dict[str, Callable[[dict[str, Any]], bool]] = {
        "had a violation": lambda r: any(step["error"] for step in r["rounds"][0]["steps"]),
        "end with one": lambda r: any(step["error"] for step in r["rounds"][-1]["steps"]),
        "the model was asked again for": lambda r: r["replies"]["all"] > 2,
    }
    for name, holds in counts.items():
        print(f"Traces that {name}: {sum(map(holds, results.values()))} of {len(results)}")


def main(first: Path, others: list[str]) -> None:
    methods, rivals = _methods(first), ["endogenous", "exogenous"]
    for name, _, path in (other.rpartition("=") for other in others):
        more = _methods(Path(path))
        if name:
            methods[name] = more["endogenous"]
            rivals.insert(1, name)
        methods = more | methods
    _accuracy(methods, rivals)
    _controls(methods, [name for name in methods if name not in (*rivals, "popperly", "guided")])
    _profile(methods["popperly"])


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
