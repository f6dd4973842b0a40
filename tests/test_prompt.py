"""The Prolog prompt as a user meets it, and the engine as an SWI-Prolog pack."""

import json
import re
import shutil
import subprocess
import sys

from popperly import __version__, paths
from popperly.engine import swipl

TRACES = paths.EXAMPLES / "traces.jsonl"


def repl(typed):
    command = [sys.executable, "-m", "popperly", "repl", TRACES]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=True)


def test_the_prompt_opens_with_queries_that_work_as_they_stand():
    examples = re.findall(r"\?- (.*)\.$", repl("").stderr, re.MULTILINE)
    done = repl("".join(f"once(({query})).\n" for query in examples) + "help(patch).\n")
    assert "ERROR" not in done.stderr
    assert "false" not in done.stdout
    assert "patch: Cal is Ann's son." in done.stdout
    assert "uninverted, step 3: missing_inv -> ok" in done.stdout
    assert "patch(?Id, ?N, ?Fact)" in done.stdout


def test_the_engine_installs_as_a_pack_and_needs_no_python(tmp_path):
    source, packs = tmp_path / "popperly", tmp_path / "packs"
    packs.mkdir()
    for folder in ("prolog", "bk"):
        shutil.copytree(paths.ROOT / folder, source / folder)
    for file in ("pack.pl", "Makefile"):
        shutil.copy(paths.ROOT / file, source)

    def prolog(goal):
        command = [swipl.executable(), "-q", "-f", "none", "--no-packs", "-g", goal, "-t", "halt"]
        done = subprocess.run(command, cwd=tmp_path, input="", capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    # With no server set, the installer neither asks nor tells the public list of packs.
    prolog(
        "use_module(library(prolog_pack)), set_setting(prolog_pack:server, ''), "
        f"pack_install('{source.as_uri()}', [interactive(false), inquiry(false), "
        "package_directory(packs), pack_directory(packs)])"
    )
    shutil.rmtree(source)
    printed = prolog(
        "attach_packs(packs), use_module(library(popperly)), use_module(library(popperly/help)), "
        "pack_property(popperly, version(V)), writeln(V), help(why), "
        "assert_trace(t, [step(1, stated, [a, father, b]), step(2, stated, [b, sister, c]), "
        "step(3, from([1, 2]), [a, niece, c])]), show_trace(t)"
    )
    assert printed.splitlines()[0] == __version__
    assert "why(?Id)" in printed
    assert "patch: c is a's aunt." in printed


def test_a_supposed_fact_overrules_the_story(cli):
    ran = cli("query", "what_if(uninverted, ['Ann', father, 'Bob'])", TRACES)
    assert "x " not in ran.out and "-> uncle (derived" in ran.out


def test_a_wrong_argument_is_one_message(cli):
    assert cli("query", "holds(uninverted, [ann, R, B])", TRACES).refused("ann", "'Ann'")


def test_the_questions_work_on_a_graph(cli, tmp_path):
    assert cli("domain", "new", "places", "--from", paths.EXAMPLES / "places.csv").status == 0
    trace = "1. [stated] Graz is located in Styria.\n2. [stated] Styria's country is Austria."
    record = {"id": "g", "trace": trace, "query": ["Graz", "country", "?"]}
    (tmp_path / "g.jsonl").write_text(json.dumps(record))
    goal = """answer(g, thing('Austria')), holds(g, ['Graz', country, Where]),
        why(g, ['Graz', country, Where]), why(g, ['Austria', country, 'Graz']),
        what_if(g, ['Graz', country, 'Styria']), once(origin(_, _, _))"""
    ran = cli("query", "--domain", "places", goal, "g.jsonl")
    assert "It follows that Graz's country is Austria." in ran.out, ran
    assert "It does not follow that Austria's country is Graz" in ran.out
    assert "3. [stated] Graz's country is Styria." in ran.out
    assert ran.out.endswith("Where = 'Austria'\n")
