"""`popperly serve` in a process of its own, and a scripted model's server behind it."""

import asyncio
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager

from aiohttp import web

from engine_server import Engine
from popperly.models.hosted.prefill import PROBE

USAGE = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
HEAD = {"id": "chatcmpl-1", "created": 1, "model": "m"}


@contextmanager
def serving(*flags, **variables):
    """The server's address, less its /v1."""
    env = {k: v for k, v in os.environ.items() if not k.startswith(("OPENAI_", "ANTHROPIC_"))}
    command = [sys.executable, "-m", "popperly", "serve", "--port", "0", *map(str, flags)]
    env |= {"no_proxy": "127.0.0.1"} | variables
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = ""
            while not (ready := re.search(r"at (http://\S+)/v1", said)):
                line = process.stderr.readline()
                assert line, said
                said += line
            yield ready[1]
        finally:
            process.terminate()
        rest = process.stderr.read()
        assert "Traceback" not in rest and process.wait() == 0, rest


def completion(*texts):
    choices = [
        {"index": n, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        for n, text in enumerate(texts)
    ]
    return HEAD | {"object": "chat.completion", "choices": choices, "usage": USAGE}


def event(delta, finish=None):
    choices = [{"index": 0, "delta": delta, "finish_reason": finish}]
    chunk = HEAD | {"object": "chat.completion.chunk", "choices": choices}
    return f"data: {json.dumps(chunk)}\n\n".encode()


class Upstream:
    """Gives its `replies` in turn: a text, or a status and a body.

    It answers the probe by whether it `continues`. It pauses at a "|" in a text until
    `go` is set, and breaks off at a "~".
    """

    def __init__(self, continues=False):
        self.continues, self.probes = continues, 0
        self.go, self.left = threading.Event(), threading.Event()
        self.script()
        self._loop = asyncio.new_event_loop()
        app = web.Application()
        app.router.add_post("/v1/chat/completions", self._answer)
        self._runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
        self._loop.run_until_complete(self._runner.setup())
        self._loop.run_until_complete(web.TCPSite(self._runner, "127.0.0.1", 0).start())
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"
        threading.Thread(target=self._loop.run_forever, daemon=True).start()

    def script(self, *replies):
        self.replies, self.bodies, self.keys = list(replies), [], []
        self.go.clear()
        self.left.clear()

    def close(self):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)

    async def _answer(self, request):
        body = await request.json()
        if body["messages"][-1].get("content") == PROBE.prefix:
            self.probes += 1
            return web.json_response(json.loads(Engine(continues=self.continues)(body)))
        reply = self.replies.pop(0)
        self.keys.append(request.headers.get("authorization"))
        self.bodies.append(body)
        if not isinstance(reply, str):
            return web.json_response(reply[1], status=reply[0], headers={"retry-after": "7"})
        if not body.get("stream"):
            await self._pause("|" in reply)
            return web.json_response(completion(reply.replace("|", "")))
        response = web.StreamResponse(headers={"content-type": "text/event-stream"})
        await response.prepare(request)
        await response.write(event({"role": "assistant", "content": ""}))
        for word in re.findall(r"[|~]|\s*[^\s|~]+|\s+", reply):
            await self._pause(word == "|")
            if word == "~":
                request.transport.close()
                return response
            await response.write(event({"content": word.strip("|")}))
        usage = json.dumps(HEAD | {"choices": [], "usage": USAGE})
        usage = f"data: {usage}\n\n".encode() if "stream_options" in body else b""
        await response.write(event({}, "stop") + usage + b"data: [DONE]\n\n")
        return response

    async def _pause(self, wanted):
        try:
            while wanted and not self.go.is_set():
                await asyncio.sleep(0.005)
        except asyncio.CancelledError:
            self.left.set()
            raise
