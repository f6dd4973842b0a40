"""Python literals in the cells of a benchmark's CSV file: edges, and lists of labels."""

import ast
from typing import Any

from popperly.errors import InputError
from popperly.text import clean

Edge = tuple[int, int]


def literal(cell: str) -> Any:
    """The value that a cell spells, or None."""
    try:
        return ast.literal_eval(clean.plain(cell))
    except (ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
        return None


def edge(value: Any, column: str) -> Edge:
    match value:
        case (int(start), int(end)) if min(start, end) >= 0:
            return start, end
    raise InputError(f"{column} must hold pairs of node numbers, such as (0, 1)")


def labelled_edges(row: dict[str, str], edges: str, labels: str) -> list[tuple[Edge, str]]:
    """The edges that have a label. CLUTRR lists its noise last, and without one."""
    pairs, words = literal(row.get(edges, "")), literal(row.get(labels, ""))
    if not isinstance(pairs, list) or not isinstance(words, list) or not words:
        raise InputError(f"{edges} and {labels} must each hold a list")
    if len(words) > len(pairs):
        raise InputError(f"{labels} is longer than {edges}")
    return [(edge(pair, edges), str(word)) for pair, word in zip(pairs, words, strict=False)]
