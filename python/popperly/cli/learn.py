"""`popperly learn`: induce a rule table from a model's traces."""

import argparse
import os
import shlex
import sys
import time
from datetime import datetime
from pathlib import Path

from popperly import paths
from popperly.cli import options, show
from popperly.data.sources import data_files, load_examples
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.learn.collect import Collection, traces_file
from popperly.learn.evidence import Evidence, from_traces, from_triples
from popperly.learn.popper import Popper
from popperly.learn.report import report
from popperly.learn.table import Table
from popperly.learn.task import FILES, Learner, Task
from popperly.prompts import Prompts


def register(commands: options.Commands) -> None:
    parser = options.command(commands, "learn", "induce a rule table from a model's traces")
    add = parser.add_argument_group(
        "evidence", "One of these, or --model. With none, the shipped table is learned again."
    ).add_argument
    add("--traces", type=Path, metavar="FILE", help="trace records with labels (.jsonl)")
    add("--triples", type=Path, metavar="CSV", help="triples, counted in right and wrong traces")
    add("--task", type=Path, metavar="DIR", help="a folder with bias.pl, bk.pl and exs.pl")
    add("--data", metavar="generated|clutrr|PATH", help="two-hop stories for the model")
    add = parser.add_argument
    add("--limit", type=options.positive, default=200, metavar="N", help="stories (default: 200)")
    add("--lifted", action="store_true", help="learn gender-free rules")
    add("--no-gold", action="store_true", help="neither validate against gold nor add from it")
    add("--min-support", type=options.positive, metavar="N", help="right traces (default: 1)")
    add("--learner", choices=["popper", "embedded"], help="(default: popper, where installed)")
    add("--time-limit", type=options.amount, default=300, metavar="SECONDS", help="(default: 300)")
    add("--save", type=Path, metavar="DIR", help="for traces and the task (default: under runs/)")
    add("--out", type=Path, metavar="FILE", help="the table (default: learned.pl in that folder)")
    add("--domain", metavar="NAME|DIR", help="the relations and their wording")
    options.add_model(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    # All that can be refused is refused before a model spends its time.
    source = _source(arguments)
    engine = Engine(arguments.domain, rules=None)
    engine.load("learn/services")
    gold = not arguments.no_gold
    if gold:
        engine.call("learn_gold_size")
    learner = _learner(arguments.learner)
    folder = arguments.save or Path("runs", f"learn-{datetime.now():%Y%m%d-%H%M%S-%f}"[:-3])
    reweigh = bool(arguments.lifted or arguments.min_support or arguments.save)
    own = source == "shipped" and gold and not reweigh
    out = arguments.out or (engine.domain if own else folder) / "learned.pl"
    _check_out(out, [engine.domain / name for name in ("gold.pl", "relations.pl", "wording.pl")])
    stored = arguments.task or (_shipped_task(engine) if source == "shipped" else None)
    _check_out(out, [arguments.traces, arguments.triples, *((stored or folder) / f for f in FILES)])

    if stored and not reweigh:
        task = Task.open(engine, stored)
    else:
        evidence = _evidence(arguments, engine, stored, folder)
        task = Task.write(engine, folder, evidence, arguments.lifted, arguments.min_support or 1)
        print(show.printable(f"Evidence: {evidence.source}, {evidence.summary}."))
    print(f"Task: {task.folder}, {task.positives} positive and {task.negatives} negative examples.")

    started = time.monotonic()
    program = learner.learn(task, arguments.time_limit)
    seconds = time.monotonic() - started
    task.require_solved(program, learner.name)
    table = Table.freeze(task, program, gold)
    table.save(out)

    print(f"Learner: {learner.name}, {len(program)} clauses in {seconds:.2f} s, recall 1.00.")
    print("\n".join(report(table, task.weighed(), gold)))
    supplied = len(table.having("gold"))
    learned = len(table.entries) - supplied
    print(f"\nWrote {out}: {len(table.entries)} entries, {learned} learned, {supplied} from gold.")
    if out.resolve() != (engine.domain / "learned.pl").resolve():
        print(f"Use it with --rules {shlex.quote(os.path.join(os.curdir, out))}")
    return 0


def _source(arguments: argparse.Namespace) -> str:
    given = [name for name in ("traces", "triples", "task") if getattr(arguments, name)]
    given += [name for name in ("model", "data") if getattr(arguments, name)][:1]
    if len(given) > 1:
        raise InputError(f"--{given[0]} and --{given[1]} are two sources of evidence; give one")
    return given[0] if given else "shipped"


def _learner(choice: str | None) -> Learner:
    if choice != "embedded" and (popper := Popper.find()):
        return popper
    if choice == "popper":
        raise InputError("Popper was not found: put popper-ilp on PATH, or its command in POPPER")
    from popperly.learn.embedded import Embedded

    return Embedded()


def _shipped_task(engine: Engine) -> Path:
    folder = paths.ROOT / "popper_tasks" / engine.domain.name
    if engine.domain_name != engine.domain.name or not folder.is_dir():
        raise InputError(
            f"the domain {engine.domain_name} ships no task; "
            "give --model, --traces, --triples or --task"
        )
    return folder


def _check_out(out: Path, inputs: list[Path | None]) -> None:
    target = out.resolve()
    if target.exists() and not target.is_file():
        raise InputError(f"--out {out} must name a file")
    if any(path and path.resolve() == target for path in inputs):
        raise InputError(f"--out {out} would overwrite an input; choose another file")
    nearest = next(parent for parent in target.parents if parent.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"cannot write {out}: {nearest} is not a writable folder; choose an --out")


def _evidence(
    arguments: argparse.Namespace, engine: Engine, stored: Path | None, folder: Path
) -> Evidence:
    if stored:
        return Task.open(engine, stored).evidence()
    if arguments.triples:
        return from_triples(engine, arguments.triples)
    return from_traces(engine, arguments.traces or _collect(arguments, engine, folder))


def _collect(arguments: argparse.Namespace, engine: Engine, folder: Path) -> Path:
    from tqdm import tqdm

    data = arguments.data or "generated"
    examples = load_examples(engine, data, arguments.limit, arguments.seed, [2], split="validation")
    if any("test" in file.name.lower() for file in data_files(Path(data), "validation")):
        print(f"Warning: {data} looks like test data; do not evaluate on it.", file=sys.stderr)
    prompts = Prompts(engine, arguments.prompts)
    collection = Collection(engine, prompts, options.settings_from(arguments))
    model = options.model_from(arguments)
    folder.mkdir(parents=True, exist_ok=True)
    path = traces_file(folder, model.name)
    print(f"Writing traces to {path}; --traces reads them again.", file=sys.stderr)
    outcomes = collection.write(examples, model, path)
    if failures := list(filter(None, tqdm(outcomes, model.name, len(examples), unit="story"))):
        print(
            f"{len(failures)} of {len(examples)} stories gave no trace, such as {failures[0]}",
            file=sys.stderr,
        )
    return path
