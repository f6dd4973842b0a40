"""Say how to install an optional part, in words that work for this installation."""

import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from popperly import paths
from popperly.errors import InputError


def advice(extra: str) -> str:
    """A command that installs `extra` here. It names no `popperly`, which is on no index."""
    from importlib import metadata

    if Path(sys.prefix).resolve() == paths.ROOT / ".venv" and extra != "janus":
        return shlex.join(["make", "-C", str(paths.ROOT), "setup"])
    if (paths.ROOT / "pyproject.toml").exists():
        wanted = ["--editable", f"{paths.ROOT}[{extra}]"]
    else:
        lines = (line.partition(";") for line in metadata.requires("popperly") or ())
        wanted = [name.strip() for name, _, marker in lines if f"extra == '{extra}'" in marker]
    return shlex.join([sys.executable, "-m", "pip", "install", *wanted])


@contextmanager
def needing(extra: str, what: str, refusal: type[InputError] = InputError) -> Iterator[None]:
    """Around the imports that only `extra` brings."""
    try:
        yield
    except ImportError as error:
        raise refusal(
            f"the `{extra}` extra is needed for {what} ({error}); run: {advice(extra)}"
        ) from error
