"""The embedded learner against Popper, side by side, on clean triples for the gold table."""

import csv
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from popperly.engine import Engine
from popperly.learn.evidence import COUNTS, WORDS
from popperly.learn.popper import Popper

REPEATS = 5


def _seconds(learner: str, triples: Path, expected: list[list[str]]) -> float:
    """The whole command, so that each learner pays for its own start."""
    folder = triples.parent / learner
    command = [sys.executable, "-m", "popperly", "learn", "--no-gold", "--learner", learner]
    command += ["--triples", str(triples), "--save", str(folder)]
    started = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    seconds = time.perf_counter() - started
    if Engine(rules=str(folder / "learned.pl")).call("entries") != expected:
        raise SystemExit(f"learning: {learner} did not give exactly the gold table")
    return seconds


def main() -> None:
    gold = Engine(rules="gold").call("entries")
    popper = Popper.find()
    times: dict[str, list[float]] = {"embedded": []} | ({"popper": []} if popper else {})
    with tempfile.TemporaryDirectory() as folder:
        triples = Path(folder, "clean.csv")
        with triples.open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([WORDS + COUNTS, *([*entry, 1, 0] for entry in gold)])
        for _ in range(REPEATS):
            for learner, taken in times.items():
                taken.append(_seconds(learner, triples, gold))
    median = {learner: statistics.median(taken) for learner, taken in times.items()}
    print(f"popperly learn, {len(gold)} entries from clean triples (median of {REPEATS} runs)")
    print(f"  the embedded learner: {median['embedded']:.2f} s")
    if popper:
        print(f"  {popper.name}: {median['popper']:.2f} s")
        print(f"  embedded / Popper: {median['embedded'] / median['popper']:.2f}")
    else:
        print("  Popper: skipped, since popper-ilp is not on PATH and POPPER is not set")


if __name__ == "__main__":
    main()
