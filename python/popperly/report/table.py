"""A table, and its CSV, Markdown and LaTeX. Text from users and models stays text in each."""

import csv
import io
import re
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from tabulate import tabulate

from popperly.text.clean import plain


class Spread(NamedTuple):
    """A figure with its standard deviation, which a CSV file holds in two columns."""

    value: Decimal
    std: Decimal | None


Cell = str | int | Decimal | Spread | None

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r\n]")
_MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")
_LATEX = str.maketrans(
    {character: f"\\{character}" for character in "&%$#_{}"}
    | {character: f"{{{character}}}" for character in "[]*"}  # after \\, they are its arguments
    | {
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "±": r"$\pm$",
    }
)


@dataclass(frozen=True)
class Table:
    name: str  # of its files
    title: str
    note: str
    headers: list[str]
    rows: list[list[Cell]]
    words: int  # how many columns, from the left, hold words and not figures

    def exports(self) -> dict[str, str]:
        """The table's files, by their suffix."""
        return {"csv": self.csv(), "md": self.markdown(), "tex": self.latex()}

    def csv(self) -> str:
        text = io.StringIO()
        paired = {at for row in self.rows for at, c in enumerate(row) if isinstance(c, Spread)}
        for number, row in enumerate(self._all_rows):
            cells: list[Cell] = []
            for at, cell in enumerate(row):
                beside = None if number else f"{cell} std"
                cells += cell if isinstance(cell, Spread) else [cell, beside][: 1 + (at in paired)]
            csv.writer(text).writerow(map(_inert, cells))
        return text.getvalue()

    def markdown(self) -> str:
        headers, *rows = (
            [_MARKDOWN.sub(r"\\\g<0>", cell) for cell in row] for row in self._texts()
        )
        return tabulate(rows, headers, "pipe", disable_numparse=True, colalign=self._align) + "\n"

    def latex(self) -> str:
        """Needs the booktabs package."""
        headers, *rows = (
            " & ".join(cell.translate(_LATEX) for cell in row) + r" \\" for row in self._texts()
        )
        begin = rf"\begin{{tabular}}{{{''.join(side[0] for side in self._align)}}}"
        lines = [begin, r"\toprule", headers, r"\midrule", *rows, r"\bottomrule", r"\end{tabular}"]
        return "\n".join(lines) + "\n"

    @property
    def _all_rows(self) -> list[list[Cell]]:
        return [[*self.headers], *self.rows]

    @property
    def _align(self) -> list[str]:
        return ["left"] * self.words + ["right"] * (len(self.headers) - self.words)

    def _texts(self) -> list[list[str]]:
        return [[cell_text(cell) for cell in row] for row in self._all_rows]


def fixed(value: float, places: int = 1) -> Decimal:
    return Decimal(f"{value:.{places}f}") + 0  # never "-0.0"


def cell_text(cell: Cell) -> str:
    if isinstance(cell, str):
        return " ".join(plain(cell).split())
    if isinstance(cell, Spread):
        return " ± ".join(str(part) for part in cell if part is not None)
    return "-" if cell is None else f"{cell:,}".replace("E", "e")


def _inert(cell: Cell) -> Cell:
    """A spreadsheet would run text that looks like a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell
