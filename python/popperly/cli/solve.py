"""`popperly solve`: answer one question about one story."""

import argparse
import json

from popperly.cli import options, show
from popperly.data.files import read_text
from popperly.data.records import checked_query
from popperly.data.sources import Problem
from popperly.errors import InputError
from popperly.methods import DEFAULT_FOR_SOLVE, METHODS
from popperly.methods.attempt import Attempt, Outcome
from popperly.models.scheduler import drive
from popperly.prompts import Prompts
from popperly.text import clean, names, stories


def register(commands: options.Commands) -> None:
    parser = options.command(commands, "solve", "answer a question about a story with a model")
    parser.add_argument("story", metavar="STORY_FILE", help="- is standard input")
    parser.add_argument(
        "--query", nargs=2, required=True, metavar=("A", "B"), help="B is A's what?"
    )
    parser.add_argument("--method", choices=list(METHODS), default=DEFAULT_FOR_SOLVE)
    parser.add_argument("--json", action="store_true")
    options.add_rules(parser)
    options.add_model(parser)
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    story = read_text(arguments.story, stories.MAX_CHARACTERS)
    problem = Problem(story, checked_query(arguments.query))
    for name in problem.query:
        if not names.mentions(clean.plain(story), names.tidy(name)):
            raise InputError(f"{name} is not in the story")
    engine = options.engine_from(arguments)
    prompts = Prompts(engine, arguments.prompts)
    attempt = Attempt(problem, engine, prompts, options.settings_from(arguments))
    model = options.model_from(arguments)
    (outcome,) = drive([METHODS[arguments.method](attempt)], model)
    if arguments.json:
        asked = {"model": model.name, "method": arguments.method, "query": list(problem.query)}
        print(json.dumps(asked | outcome.to_json() | attempt.cost()))
        return 0
    for number, each in enumerate(outcome.rounds):
        if len(outcome.rounds) > 1:
            print(f"== After repair {number}" if number else "== First trace")
        print(show.printable("\n".join(show.step_lines(each.steps, engine.vocabulary))), end="\n\n")
    if outcome.hit_round_limit:
        print("The round limit was hit: a violation is left.")
    print(f"Answer: {outcome.answer or 'none'}{_standing(outcome)}")
    return 0


def _standing(outcome: Outcome) -> str:
    """How far `guided`'s answer is proved."""
    possible = outcome.details.get("possible")
    if possible is None or outcome.answer is None:
        return ""
    if len(possible) > 1:
        return f" (not settled: {' or '.join(possible)})"
    return " (derived)" if possible else " (the model's own; not derived)"
