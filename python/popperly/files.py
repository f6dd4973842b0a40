"""Read a user's text file or standard input, and replace a file safely."""

import io
import os
import shutil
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


def replace_file(path: Path, content: bytes, advice: str = "") -> None:
    """A reader finds the old content or the new, never a part, even where the write fails."""
    with writing(path, advice):
        if path.exists() and not path.is_file():  # a pipe or a device holds nothing to lose
            path.write_bytes(content)
            return
        path = path.resolve()
        if path.exists() and path.stat().st_size == len(content) and path.read_bytes() == content:
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f".{os.getpid()}.new")
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def writing(path: Path, advice: str = "") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot write {path}: {str(error.strerror).lower()}{advice}") from error
