"""`eval` against `transformers serve`, which speaks Chat Completions, with a real model."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download

from loopback import free_port, is_listening

pytestmark = pytest.mark.slow

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.fixture
def served(monkeypatch, tmp_path, no_real_provider):
    port, log = free_port(), tmp_path / "serve.log"
    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{port}/v1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("HF_HUB_DISABLE_UPDATE_CHECK", "1")
    command = [Path(sys.executable).with_name("transformers"), "serve", MODEL, "--device", "cpu"]
    command += ["--dtype", "float32", "--host", "127.0.0.1", "--port", str(port)]
    with log.open("w") as file, subprocess.Popen(command, stdout=file, stderr=file) as process:
        try:
            deadline = time.monotonic() + 600
            while not is_listening(port):
                assert process.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.2)
            yield
        finally:
            process.terminate()


def first_traces(folder):
    results = map(json.loads, Path(folder, "results.jsonl").read_text().splitlines())
    return [result["rounds"][0]["trace"] for result in results if result["method"] == "exogenous"]


def test_a_served_model_runs_the_methods_and_writes_what_it_writes_locally(cli, served):
    flags = ["--limit", 1, "--hops", 2, "--rounds", 1, "--max-tokens", 48, "--dtype", "float32"]
    methods = ["--methods", "endogenous,exogenous,popperly"]
    ran = cli("eval", "--model", f"openai:{MODEL}", "--out", "served", *methods, *flags)
    summary = json.loads(Path("served/summary.json").read_text())
    assert ran.status == 0 and summary["complete"] and "retry" not in ran.err
    assert summary["spent"]["replies"] >= 3 and summary["spent"]["completion"] > 20

    cli("eval", "--model", MODEL, "--out", "local", "--methods", "exogenous", *flags)
    assert first_traces("served") == first_traces("local")
    assert "[stated]" in first_traces("served")[0]
    revision = json.loads(Path("local/run.json").read_text())["revision"]
    assert revision == Path(hf_hub_download(MODEL, "config.json")).parent.name

    assert cli("eval", "--model", "openai:another", *methods, *flags).refused("pinned", MODEL)
