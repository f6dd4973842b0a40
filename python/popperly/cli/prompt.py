"""`popperly query` and `popperly repl`: ask Prolog about traces."""

import argparse
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from popperly import paths, swipl
from popperly.cli import options
from popperly.data.records import Record, readable_records
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.runs.description import stored_engine
from popperly.runs.folder import RunFolder

_MODULES = ("popperly", "popperly/help", "popperly/prompt/toplevel")
_Named = tuple[list[str | int], Record]


def register(commands: options.Commands) -> None:
    query = options.command(commands, "query", "run one Prolog goal; one solution a line")
    query.add_argument("goal", metavar="GOAL")
    repl = options.command(commands, "repl", "open SWI-Prolog's toplevel over traces")
    repl.set_defaults(goal=None)
    for parser in (query, repl):
        parser.add_argument("source", nargs="?", metavar="FILE|RUN_DIR")
        parser.add_argument("--paper", action="store_true", help="only the paper's verdicts")
        options.add_rules(parser)
        parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    if arguments.goal is not None and not arguments.goal.strip(" .\n"):
        raise InputError("the goal is empty")
    with TemporaryDirectory() as scratch:
        engine, named, paper = _opened(arguments, Path(scratch))
        traces = Path(scratch, "traces.pl")
        traces.touch()
        for name, record in named:
            trace = engine.read(record.trace or "", record.story, record.query)
            term = engine.term(trace, record.story, record.query, paper)
            engine.call("append_trace", str(traces), name, term)
        goals = ["-g", "popperly_toplevel:open_traces"]
        files = [str(engine.domain), engine.rules or "default", str(traces)]
        if arguments.goal is not None:
            Path(scratch, "goal").write_text(arguments.goal, encoding="utf-8", errors="replace")
            goals += ["-g", "popperly_toplevel:answer_goal", "-t", "halt", "-f", "none"]
            files.append(str(Path(scratch, "goal")))
        else:
            goals += ["-g", "popperly_toplevel:welcome"]
        sources = [paths.PROLOG / f"{name}.pl" for name in _MODULES]
        command = [swipl.executable(), "-q", *goals, *map(str, sources), "--", *files]
        with subprocess.Popen(command) as prolog:
            ours = signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for Prolog now
            try:
                return prolog.wait()
            finally:
                signal.signal(signal.SIGINT, ours)


def _opened(arguments: argparse.Namespace, scratch: Path) -> tuple[Engine, Iterator[_Named], bool]:
    """A run opens with its own domain, rules and verdicts, unless others are asked for."""
    source = arguments.source
    if source is None or not Path(source).is_dir():
        records = readable_records(source) if source else ()
        return options.engine_from(arguments), _of_file(iter(records)), arguments.paper
    folder = RunFolder(Path(source))
    engine = stored_engine(folder.description(), scratch, arguments.domain, arguments.rules)
    return engine, _of_run(folder), True


def _of_file(records: Iterator[Record]) -> Iterator[_Named]:
    seen = set()
    for record in records:
        yield [record.id, record.line] if record.id in seen else [record.id], record
        seen.add(record.id)


def _of_run(folder: RunFolder) -> Iterator[_Named]:
    for result in folder.results():
        for number, each in enumerate(result["rounds"]):
            record = Record(result["id"], each["trace"], result["story"], tuple(result["query"]))
            yield [result["id"], result["method"], number], record
