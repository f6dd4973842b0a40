"""Run each plunit file in a plain swipl."""

import subprocess
from pathlib import Path

import pytest

from popperly.engine import swipl

FILES = sorted((Path(__file__).parent / "prolog").glob("test_*.pl"))

# Loading no tests at all would also exit with 0.
GOAL = "once(plunit:current_test(_, _, _, _, _)), run_tests"


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_plunit(file):
    strictly = ["--on-warning=status", "--on-error=status"]
    command = [swipl.executable(), *strictly, "-g", GOAL, "-t", "halt", file]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0, done.stdout + done.stderr
