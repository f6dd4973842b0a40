import inspect
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from popperly.engine import Engine, bridge, swipl
from popperly.engine.services import Services
from popperly.errors import InputError
from popperly.steps import Fact, Step, Trace

TEXT = """1. [stated] Ann{0} is Bob{0}'s mother.
2. [stated] Cal{0} is Bob{0}'s brother.
3. [from 1, 2] Cal{0} is Ann{0}'s uncle."""


def answer(engine, mark):
    return engine.check(engine.read(TEXT.format(mark)), query=(f"Ann{mark}", f"Cal{mark}")).answer


def test_the_bridge_suits_the_prolog():
    old = int(swipl.runtime_variables()["PLVERSION"]) < bridge.JANUS_NEEDS
    expected = os.environ.get("POPPERLY_BRIDGE", "pyswip" if old else "janus")
    assert bridge.bridge().name == expected


@pytest.mark.parametrize("name", ["true", "none", "12", "'), halt, ('", "X", "\\", "😀x", "%p"])
def test_any_name_crosses_both_ways(engine, name):
    lines = [("stated", Fact(name, "son", "b")), ("stated", Fact("b", "son", "c"))]
    lines.append(((1, 2), Fact(name, "son", "c")))
    trace = Trace(tuple(Step(n, *line, name) for n, line in enumerate(lines, 1)))
    last = engine.check(trace, paper=True).steps[2]
    assert (last.patch, last.text) == ((name, "grandson", "c"), name)


def test_both_sides_name_the_same_services_and_parameters(engine):
    declared = {
        name: list(inspect.signature(method).parameters)[1:]
        for name, method in vars(Services).items()
        if not name.startswith("_")
    }
    assert dict(engine.prolog.services()) == declared


def test_threads_and_engines_do_not_disturb_each_other(engine, tmp_path):
    (tmp_path / "odd.pl").write_text("compose(son, brother, uncle).")
    engines = [engine, Engine(rules=str(tmp_path / "odd.pl"))] * 6
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, engines, range(12))) == ["son", "uncle"] * 6


@pytest.mark.slow
def test_memory_stays_flat_over_many_traces(engine):
    def after(marks):
        assert all(answer(engine, mark) == "son" for mark in marks)
        return psutil.Process().memory_info().rss

    warm = after(range(6_000))  # until the caches of words are full
    assert after(range(6_000, 18_000)) - warm < 12_000 * 100


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (":- shell('touch made').", "line 1: a rule table holds only"),
        ("compose(son, son, grandson).\ncompose(son, son, X).", "line 2: only facts"),
        ("compose(son, lodger, son).", "lodger is not a relation"),
        ("compose(son, son", "not valid Prolog"),
        ("", "holds no compose/3"),
    ],
)
def test_a_rule_table_is_data(tmp_path, monkeypatch, text, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rules.pl").write_text(text)
    with pytest.raises(InputError, match=cause):
        Engine(rules="rules.pl")
    assert not (tmp_path / "made").exists()


def test_no_prolog_is_one_message():
    command = [sys.executable, "-m", "popperly", "query", "true"]
    environment = os.environ | {"POPPERLY_SWIPL": "no-such-swipl"}
    done = subprocess.run(command, capture_output=True, text=True, env=environment)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "SWI-Prolog was not found" in done.stderr
