"""A run's folder: run.json, results.jsonl and summary.json."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from popperly.data.files import opened, read_text
from popperly.errors import InputError
from popperly.runs.evaluate import Result

FORMAT_VERSION = 1


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._results = path / "results.jsonl"

    def start(self, description: dict[str, Any]) -> None:
        if self._results.exists():
            raise InputError(f"{self.path} already holds a run; choose another --out")
        self.path.mkdir(parents=True, exist_ok=True)
        self._write("run.json", {"format_version": FORMAT_VERSION} | description)

    def add(self, result: Result) -> None:
        with self._results.open("a", encoding="utf-8") as file:
            file.write(json.dumps(result) + "\n")

    def finish(self, summary: dict[str, Any]) -> None:
        self._write("summary.json", summary)

    def description(self) -> dict[str, Any]:
        file = self.path / "run.json"
        if not file.is_file():
            raise InputError(f"{self.path} is not a run folder: it has no run.json")
        try:
            description: dict[str, Any] = json.loads(read_text(file))
            version = description["format_version"]
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(f"{file}: damaged ({error})") from error
        if version != FORMAT_VERSION:
            raise InputError(f"{file}: format version {version} needs a newer popperly")
        return description

    def results(self) -> Iterator[Result]:
        if self._results.exists():
            with opened(self._results) as file:
                yield from (json.loads(line) for line in file if line.endswith("\n"))

    def _write(self, name: str, value: dict[str, Any]) -> None:
        (self.path / name).write_text(json.dumps(value, indent=2) + "\n", encoding="utf-8")
