"""`popperly domain`: start a domain of your own, and check one."""

import argparse
import shutil
from collections.abc import Iterator
from pathlib import Path

from popperly import bridge, paths
from popperly.cli import options, show
from popperly.data.records import Record, Unreadable, read_records
from popperly.engine import Engine
from popperly.errors import InputError

START = paths.ROOT / "bk" / "_start"


def register(commands: options.Commands) -> None:
    parser = options.command(commands, "domain", "start a domain of your own, or check one")
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    new = options.command(actions, "new", "write a small working domain to edit")
    new.add_argument("folder", type=Path, metavar="DIR")
    new.set_defaults(run=run_new)
    check = options.command(actions, "check", "find the faults in a domain, by file and line")
    check.add_argument("named", nargs="?", metavar="NAME|DIR")
    check.add_argument("--domain", metavar="NAME|DIR", help="the same")
    check.add_argument("--rules", metavar="FILE", help="a table to check besides the domain's own")
    check.set_defaults(run=run_check)


def run_new(arguments: argparse.Namespace) -> int:
    folder = arguments.folder
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists and is not an empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    for file in sorted(START.iterdir()):
        print(f"Wrote {shutil.copyfile(file, folder / file.name)}")
    print(f"Edit them, then run: popperly domain check {folder}")
    return 0


def run_check(arguments: argparse.Namespace) -> int:
    named = arguments.named or arguments.domain
    with bridge.lock:
        engine = Engine(None, None)
        engine.load("rules/table_faults")
        named = named or engine.domain_name
        tables = [arguments.rules] if arguments.rules else []
        folder, found = engine.call("domain_faults", named, tables)
    faults = [f"{file}, line {line}: {message}" for file, line, message in found]
    faults = faults or list(_example_faults(named, Path(folder)))
    for fault in faults:
        print(show.printable(fault))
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
    trace = engine.read(record.trace or "", record.story, record.query)
    return [
        f"step {judged.step.n}: {judged.reason}"
        for judged in engine.check(trace, record.story, record.query).steps
        if judged.verdict in ("violation", "unparsed")
    ]
