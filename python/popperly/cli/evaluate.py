"""`popperly eval`: run methods over a data set, and print their accuracy."""

import shlex
from collections.abc import Iterable
from pathlib import Path

import click
from click.core import ParameterSource

from popperly.cli import options
from popperly.cli.options import COUNT, FILE, PATH, POSITIVE, Arguments, command, option
from popperly.data.sources import load_examples
from popperly.errors import InputError
from popperly.methods import DEFAULT_FOR_EVAL
from popperly.methods.prompts import Prompts
from popperly.models.spec import has_gpu, model_name, smallest_dtype
from popperly.report import screen
from popperly.runs.evaluate import Evaluation
from popperly.runs.folder import RunFolder
from popperly.runs.run import Run
from popperly.runs.tables import standing

RUNS = Path("runs")
# With no --model and no GPU. Smaller models miss a story's facts, which is what repair builds on.
ON_CPU = "HuggingFaceTB/SmolLM3-3B"
# Under four minutes on two cores, where reading the worked examples is much of the cost.
TOUR = {
    "limit": 8,
    "shots": 2,
    "hops": [2, 3, 4, 5],
    "rounds": 2,
    "methods": ["endogenous", "popperly", "guided"],
}


def experiment(data: str, limit: int | None, methods: Iterable[str]) -> list[click.Option]:
    return [
        option("--data", "generated|clutrr|PATH", type=FILE, default=data),
        option("--methods", "a,b", type=options.methods, default=",".join(methods)),
        option("--limit", "N", "stories, evenly across lengths", POSITIVE, default=limit),
        option("--hops", "2-10", "story lengths to use", options.lengths),
        option("--distractors", "N", "in generated stories", COUNT, default=0),
        option("--shots", "N", "only the first N worked examples", POSITIVE),
        option("--folds", "N", type=POSITIVE, default=5),
        *options.RULES,
    ]


def planned(arguments: Arguments, spec: str | None, begun: Path | None = None) -> Run:
    """A run that was `begun` goes on with its own prompts, unless others are named."""
    engine = options.engine_from(arguments)
    examples = load_examples(
        engine,
        arguments.data,
        arguments.limit,
        arguments.seed,
        arguments.hops,
        arguments.distractors,
    )
    stored = None
    if begun and not (arguments.prompts or arguments.shots) and (begun / "run.json").is_file():
        stored = RunFolder(begun).description()["prompts"]
    prompts = Prompts(engine, arguments.prompts, stored, arguments.shots)
    evaluation = Evaluation(engine, prompts, options.settings_from(arguments), arguments.methods)
    how = options.model_options_from(arguments)
    return Run(model_name(spec), evaluation, arguments.data, examples, arguments.folds, how)


@command(
    "eval",
    *experiment("generated", None, DEFAULT_FOR_EVAL),
    options.FACTS,
    option("--out", "DIR", "the run's folder (default: under runs/)", PATH),
    option("--reuse", "RUN_DIR", "a run of this model whose replies may fit", PATH, multiple=True),
    *options.MODEL,
)
def run(arguments: Arguments) -> int:
    """Measure a model under each method.

    With no --model and no GPU, that is SmolLM3-3B, and with no --data either, on 8 short stories
    with two worked examples.
    """
    if not arguments.model and not has_gpu():
        source = click.get_current_context().get_parameter_source
        unset = {name for name in vars(arguments) if source(name) is ParameterSource.DEFAULT}
        chosen = {"model": ON_CPU, "dtype": smallest_dtype()} | (TOUR if "data" in unset else {})
        vars(arguments).update({name: chosen[name] for name in chosen.keys() & unset})
    plan = planned(arguments, arguments.model, arguments.out)
    plan.reuse = [RunFolder(path) for path in arguments.reuse]
    return complete(plan, RunFolder(arguments.out) if arguments.out else plan.folder_under(RUNS))


def complete(plan: Run, folder: RunFolder) -> int:
    summary = plan.complete(folder)
    print(f"{plan.model} on {len(plan.examples)} stories of {plan.data}\n")
    example = screen.repaired(plan.evaluation.engine, folder.results())
    print(screen.accuracy(summary["methods"]), *example, standing(summary), sep="\n\n")
    print(f"The errors, the costs and every trace: popperly report {shlex.quote(str(folder.path))}")
    if summary["failed"] and not any(m["accuracy"] for m in summary["methods"].values()):
        raise InputError(f"every story failed; the first with: {summary['first_failure']}")
    return 0
