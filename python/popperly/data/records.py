"""Trace records: a line of a .jsonl file, or the whole of any other file."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from popperly.errors import InputError
from popperly.files import opened, read_text
from popperly.steps import Fact, Query

MAX_CHARACTERS = 1_000_000


class Gold(NamedTuple):
    """What a data set knows of a story. Only the audit of its labels reads this."""

    facts: tuple[Fact, ...]
    genders: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    id: str | int
    trace: str | None = None
    story: str | None = None
    query: Query | None = None
    label: str | None = None
    hops: int | None = None
    line: int = 1
    gold: Gold | None = None
    prompt: str | None = None


@dataclass(frozen=True, slots=True)
class Unreadable:
    line: int
    error: str


def is_jsonl(path: str | Path) -> bool:
    return Path(path).suffix.lower() in (".jsonl", ".ndjson")


def read_records(
    path: str | Path, required: tuple[str, ...] = ("trace",)
) -> Iterator[Record | Unreadable]:
    """Stream a file's records. One without an id is named by its line number."""
    if Path(path).suffix.lower() == ".json":
        raise InputError(f"{path}: trace records stand one on each line of a file named .jsonl")
    if not is_jsonl(path):
        name = "stdin" if str(path) == "-" else Path(path).stem
        yield Record(name, read_text(path, MAX_CHARACTERS))
        return
    empty = True
    with opened(path) as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                empty = False
                yield parse_record(line, number, required)
    if empty:
        raise InputError(f"{path}: the file is empty")


def readable_records(path: str | Path, required: tuple[str, ...] = ("trace",)) -> Iterator[Record]:
    """As `read_records`, but the first unreadable line is an error."""
    return readable(read_records(path, required), path)


def readable(records: Iterable[Record | Unreadable], path: str | Path) -> Iterator[Record]:
    for record in records:
        if isinstance(record, Unreadable):
            raise InputError(f"{path}, line {record.line}: {record.error}")
        yield record


def parse_record(line: str, number: int, required: tuple[str, ...]) -> Record | Unreadable:
    try:
        return _record(json.loads(line), number, required)
    except (ValueError, RecursionError) as error:
        return Unreadable(number, f"not valid JSON ({error})")
    except InputError as error:
        return Unreadable(number, str(error))


def _record(value: Any, number: int, required: tuple[str, ...]) -> Record:
    if not isinstance(value, dict):
        raise InputError("a record must be a JSON object")
    fields = {key.strip().lower(): item for key, item in value.items() if item is not None}
    for name in required:
        if name not in fields:
            raise InputError(f'the record has no "{name}"')
    for name in ("trace", "story", "label"):
        if not isinstance(fields.get(name, ""), str):
            raise InputError(f'"{name}" must be text')
    if type(fields.get("id", "")) not in (str, int):
        raise InputError('"id" must be text or a whole number')
    return Record(
        id=fields.get("id", str(number)),
        trace=fields.get("trace"),
        story=fields.get("story"),
        query=checked_query(fields["query"]) if "query" in fields else None,
        label=fields.get("label"),
        hops=checked_hops(fields.get("hops", "")),
        line=number,
        gold=_gold(fields.get("facts")),
        prompt=fields["prompt"] if isinstance(fields.get("prompt"), str) else None,
    )


def _gold(facts: Any) -> Gold | None:
    """A user's record may have a field of this name for something else."""
    if isinstance(facts, list) and facts and all(map(_is_fact, facts)):
        return Gold(tuple(map(Fact._make, facts)))
    return None


def _is_fact(value: Any) -> bool:
    return isinstance(value, list) and [type(part) for part in value] == [str, str, str]


def checked_query(value: Any) -> Query:
    match value:
        case [str(a), str(b)] if a.strip() and b.strip():
            return a.strip(), b.strip()
    raise InputError('"query" must be a list of two names')


def checked_hops(value: Any) -> int | None:
    text = str(value).strip().removesuffix(".0")
    if not text:
        return None
    if not text.isdecimal() or len(text) > 9:
        raise InputError('"hops" must be a whole number')
    return int(text)
