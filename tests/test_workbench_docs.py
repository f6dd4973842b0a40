"""The samples of docs/applications.md and docs/prolog.md, as they stand."""

import re
import subprocess
import sys

from popperly import paths


def blocks(page, language):
    text = (paths.ROOT / "docs" / page).read_text()
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return "".join(found)


def test_the_python_samples_run(capsys):
    exec(blocks("applications.md", "python"), {})
    assert "missing_inv" in capsys.readouterr().out


def test_the_prolog_sessions_print_what_they_show():
    lines = blocks("prolog.md", "prolog").splitlines()
    typed = "".join(f"once(({line[3:-1]})).\n" for line in lines if line.startswith("?- "))
    command = [sys.executable, "-m", "popperly", "repl", paths.EXAMPLES / "traces.jsonl"]
    printed = subprocess.run(command, input=typed, capture_output=True, text=True).stdout
    assert {line for line in lines if not line.startswith("?- ")} <= set(printed.splitlines())


def test_every_public_predicate_is_in_the_reference(cli):
    goal = "module_property(popperly, exports(_All)), member(Name/_, _All)"
    names = {line.removeprefix("Name = ") for line in cli("query", goal).out.splitlines()}
    page = (paths.ROOT / "docs/prolog.md").read_text()
    assert len(names) > 10
    assert [name for name in names if f"`{name}" not in page] == []
