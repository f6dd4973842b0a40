"""What `serve` adds to a sound reply, and how it bears many clients. The model is a stand-in."""

import asyncio
import multiprocessing
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, cycle, islice
from statistics import median, quantiles
from typing import Any

import aiohttp
import psutil
from aiohttp import web

from popperly.data.generated import generate
from popperly.engine import Engine
from popperly.runs.tables import table

DELAY = 0.05  # seconds that the model takes, which is less than any real one does
PAIRS = 200
CLIENTS = 64
REQUESTS = 10_000


def _model(listener: socket.socket) -> None:
    """It says what the request's `reply` holds."""

    async def answer(request: web.Request) -> web.Response:
        body = await request.json()
        await asyncio.sleep(DELAY)
        message = {"role": "assistant", "content": body["reply"]}
        return web.json_response({"choices": [{"message": message, "finish_reason": "stop"}]})

    app = web.Application()
    app.router.add_post("/v1/chat/completions", answer)
    web.run_app(app, sock=listener, print=None)


@contextmanager
def _servers() -> Iterator[tuple[str, str, psutil.Process]]:
    listener = socket.create_server(("127.0.0.1", 0))
    model = multiprocessing.get_context("spawn").Process(target=_model, args=(listener,))
    model.start()
    direct = f"http://127.0.0.1:{listener.getsockname()[1]}/v1"
    command = [sys.executable, "-m", "popperly", "serve", "--model", "openai:m", "--port", "0"]
    ours = {"OPENAI_BASE_URL": direct, "OPENAI_API_KEY": "", "POPPERLY_TOKEN": "", "no_proxy": "*"}
    with subprocess.Popen(command, env=os.environ | ours, stderr=subprocess.PIPE) as server:
        try:
            said = server.stderr.readline().decode() if server.stderr else ""
            if not (ready := re.search(r"at (http://\S+)", said)):
                raise RuntimeError(said)
            yield direct, ready[1], psutil.Process(server.pid)
        finally:
            server.terminate()
            model.terminate()


def _bodies(hops: int, count: int) -> list[dict[str, Any]]:
    """Different stories, each with its proof as the reply, where that is verified."""
    engine, bodies = Engine(), []
    for story in generate(engine, count, [hops], 0, 0, "validation"):
        record = story.record
        assert record.query and record.gold
        stated = "\n".join(f"{engine.vocabulary.sentence(fact)}." for fact in record.gold.facts)
        proof = engine.check(stated, None, record.query, why=True).proof
        reply = "\n".join([*(step.text for step in proof), f"Answer: {record.label}"])
        asked = f"{record.story}\nHow is {record.query[1]} related to {record.query[0]}?"
        if engine.check(reply, record.story, record.query).status == "verified":
            bodies.append({"messages": [{"role": "user", "content": asked}], "reply": reply})
    return bodies


async def _ask(
    session: aiohttp.ClientSession, url: str, body: dict[str, Any]
) -> tuple[float, bool]:
    """Milliseconds, and whether this request's own reply came back verified."""
    started = time.perf_counter()
    try:
        async with session.post(f"{url}/chat/completions", json=body) as response:
            reply = await response.json()
        own = reply["choices"][0]["message"]["content"] == body["reply"]
        sound = own and reply["popperly"]["status"] == "verified"
    except (aiohttp.ClientError, KeyError, TimeoutError):
        sound = False
    return 1000 * (time.perf_counter() - started), sound


def _cpu(server: psutil.Process) -> float:
    """Milliseconds that the server and its workers have computed."""
    return 1000 * sum(sum(each.cpu_times()[:2]) for each in (server, *server.children()))


async def _added(
    session: aiohttp.ClientSession, direct: str, served: str, server: psutil.Process
) -> str:
    rows = []
    for hops in (2, 4, 10):
        before = _cpu(server)
        pairs = [
            (await _ask(session, direct, body), await _ask(session, served, body))
            for body in _bodies(hops, PAIRS)
        ]
        added = [ours[0] - theirs[0] for theirs, ours in pairs]
        alone, cpu = median(theirs[0] for theirs, _ in pairs), (_cpu(server) - before) / len(pairs)
        times = alone, median(added), quantiles(added, n=20)[-1], cpu
        verified = sum(ours[1] for _, ours in pairs)
        rows.append([str(hops), f"{verified} of {len(pairs)}", *(f"{ms:.1f}" for ms in times)])
    return table(rows, ["hops", "verified", "direct, ms", "added, median", "added, 95%", "CPU"])


async def _load(session: aiohttp.ClientSession, served: str, server: psutil.Process) -> str:
    bodies, rows = enumerate(cycle(_bodies(3, 1000))), []

    async def client(work: Iterator[tuple[int, dict[str, Any]]]) -> list[tuple[float, bool]]:
        """Each reply has a word of its own, which shows a mix-up, and a store that only grows."""
        return [
            await _ask(session, served, body | {"reply": f"Ticket T{n}\n{body['reply']}"})
            for n, body in work
        ]

    for start in range(0, REQUESTS, part := REQUESTS // 5):
        work, started = islice(bodies, part), time.perf_counter()
        done = chain(*await asyncio.gather(*(client(work) for _ in range(CLIENTS))))
        rate = part / (time.perf_counter() - started)
        memory = sum(each.memory_info().rss for each in (server, *server.children()))
        lost = sum(not sound for _, sound in done)
        workers = str(len(server.children()))
        rows.append([f"{start + part:,}", str(lost), f"{rate:.0f}", workers, f"{memory / 1e6:.0f}"])
    return table(rows, ["requests", "lost or unverified", "a second", "workers", "MB in all"])


async def _main() -> None:
    with _servers() as (direct, served, server):
        async with aiohttp.ClientSession() as session:
            print(f"One client, and a model that takes {DELAY * 1000:.0f} ms\n")
            print(await _added(session, direct, served, server), flush=True)
            print(f"\n{CLIENTS} clients\n")
            print(await _load(session, served, server))


if __name__ == "__main__":
    asyncio.run(_main())
