"""Find the SWI-Prolog installation."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache

from popperly.errors import InputError


def executable() -> str:
    """$POPPERLY_SWIPL, else this environment's swipl, else the one on PATH."""
    if chosen := os.environ.get("POPPERLY_SWIPL"):
        if found := shutil.which(chosen):
            return found
        raise InputError(f"SWI-Prolog was not found at POPPERLY_SWIPL={chosen}")
    found = shutil.which("swipl", path=os.path.join(sys.prefix, "bin")) or shutil.which("swipl")
    if found is None:
        raise InputError(
            "SWI-Prolog was not found: run `make setup`, or install swi-prolog "
            "with conda, apt or brew"
        )
    return found


@cache
def runtime_variables() -> dict[str, str]:
    """What swipl says of itself: PLBASE, PLLIBSWIPL, PLVERSION and more."""
    command = [executable(), "--dump-runtime-variables"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    variables = dict(re.findall(r'^(\w+)="(.*)";$', done.stdout, re.MULTILINE))
    if "PLBASE" not in variables:
        raise InputError(f"{command[0]} is not a working SWI-Prolog")
    return variables
