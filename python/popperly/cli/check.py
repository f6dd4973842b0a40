"""`popperly check`: judge traces that already exist."""

import json
import os
import sys
from collections import Counter
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from popperly.cli import options
from popperly.cli.options import (
    COUNT,
    FILE,
    Arguments,
    argument,
    command,
    flag,
    option,
)
from popperly.data.records import Record, Unreadable, checked_query, read_records
from popperly.engine import Engine
from popperly.engine.display import printable
from popperly.errors import InputError, described
from popperly.files import read_text
from popperly.text import stories

MAX_JOBS = 512

_Found = tuple[str, Record | Unreadable]  # a record, after the name of its file


@command(
    "check",
    argument("files", "FILE...", FILE, nargs=-1, required=True),
    flag("--json", "one line of JSON for each record"),
    options.PAPER,
    flag("--why", "also the answer's proof, and each premise's sentence"),
    flag("--thoughts", "read <think> blocks too"),
    option("--query", "A B", "B is A's what? For traces without a query", nargs=2),
    option("--story", "FILE", "the story, for traces without one", FILE),
    option("--jobs", "N", "processes to check on; 0 is one for each core", COUNT, default=1),
    *options.RULES,
)
def run(arguments: Arguments) -> int:
    """Mark, explain and patch the faults in traces.

    A FILE holds trace records (.jsonl), or the text of one trace; - is standard input.
    """
    arguments.query = arguments.query and checked_query(arguments.query)
    arguments.story = arguments.story and read_text(arguments.story, stories.MAX_CHARACTERS)
    found = ((file, record) for file in arguments.files for record in read_records(file))
    tally: Counter[str] = Counter()
    with closing(_reports(arguments, found)) as reports:
        for text, complaint, counted in reports:
            tally.update(counted)
            if complaint:
                print(complaint, file=sys.stderr)
            sys.stdout.write(text)
    if not arguments.json:
        print(_tally_line(tally))
    return 2 if tally["unreadable"] else 1 if tally["violation"] else 0


class _Report(NamedTuple):
    text: str
    complaint: str | None
    counted: list[str]


@dataclass
class _Checker:
    """From a record to what is printed for it. Every process of --jobs has one."""

    arguments: Arguments

    @cached_property
    def engine(self) -> Engine:
        return options.engine_from(self.arguments)

    def __call__(self, found: _Found) -> _Report:
        file, record = found
        engine = self.engine  # bad rules are not this record's fault
        if isinstance(record, Unreadable):
            return self._refusal(file, record.line, record.error)
        wanted = self.arguments
        story, query = record.story or wanted.story, record.query or wanted.query
        try:
            result = engine.check(
                record.trace or "",
                story,
                query,
                wanted.paper,
                wanted.why,
                prompt=record.prompt,
                thoughts=wanted.thoughts,
            )
        except Exception as error:
            return self._refusal(file, record.line, described(error))
        if wanted.json:
            text = json.dumps({"id": record.id} | result.to_json(wanted.why))
        else:
            text = f"{printable(f'== {record.id}')}\n{result.shown(wanted.why)}\n"
        return _Report(text + "\n", None, ["traces", *(step.verdict for step in result.steps)])

    def _refusal(self, file: str, line: int, error: str) -> _Report:
        text = json.dumps({"line": line, "error": error}) + "\n" if self.arguments.json else ""
        return _Report(text, f"popperly: {file}, line {line}: {error}", ["unreadable"])


def _reports(arguments: Arguments, found: Iterable[_Found]) -> Generator[_Report, None, None]:
    jobs = arguments.jobs or min(os.cpu_count() or 1, MAX_JOBS)
    if jobs > MAX_JOBS:
        raise InputError(f"--jobs is at most {MAX_JOBS}")
    if jobs == 1:
        yield from map(_Checker(arguments), found)
    else:
        from popperly.runs.parallel import in_order

        yield from in_order(_Checker(arguments), found, jobs)


def _tally_line(tally: Counter[str]) -> str:
    verdicts = ("ok", "violation", "unverifiable", "unparsed", *["retracted"][: tally["retracted"]])
    steps = sum(tally[verdict] for verdict in verdicts)
    counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in verdicts)
    read = f" Understood: {1 - tally['unparsed'] / steps:.0%}." if tally["unparsed"] else ""
    return f"Traces: {tally['traces']}. Steps: {steps} ({counts}).{read}"


COMMANDS = [run]
