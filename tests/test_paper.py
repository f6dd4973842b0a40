import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from popperly.models.base import ModelUnavailable
from popperly.runs.published import MODELS
from provider_server import Refusal


@pytest.fixture
def paper(cli, server, story_file, monkeypatch):
    monkeypatch.setattr("popperly.models.spec.has_gpu", lambda: False)
    return lambda *more: cli("paper", "--data", story_file(20), "--rules", "gold", *more)


def cells(ran, model, method):
    (row,) = re.findall(rf"^{re.escape(model)} +{method} +(.*)", ran.out, re.MULTILINE)
    return re.split(r"  +", row)


def test_our_table_stands_beside_the_published_one(paper, server):
    ran = paper("--limit", 8, "--folds", 2)
    assert ran.status == 0 and len(server.received) == 2 * 8 * 5
    right, wrong = "100.0 ± 0.0", "0.0 ± 0.0"
    assert cells(ran, "GPT-5.4", "popperly")[:6] == [right, "92.59", right, "85.31", "-", "79.62"]
    assert cells(ran, "Claude Sonnet 4.6", "endogenous")[:2] == [wrong, "86.75"]
    assert cells(ran, "Qwen 3.5 4B", "exogenous")[-2:] == ["-", "46.72"]
    assert re.findall(r"^Skipped (\w+).*no GPU", ran.out, re.MULTILINE) == [
        "Qwen",
        "Gemma",
        "Llama",
    ]
    assert "3,073" in ran.out and "(4 of 2-3 hops, 4 of 4-5 hops)" in ran.out
    assert "100% (8)" in ran.out and "guided" not in ran.out
    assert paper("--limit", 8, "--folds", 2).out == ran.out and len(server.received) == 2 * 8 * 5
    assert len(list(Path("runs/paper").glob("*/summary.json"))) == 2


def test_models_out_of_reach_are_named_and_the_others_run(paper, monkeypatch):
    def absent(name, *_):
        fault = AttributeError if "gemma" in name else ModelUnavailable
        raise fault(f"cannot load the model {name}")

    monkeypatch.setattr("popperly.models.spec.has_gpu", lambda: True)
    monkeypatch.setitem(sys.modules, "popperly.models.local", SimpleNamespace(LocalModel=absent))
    monkeypatch.setenv("ANTHROPIC_API_KEY", "sk-mistyped")
    ran = paper("--limit", 1)
    assert ran.status == 0 and "Ran GPT-5.4" in ran.out
    assert re.search(r"^Skipped Claude.*ANTHROPIC_API_KEY", ran.out, re.MULTILINE)
    for name in ("qwen", "gemma", "llama"):
        assert f"cannot load the model {MODELS[name].spec}" in ran.out


def test_a_model_may_be_served_elsewhere_or_be_none_of_the_papers(paper):
    models = "Llama=openai:plain, openai:gpt-4o"
    ran = paper("--limit", 1, "--models", models, "--methods", "popperly,patch-only")
    assert cells(ran, "Llama 3.2 3B", "popperly")[:2] == ["100.0", "70.36"]
    assert cells(ran, "Llama 3.2 3B", "patch_only")[:2] == ["100.0", "-"]
    assert cells(ran, "openai:gpt-4o", "popperly")[:2] == ["100.0", "-"]
    assert "Ran Llama 3.2 3B (openai:plain)" in ran.out and "Qwen" not in ran.out
    assert paper("--models", "google:gemini").refused("cannot use the model google:gemini")


def test_a_run_with_failures_is_marked_incomplete(paper, server):
    server.fault = lambda body: Refusal(400, "Too long.")
    ran = paper("--limit", 1, "--models", "gpt")
    assert cells(ran, "GPT-5.4", "popperly")[0] == "-" and "Incomplete: 3 results failed" in ran.out
