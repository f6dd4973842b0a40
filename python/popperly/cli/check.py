"""`popperly check`: judge traces that already exist."""

import argparse
import json
import sys
from collections import Counter

from popperly.cli import options, show
from popperly.data.records import Record, Unreadable, read_records
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.steps import Checked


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
    options.add_rules(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    engine = options.engine_from(arguments)
    tally: Counter[str] = Counter()
    for file in arguments.files:
        for record in read_records(file):
            outcome = _checked(engine, record, arguments.paper)
            if isinstance(outcome, Unreadable):
                tally["unreadable"] += 1
                print(f"popperly: {file}, line {outcome.line}: {outcome.error}", file=sys.stderr)
                if arguments.json:
                    print(json.dumps({"line": outcome.line, "error": outcome.error}))
                continue
            assert isinstance(record, Record)
            tally.update(["traces", *(step.verdict for step in outcome.steps)])
            if arguments.json:
                print(json.dumps({"id": record.id} | outcome.to_json()))
            else:
                steps = show.step_lines(outcome.steps, engine.vocabulary)
                lines = [f"== {record.id}", *steps, show.answer_line(outcome), ""]
                print(show.printable("\n".join(lines)))
    if not arguments.json:
        print(_tally_line(tally))
    return 2 if tally["unreadable"] else 1 if tally["violation"] else 0


def _checked(engine: Engine, record: Record | Unreadable, paper: bool) -> Checked | Unreadable:
    if isinstance(record, Unreadable):
        return record
    try:
        trace = engine.read(record.trace or "", record.story, record.query)
        return engine.check(trace, record.story, record.query, paper)
    except InputError as error:
        return Unreadable(record.line, str(error))


def _tally_line(tally: Counter[str]) -> str:
    verdicts = ("ok", "violation", "unverifiable", "unparsed")
    steps = sum(tally[verdict] for verdict in verdicts)
    counts = ", ".join(f"{tally[verdict]} {verdict}" for verdict in verdicts)
    return f"Traces: {tally['traces']}. Steps: {steps} ({counts})."
