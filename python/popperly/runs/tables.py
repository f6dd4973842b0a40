"""Tables for the terminal, and what a run has cost and lacks."""

from collections.abc import Iterable
from typing import Any

from popperly.runs.summary import ALL

_WAYS = {
    "pasted": "each prefix stood in the user's turn, and nothing was scored",
    "continued": "the server went on from each prefix, and nothing was scored",
    "scored": "the server went on from each prefix, and gave log-probabilities",
}


def table(rows: list[list[Any]], headers: list[str], labels: int = 1) -> str:
    from tabulate import tabulate

    align = ["left"] * labels + ["right"] * (len(headers) - labels)
    return tabulate(rows, headers, disable_numparse=True, colalign=align if rows else None)


def hop_ranges(names: Iterable[str]) -> list[str]:
    """Each once, the shortest first."""
    return sorted(set(names) - {ALL}, key=lambda hops: int(hops.partition("-")[0].rstrip("+")))


def standing(summary: dict[str, Any]) -> str:
    """What the run has cost, and what it still lacks."""
    spent = summary["spent"]
    cached = f" ({spent['cached']:,} of them cached)" if spent["cached"] else ""
    lines = [
        f"Asked of the model: {spent['replies']:,} replies, {spent['prompt']:,} tokens in{cached} "
        f"and {spent['completion']:,} out."
    ]
    if unasked := summary["methods"].get("guided", {}).get("unasked"):
        lines.append(f"For {unasked:,} stories, `guided` asked it nothing: the grammar read them.")
    if way := summary.get("way"):
        lines.append(f"The way was {way}: {_WAYS.get(way, 'one of a later version')}.")
    if outdated := summary.get("outdated"):
        lines.append(
            f"The results of {', '.join(outdated)} are as an earlier release made them; "
            "`eval --reuse` on this folder makes them afresh."
        )
    if summary["missing"]:
        lines.append(f"Incomplete: {summary['missing']:,} results are still to do.")
    if summary["failed"]:
        lines.append(
            f"Incomplete: {summary['failed']:,} results failed, and the same command tries them "
            f"again. The first: {summary['first_failure']}"
        )
    return "\n".join(lines)
