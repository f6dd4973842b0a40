"""Options that several commands share."""

import argparse
import math
import re
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from popperly.engine import Engine
from popperly.methods import METHODS
from popperly.methods.attempt import Settings
from popperly.models.base import Model
from popperly.models.options import ModelOptions
from popperly.models.spec import open_model

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[argparse.ArgumentParser]
else:
    Commands = Any


def command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    return commands.add_parser(name, help=summary, description=summary)


def count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def amount(text: str) -> float:
    if not 0 <= float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of 0 or more")
    return float(text)


def lengths(text: str) -> list[int]:
    found: list[int] = []
    for part in text.split(","):
        span = re.fullmatch(r" *(\d{1,4})(?:-(\d{1,4}))? *", part)
        if not span or int(span[1]) > int(span[2] or span[1]):
            raise argparse.ArgumentTypeError(f"{text!r} is not like 2-10 or 2,5,20")
        found += range(int(span[1]), int(span[2] or span[1]) + 1)
    return sorted(set(found))


def add_rules(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", metavar="learned|gold|strict|FILE", help="(default: the domain's own)"
    )
    parser.add_argument("--domain", metavar="NAME|DIR", help="the relations and their wording")


def engine_from(arguments: argparse.Namespace) -> Engine:
    return Engine(arguments.domain, arguments.rules or "default")


def methods(text: str) -> list[str]:
    names = list(dict.fromkeys(name.strip().lower().replace("-", "_") for name in text.split(",")))
    if unknown := [name for name in names if name not in METHODS]:
        raise argparse.ArgumentTypeError(
            f"unknown method {unknown[0]!r}; choose from {', '.join(METHODS)}"
        )
    return names


def add_model(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model",
        metavar="SPEC",
        help="a Hugging Face name or folder, openai:NAME or anthropic:NAME",
    )
    add_model_settings(parser)


def add_model_settings(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(uses_model=True)
    add = parser.add_argument_group("any model").add_argument
    add("--prompts", type=Path, metavar="DIR", help="prompt files of your own")
    add("--seed", type=int, default=0, metavar="N")
    add("--temperature", type=amount, default=0.0, metavar="T")
    add("--rounds", type=count, default=Settings.rounds, metavar="N", help=_most("repair rounds"))
    add("--max-tokens", type=positive, metavar="N", help="most tokens in a reply")
    add("--max-tokens-total", type=positive, metavar="N", help="stop after N tokens, in and out")
    add = parser.add_argument_group("local models").add_argument
    add("--batch-size", type=positive, metavar="N", help="stories decoded at once")
    add("--dtype", choices=["float32", "bfloat16", "float16", "int8"])
    add = parser.add_argument_group("hosted models").add_argument
    usual = ModelOptions()
    add(
        "--concurrency",
        type=positive,
        default=usual.concurrency,
        metavar="N",
        help=_most("requests at once"),
    )
    add(
        "--retries",
        type=count,
        default=usual.retries,
        metavar="N",
        help=_most("retries of a request"),
    )
    add(
        "--timeout",
        type=positive,
        default=usual.timeout,
        metavar="S",
        help=_most("seconds to wait for a reply"),
    )
    add(
        "--reasoning-effort", metavar="LEVEL", help="let the model think first, such as low or high"
    )


def _most(what: str) -> str:
    return f"most {what} (default: %(default)s)"


def settings_from(arguments: argparse.Namespace) -> Settings:
    return Settings(arguments.rounds, arguments.temperature, arguments.seed, arguments.max_tokens)


def model_options_from(arguments: argparse.Namespace) -> ModelOptions:
    return ModelOptions(**{f.name: getattr(arguments, f.name) for f in fields(ModelOptions)})


def model_from(arguments: argparse.Namespace) -> Model:
    return open_model(arguments.model, model_options_from(arguments))
