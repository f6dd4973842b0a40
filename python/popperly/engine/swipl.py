"""Find the SWI-Prolog installation."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

from popperly.errors import InputError

OLDEST = 90000


def fetched() -> Path:
    """Where `popperly setup` puts its SWI-Prolog."""
    from platformdirs import user_cache_path

    return user_cache_path("popperly") / "swi-prolog"


def executable() -> str:
    """$POPPERLY_SWIPL, else this environment's swipl, the fetched one or the one on PATH."""
    if chosen := os.environ.get("POPPERLY_SWIPL"):
        if found := shutil.which(chosen):
            return found
        raise InputError(f"SWI-Prolog was not found at POPPERLY_SWIPL={chosen}")
    found = (
        shutil.which("swipl", path=Path(sys.prefix, "bin"))
        or shutil.which("swipl", path=fetched() / "bin")
        or shutil.which("swipl")
    )
    if found is None:
        raise InputError("SWI-Prolog was not found: run `popperly setup` to fetch it")
    return found


@cache
def runtime_variables() -> dict[str, str]:
    """What swipl says of itself: PLBASE, PLLIBSWIPL, PLVERSION and more."""
    command = [executable(), "--dump-runtime-variables"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    variables = dict(re.findall(r'^(\w+)="(.*)";$', done.stdout, re.MULTILINE))
    if "PLBASE" not in variables:
        raise InputError(f"{command[0]} is not a working SWI-Prolog; `popperly setup` gets one")
    return variables


def version() -> int:
    """90209 for 9.2.9."""
    return int(runtime_variables()["PLVERSION"])
