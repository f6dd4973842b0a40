"""`popperly report`: runs or checked traces as one HTML page."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from popperly.cli import options
from popperly.errors import InputError

if TYPE_CHECKING:
    from popperly.report.study import Study


def register(commands: options.Commands) -> None:
    parser = options.command(commands, "report", "show runs or traces as one HTML page")
    add_sources(parser)
    add = parser.add_argument
    add(
        "--out",
        type=Path,
        default="report.html",
        metavar="FILE.html",
        help="(default: %(default)s)",
    )
    add("--export", type=Path, metavar="DIR", help="also write each table and figure as files")
    parser.set_defaults(run=run)


def add_sources(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sources",
        nargs="+",
        type=Path,
        metavar="RUN_DIR|FILE",
        help="a run, a folder of runs, trace records, or the output of `check --json`",
    )
    parser.add_argument("--paper", action="store_true", help="only the paper's verdicts")
    options.add_rules(parser)


@contextmanager
def studies_from(arguments: argparse.Namespace, why: bool) -> Iterator[list["Study"]]:
    from popperly.report.sources import Checking, read_studies

    if arguments.out:
        _spare_inputs(arguments.out, arguments.sources)
    checking = Checking(arguments.domain, arguments.rules, arguments.paper, why)
    with TemporaryDirectory() as scratch:
        yield read_studies(arguments.sources, checking, Path(scratch))


def _spare_inputs(out: Path, sources: list[Path]) -> None:
    if out.is_dir():
        raise InputError(f"{out} is a folder; --out names a file")
    of_run = out.name in ("run.json", "results.jsonl", "replies.jsonl", "summary.json")
    if (of_run and out.with_name("run.json").exists()) or (
        out.exists() and any(source.exists() and out.samefile(source) for source in sources)
    ):
        raise InputError(f"--out would overwrite {out}; choose another name")


def write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise InputError(f"cannot write {path}: {str(error.strerror).lower()}") from error


def run(arguments: argparse.Namespace) -> int:
    with studies_from(arguments, why=True) as studies:
        from popperly.report.page import Report

        report = Report.of(studies)
        write(arguments.out, report.html())
    print(arguments.out)
    for name, content in report.files() if arguments.export else ():
        write(arguments.export / name, content)
        print(arguments.export / name)
    return 2 if any(study.unreadable for study in studies) else 0
