"""`popperly replay`: work out a run again from its kept replies, with no model."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from popperly.cli import evaluate, options
from popperly.data.sources import Example, Problem
from popperly.errors import InputError
from popperly.methods.attempt import Settings
from popperly.models.options import ModelOptions
from popperly.runs.description import folder_name, stored_engine, stored_prompts
from popperly.runs.evaluate import Evaluation
from popperly.runs.folder import RunFolder
from popperly.runs.run import Run


def register(commands: options.Commands) -> None:
    parser = options.command(
        commands, "replay", "score a run again from its replies, with no model"
    )
    add = parser.add_argument
    add("source", type=Path, metavar="RUN_DIR")
    add("--methods", type=options.methods, metavar="a,b", help="(default: the run's)")
    add("--rules", metavar="learned|gold|FILE", help="(default: the run's)")
    add("--domain", metavar="NAME|DIR", help="(default: the run's)")
    add("--rounds", type=options.count, metavar="N", help="(default: the run's)")
    add("--folds", type=options.positive, metavar="N", help="(default: the run's)")
    add("--out", type=Path, metavar="DIR", help="the new run's folder (default: under runs/)")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    source = RunFolder(arguments.source)
    stored = source.description()
    if arguments.out and arguments.out.resolve() == source.path.resolve():
        raise InputError("--out must be another folder than the run that is replayed")
    examples = {
        r["id"]: Example(
            r["id"],
            Problem(r["story"], tuple(r["query"])),
            r["label"],
            r["hops"],
            standing=r.get("standing"),
        )
        for r in source.results()
    }
    if not examples:
        raise InputError(f"{source.path} holds no results yet")
    rounds = {} if arguments.rounds is None else {"rounds": arguments.rounds}
    with TemporaryDirectory() as scratch:
        engine = stored_engine(stored, Path(scratch), arguments.domain, arguments.rules)
        evaluation = Evaluation(
            engine,
            stored_prompts(stored, Path(scratch), engine),
            Settings(**stored["settings"] | rounds),
            arguments.methods or stored["methods"],
        )
        plan = Run(
            stored["model"],
            evaluation,
            stored["data"]["source"],
            list(examples.values()),
            arguments.folds or stored["folds"],
            ModelOptions(
                dtype=stored.get("dtype"), reasoning_effort=stored.get("reasoning_effort")
            ),
            reuse=[source],
            replay=True,
        )
        out = arguments.out or evaluate.RUNS / f"{folder_name(plan.description)}-replay"
        return evaluate.complete(plan, RunFolder(out))
