"""Tell JSONL, JSON, a table and the text of one trace apart: by name, or else by content."""

import json
import re
from collections.abc import Collection
from pathlib import Path
from typing import Any

from popperly.data.logs.chat import is_conversation
from popperly.data.tables import evident_header, key_of
from popperly.errors import InputError

_BY_SUFFIX = {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl", ".csv": "csv", ".tsv": "csv"}
_OBJECT = re.compile(r'\s*(\[\s*)?\{\s*"|\s*\[\s*\]\s*\Z')
_OPENING = re.compile(r"\s*(\[\s*\{?|\{)\s*")


def by_first_line(first: str, path: str | Path, columns: Collection[str]) -> str | None:
    """What is known at once, so that a pipe of records is read as it comes."""
    named = _BY_SUFFIX.get(Path(str(path).lower().removesuffix(".gz")).suffix)
    if not _OBJECT.match(first):
        return "json" if named == "jsonl" and _OPENING.fullmatch(first) else named
    value = _value(first)
    if first.lstrip().startswith("["):
        return "jsonl" if is_conversation(value) else "json"
    if not named and (value is None or _is_reply(value, columns)):
        return None
    return "json" if first.rstrip().endswith((",", "[", "{")) else "jsonl"


def by_text(text: str, path: str | Path, columns: Collection[str]) -> str:
    head = [line for line in text.split("\n", 30)[:30] if line.strip()]
    objects = [line for line in head if line.startswith('{"') and line.rstrip().endswith("}")]
    if len(objects) > 1 and 2 * len(objects) > len(head):
        return "jsonl"  # also under a title, or after a damaged line
    if _OBJECT.match(text):
        return "text" if _is_reply(_value(text), columns) else "json"
    if not (header := evident_header(text, columns)):
        return "text"
    if set(columns).isdisjoint(header):
        raise InputError(
            f"{path}: this looks like a table, with the columns {', '.join(header)[:120]}; name "
            "the trace's with --field trace=COLUMN, or give --read-as text"
        )
    return "csv"


def _value(text: str) -> Any:
    """The JSON that `text` opens with."""
    try:
        return json.JSONDecoder().raw_decode(text.lstrip())[0]
    except (ValueError, RecursionError):
        return None


def _is_reply(value: Any, columns: Collection[str]) -> bool:
    """A model that was asked for JSON writes an answer, and none of a log's columns."""
    keys = set(map(key_of, value)) if isinstance(value, dict) else set()
    return any(key.endswith("answer") for key in keys) and keys.isdisjoint(columns)
