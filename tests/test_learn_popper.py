"""Popper as a subprocess: a fake one for its failures, and the real one where it is installed."""

import os
import random
import shlex
import sys
import time
from pathlib import Path

import pytest

from learning import GOLD, entries, one_of_each_rule, triples
from popperly.learn.popper import Popper

AUNT = "compose(V0,V1,V2):- first_father(V0),second_sister(V1),result_aunt(V2)."
GRANDSON = "compose(V0,V1,V2):- result_grandson(V2),first_son(V0),second_son(V1)."
TOO_GENERAL = "compose(V0,V1,V2):- first_father(V0),second_sister(V1)."
ROWS = ("father,sister,aunt,1,0", "son,son,grandson,1,0")

needs_popper = pytest.mark.skipif(
    not Popper.find(), reason="Popper is not installed: no popper-ilp on PATH, and no POPPER"
)


def solution(*rules, score="Recall:1.00 TP:2 FN:0", stamp=""):
    """The shell lines that print a result as Popper does."""
    lines = ["*" * 10 + " SOLUTION " + "*" * 10, f"Precision:1.00 {score} TN:0 FP:0 Size:8"]
    return "\n".join(f"echo {shlex.quote(stamp + line)}" for line in [*lines, *rules, "*" * 30])


@pytest.fixture
def with_fake(cli, monkeypatch, tmp_path):
    """Learn with a popper-ilp on PATH that runs some shell lines."""
    monkeypatch.delenv("POPPER", raising=False)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    def run(script, *flags):
        Path("popper-ilp").write_text(f"#!/bin/sh\n{script}\n")
        Path("popper-ilp").chmod(0o755)
        Path("t.pl").write_text("the old table")
        return cli("learn", "--triples", triples(*ROWS), "--no-gold", "--out", "t.pl", *flags)

    return run


@pytest.mark.parametrize(
    "script",
    [
        f"echo '12:00:01 New best hypothesis:' >&2\n{solution(AUNT, GRANDSON)}",
        f"exec >&2\n{solution(AUNT, GRANDSON, stamp='1.5s ')}",
    ],
    ids=["4.4", "5.0"],
)
def test_the_program_is_read_from_either_version(with_fake, script):
    ran = with_fake(f'test -f "$1/bias.pl" -a "$2" = --timeout || exit 1\n{script}')
    assert entries("t.pl") == {("father", "sister", "aunt"), ("son", "son", "grandson")}
    assert "Learner: Popper (popper-ilp), 2 clauses" in ran.out


@pytest.mark.parametrize(
    ("script", "causes"),
    [
        ("echo Traceback; echo 'KeyError: 1' >&2; exit 1", ["crashed", "status 1", "KeyError: 1"]),
        ("kill -9 $$", ["crashed with signal 9"]),
        ("echo 'NO SOLUTION'", ["found no solution"]),
        ("printf '\\377\\n'", ["printed no solution"]),
        (f"echo 'TIMEOUT OF 5 SECONDS EXCEEDED'\n{solution(AUNT, GRANDSON)}", ["timed out"]),
        (solution(AUNT, score="Recall:0.50 TP:1 FN:1"), ["partial solution", "recall 0.50"]),
        (solution(AUNT, score="Recall:1.00 TP:408 FN:1"), ["partial solution", "1 of 409"]),
        (solution(AUNT), ["partial solution", "compose(son,son,grandson)"]),
        (solution(TOO_GENERAL, GRANDSON), ["leaves a premise or the result free"]),
        (solution(AUNT, "compose(V0,V1,V2):- shell('ls')."), ["rule that cannot be read"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_failure_is_named_and_leaves_the_table_untouched(with_fake, script, causes):
    assert with_fake(script).refused(*causes)
    assert Path("t.pl").read_text() == "the old table"


def test_a_time_out_ends_popper_and_what_it_started(with_fake):
    ran = with_fake("(sleep 1; touch survived) & wait", "--time-limit", 0.2)
    assert ran.refused("timed out after 0.2 s", "--time-limit")
    assert Path("t.pl").read_text() == "the old table"
    time.sleep(1.2)
    assert not Path("survived").exists()


def test_popper_may_be_a_command_with_arguments(with_fake, monkeypatch):
    Path("my popper.sh").write_text(solution(AUNT, GRANDSON))
    monkeypatch.setenv("POPPER", "sh 'my popper.sh'")
    assert "Learner: Popper (sh 'my popper.sh')" in with_fake("exit 1").out


@pytest.mark.parametrize(
    ("beside", "used"),
    [
        ([], "installed"),
        (["__init__.py", "hash.pyx"], "installed"),
        (["__init__.py", "hash.pyx", "hash.so"], "checkout"),
        (["__init__.py"], "checkout"),
    ],
    ids=["the script alone", "5.0 installed by pip", "5.0 built in place", "4.4"],
)
def test_poppers_script_imports_the_package_that_can_run(with_fake, monkeypatch, beside, used):
    files = {f"checkout/popper/{name}": "" for name in beside}
    files["installed/popper/__init__.py"] = ""
    files[f"{used}/popper/loop.py"] = f"import os\nos.system({solution(AUNT, GRANDSON)!r})"
    files["checkout/popper.py"] = "import popper.loop"
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    monkeypatch.setenv("PYTHONPATH", "installed")
    monkeypatch.setenv("POPPER", shlex.join([sys.executable, "checkout/popper.py"]))
    assert "2 clauses" in with_fake("exit 1").out


def test_a_popper_that_is_asked_for_is_never_silently_replaced(cli, monkeypatch):
    monkeypatch.setenv("POPPER", "./absent")
    assert cli("learn", "--out", "t.pl").refused("POPPER=./absent")
    monkeypatch.setattr(Popper, "find", lambda: None)
    assert cli("learn", "--out", "t.pl", "--learner", "popper").refused("Popper was not found")


@pytest.mark.slow
@needs_popper
@pytest.mark.parametrize("case", ["clean", "lifted", "noisy", "noisy and lifted", "shipped"])
def test_real_popper_and_the_embedded_learner_write_the_same_table(cli, engine, request, case):
    flags = ["--no-gold", *["--lifted"] * ("lifted" in case)]
    if "noisy" in case:
        flags += ["--triples", request.getfixturevalue("shared_data") / "triples" / "gpt-4.csv"]
    elif case != "shipped":
        rows = GOLD if case == "clean" else one_of_each_rule(engine, random.Random(0))
        flags += ["--triples", triples(*rows)]
    for learner in ("popper", "embedded"):
        assert cli("learn", "--learner", learner, "--out", f"{learner}.pl", *flags).status == 0
    assert Path("popper.pl").read_text() == Path("embedded.pl").read_text()
    assert case not in ("clean", "lifted") or entries("popper.pl") == GOLD


@pytest.mark.slow
@needs_popper
@pytest.mark.parametrize(
    ("file", "added", "causes"),
    [
        ("exs.pl", "neg(compose(son,son,grandson)).", ["partial solution", "recall 0.50"]),
        ("bias.pl", "body_pred(", ["crashed"]),
    ],
)
def test_real_poppers_failures_are_named(cli, file, added, causes):
    cli("learn", "--learner", "embedded", "--triples", triples(*ROWS), "--save", "task")
    with Path("task", file).open("a") as text:
        text.write(added + "\n")
    Path("t.pl").write_text("the old table")
    assert cli("learn", "--task", "task", "--out", "t.pl").refused("Popper", *causes)
    assert Path("t.pl").read_text() == "the old table"
