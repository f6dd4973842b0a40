"""What a table of a million cells costs under `--facts`, against one of a hundred. CPU seconds."""

import csv
import json
import os
import random
import resource
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from popperly.data.facts import with_facts
from popperly.engine import Engine, swipl

HEADER = "Employee ID,Name,Job Title,Manager,Department,Office,Salary,Start date,Email,Type"
SYLLABLES = ["ka", "lo", "mi", "ra", "ne", "to", "shi", "va", "dor", "en", "ul", "bre"]
CHECKS = 300
RULES = """An employee reports to their manager.
An employee's skip-level manager is their manager's manager.
An employee is eligible only if they are full-time and their salary is at least 50,000.
"""


def export(rows: int, file: Path) -> Path:
    """An HR system's table. Ids and addresses are all different, and nearly all names."""
    dice, names = random.Random(1), []

    def word(length: int) -> str:
        return "".join(dice.choices(SYLLABLES, k=length)).title()

    file.parent.mkdir()
    with file.open("w", newline="", encoding="utf-8") as out:
        table = csv.writer(out)
        table.writerow(HEADER.split(","))
        for n in range(rows):
            names.append(f"{word(3)} {word(5)}")
            place = [f"{word(1)} Lead", names[n // 3] if n else "", word(2), word(2)]
            pay = f"${dice.randrange(30_000, 200_000):,}"
            start = f"{dice.randrange(1990, 2025)}-{dice.randrange(1, 13)}-{dice.randrange(1, 29)}"
            kind = dice.choice(["full-time", "contractor"])
            table.writerow([100_001 + n, names[n], *place, pay, start, f"u{n}@example.org", kind])
    return file


def sqlite_seconds(file: Path) -> float:
    """The peer: the same file as text, with an index on each column."""
    started = time.process_time()
    with file.open(newline="", encoding="utf-8") as text, sqlite3.connect(":memory:") as base:
        rows = csv.reader(text)
        columns = [f"c{n}" for n, _ in enumerate(next(rows))]
        base.execute(f"create table t ({', '.join(columns)})")
        base.executemany(f"insert into t values ({', '.join('?' * len(columns))})", rows)
        for column in columns:
            base.execute(f"create index i{column} on t ({column})")
    return time.process_time() - started


def measured(file: Path) -> dict[str, Any]:
    """Run in a process of its own, so that the memory is this table's."""
    (rules := file.with_name("rules.txt")).write_text(RULES)
    engine, started = Engine(None, str(rules)), time.process_time()
    engine = with_facts(engine, file)
    seconds = time.process_time() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    assert engine.facts
    engine.facts.save(file.with_name("store"))
    with file.open(newline="", encoding="utf-8") as text:
        managers = {row["Name"]: row["Manager"] for row in csv.DictReader(text)}
    right = 0
    chosen = random.Random(1).choices([a for a, b in managers.items() if managers.get(b)], k=CHECKS)
    for n, a in enumerate([chosen[0], *chosen]):
        if n == 1:  # the first loads the engine's code
            started = time.process_time()
        b, c = managers[a], managers[managers[a]]
        # No two prompts are the same, so that the small table gains nothing from a cache.
        prompt = f"Question {n}: Who is {a}'s skip-level manager?"
        said, status = (a, "faulty") if n % 2 else (c, "verified")
        reply = f"{a} reports to {b}.\n{b}'s manager is {said}.\nAnswer: {said}"
        right += engine.check(reply, prompt=prompt).status == status and n > 0
    return {
        "seconds": seconds,
        "megabytes": peak / (2**20 if sys.platform == "darwin" else 2**10),
        "check": (time.process_time() - started) / CHECKS * 1e6,
        "right": right,
    }


def in_a_process(file: Path) -> Any:
    command = [sys.executable, "-m", "bench.facts_scale", str(file)]
    own = os.environ | {"XDG_CACHE_HOME": str(file.parent)}
    return json.loads(subprocess.run(command, env=own, stdout=subprocess.PIPE, check=True).stdout)


def look_ups(file: Path, rows: int) -> dict[str, float]:
    program, store = Path(__file__).with_suffix(".pl"), file.with_name("store")
    command = [swipl.executable(), "-q", "-g", "look_ups", "-t", "halt", program, "--", store, rows]
    lines = subprocess.check_output(list(map(str, command)), text=True).splitlines()
    return {name: float(each) for name, each in (line.split("\t") for line in lines)}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        small, large = (export(n, Path(folder, str(n), "employees.csv")) for n in (10, 100_000))
        peer = sqlite_seconds(large)
        few, first, again = in_a_process(small), in_a_process(large), in_a_process(large)
        print(f"--facts on a million cells, which SQLite indexes as text in {peer:.1f} s")
        for name, took in (("first", first), ("from the cache", again), ("100 cells", few)):
            seconds, most = took["seconds"], took["megabytes"]
            print(f"  {name:15} {seconds:5.1f} s, {seconds / peer:4.1f} of SQLite's; {most:.0f} MB")
        print("microseconds          100 cells    a million   ten rows of those")
        costs = look_ups(small, 10), look_ups(large, 100_000), look_ups(large, 10)
        for name in costs[0]:
            print(f"  {name:20}", *(f"{each[name]:9.1f}   " for each in costs))
        ratio = again["check"] / few["check"]
        print(f"  {'a check':20} {few['check']:9.0f}    {again['check']:9.0f}, {ratio:.2f} times")
        ratio = first["check"] / few["check"]
        print(f"  {'after a first load':20} {'':9}    {first['check']:9.0f}, {ratio:.2f} times")
        print(f"  of {CHECKS} verdicts, {few['right']} and {again['right']} are right")


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps(measured(Path(sys.argv[1]))))
    else:
        main()
