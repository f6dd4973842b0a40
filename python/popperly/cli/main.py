"""Parse the command line, and turn what goes wrong into one message and an exit status."""

import io
import os
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

import click

from popperly import __version__, cli
from popperly.errors import InputError


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> int:
        """click would give a closed pipe and Ctrl-C the status 1, which here means a violation."""
        try:
            status: int = super().invoke(ctx)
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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="popperly %(version)s")
def popperly() -> None:
    """Check and repair a language model's chain of thought."""


for _found in pkgutil.iter_modules(cli.__path__):
    for _command in getattr(import_module(f"popperly.cli.{_found.name}"), "COMMANDS", ()):
        popperly.add_command(_command)


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        return int(popperly.main(argv, "popperly", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "popperly"
        print(f"{command}: {error.format_message()}\nTry '{command} --help'.", file=sys.stderr)
    return 2
