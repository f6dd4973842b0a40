"""`popperly export`: checked traces as training data."""

import argparse
import json
import sys
from pathlib import Path

from popperly.cli import options, report
from popperly.errors import InputError

_NOTHING = {
    "stepwise": "no step could be judged",
    "preference": "no trace has both a violation and a repair that reaches its answer",
}


def register(commands: options.Commands) -> None:
    parser = options.command(commands, "export", "write step labels or preference pairs for TRL")
    report.add_sources(parser)
    add = parser.add_argument
    add("--format", choices=list(_NOTHING), default="stepwise", help="(default: %(default)s)")
    add("--out", type=Path, metavar="FILE.jsonl", help="(default: standard output)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from popperly.integrations.export import FORMS, fully_checked

    with report.studies_from(arguments, why=False) as studies:
        judged = studies if arguments.paper else map(fully_checked, studies)
        rows = (row for study in judged for row in FORMS[arguments.format](study))
        # Methods share traces. Arrow refuses the lone surrogates that JSON lets through.
        lines = dict.fromkeys(
            json.dumps(row, ensure_ascii=False).encode(errors="replace") + b"\n" for row in rows
        )
    if not lines:
        raise InputError(f"nothing to export: {_NOTHING[arguments.format]}")
    if arguments.out:
        report.write(arguments.out, b"".join(lines))
    else:
        sys.stdout.buffer.writelines(lines)
    print(f"Rows: {len(lines):,}.", file=sys.stderr)
    return 2 if any(study.unreadable for study in studies) else 0
