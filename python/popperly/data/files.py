"""Open a user's text file, or standard input."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from popperly.errors import InputError


@contextmanager
def opened(path: str | Path) -> Iterator[TextIO]:
    """UTF-8 text, with any line ends. `-` is standard input."""
    try:
        if str(path) == "-":
            yield io.StringIO(sys.stdin.buffer.read().decode("utf-8-sig"), newline=None)
        else:
            with open(path, encoding="utf-8-sig") as file:
                yield file
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from error
    except (FileNotFoundError, IsADirectoryError, NotADirectoryError, PermissionError) as error:
        raise InputError(f"{path}: {str(error.strerror).lower()}") from error


def read_text(path: str | Path, limit: int = 500_000_000) -> str:
    """A file that must hold something, and at most `limit` characters."""
    with opened(path) as file:
        text = file.read(limit + 1)
    if len(text) > limit:
        raise InputError(f"{path}: longer than the limit of {limit:,} characters")
    if not text.strip():
        raise InputError(f"{path}: the file is empty")
    return text
