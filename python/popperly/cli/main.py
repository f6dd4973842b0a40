"""Parse the command line, and turn what goes wrong into one message and an exit status."""

import argparse
import io
import os
import pkgutil
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from popperly import __version__, cli
from popperly.errors import InputError
from popperly.models.cluster.launch import this_launch


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="popperly", description="Check and repair a language model's chain of thought."
    )
    top.add_argument("--version", action="version", version=f"popperly {__version__}")
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    for found in pkgutil.iter_modules(cli.__path__):
        module = import_module(f"popperly.cli.{found.name}")
        if hasattr(module, "register"):
            module.register(commands)
    return top


def _run(arguments: argparse.Namespace) -> int:
    """Under `accelerate launch`, the first process runs the command and the rest serve it."""
    status: int = 0
    if not getattr(arguments, "uses_model", False):
        status = arguments.run(arguments)
    elif launch := this_launch():
        from popperly.models.cluster import worker

        if launch.rank > 0:
            worker.serve(launch)
        else:
            with worker.beside(launch):
                status = arguments.run(arguments)
    else:  # told to end, as by a job scheduler, it keeps the replies on their way as on Ctrl-C
        usual = signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            status = arguments.run(arguments)
        finally:
            signal.signal(signal.SIGTERM, usual)
    return status


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = parser().parse_args(argv)
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (InputError, OSError) as error:
        print(f"popperly: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("popperly: interrupted", file=sys.stderr)
        return 130
    return status
