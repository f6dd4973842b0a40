"""The real llama.cpp server beside the local path, with one real model."""

import json
import math
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download

from popperly.models.base import Message, Request
from popperly.models.scheduler import drive
from popperly.models.spec import open_model

pytestmark = pytest.mark.slow

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
READING = (
    Message("system", "List the relations that are stated."),
    Message("user", "Tom has a daughter, Sue."),
    Message("assistant", "- Sue is Tom's daughter."),
    Message("user", "Marge took her son Bob to the park."),
)
WORDS = ("son", "son-in-law", "daughter", "mother", "father", "grandson", "grandmother")
ENDINGS = tuple(f" {word}." for word in WORDS)
CANDIDATES = ((" Bob is Marge's", ENDINGS), (" Marge is Bob's", ENDINGS), (" none", ()))
REQUESTS = (
    Request(READING, "-", candidates=CANDIDATES),
    Request(READING, "- Marge is Bob's", 16, WORDS),
    Request(
        (Message("user", "Name the gender."),), "A mother is usually", 16, (" male", " female")
    ),
    Request((Message("user", "List the first five months."),), "1. January\n2. February\n", 8),
)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    if not shutil.which("llama-server"):
        pytest.skip("llama-server is not on PATH; conda-forge's llama.cpp has it")
    from bench.peers.llama_cpp import convert, listening

    convert(MODEL, file := tmp_path_factory.mktemp("gguf") / "model.gguf")
    with listening(file, None, 1) as variables:
        yield variables
    file.unlink()


@pytest.fixture(autouse=True)
def served(environment, monkeypatch, no_real_provider):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)


def replies(model):
    def task(request):
        return (yield request)

    return [next(drive([task(request)], model)) for request in REQUESTS]


def chances(reply):
    return [math.exp(opening + e) for opening, *endings in reply.scores for e in endings or [0]]


def test_the_server_scores_chooses_and_goes_on_as_the_local_path_does():
    local = open_model(MODEL)
    assert local.revision == Path(hf_hub_download(MODEL, "config.json")).parent.name
    with closing(open_model("openai:smol")) as hosted:
        ours, theirs = replies(local), replies(hosted)
    assert chances(theirs[0]) == pytest.approx(chances(ours[0]), abs=0.02)
    assert theirs[0].cached_tokens > theirs[0].prompt_tokens / 2
    assert theirs[1].text == ours[1].text == "mother"
    assert theirs[2].text == ours[2].text == " female"
    assert theirs[3].text == ours[3].text and theirs[3].text.startswith("3. March")


def test_guided_is_scored_through_the_server(cli):
    story = {"story": "Ann brought Bob into the world.", "query": ["Ann", "Bob"], "label": "son"}
    Path("story.jsonl").write_text(json.dumps(story))
    Path("prompts").mkdir()  # one worked passage, to be quick
    passage = {"story": READING[1].content, "trace": "Sue is Tom's daughter."}
    Path("prompts/passages.jsonl").write_text(json.dumps(passage))
    flags = ["--data", "story.jsonl", "--methods", "guided", "--prompts", "prompts"]
    ran = cli("eval", "--model", "openai:smol", "--out", "run", *flags)
    assert ran.status == 0 and "The way was scored" in ran.out and "refuses" not in ran.err
    first = json.loads(Path("run/replies.jsonl").read_text().splitlines()[0])
    assert first["scores"] and json.loads(Path("run/summary.json").read_text())["complete"]
