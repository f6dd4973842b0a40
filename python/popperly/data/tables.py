"""Read a CSV file as spreadsheets save it: any separator, a title, empty rows."""

import csv
import io
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from popperly.errors import InputError
from popperly.files import read_text

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = ",;\t|"
_NAME = re.compile(r"([^\W\d][\w.]{0,59})?")
_HEADER_WITHIN = 30  # rows
csv.field_size_limit(10_000_000)


@lru_cache(maxsize=1024)
def key_of(name: str) -> str:
    """One spelling for a column's name, whatever its case and spacing."""
    return re.sub(r"[\s-]+", "_", name.strip().casefold())


def _reader(text: str, separator: str) -> "Reader":
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def read_table(path: str | Path, required: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's line number and cells, by column name in lower case with underscores."""
    text = read_text(path)
    header = column_names(text, required)
    if missing := [name for name in required if name not in header]:
        raise InputError(f"{path}: no column named {', '.join(missing)}")
    for line, cells in rows_of(text, path, required):
        if isinstance(cells, InputError):
            raise InputError(f"{path}, line {line}: {cells}")
        yield line, {name: cell.strip() for name, cell in cells.items()}


def rows_of(
    text: str, path: str | Path, wanted: Collection[str]
) -> Iterator[tuple[int, dict[str, str] | InputError]]:
    """Each row, or what is wrong with it, after the line on which it starts."""
    separator, position, header = _header(text, wanted)
    if twice := [name for name in wanted if header.count(name) > 1]:
        raise InputError(f"{path}: more than one column is named {twice[0]}")
    rows, line = _reader(text, separator), 0
    try:
        for number, cells in enumerate(rows):
            start, line = line + 1, rows.line_num
            if number <= position or not "".join(cells).strip():
                continue
            if "".join(cells[len(header) :]).strip():
                yield start, InputError("more cells than the header has columns")
            elif not all(map(_is_named, cells, header)):  # files joined with cat repeat it
                yield start, dict(zip(header, cells + [""] * len(header), strict=False))
    except csv.Error as error:
        raise InputError(f"{path}, line {line + 1}: not readable as CSV ({error})") from error


def _is_named(cell: str, name: str) -> bool:
    return len(cell) < 200 and key_of(cell) == name


def column_names(text: str, wanted: Collection[str]) -> list[str]:
    return _header(text, wanted)[2]


def evident_header(text: str, wanted: Collection[str]) -> list[str]:
    """The columns of text that is plainly a table: a row of names, over one of the same width."""
    separator, position, header = _header(text, wanted)
    below = next(filter(any, islice(_opening(text, separator), position + 1, None)), None)
    if len(header) < 2 or not header[-1] or not all(map(_NAME.fullmatch, header)):
        return []
    if set(wanted).isdisjoint(header):
        sure = position == 0 and below and not re.match(r"[^\n]*[,;] ", text)
    else:
        sure = True
    return header if sure and len(below or header) == len(header) else []


def has_column(path: str | Path, names: Sequence[str]) -> bool:
    """Whether the header has any of `names`."""
    return not set(names).isdisjoint(column_names(read_text(path), names))


def _header(text: str, wanted: Collection[str]) -> tuple[str, int, list[str]]:
    """The separator and the early row that show the most of the wanted columns, or of any."""
    candidates = [
        (separator, position, [key_of(cell[:200]) for cell in row])
        for separator in _SEPARATORS
        for position, row in enumerate(_opening(text, separator))
    ]

    def merit(candidate: tuple[str, int, list[str]]) -> tuple[int, bool]:
        return len(set(wanted) & set(candidate[2])), sum(map(bool, candidate[2])) > 1

    return max(candidates, key=merit, default=(",", 0, []))


def _opening(text: str, separator: str) -> Iterator[list[str]]:
    with suppress(csv.Error):
        yield from islice(_reader(text[:1_000_000], separator), _HEADER_WITHIN)
