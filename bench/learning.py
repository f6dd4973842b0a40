"""The embedded learner against Popper, on one task: clean triples for the whole gold table."""

import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from popperly.engine import Engine
from popperly.engine.services import Seen
from popperly.learn.evidence import Evidence
from popperly.learn.popper import Popper
from popperly.learn.task import Task

REPEATS = 5


def _timed(command: list[str], environment: dict[str, str] | None) -> tuple[float, float]:
    """Wall and CPU seconds of a whole process, its start included."""
    before, started = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run(command, capture_output=True, check=True, env=environment)
    wall, after = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _learn(learner: str, task: Path) -> list[str]:
    command = [sys.executable, "-m", "popperly", "learn", "--no-gold", "--learner", learner]
    return [*command, "--task", str(task), "--out", str(task / f"{learner}.pl")]


def main() -> None:
    engine = Engine(rules="gold")
    gold = engine.prolog.entries()
    evidence = Evidence("gold", [Seen(a, b, c, 1, 0) for a, b, c in gold], "")
    popper = Popper.find()
    with tempfile.TemporaryDirectory() as folder:
        task = Task.write(engine, Path(folder), evidence).folder
        commands = {"popperly learn, embedded": _learn("embedded", task)}
        if popper:
            commands["Popper alone"] = [*popper.command, folder]
            commands["popperly learn, Popper"] = _learn("popper", task)
        environment = popper.environment if popper else None
        rounds = [
            [_timed(command, environment) for command in commands.values()] for _ in range(REPEATS)
        ]
        for learner in ["embedded", "popper"] if popper else ["embedded"]:
            if Engine(rules=str(task / f"{learner}.pl")).prolog.entries() != gold:
                raise SystemExit(f"learning: {learner} did not give exactly the gold table")

    print(f"Learning exactly {len(gold)} entries from clean triples (median of {REPEATS} runs)")
    cpu = []
    for name, runs in zip(commands, zip(*rounds, strict=True), strict=True):
        wall, used = map(statistics.median, zip(*runs, strict=True))
        cpu.append(used)
        print(f"  {name:26}{wall:6.2f} s wall{used:7.2f} s CPU")
    if popper:
        print(f"  embedded / Popper alone: {cpu[0] / cpu[1]:.2f} of the CPU time; {popper.name}")
    else:
        print("  Popper: skipped, since popper-ilp is not on PATH and POPPER is not set")


if __name__ == "__main__":
    main()
