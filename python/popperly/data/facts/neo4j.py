"""Neo4j's exports, as triples of plain names: APOC's CSV and JSON, and neo4j-admin's CSV.

Nodes and relationships may stand in different files, so all are gathered first.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from popperly.engine.store import Row, Sheet
from popperly.errors import InputError

_ADMIN = re.compile(r".*: *(ID|START.ID|END.ID|TYPE|LABEL|IGNORE) *(?:\((.*)\))?(?:\{.*\})?", re.I)
_APOC_CSV = {
    "_id": "ID",
    "_labels": "LABEL",
    "_start": "START_ID",
    "_end": "END_ID",
    "_type": "TYPE",
}
_APOC_JSON = {
    "id": "ID",
    "labels": "LABEL",
    "start.id": "START_ID",
    "end.id": "END_ID",
    "label": "TYPE",
}
_TOTAL = re.compile(r"((grand )?totals?|sum|average):?(\t[\W\d]+)?", re.I)
_TITLES = 5  # rows above the header
_NAMING = ("name", "title", "label")

_Id = tuple[str, str]  # in its space


class _Node(NamedTuple):
    line: int
    id: _Id
    labels: list[str]
    properties: dict[str, str]


class _Edge(NamedTuple):
    line: int
    start: _Id
    type: str
    end: _Id


class Export:
    def __init__(self) -> None:
        self._files: list[tuple[Sheet, list[_Node], list[_Edge]]] = []

    def unless_taken(self, sheet: Sheet) -> Iterator[Sheet]:
        """The sheet itself, unless its header is Neo4j's."""
        rows = iter(sheet.rows)
        opening = list(islice(rows, _TITLES + 1))
        for at, (_, cells) in enumerate(opening, 1):
            if fields := _fields([cell.strip() for cell in cells]):
                self._take(sheet, fields, chain(opening[at:], rows))
                return
        yield sheet._replace(rows=chain(opening, rows))

    def _take(self, sheet: Sheet, fields: list[tuple[str, str, str]], rows: Iterator[Row]) -> None:
        nodes, edges = [], []
        spaces = {part: space for part, space, _ in fields}
        for line, cells in _without_total(list(rows)):
            if len(cells) != len(fields):
                wrong = f"{len(cells)} cells, where the header has {len(fields)}"
                raise InputError(f"{sheet.name}, line {line}: {wrong}")
            parts = {part: cell for (part, _, _), cell in zip(fields, cells, strict=True) if cell}
            ids = {part: (spaces[part], cell) for part, cell in parts.items()}
            if parts.keys() >= {"START_ID", "END_ID", "TYPE"}:
                edges.append(_Edge(line, ids["START_ID"], parts["TYPE"], ids["END_ID"]))
            elif "ID" in parts and "START_ID" not in parts:
                own = {name: c for (_, _, name), c in zip(fields, cells, strict=True) if name and c}
                labels = re.findall(r"[^:;\s][^:;]*", parts.get("LABEL", ""))
                nodes.append(_Node(line, ids["ID"], labels, own))
            else:
                raise InputError(
                    f"{sheet.name}, line {line}: neither a node with an id, nor a relationship "
                    "with a start, an end and a :TYPE"
                )
        if not nodes and not edges:
            raise InputError(f"{sheet.name}: there is no row below the header")
        self._files.append((sheet, nodes, edges))

    def sheets(self) -> Iterator[Sheet]:
        """A node goes by its name, or else by its id. Its other properties are triples."""
        names, naming = {}, {}
        for node in chain.from_iterable(nodes for _, nodes, _ in self._files):
            keys = {key.casefold(): key for key in node.properties}
            naming[node.id] = key = next((keys[each] for each in _NAMING if each in keys), "")
            names[node.id] = node.properties.get(key) or _plain(node.id)
        uses = Counter(map(str.casefold, names.values()))
        names = {
            i: n if uses[n.casefold()] == 1 else f"{n} ({_plain(i)})" for i, n in names.items()
        }
        spaces = {space for space, _ in names}
        for sheet, nodes, edges in self._files:
            for line, start, _, end in edges:
                if lost := [i for i in (start, end) if i[0] in spaces and i not in names]:
                    raise InputError(f"{sheet.name}, line {line}: no node has the id {lost[0][1]}")
            triples: list[Row] = [
                (line, [names.get(start) or _plain(start), type, names.get(end) or _plain(end)])
                for line, start, type, end in edges
            ]
            own: list[Row] = [
                (node.line, [names[node.id], key, value])
                for node in nodes
                for key, value in node.properties.items()
                if key != naming[node.id] and value != names[node.id]
            ]
            labels = [(n.line, [names[n.id], label]) for n in nodes for label in n.labels]
            forward = {key: value for key, value in sheet.options.items() if key != "reversed"}
            for options, rows in (
                ({**sheet.options, "parsed": ""}, triples),
                ({**forward, "parsed": ""}, own),
                ({"classes": ""}, labels),
            ):
                if rows:
                    yield sheet._replace(options=options, rows=rows)


def _without_total(rows: list[Row]) -> list[Row]:
    """A last row of "Total" and numbers alone was added in a spreadsheet."""
    filled = [cell.strip() for _, cells in rows[-1:] for cell in cells if cell.strip()]
    return rows[:-1] if _TOTAL.fullmatch("\t".join(filled)) else rows


def _plain(id: _Id) -> str:
    return " ".join(filter(None, id))


def _fields(header: list[str]) -> list[tuple[str, str, str]]:
    """For each column its part, its space of ids and the property that it holds."""
    parts = [_APOC_CSV.get(cell.lower(), "") for cell in header]
    if {"ID", "LABEL"} <= set(parts) or {"START_ID", "END_ID", "TYPE"} <= set(parts):
        return [(part, "", "" if part else c) for part, c in zip(parts, header, strict=True)]
    if header[:2] == ["type", "id"] and {"labels", "start.labels"}.intersection(header):
        names = (c.partition(".")[2] if c.startswith("properties.") else "" for c in header)
        return [(_APOC_JSON.get(c, ""), "", name) for c, name in zip(header, names, strict=True)]
    found = [_ADMIN.fullmatch(cell) for cell in header]
    parts = [re.sub(r"\W", "_", each[1].upper()) if each else "" for each in found]
    if not {"ID", "START_ID"}.intersection(parts):
        return []
    return [
        (part, (m and m[2]) or "", cell.split(":")[0].strip() if part in ("", "ID") else "")
        for cell, m, part in zip(header, found, parts, strict=True)
    ]
