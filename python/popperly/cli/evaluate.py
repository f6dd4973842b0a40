"""`popperly eval`: run methods over a data set, and print the paper's table."""

import argparse
import sys
from pathlib import Path

from popperly.cli import options
from popperly.data.sources import load_examples
from popperly.errors import InputError
from popperly.methods import DEFAULT_FOR_EVAL
from popperly.models.spec import model_name
from popperly.prompts import Prompts
from popperly.runs.evaluate import Evaluation
from popperly.runs.folder import RunFolder
from popperly.runs.run import Run
from popperly.runs.tables import standing, summary_text

RUNS = Path("runs")


def register(commands: options.Commands) -> None:
    parser = options.command(commands, "eval", "measure a model under each method")
    add_experiment(parser, data="generated", limit=None)
    add = parser.add_argument
    add("--out", type=Path, metavar="DIR", help="the run's folder (default: under runs/)")
    add(
        "--reuse",
        type=Path,
        action="append",
        default=[],
        metavar="RUN_DIR",
        help="take the replies of another run of this model where they fit",
    )
    options.add_model(parser)
    parser.set_defaults(run=run)


def add_experiment(parser: argparse.ArgumentParser, data: str, limit: int | None) -> None:
    add = parser.add_argument
    add("--data", default=data, metavar="generated|clutrr|PATH", help="(default: %(default)s)")
    add("--methods", type=options.methods, default=list(DEFAULT_FOR_EVAL), metavar="a,b")
    add(
        "--limit",
        type=options.positive,
        default=limit,
        metavar="N",
        help="stories, evenly across lengths" + (" (default: %(default)s)" if limit else ""),
    )
    add("--hops", type=options.lengths, metavar="2-10", help="story lengths to use")
    add("--distractors", type=options.count, default=0, metavar="N", help="in generated stories")
    add("--folds", type=options.positive, default=5, metavar="N")
    options.add_rules(parser)


def planned(arguments: argparse.Namespace, spec: str | None) -> Run:
    engine = options.engine_from(arguments)
    examples = load_examples(
        engine,
        arguments.data,
        arguments.limit,
        arguments.seed,
        arguments.hops,
        arguments.distractors,
    )
    prompts = Prompts(engine, arguments.prompts)
    evaluation = Evaluation(engine, prompts, options.settings_from(arguments), arguments.methods)
    how = options.model_options_from(arguments)
    return Run(model_name(spec), evaluation, arguments.data, examples, arguments.folds, how)


def run(arguments: argparse.Namespace) -> int:
    plan = planned(arguments, arguments.model)
    plan.reuse = [RunFolder(path) for path in arguments.reuse]
    return complete(plan, RunFolder(arguments.out) if arguments.out else plan.folder_under(RUNS))


def complete(plan: Run, folder: RunFolder) -> int:
    summary = plan.complete(folder)
    print(f"{plan.model} on {len(plan.examples)} stories of {plan.data}\n")
    print(summary_text(summary), standing(summary), sep="\n\n")
    print(f"The run is in {folder.path}", file=sys.stderr)
    if summary["failed"] == len(plan.examples) * len(plan.evaluation.methods):
        raise InputError(f"every story failed; the first with: {summary['first_failure']}")
    return 0
