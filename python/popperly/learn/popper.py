"""Run Popper 4.4 or 5.0 as a subprocess, and read its program and its recall."""

import math
import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from popperly.errors import InputError
from popperly.learn.task import Atom, Clause, Task, timed_out

_TIME_STAMP = re.compile(r"^\d+\.\d+s ", re.MULTILINE)  # 5.0 prints through its logger
_SOLUTION = re.compile(r"^\*+ SOLUTION \*+\n(?P<score>.*)\n(?P<rules>(?:.*\n)*?)\*{5,}$", re.M)
_SCORE = re.compile(r"Recall:(?P<recall>\S+) TP:(?P<tp>\d+) FN:(?P<fn>\d+) ")
_ATOM = r"([a-z]\w*)\((V\d{1,3}(?:, ?V\d{1,3})*)\)"
_CLAUSE = re.compile(rf"{_ATOM} ?:- ?{_ATOM}(?:, ?{_ATOM})*\.")


@dataclass(frozen=True)
class Popper:
    command: tuple[str, ...]

    @classmethod
    def find(cls) -> "Popper | None":
        """The command in $POPPER, else popper-ilp if it is on PATH."""
        chosen = os.environ.get("POPPER", "").strip()
        if not chosen:
            return cls(("popper-ilp",)) if shutil.which("popper-ilp") else None
        try:
            words = [chosen] if shutil.which(chosen) else shlex.split(chosen)
        except ValueError as error:
            raise InputError(f"POPPER={chosen} is not a command ({error})") from error
        command = tuple(map(os.path.expanduser, words))
        if not shutil.which(command[0]):
            raise InputError(f"POPPER={chosen}: {command[0]} is not a program that can be run")
        return cls(command)

    @property
    def name(self) -> str:
        return f"Popper ({shlex.join(self.command)})"

    @property
    def environment(self) -> dict[str, str]:
        """As under `python -P`, where Popper's script would hide the installed package."""
        hidden = any(_hides_package(Path(word)) for word in self.command)
        return {**os.environ, **({"PYTHONSAFEPATH": "1"} if hidden else {})}

    def learn(self, task: Task, seconds: float) -> list[Clause]:
        status, output = self._run(task, seconds)
        output = _TIME_STAMP.sub("", output)
        if re.search(r"TIMEOUT OF \d+ SECONDS", output):
            raise timed_out(self.name, seconds)
        last = next(filter(str.strip, reversed(output.splitlines())), "no output").strip()[:300]
        if status:
            how = f"signal {-status}" if status < 0 else f"exit status {status}"
            raise InputError(f"{self.name} crashed with {how}: {last}")
        if re.search(r"^NO SOLUTION$", output, re.MULTILINE):
            raise InputError(f"{self.name} found no solution to {task.folder}")
        solution = _SOLUTION.search(output)
        score = solution and _SCORE.search(solution["score"])
        if not solution or not score:
            raise InputError(f"{self.name} printed no solution that can be read: {last}")
        # The recall is rounded: one miss in 400 prints as 1.00.
        if missed := int(score["fn"]):
            raise InputError(
                f"{self.name} gave a partial solution: recall {score['recall']}, with {missed} "
                f"of {missed + int(score['tp'])} positive examples missed"
            )
        return [self._clause(line.strip()) for line in solution["rules"].splitlines()]

    def _run(self, task: Task, seconds: float) -> tuple[int, str]:
        """Popper's own limit is the later one. It ends a run that outlives this process."""
        own_limit = min(math.ceil(seconds) + 5, 10**6)
        command = [*self.command, str(task.folder.resolve()), "--timeout", str(own_limit)]
        with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
            process = subprocess.Popen(
                command,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                start_new_session=True,
            )
            try:
                status = process.wait(seconds)
            except subprocess.TimeoutExpired:
                raise timed_out(self.name, seconds) from None
            finally:
                # The whole group, since a wrapper such as `uv run` is only Popper's parent.
                with suppress(ProcessLookupError, PermissionError):
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
            output.seek(0)
            return status, output.read()

    def _clause(self, line: str) -> Clause:
        if not _CLAUSE.fullmatch(line):
            raise InputError(f"{self.name} printed a rule that cannot be read: {line[:300]}")
        return tuple(
            Atom(predicate, tuple(map(int, re.findall(r"\d+", variables))))
            for predicate, variables in re.findall(_ATOM, line)
        )


def _hides_package(script: Path) -> bool:
    """Python looks beside a script first. It finds there the script itself, or 5.0's sources,
    whose extension pip compiled elsewhere. Only a checkout that can run may be found so."""
    package = script.parent / "popper"
    return script.name == "popper.py" and (
        not package.is_dir() or (any(package.glob("*.pyx")) and not any(package.glob("*.so")))
    )
