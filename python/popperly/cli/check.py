"""`popperly check`: judge traces that already exist."""

import argparse
import json
import os
import sys
from collections import Counter
from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from popperly.cli import options, show
from popperly.data.files import read_text
from popperly.data.records import Record, Unreadable, checked_query, read_records
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.steps import Checked
from popperly.text import stories

MAX_JOBS = 512

_Found = tuple[str, Record | Unreadable]  # a record, after the name of its file


def register(commands: options.Commands) -> None:
    parser = options.command(commands, "check", "mark, explain and patch the faults in traces")
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="trace records (.jsonl), or the text of one trace; - is standard input",
    )
    parser.add_argument("--json", action="store_true", help="one line of JSON for each record")
    parser.add_argument("--paper", action="store_true", help="only the paper's verdicts")
    parser.add_argument(
        "--why", action="store_true", help="also the answer's proof, and each premise's sentence"
    )
    parser.add_argument(
        "--query", nargs=2, metavar=("A", "B"), help="B is A's what? For traces without a query"
    )
    parser.add_argument("--story", metavar="FILE", help="the story, for traces without one")
    parser.add_argument(
        "--jobs",
        type=options.count,
        default=1,
        metavar="N",
        help="processes to check on; 0 is one for each core (default: 1)",
    )
    options.add_rules(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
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

    arguments: argparse.Namespace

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
            trace = engine.read(record.trace or "", story, query)
            checked = engine.check(trace, story, query, wanted.paper, wanted.why)
        except InputError as error:
            return self._refusal(file, record.line, str(error))
        counted = ["traces", *(step.verdict for step in checked.steps)]
        return _Report(self._text(record, checked) + "\n", None, counted)

    def _text(self, record: Record, checked: Checked) -> str:
        if self.arguments.json:
            return json.dumps({"id": record.id} | checked.to_json())
        steps = show.step_lines(checked.steps, self.engine.vocabulary, self.arguments.why)
        lines = [f"== {record.id}", *steps, show.answer_line(checked), *show.proof_lines(checked)]
        return show.printable("\n".join([*lines, ""]))

    def _refusal(self, file: str, line: int, error: str) -> _Report:
        text = json.dumps({"line": line, "error": error}) + "\n" if self.arguments.json else ""
        return _Report(text, f"popperly: {file}, line {line}: {error}", ["unreadable"])


def _reports(
    arguments: argparse.Namespace, found: Iterable[_Found]
) -> Generator[_Report, None, None]:
    jobs = arguments.jobs or min(os.cpu_count() or 1, MAX_JOBS)
    if jobs > MAX_JOBS:
        raise InputError(f"--jobs is at most {MAX_JOBS}")
    if jobs == 1:
        yield from map(_Checker(arguments), found)
    else:
        from popperly.runs.parallel import in_order

        yield from in_order(_Checker(arguments), found, jobs)


def _tally_line(tally: Counter[str]) -> str:
    verdicts = ("ok", "violation", "unverifiable", "unparsed")
    steps = sum(tally[verdict] for verdict in verdicts)
    counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in verdicts)
    read = f" Understood: {1 - tally['unparsed'] / steps:.0%}." if tally["unparsed"] else ""
    return f"Traces: {tally['traces']}. Steps: {steps} ({counts}).{read}"
