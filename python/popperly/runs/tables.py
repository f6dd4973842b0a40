"""A run's summary as text."""

from typing import Any

from tabulate import tabulate

from popperly.runs.summary import ALL


def summary_text(summary: dict[str, Any]) -> str:
    methods = summary["methods"]
    return "\n\n".join(
        [
            f"Accuracy (%): mean ± standard deviation over {summary['folds']} folds",
            _accuracy(methods),
            "Errors in the first trace: share of violations (count)",
            _errors(methods),
            _effort(methods),
        ]
    )


def table(rows: list[list[Any]], headers: list[str]) -> str:
    align = ["left"] + ["right"] * (len(headers) - 1)
    return tabulate(rows, headers, disable_numparse=True, colalign=align if rows else None)


def _accuracy(methods: dict[str, Any]) -> str:
    fullest = max((m["accuracy"] for m in methods.values()), key=lambda cells: cells[ALL]["n"])
    rows = [
        [name, *(_cell(method["accuracy"].get(hops)) for hops in fullest)]
        for name, method in methods.items()
    ]
    rows.append(["n", *(cell["n"] for cell in fullest.values())])
    return table(rows, ["method", *(hops if hops == ALL else f"{hops} hops" for hops in fullest)])


def _cell(cell: dict[str, Any] | None) -> str:
    if cell is None:
        return "-"
    return f"{cell['mean']:.1f}" + ("" if cell["std"] is None else f" ± {cell['std']:.1f}")


def _errors(methods: dict[str, Any]) -> str:
    rows = []
    for name, method in methods.items():
        total = max(sum(method["errors"].values()), 1)
        rows.append([name, *(f"{n / total:.0%} ({n})" for n in method["errors"].values())])
    return table(rows, ["method", *next(iter(methods.values()))["errors"]])


def _effort(methods: dict[str, Any]) -> str:
    rows = [
        [
            name,
            sum(method["verdicts"].values()),
            method["verdicts"]["unparsed"],
            method["repaired"],
            method["hit_round_limit"],
            method["unanswered"],
            method["tokens"]["completion"],
            method["seconds"],
        ]
        for name, method in methods.items()
    ]
    headers = ["steps", "unparsed", "repaired", "round limit", "no answer", "tokens out", "seconds"]
    return table(rows, ["method", *headers])
