import json
import os
import signal
import subprocess
import sys
import time
from itertools import count, islice
from pathlib import Path

import psutil
import pytest

from popperly.errors import InputError
from popperly.runs.parallel import in_order
from scripted import FACTS, PATCH, SLIP, stories


def trace_file(path, size):
    traces = (FACTS + SLIP, FACTS + PATCH, "Perhaps.")
    lines = [json.dumps(story | {"trace": traces[n % 3]}) for n, story in enumerate(stories(size))]
    lines[size // 2] = "{torn"
    path.write_text("\n".join(lines))
    return path


@pytest.mark.parametrize("flags", [["--json"], ["--paper"]])
def test_several_jobs_print_what_one_prints(cli, flags, monkeypatch):
    monkeypatch.setattr("popperly.progress.LONG", 10**9)
    files = [trace_file(Path("many.jsonl"), 450), "-", trace_file(Path("few.jsonl"), 5)]
    one = cli("check", *files, *flags, stdin=FACTS)
    assert one.status == 2 and "many.jsonl, line 226" in one.err and "s449" in one.out
    assert cli("check", *files, *flags, "--jobs", 2, stdin=FACTS) == one


def test_what_precedes_a_missing_file_is_still_printed(cli):
    ran = cli("check", "-", "absent.jsonl", "--json", "--jobs", 0, stdin=FACTS)
    assert ran.refused("absent.jsonl") and [record["id"] for record in ran.records] == ["stdin"]


def test_bad_settings_get_one_message(cli):
    assert cli("check", "-", "--jobs", 2, "--rules", "absent.pl", stdin=FACTS).refused("absent.pl")
    assert cli("check", "-", "--jobs", 10**6, stdin=FACTS).refused("at most 512")


def test_an_endless_stream_is_read_only_a_little_ahead():
    source = count()
    results = in_order(hex, source, 2)
    assert list(islice(results, 1000)) == [hex(n) for n in range(1000)]
    results.close()
    assert next(source) < 1500


def test_no_batch_under_way_is_waited_for():
    def interrupted():
        yield from [3600] * 64
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(in_order(time.sleep, interrupted(), 2))


def test_a_worker_that_dies_is_reported():
    with pytest.raises(InputError, match="a worker process ended"):
        list(in_order(os._exit, [1], 2))


@pytest.mark.slow
@pytest.mark.parametrize("sent", [signal.SIGINT, signal.SIGKILL])
def test_no_worker_outlives_the_command(tmp_path, sent):
    file = trace_file(tmp_path / "many.jsonl", 5000)
    command = [sys.executable, "-m", "popperly", "check", "--json", "--jobs", "2", file]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as check:
        check.stdout.readline()
        assert len(psutil.Process(check.pid).children()) >= 2
        check.send_signal(sent)
        _, err = check.communicate(timeout=60)  # the workers hold the same pipes
    assert b"Traceback" not in err and check.returncode in (130, -signal.SIGKILL)
