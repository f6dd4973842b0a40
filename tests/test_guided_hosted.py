"""`guided` through both real SDKs: streamed, watched line by line and cancelled."""

import json
import time
from pathlib import Path

import pytest

from provider_server import CLAUDE, DROP, GPT, Refusal
from scripted import FACTS, SLIP, STORY

both = pytest.mark.parametrize("model", [CLAUDE, GPT])
RAMBLE = "".join(f"{n}. [from 1, 2] Cal is Ann's son.\n" for n in range(6, 60))
# The grammar makes nothing of this wording, so all that is known comes from the model.
OBLIQUE = "Ann brought Bob into the world. Bob and Cal share both parents. Cal fathered Dee."


@pytest.fixture
def solve(cli, server):
    def run(model, story=OBLIQUE):
        flags = ["--query", "Ann", "Dee", "--model", model, "--rules", "gold", "--json"]
        (result,) = cli("solve", "-", *flags, stdin=story).records
        return result

    return run


@both
def test_the_stream_is_cancelled_once_the_answer_is_proved(solve, server, model):
    server.script, server.pause = lambda request: FACTS + SLIP + RAMBLE, 0.01
    server.linger = 60
    result = solve(model)
    assert (result["answer"], result["derived"]) == ("granddaughter", True)
    assert result["rounds"][-1]["trace"].startswith(FACTS)
    assert "uncle" not in result["rounds"][-1]["trace"]
    assert len(server.received) == 1 and server.refused == []
    assert 0 < result["tokens"]["completion"] < 40
    deadline = time.monotonic() + 5
    while not server.unsent and time.monotonic() < deadline:
        time.sleep(0.01)
    assert server.unsent


@both
def test_a_fault_is_patched_and_the_model_goes_on_from_the_patch(solve, server, model):
    start = "".join(FACTS.splitlines(keepends=True)[:2])

    def script(request):
        if request.prefix.endswith("3. [from 1, 2] Cal is Ann's son.\n"):
            return "4. [stated] Dee is Cal's daughter.\n" + RAMBLE
        return f"{start}3. [from 1, 2] Cal is Ann's uncle.\n4. [stated] Dee is Cal's aunt.\n"

    server.script = script
    result = solve(model)
    assert result["answer"] == "granddaughter" and len(server.received) == 2
    assert [step["error"] for step in result["rounds"][0]["steps"]] == [None, None, "missing_inv"]
    assert "missing_inv" in json.dumps(server.received[1]["messages"][-1])


@both
def test_a_story_that_the_grammar_reads_costs_no_request(solve, server, model):
    assert solve(model, STORY)["answer"] == "granddaughter"
    assert server.received == []


@both
def test_a_server_that_cannot_stream_is_asked_for_whole_replies(solve, server, model):
    refusal = Refusal(400, "Unsupported value: 'stream' does not support true.")
    server.fault = lambda body: refusal if body.get("stream") else None
    assert solve(model)["answer"] == "granddaughter"


@both
@pytest.mark.parametrize("broken", [[DROP], []], ids=["dropped", "ended"])
def test_a_stream_that_breaks_off_is_tried_again(solve, server, model, broken):
    faults = iter([[": waiting\n\n", *broken]])
    server.fault = lambda body: next(faults, None)
    assert solve(model)["answer"] == "granddaughter" and len(server.received) == 2


@both
def test_an_error_in_mid_stream_keeps_its_message(cli, server, model):
    error = json.dumps({"type": "error", "error": {"message": "The engine is dead."}})
    server.fault = lambda body: [f"event: error\ndata: {error}\n\n"]
    flags = ["--query", "Ann", "Dee", "--model", model, "--retries", 1]
    assert cli("solve", "-", *flags, stdin=OBLIQUE).refused("The engine is dead.")


def test_a_cancelled_reply_is_kept_and_reused(cli, server):
    record = {"query": ["Ann", "Dee"], "label": "granddaughter"}
    stories = (record | {"story": f"{OBLIQUE} It is day {n}."} for n in range(3))
    Path("data.jsonl").write_text("\n".join(map(json.dumps, stories)))
    flags = ["--model", GPT, "--data", "data.jsonl", "--methods", "guided", "--rules", "gold"]
    assert cli("eval", *flags, "--out", "first").status == 0
    assert cli("eval", *flags, "--out", "second", "--reuse", "first").status == 0
    assert len(server.received) == 3
    lines = Path("second/results.jsonl").read_text().splitlines()
    assert [json.loads(line)["answer"] for line in lines] == ["granddaughter"] * 3
