"""Read a CSV file as spreadsheets save it: any separator, a title, empty rows."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from popperly.errors import InputError
from popperly.files import read_text

if TYPE_CHECKING:
    from _csv import Reader

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 30  # rows
csv.field_size_limit(10_000_000)


def _column(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.strip().casefold())


def _reader(text: str, separator: str) -> "Reader":
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def read_table(path: str | Path, required: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each row's line number and cells, by column name in lower case with underscores."""
    text = read_text(path)
    try:
        separator, position, header = _header(text, required)
        if missing := [name for name in required if name not in header]:
            raise InputError(f"{path}: no column named {', '.join(missing)}")
        if twice := [name for name in required if header.count(name) > 1]:
            raise InputError(f"{path}: more than one column is named {twice[0]}")
        rows = _reader(text, separator)
        for row in islice(rows, position + 1, None):
            cells = [cell.strip() for cell in row]
            if not any(cells) or list(map(_column, cells)) == header:
                continue
            if any(cells[len(header) :]):
                raise InputError(
                    f"{path}, line {rows.line_num}: more cells than the header has columns"
                )
            cells += [""] * (len(header) - len(cells))
            yield rows.line_num, dict(zip(header, cells, strict=False))
    except csv.Error as error:
        raise InputError(f"{path}: not readable as CSV ({error})") from error


def has_column(path: str | Path, names: Sequence[str]) -> bool:
    """Whether the header has any of `names`."""
    try:
        return not set(names).isdisjoint(_header(read_text(path), names)[2])
    except csv.Error:
        return False


def _header(text: str, required: Sequence[str]) -> tuple[str, int, list[str]]:
    """The separator and the early row that show the most of the required columns."""
    candidates = [
        (separator, position, list(map(_column, row)))
        for separator in _SEPARATORS
        for position, row in enumerate(islice(_reader(text, separator), _HEADER_WITHIN))
    ]
    return max(candidates, key=lambda candidate: len(set(required) & set(candidate[2])))
