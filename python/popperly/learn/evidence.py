"""Which triples stood in traces with a right and a wrong answer, and how often."""

import random
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from popperly.data.posing import posed, with_something_read
from popperly.data.records import Layout, Record, readable_records
from popperly.data.tables import read_table
from popperly.engine import Engine
from popperly.engine.services import Entry, Seen
from popperly.errors import InputError

WORDS = ("first", "second", "result")
COUNTS = ("in_right_traces", "in_wrong_traces")
MAX_COUNT = 10**9
MAX_SCENES = 10_000


@dataclass(frozen=True)
class Evidence:
    source: str  # a file's name without its folder, which means the same on another machine
    seen: list[Seen]
    summary: str


def from_scenes(engine: Engine, count: int, seed: int) -> Evidence:
    """What sampled things show is true, so each scene counts as a right trace."""
    if count > MAX_SCENES:
        raise InputError(f"--sample is at most {MAX_SCENES:,}")
    dice = random.Random(seed)
    scenes = (engine.prolog.scene(dice.getrandbits(31)) for _ in range(count))
    shown = Counter((a, b, c) for triples in scenes for a, b, c in triples)
    return Evidence(
        "world.pl",
        [Seen(*triple, times, 0) for triple, times in sorted(shown.items())],
        f"{count} scenes; the rarest triple stood in {min(shown.values())}",
    )


def from_traces(engine: Engine, path: Path, layout: Layout | None = None) -> Evidence:
    """Trace records with labels. Prolog splits them by answer and extracts their triples."""
    traces: Counter[str] = Counter()
    stood: dict[tuple[str, str, str], Counter[str]] = {}
    records = readable_records(path, ("trace", "label"), layout)
    for record in with_something_read(engine, records, path):
        try:
            outcome, entries = _extract(engine, posed(engine, record))
        except InputError as error:
            raise InputError(f"{path}, {record.place}: {error}") from error
        traces[outcome] += 1
        traces["useful"] += bool(entries)
        for first, second, result in entries:
            stood.setdefault((first, second, result), Counter())[outcome] += 1
    return Evidence(
        path.name,
        [Seen(*entry, count["right"], count["wrong"]) for entry, count in stood.items()],
        f"{traces['right']} traces with the right answer and {traces['wrong']} without; "
        f"{traces['useful']} have a step that follows two linked steps",
    )


def _extract(engine: Engine, record: Record) -> tuple[str, list[Entry]]:
    label = engine.label(record.label or "", record.story, record.query)
    if label is None:
        raise InputError(f"the label {record.label!r} is not a relation of this domain")
    subject = engine.subject(record.trace or "", record.story, record.query)
    return engine.prolog.extract(subject, label)


def from_triples(engine: Engine, path: Path) -> Evidence:
    """A table of counts. A row with a word from outside the domain is skipped, and reported."""
    seen, skipped = [], 0
    unknown: set[str] = set()
    for line, row in read_table(path, WORDS + COUNTS):
        right, wrong = (_count(row[name], f"{path}, line {line}: {name}") for name in COUNTS)
        first, second, result = words = [engine.vocabulary.relation(row[name]) for name in WORDS]
        if first and second and result:
            seen.append(Seen(first, second, result, right, wrong))
        else:
            skipped += 1
            unknown.update(row[name] for name, word in zip(WORDS, words, strict=True) if not word)
    summary = f"{len(seen)} rows of triples"
    if skipped:
        shown = [repr(text[:40]) for text in sorted(unknown)]
        listed = ", ".join(shown[:8] + ["..."] * (len(shown) > 8))
        summary += f"; {skipped} more skipped for words outside the domain ({listed})"
    return Evidence(path.name, seen, summary)


def _count(text: str, place: str) -> int:
    """A whole number as a spreadsheet may write it: 1200, 1,200, 1 200, 1200.0 or 1.2E+03."""
    if re.fullmatch(r"[1-9]\d{0,2}[.,]000", text):
        raise InputError(f"{place} is {text}, which may or may not be thousands; use digits alone")
    grouped = re.fullmatch(r"[1-9]\d{0,2}([.,'\s]\d{3})+", text)
    with suppress(ValueError):
        count = float(re.sub(r"\D", "", text) if grouped else text.replace(",", "."))
        if count.is_integer() and 0 <= count <= MAX_COUNT:
            return int(count)
    raise InputError(f"{place} must be a whole number from 0 to {MAX_COUNT:,}, not {text[:40]!r}")
