"""`--concurrency` against a server whose replies take 200 ms, and `check --jobs`."""

import json
import os
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from popperly import paths
from popperly.runs.tables import table

DELAY = 0.2  # seconds
STORIES = 144
TRACES = 20_000

_MESSAGE = {"role": "assistant", "content": "1. [stated] Ann is Bob's mother."}
_REPLY = json.dumps({"choices": [{"message": _MESSAGE, "finish_reason": "stop"}]}).encode()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128
    arrivals: list[float]


class _SlowModel(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        self.server.arrivals.append(time.perf_counter())
        time.sleep(DELAY)
        self.send_response(200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(_REPLY)))
        self.end_headers()
        self.wfile.write(_REPLY)

    def log_message(self, format: str, *arguments: object) -> None:
        pass


def _seconds(*arguments: object, **variables: str) -> float:
    """Of a whole command, its start included."""
    command = [sys.executable, "-m", "popperly", *map(str, arguments)]
    started = time.perf_counter()
    done = subprocess.run(
        command, env=os.environ | variables, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )
    if done.returncode > 1:
        raise RuntimeError(done.stderr.decode())
    return time.perf_counter() - started


def _requests(scratch: Path) -> str:
    flags = ["--model", "openai:slow", "--limit", STORIES, "--methods", "endogenous,exogenous"]
    measured = []
    with _Server(("127.0.0.1", 0), _SlowModel) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        access = {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": "", "no_proxy": "127.0.0.1"}
        for n in (1, 16):
            server.arrivals = []
            whole = _seconds(
                "eval", *flags, "--concurrency", n, "--out", scratch / str(n), **access
            )
            arrivals = server.arrivals
            measured.append((n, len(arrivals), whole, arrivals[-1] - arrivals[0] + DELAY))
        server.shutdown()
    *_, one_whole, one_busy = measured[0]
    rows = [
        [n, sent, f"{whole:.1f}", f"{one_whole / whole:.1f}", f"{one_busy / busy:.1f}"]
        for n, sent, whole, busy in measured
    ]
    return table(rows, ["--concurrency", "requests", "seconds", "speed-up", "without the start"])


def _jobs(scratch: Path) -> str:
    lines = (paths.EXAMPLES / "traces.jsonl").read_text(encoding="utf-8").splitlines()
    file = scratch / "traces.jsonl"
    file.write_text("\n".join(lines[n % len(lines)] for n in range(TRACES)), encoding="utf-8")
    counts = sorted({1, os.cpu_count() or 1})
    seconds = {n: _seconds("check", file, "--json", "--jobs", n) for n in counts}
    rows = [[n, f"{TRACES:,}", f"{s:.1f}", f"{seconds[1] / s:.1f}"] for n, s in seconds.items()]
    return table(rows, ["check --jobs", "traces", "seconds", "speed-up"])


def main() -> None:
    with TemporaryDirectory() as scratch:
        print(f"eval on {STORIES} generated stories, with replies that take {DELAY * 1000:.0f} ms")
        print(_requests(Path(scratch)), _jobs(Path(scratch)), sep="\n\n")


if __name__ == "__main__":
    main()
