"""--field NAME=PATH: where in a row of a log a record's field stands."""

import ast
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any

from popperly.data.tables import key_of
from popperly.errors import InputError

NAMES = (
    "trace",
    "story",
    "query",
    "question",
    "prompt",
    "messages",
    "reasoning",
    "label",
    "id",
    "hops",
)
_NESTED = re.compile(r"""\s*[\[{(]\s*["'\[{]""")
_LISTED = 8  # paths in a message
_DEPTH = 5  # of the paths in a message


def parsed_fields(assignments: Iterable[str]) -> dict[str, str]:
    """Each field's path, from texts such as `trace=response.text`."""
    paths: dict[str, str] = {}
    for assignment in assignments:
        name, _, path = (part.strip() for part in assignment.partition("="))
        name = name.lower()
        if name not in NAMES or not path:
            raise InputError(
                f"--field takes NAME=PATH, not {assignment!r}; NAME is one of {', '.join(NAMES)}"
            )
        if paths.setdefault(name, path) != path:
            raise InputError(f"--field gives {name} twice")
    return paths


def keyed(row: Mapping[str, Any]) -> dict[str, Any]:
    """A row by its keys' one spelling, without its nulls."""
    values: dict[str, Any] = {}
    for name, value in row.items():
        if value is None or value != value:  # pandas writes NaN
            continue
        first = values.setdefault(key := key_of(name), value)
        if first is not value and key in NAMES and first != value:
            raise InputError(f'the record has "{key}" twice, in different spellings')
    return values


def decoded(value: Any) -> Any:
    """A table's cell holds a list or an object as JSON, or as pandas writes it."""
    if isinstance(value, str) and _NESTED.match(value):
        with suppress(ValueError, RecursionError):
            return json.loads(value)
        with suppress(ValueError, SyntaxError, RecursionError, MemoryError, TypeError):
            return json.loads(json.dumps(ast.literal_eval(value.strip())))
    return value


def at(value: Any, path: str) -> Any:
    """What stands at `a.b.0` or `a.b[0]`, or None. A key may itself have dots."""
    return _descended(value, re.sub(r"\[(-?\d+)\]", r".\1", path).split("."))


def _descended(value: Any, keys: list[str]) -> Any:
    if not keys:
        return value
    value = decoded(value)
    if isinstance(value, list):
        with suppress(ValueError, IndexError):
            return _descended(value[int(keys[0])], keys[1:])
    if isinstance(value, dict):
        for length in range(len(keys), 0, -1):
            name = ".".join(keys[:length])
            alike = (key for key in value if key_of(key) == key_of(name))
            if (key := name if name in value else next(alike, None)) is not None:
                return _descended(value[key], keys[length:])
    return None


def advice(row: Mapping[str, Any], name: str) -> str:
    """The flag that would find the field `name`, and the paths to choose from."""
    texts = sorted(islice(_texts(dict(row), ()), 500), key=lambda found: -found[1])
    paths = [path[:80] for path, _ in texts[:_LISTED]] + ["..."] * (len(texts) > _LISTED)
    return f"name it with --field {name}=PATH" + (f" (it has {', '.join(paths)})" if paths else "")


def _texts(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[str, int]]:
    value = decoded(value)
    if isinstance(value, str):
        yield ".".join(keys), len(value)
    elif isinstance(value, dict | list) and len(keys) < _DEPTH:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value[:4]):
            yield from _texts(item, (*keys, str(key)))
