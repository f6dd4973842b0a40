"""Options that several commands share."""

import argparse
import math
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

from popperly.engine import Engine
from popperly.methods.attempt import Settings
from popperly.models.base import Model
from popperly.models.spec import ModelOptions, open_model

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
    parser.add_argument("--rules", metavar="learned|gold|FILE", help="(default: learned)")
    parser.add_argument("--domain", metavar="NAME|DIR", help="the relations and their wording")


def engine_from(arguments: argparse.Namespace) -> Engine:
    return Engine(arguments.domain, arguments.rules or "default")


def add_model(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("model")
    group.add_argument("--model", metavar="SPEC", help="a Hugging Face name or folder")
    group.add_argument("--prompts", type=Path, metavar="DIR", help="prompt files of your own")
    group.add_argument("--seed", type=int, default=0, metavar="N")
    group.add_argument("--temperature", type=amount, default=0.0, metavar="T")
    group.add_argument(
        "--rounds",
        type=count,
        default=Settings.rounds,
        metavar="N",
        help="most repair rounds (default: %(default)s)",
    )
    group.add_argument("--max-tokens", type=positive, metavar="N", help="most tokens in a reply")
    group.add_argument("--batch-size", type=positive, metavar="N", help="stories decoded at once")
    group.add_argument("--dtype", choices=["float32", "bfloat16", "float16"])


def settings_from(arguments: argparse.Namespace) -> Settings:
    return Settings(arguments.rounds, arguments.temperature, arguments.seed, arguments.max_tokens)


def model_from(arguments: argparse.Namespace) -> Model:
    return open_model(arguments.model, ModelOptions(arguments.batch_size, arguments.dtype))
