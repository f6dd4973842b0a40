"""A run beside one of the paper's rows, and where its traces fail: reproduction.py RUN_DIR [NAME].

NAME is one of `popperly paper`'s models (default: llama). The run needs the paper's three methods.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tabulate import tabulate

from popperly.engine import Engine
from popperly.report.statistics import holm, mcnemar
from popperly.runs import published
from popperly.runs.description import stored_engine
from popperly.runs.folder import RunFolder
from popperly.runs.summary import hop_range
from popperly.steps import Trace

Story = dict[str, dict[str, Any]]  # each method's result
Groups = dict[str, list[Story]]


def _grouped(stories: list[Story]) -> Groups:
    groups = defaultdict(list)
    for story in sorted(stories, key=lambda story: story["popperly"]["hops"] or 0):
        groups[hop_range(story["popperly"]["hops"]) or "other"].append(story)
    return {**groups, "all": stories}


def _accuracy(groups: Groups, paper: published.Entrant | None) -> Iterator[list[str]]:
    for method in groups["all"][0]:
        row = [f"`{method}`"]
        for hops, stories in groups.items():
            theirs = paper.published(hops, method) if paper else None
            ours = 100 * sum(story[method]["right"] for story in stories) / len(stories)
            row.append(f"{ours:.1f}" + (f" / {theirs:.1f}" if theirs else ""))
        yield row


def _paired(groups: Groups, first: str, second: str) -> list[str]:
    """Stories won and lost, with McNemar's p, adjusted by Holm's method along the row."""
    counts = [Counter(s[first]["right"] - s[second]["right"] for s in g) for g in groups.values()]
    p_values = holm([mcnemar(count[1], count[-1]) for count in counts])
    cells = (f"+{c[1]} -{c[-1]}, p {p:.2g}" for c, p in zip(counts, p_values, strict=True))
    return [f"`{first}` against `{second}`", *cells]


def _stages(engine: Engine, story: Story) -> dict[str, bool]:
    result = story["popperly"]
    text, query = result["story"], tuple(result["query"])

    def premises(round_: dict[str, Any]) -> Trace:
        steps = engine.read(round_["trace"], text, query, paper=True).steps
        return Trace(tuple(step for step in steps if step.source == "stated"))

    def enough(trace: Trace) -> bool:
        answer = engine.prolog.compose_path(engine.subject(trace, text, query), "any")
        return engine.meets(answer, result["label"])

    first, last = premises(result["rounds"][0]), premises(result["rounds"][-1])
    return {
        "`exogenous` gives an answer": story["exogenous"]["answer"] is not None,
        "the full checker rejects a premise of the first trace": bool(
            engine.check(first, text, query).violations
        ),
        "its premises compose to the label": enough(first),
        "the repaired trace's premises do": enough(last),
        "they do, and `popperly` is right": enough(last) and result["right"],
    }


def _show(title: str, groups: Groups, rows: list[list[str]]) -> None:
    headers = [title, *(f"{hops} ({len(stories)})" for hops, stories in groups.items())]
    print(tabulate(rows, headers, "github", disable_numparse=True), end="\n\n")


def main(path: Path, paper: published.Entrant) -> None:
    folder = RunFolder(path)
    by_id: defaultdict[str, Story] = defaultdict(dict)
    for result in folder.results():
        if "error" not in result:
            by_id[result["id"]][result["method"]] = result
    methods = set(folder.description()["methods"])
    stories = [story for story in by_id.values() if methods <= set(story)]
    sound = _grouped([story for story in stories if story["popperly"].get("sound", True)])
    pairs = ("popperly", "endogenous"), ("exogenous", "endogenous"), ("popperly", "exogenous")
    for title, groups, beside in (
        (f"published labels, ours / {paper.title}", _grouped(stories), paper),
        ("soundly worded", sound, None),
    ):
        _show(title, groups, [*_accuracy(groups, beside), *(_paired(groups, *p) for p in pairs)])
    engine = stored_engine(folder.description())
    found = [[_stages(engine, story) for story in group] for group in sound.values()]
    rows = [[name, *(str(sum(s[name] for s in group)) for group in found)] for name in found[0][0]]
    _show("soundly worded stories in which", sound, rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]), published.MODELS[sys.argv[2] if sys.argv[2:] else "llama"])
