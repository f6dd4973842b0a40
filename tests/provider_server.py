"""A loopback server that speaks both providers' APIs, and refuses what they refuse.

Its models: `claude-sonnet-4-6`, `gpt-5.4`, `gpt-4o` (no reasoning), `gpt-5` (always reasons),
`gpt-3` (only `max_tokens`) and `plain`, which like many a server of one's own ignores schemas and
counts no tokens.
"""

import json
import re
import select
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from popperly.models.base import Message, Reply, Request
from popperly.models.prompt_files import prompt_texts
from provider_events import EVENTS
from scripted import slips_once

KEY = "sk-loopback-0123456789abcdefghij"
CLAUDE, GPT = "anthropic:claude-sonnet-4-6", "openai:gpt-5.4"
DROP = "drop"
THOUGHT_TOKENS = 2000

_FIELDS = {
    "anthropic": "model max_tokens system messages stop_sequences output_config thinking "
    "temperature top_p top_k stream metadata",
    "openai": "model messages max_tokens max_completion_tokens reasoning_effort prompt_cache_key "
    "temperature top_p seed stop response_format stream stream_options",
}


@dataclass
class Refusal(Exception):
    status: int
    message: str = "Try again."
    code: str = "invalid_request_error"
    headers: dict = field(default_factory=dict)


def refuse_if(condition, message, status=400, code="invalid_request_error"):
    if condition:
        raise Refusal(status, message, code)


class ProviderServer(ThreadingHTTPServer):
    """`script` is as a scripted model's. `fault` may give a Refusal, DROP or raw bytes to send."""

    request_queue_size = 128
    block_on_close = False

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = slips_once
        self.fault = lambda body: None
        self.delay = 0
        self.pause = 0  # before each event of a stream
        self.linger = 0  # half way through it, so that a busy client can hang up in time
        self.unsent = []
        self.snapshot = "2026-01-01"
        self.received, self.answered, self.refused = [], [], []
        self.open = self.most_open = 0
        self.lock = threading.Lock()
        self._cache = set()
        self._wordings = prompt_texts()

    @property
    def environment(self):
        url = f"http://127.0.0.1:{self.server_port}"
        return {
            "OPENAI_BASE_URL": f"{url}/v1",
            "ANTHROPIC_BASE_URL": url,
            "OPENAI_API_KEY": KEY,
            "ANTHROPIC_API_KEY": KEY,
            "no_proxy": "127.0.0.1",
        }

    def handle_error(self, request, client_address):
        with suppress(ConnectionError):  # a client that was killed
            raise

    def anthropic(self, body, headers):
        key = headers["x-api-key"] or headers["authorization"].removeprefix("Bearer ")
        model = body["model"]
        refuse_if(key != KEY, f"invalid x-api-key {key}", 401, "authentication_error")
        refuse_if(not headers["anthropic-version"], "anthropic-version: header is required")
        refuse_if(model != "claude-sonnet-4-6", f"model: {model}", 404, "not_found_error")
        refuse_if("max_tokens" not in body, "max_tokens: Field required")
        roles = [turn["role"] for turn in body["messages"]]
        refuse_if("system" in roles, 'messages: Unexpected role "system"')
        refuse_if(roles[-1] != "user", "This model does not support assistant message prefill.")
        turns = [("system", block) for block in body.get("system", ())]
        turns += [(turn["role"], block) for turn in body["messages"] for block in turn["content"]]
        refuse_if(not all(b["text"].strip() for _, b in turns), "text blocks must be non-empty")
        stops = body.get("stop_sequences", ())
        refuse_if(not all(map(str.strip, stops)), "stop_sequences: must contain non-whitespace")
        refuse_if("thinking" in body and body.get("temperature", 1) != 1, "temperature must be 1")
        marks = [at + 1 for at, (_, block) in enumerate(turns) if "cache_control" in block]
        refuse_if(len(marks) > 4, "A maximum of 4 blocks with cache_control may be provided.")
        messages = [Message(role, block["text"]) for role, block in turns]
        schema = body.get("output_config", {}).get("format", {}).get("schema")
        reply = self._reply(messages, schema, body["max_tokens"], "thinking" in body)
        shared = messages[: max(marks, default=0)]
        cached = self._cached(shared)
        reason = {"stop": "end_turn", "length": "max_tokens", "refused": "refusal"}[reply.finish]
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": f"{model}-{self.snapshot}",
            "content": [{"type": "text", "text": reply.text}] if reply.text else [],
            "stop_reason": reason,
            "usage": {
                "input_tokens": words(messages) - words(shared),
                "cache_read_input_tokens": cached,
                "cache_creation_input_tokens": words(shared) - cached,
                "output_tokens": reply.completion_tokens,
            },
        }

    def openai(self, body, headers):
        key, model = headers["authorization"].removeprefix("Bearer "), body["model"]
        refuse_if(key != KEY and model != "plain", f"Incorrect API key provided: {key}.", 401)
        known = model in ("gpt-5.4", "gpt-5", "gpt-4o", "gpt-3", "plain")
        refuse_if(not known, f"The model `{model}` does not exist.", 404, "model_not_found")
        effort = body.get("reasoning_effort")
        thinks = model == "gpt-5" or effort not in (None, "none")
        unsupported = {"gpt-4o": ["reasoning_effort"], "plain": ["max_completion_tokens"]}
        unsupported["gpt-3"] = unsupported["plain"]
        for name in unsupported.get(model, ["max_tokens", "stop"]) + ["temperature"] * thinks:
            refuse_if(name in body, f"Unsupported parameter: '{name}' is not supported.")
        refuse_if(thinks and effort == "none", "'reasoning_effort' does not support 'none'.")
        messages = [Message(**turn) for turn in body["messages"]]
        schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
        limit = body.get("max_completion_tokens") or body["max_tokens"]
        reply = self._reply(messages, None if model == "plain" else schema, limit, thinks)
        message = {"role": "assistant", "content": reply.text}
        if reply.finish == "refused":
            message |= {"content": None, "refusal": "I cannot help with that."}
        finish = "length" if reply.finish == "length" else "stop"
        usage = {
            "prompt_tokens": words(messages),
            "completion_tokens": reply.completion_tokens,
            "prompt_tokens_details": {"cached_tokens": self._cached(messages[:-1])},
            "completion_tokens_details": {"reasoning_tokens": min(limit, THOUGHT_TOKENS) * thinks},
        }
        return {
            "id": "chatcmpl-1",
            "object": "chat.completion",
            "model": f"{model}-{self.snapshot}",
            "choices": [{"index": 0, "message": message, "finish_reason": finish}],
            "usage": None if model == "plain" else usage,
        }

    def _reply(self, messages, schema, limit, thinks):
        if schema:
            closed = schema.get("additionalProperties") is False
            refuse_if(not closed or schema["required"] != [*schema["properties"]], "Bad schema.")
        if thinks and limit <= THOUGHT_TOKENS:
            return Reply("", 0, limit, finish="length")
        said = self.script(self._as_meant(messages))
        reply = Reply(said) if isinstance(said, str) else said
        text = (
            json.dumps({"answer": reply.text}) if schema and isinstance(said, str) else reply.text
        )
        return Reply(text, 0, len(text.split()) + THOUGHT_TOKENS * thinks, finish=reply.finish)

    def _as_meant(self, messages):
        """The request that a method made, read back from the user's turn."""
        for name in ("choose", "continue"):
            pattern = re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*)", re.escape(self._wordings[name]))
            if found := re.search(pattern, messages[-1].content, re.DOTALL):
                choices = tuple(found["choices"].split(", ")) if name == "choose" else ()
                return Request(tuple(messages), found["prefix"] + "\n" * (not choices), 0, choices)
        return Request(tuple(messages))

    def _cached(self, shared):
        with self.lock:
            known = tuple(shared) in self._cache
            self._cache.add(tuple(shared))
        return words(shared) * known


def words(messages):
    return sum(len(text.split()) for _, text in messages)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server, size = self.server, int(self.headers["content-length"])
        if len(sent := self.rfile.read(size)) < size:
            return
        body = json.loads(sent)
        with server.lock:
            server.received.append(body)
            server.open += 1
            server.most_open = max(server.most_open, server.open)
            fault = server.fault(body)
        time.sleep(server.delay)
        outcome = fault or self._outcome(body)
        with server.lock:
            server.open -= 1
        if outcome == DROP:
            self.close_connection = True
        elif isinstance(outcome, Refusal):
            error = {"message": outcome.message, "type": outcome.code}
            self._send(outcome.status, json.dumps({"error": error}).encode(), outcome.headers)
        elif isinstance(outcome, list):
            self._stream(outcome)
        else:
            self._send(200, outcome, {})

    def _outcome(self, body):
        api = {"/v1/messages": "anthropic", "/v1/chat/completions": "openai"}.get(self.path)
        try:
            refuse_if(not api, "Not Found", 404)
            for name in body:
                refuse_if(name not in _FIELDS[api].split(), f"Unknown parameter: '{name}'.")
            response = getattr(self.server, api)(body, self.headers)
        except Refusal as refusal:
            self.server.refused.append(refusal.message)
            return refusal
        self.server.answered.append(body)
        return EVENTS[api](response) if body.get("stream") else json.dumps(response).encode()

    def _stream(self, events):
        """Notes how many events were left when the client hung up. DROP hangs up on the client."""
        self.close_connection = True
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        for at, event in enumerate(events):
            if event == DROP:
                return
            pause = self.server.pause + self.server.linger * (at == len(events) // 2)
            if select.select([self.connection], [], [], pause)[0]:
                self.server.unsent.append(len(events) - at)
                return
            self.wfile.write(f"{len(event):x}\r\n{event}\r\n".encode())
        self.wfile.write(b"0\r\n\r\n")

    def _send(self, status, content, headers):
        self.send_response(status)
        usual = {"content-type": "application/json", "content-length": len(content)}
        for name, value in (usual | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
