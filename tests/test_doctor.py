import os
import subprocess
import sys
from importlib import metadata

import pytest

from popperly import extras
from popperly.engine import bridge, swipl


@pytest.fixture
def without_torch(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)


def line(ran, name):
    return next(line for line in ran.out.splitlines() if line[8:].startswith(name))


@pytest.mark.slow
def test_it_names_the_prolog_bridge_rules_and_device_in_use(cli):
    import torch

    ran = cli("doctor")
    assert ran.status == 0
    assert swipl.executable() in line(ran, "SWI-Prolog")
    assert line(ran, "bridge").split() == ["ok", "bridge", bridge.bridge().name]
    assert "64 entries" in line(ran, "rules")
    assert ("CPU" in line(ran, "device")) != torch.accelerator.is_available()


def test_it_says_which_keys_are_set_and_shows_none(cli, monkeypatch, without_torch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-not-for-show")
    monkeypatch.setenv("OPENAI_BASE_URL", "http://user:not-for-show@localhost/v1")
    ran = cli("doctor")
    assert line(ran, "OPENAI_API_KEY").startswith("ok")
    assert line(ran, "ANTHROPIC_API_KEY").startswith("missing")
    assert "not-for-show" not in ran.out + ran.err


def test_a_missing_extra_comes_with_its_command_and_is_no_failure(cli, monkeypatch, without_torch):
    def absent(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "version", absent)
    ran = cli("doctor")
    assert ran.status == 0
    assert line(ran, "device").startswith("missing")
    for extra in ("local", "hosted", "serve", "mcp", "parquet", "inspect", "trl"):
        assert extras.advice(extra) in ran.out


def test_popper_is_found_as_learn_finds_it(cli, monkeypatch, without_torch):
    monkeypatch.setenv("POPPER", f"{sys.executable} popper.py")
    assert "popper.py" in line(cli("doctor"), "Popper")
    monkeypatch.setenv("POPPER", "no-such-popper")
    assert line(cli("doctor"), "Popper").startswith("missing")


def test_without_prolog_it_says_how_to_get_it_and_goes_on():
    script = "import sys; sys.modules['torch'] = None; import runpy; runpy.run_module("
    command = [sys.executable, "-c", script + "'popperly', run_name='__main__')", "doctor"]
    environment = os.environ | {"POPPERLY_SWIPL": "/nowhere/swipl"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 2
    assert "apt-get install swi-prolog" in done.stdout
    assert "ANTHROPIC_API_KEY" in done.stdout
    assert done.stderr == "popperly: no trace can be checked until this is mended: SWI-Prolog\n"
