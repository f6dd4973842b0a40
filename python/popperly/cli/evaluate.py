"""`popperly eval`: run methods over a data set, and print the paper's table."""

import argparse
import sys
from datetime import datetime
from pathlib import Path

from popperly.cli import options
from popperly.data.sources import load_examples
from popperly.methods import DEFAULT_FOR_EVAL, METHODS
from popperly.prompts import Prompts
from popperly.runs.description import describe
from popperly.runs.evaluate import Evaluation
from popperly.runs.folder import RunFolder
from popperly.runs.summary import summarise


def _methods(text: str) -> list[str]:
    names = list(dict.fromkeys(name.strip().lower() for name in text.split(",")))
    if unknown := [name for name in names if name not in METHODS]:
        raise argparse.ArgumentTypeError(
            f"unknown method {unknown[0]!r}; choose from {', '.join(METHODS)}"
        )
    return names


def register(commands: options.Commands) -> None:
    parser = options.command(commands, "eval", "measure a model under each method")
    add = parser.add_argument
    add("--data", default="generated", metavar="generated|clutrr|PATH")
    add("--methods", type=_methods, default=list(DEFAULT_FOR_EVAL), metavar="a,b")
    add("--limit", type=options.positive, metavar="N", help="stories, evenly across lengths")
    add("--hops", type=options.lengths, metavar="2-10", help="story lengths to use")
    add("--distractors", type=options.count, default=0, metavar="N", help="in generated stories")
    add("--folds", type=options.positive, default=5, metavar="N")
    add("--out", type=Path, metavar="DIR", help="the run's folder (default: under runs/)")
    options.add_rules(parser)
    options.add_model(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from tqdm import tqdm

    from popperly.runs.tables import summary_text

    engine = options.engine_from(arguments)
    seed, methods = arguments.seed, arguments.methods
    examples = load_examples(
        engine, arguments.data, arguments.limit, seed, arguments.hops, arguments.distractors
    )
    prompts = Prompts(engine, arguments.prompts)
    evaluation = Evaluation(engine, prompts, options.settings_from(arguments), methods)
    model = options.model_from(arguments)
    folder = RunFolder(arguments.out or Path("runs", f"{datetime.now():%Y%m%d-%H%M%S}"))
    folder.start(
        {"model": model.name, "revision": model.revision, "folds": arguments.folds}
        | describe(evaluation, arguments.data, examples)
    )
    total = len(examples) * len(methods)
    for result in tqdm(evaluation.results(examples, model), model.name, total, unit="result"):
        folder.add(result)
    summary = summarise(folder.results(), methods, engine.vocabulary.errors, arguments.folds, seed)
    folder.finish(summary)
    print(f"{model.name} on {len(examples)} stories of {arguments.data}\n")
    print(summary_text(summary))
    print(f"The run is in {folder.path}", file=sys.stderr)
    return 0
