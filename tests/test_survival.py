"""Real processes, killed, interrupted and starved of disk, against a server that fails."""

import json
import random
import resource
import signal
import subprocess
import sys
import time
from collections import Counter

import pytest

from forked import Forked
from provider_server import DROP, GPT, KEY, Refusal
from scripted import FACTS, PATCH, slips_once

pytestmark = pytest.mark.slow

CONCURRENCY = 4


@pytest.fixture
def start(server, story_file, tmp_path):
    """Start `eval` as a process of its own. Without options, it prints to the file `log`."""
    started = []

    def run(model, out, count, **options):
        flags = ["--data", story_file(count), "--methods", "endogenous,exogenous,popperly,guided"]
        flags += ["--model", model, "--out", out, "--concurrency", str(CONCURRENCY)]
        words = ["eval", "--retries", "30", *flags]
        if options:
            command = [sys.executable, "-m", "popperly", *words]
            started.append(subprocess.Popen(command, cwd=tmp_path, **options))
        else:
            started.append(Forked(words, tmp_path, tmp_path / "log"))
        return started[-1]

    server.script = by_day
    yield run
    for process in started:
        process.kill()
        process.wait()


def by_day(request):
    """Stories differ in their traces, so a reply given to the wrong story would show."""
    day = int(request.messages[-1].content.split("day ")[1].partition(".")[0])
    if request.choices or request.prefix:
        return slips_once(request)
    return f"{slips_once(request) if day % 3 else FACTS + PATCH}Day {day} was fine.\n"


def wait_for_requests(server, count, process):
    deadline = time.monotonic() + 120
    while len(server.received) < count:
        assert process.poll() is None and time.monotonic() < deadline
        time.sleep(0.002)


def outcome(folder):
    """Every result and the summary, but for the times."""

    def untimed(value):
        return {key: item for key, item in value.items() if key not in ("seconds", "cached")}

    lines = (folder / "results.jsonl").read_text().splitlines()
    lines.append((folder / "summary.json").read_text())
    return [json.loads(line, object_hook=untimed) for line in lines]


def reply_keys(folder):
    lines = (folder / "replies.jsonl").read_text().splitlines()
    return sorted(json.loads(line)["key"] for line in lines)


def paid_again(server):
    return len(server.answered) - len(set(map(json.dumps, server.answered)))


def test_faults_and_twenty_kills_change_no_result(start, server, tmp_path):
    assert start(GPT, "calm", 48).wait() == 0
    server.received, server.answered = [], []
    dice, moments, faults = random.Random(0), random.Random(1), Counter()

    def a_third_fail(body):
        fault = dice.choice([429, 500, DROP, *[None] * 6])
        faults[fault] += 1
        return Refusal(fault, f"Sorry, {KEY}.") if fault in (429, 500) else fault

    server.fault, server.delay = a_third_fail, 0.005
    for _ in range(20):
        target = len(server.received) + moments.randrange(0, 24)
        process = start(GPT, "rough", 48)
        wait_for_requests(server, target, process)
        time.sleep(moments.uniform(0, 0.02 if target else 0.2))
        process.kill()
        assert process.wait() == -signal.SIGKILL
    assert (tmp_path / "rough" / "results.jsonl").read_text().count("\n") > 20
    assert start(GPT, "rough", 48).wait() == 0

    assert outcome(tmp_path / "rough") == outcome(tmp_path / "calm")
    assert min(faults.values()) > 20 and 0.6 < faults[None] / faults.total() < 0.73
    assert reply_keys(tmp_path / "rough") == reply_keys(tmp_path / "calm")
    assert paid_again(server) <= 20 * CONCURRENCY  # those on their way at a kill
    asked = len(server.received)
    assert start(GPT, "rough", 48).wait() == 0 and len(server.received) == asked
    written = [file.read_text() for file in (tmp_path / "log", *(tmp_path / "rough").iterdir())]
    assert "Sorry, [key]" in written[0] and "Traceback" not in written[0]
    assert not any(KEY in text for text in written)


def test_when_told_to_stop_it_keeps_the_replies_on_their_way(start, server, tmp_path):
    for sent in (signal.SIGINT, signal.SIGTERM):
        server.delay = 1
        process = start(GPT, "run", 6)
        wait_for_requests(server, len(server.received) + CONCURRENCY, process)
        process.send_signal(sent)
        assert process.wait() == 130
    server.delay = 0
    assert start(GPT, "run", 6).wait() == 0 and paid_again(server) == 0
    log = (tmp_path / "log").read_text()
    assert log.count("the same command resumes") == 2 and "Traceback" not in log


def test_a_second_process_is_refused_while_the_first_lives(start, server, tmp_path):
    server.delay = 120
    first = start(GPT, "run", 2)
    wait_for_requests(server, 2, first)
    assert start(GPT, "run", 2).wait() == 2
    assert "run is in use by another process" in (tmp_path / "log").read_text()


def test_a_write_that_the_disk_cuts_short_loses_nothing(start, server, tmp_path):
    def limited():
        resource.setrlimit(resource.RLIMIT_FSIZE, (30_000, 30_000))

    process = start(GPT, "run", 12, preexec_fn=limited, stderr=subprocess.PIPE, text=True)
    err = process.communicate()[1]
    assert process.returncode == 2 and "Traceback" not in err
    assert "popperly: cannot write run/results.jsonl: file too large" in err
    assert not (tmp_path / "run" / "results.jsonl").read_text().endswith("\n")
    assert start(GPT, "run", 12).wait() == 0 and paid_again(server) == 0
    assert start(GPT, "calm", 12).wait() == 0
    assert outcome(tmp_path / "run") == outcome(tmp_path / "calm")
