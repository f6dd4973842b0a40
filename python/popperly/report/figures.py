"""The report's figures, drawn by matplotlib."""

import io
import re
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from popperly.report.measures import error_counts, points
from popperly.report.study import Study
from popperly.report.table import cell_text

WIDTH, HEIGHT = 5.0, 3.2  # inches: a column of a paper, and legible on a phone
INK = "#20262e"
# Okabe and Ito's colours, which stay apart for colour-blind readers.
_METHOD_COLOURS = ("#8a919c", "#e69f00", "#0072b2", "#009e73", "#cc79a7", "#d55e00", "#56b4e9")
_MODEL_COLOURS = _METHOD_COLOURS[::-1]
_MARKERS = "os^DvPX*"
_STYLE: Any = {
    "font.size": 9,
    "text.parse_math": False,  # a model's name may hold a $
    "svg.fonttype": "none",
    "svg.hashsalt": "popperly",
    "pdf.fonttype": 42,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 10,
    "axes.titleweight": "bold",
    "grid.color": "#8a919c",
    "grid.alpha": 0.25,
    "legend.frameon": False,
    "legend.columnspacing": 1.2,
    "legend.handletextpad": 0.5,
    "savefig.transparent": True,
    **dict.fromkeys(
        ("text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"), INK
    ),
}
# With no date, the same runs give the same files.
_METADATA: dict[str, dict[str, None]] = {
    "svg": dict.fromkeys(("Creator", "Date", "Format", "Type")),
    "pdf": {"CreationDate": None},
}


@dataclass(frozen=True)
class Drawing:
    name: str  # of its files
    caption: str
    files: dict[str, bytes]  # by suffix


def all_figures(studies: Sequence[Study]) -> list[Drawing]:
    methods = list(dict.fromkeys(method for study in studies for method in study.by_method))
    styles = dict(zip(methods, zip(cycle(_METHOD_COLOURS), cycle(_MARKERS)), strict=False))
    drawings = []
    with matplotlib.rc_context(matplotlib.rcParamsDefault | _STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a browser has its own fonts
        for number, study in enumerate(studies, 1):
            if any(map(points, study.by_method.values())):
                name = "accuracy-by-hops"
                if len(studies) > 1:
                    name += (
                        f"-{number}-" + re.sub(r"[^A-Za-z0-9]+", "-", study.name).strip("-")[:60]
                    )
                caption = "Accuracy against hops, with 95% Wilson intervals."
                drawings.append(_saved(_accuracy(study, styles), name, caption))
        counts = {name: row for name, row in error_counts(studies).items() if any(row.values())}
        if counts:
            caption = "Each error's share of the violations in first traces."
            drawings.append(_saved(_error_profile(counts), "error-profile", caption))
    return drawings


def _accuracy(study: Study, styles: dict[str, tuple[str, str]]) -> Figure:
    figure = Figure((WIDTH, HEIGHT), layout="constrained")
    axes = figure.subplots()
    curves = {
        method: curve for method, cases in study.by_method.items() if (curve := points(cases))
    }
    lines = []
    for place, (method, curve) in enumerate(curves.items()):
        colour, marker = styles[method]
        aside = 0.4 * (place - (len(curves) - 1) / 2) / len(curves)  # so intervals do not overlap
        hops = [point.hops + aside for point in curve]
        axes.vlines(hops, [p.low for p in curve], [p.high for p in curve], colour, lw=1, alpha=0.5)
        shares = [point.accuracy for point in curve]
        lines += axes.plot(hops, shares, color=colour, marker=marker, ms=4, lw=1.6, clip_on=False)
    lengths = [point.hops for curve in curves.values() for point in curve]
    axes.set(title=_short(study.name), xlabel="hops", ylabel="accuracy (%)", ylim=(0, 100))
    axes.set_xlim(min(lengths) - 0.5, max(lengths) + 0.5)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
    axes.grid(axis="y")
    columns = 4 if sum(map(len, curves)) < 45 else 2
    figure.legend(lines, list(map(_short, curves)), loc="outside lower center", ncols=columns)
    return figure


def _error_profile(counts: dict[str, dict[str, int]]) -> Figure:
    figure = Figure((WIDTH, max(HEIGHT, 1 + 0.8 * len(counts))), layout="constrained")
    axes = figure.subplots()
    errors = list(next(iter(counts.values())))
    thickness, bars = min(0.55, 0.84 / len(counts)), []
    for place, (row, colour) in enumerate(
        zip(counts.values(), cycle(_MODEL_COLOURS), strict=False)
    ):
        aside = thickness * (place - (len(counts) - 1) / 2)
        shares = [100 * count / sum(row.values()) for count in row.values()]
        bars.append(
            axes.barh([y + aside for y in range(len(row))], shares, thickness, color=colour)
        )
        axes.bar_label(bars[-1], fmt="%.0f%%", padding=3, fontsize=8)
    axes.set(title="Error profile", xlabel="share of violations (%)", xlim=(0, 100))
    axes.set_yticks(range(len(errors)), list(map(_short, errors)))
    axes.invert_yaxis()
    names = [f"{_short(name)} (n = {sum(row.values()):,})" for name, row in counts.items()]
    figure.legend([group[0] for group in bars], names, loc="outside lower center", handlelength=1)
    return figure


def _short(name: str) -> str:
    """The end of a name may be all that tells two runs apart."""
    text = cell_text(name)
    return text if len(text) <= 54 else f"{text[:26]}…{text[-27:]}"


def _saved(figure: Figure, name: str, caption: str) -> Drawing:
    files = {}
    for suffix, metadata in _METADATA.items():
        figure.savefig(content := io.BytesIO(), format=suffix, metadata=metadata)
        files[suffix] = content.getvalue()
    return Drawing(name, caption, files)
