"""`popperly domain`: start a domain of your own, and check one."""

import shutil
from collections.abc import Iterator
from pathlib import Path

import click

from popperly import paths
from popperly.cli import options
from popperly.cli.options import (
    FILE,
    Arguments,
    argument,
    command,
    option,
)
from popperly.data.records import Record, Unreadable, read_records
from popperly.engine import Engine
from popperly.engine.display import printable
from popperly.engine.services import under
from popperly.errors import InputError

START = paths.ROOT / "bk" / "_start"


@command("new", argument("folder", "DIR"))
def run_new(arguments: Arguments) -> int:
    """Write a small working domain to edit."""
    folder = arguments.folder
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists and is not an empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    for file in sorted(START.iterdir()):
        print(f"Wrote {shutil.copyfile(file, folder / file.name)}")
    print(f"Edit them, then run: popperly domain check {folder}")
    return 0


@command(
    "check",
    argument("named", "[NAME|DIR]", FILE, required=False),
    options.DOMAIN,
    option("--rules", "FILE", "a table to check besides the domain's own", FILE),
)
def run_check(arguments: Arguments) -> int:
    """Find the faults in a domain, by file and line."""
    named = arguments.named or arguments.domain or Engine(None, None).domain_name
    folder, found = under().faults(named, [arguments.rules] if arguments.rules else [])
    faults = [f"{file}, line {line}: {message}" for file, line, message in found]
    faults = faults or list(_example_faults(named, Path(folder)))
    for fault in faults:
        print(printable(fault))
    print(f"{named}: {len(faults) or 'no'} fault{'' if len(faults) == 1 else 's'}")
    return int(bool(faults))


def _example_faults(named: str, folder: Path) -> Iterator[str]:
    """A model copies the worked examples, faults and all."""
    file = folder / "examples.jsonl"
    if not file.exists():
        return
    has_rules = any((folder / f"{name}.pl").exists() for name in ("learned", "gold", "semantics"))
    engine = Engine(named, "default" if has_rules else None)
    for record in read_records(file, ("story", "query", "trace")):
        messages = [record.error] if isinstance(record, Unreadable) else _faults(engine, record)
        yield from (f"{file}, line {record.line}: {message}" for message in messages)


def _faults(engine: Engine, record: Record) -> list[str]:
    if not (steps := engine.check(record.trace or "", record.story, record.query).steps):
        return ["no fact could be read in the trace"]
    return [
        f"step {judged.n}: {judged.reason}"
        for judged in steps
        if judged.verdict in ("violation", "unparsed")
    ]


COMMANDS = [
    click.Group("domain", [run_new, run_check], help="Start a domain of your own, or check one.")
]
