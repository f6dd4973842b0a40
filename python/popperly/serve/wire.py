"""Chat Completions as they travel: whole, as chunks in server-sent events, and as errors."""

import json
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import Any, NamedTuple

from starlette.responses import Response

Json = dict[str, Any]

EVENTS = "text/event-stream"
DONE = b"data: [DONE]\n\n"
_HEAD = ("id", "created", "model", "system_fingerprint", "service_tier")


class Refusal(Exception):
    """An error of our own, which clients get in the shape of OpenAI's."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status

    def to_json(self) -> Json:
        kind = "invalid_request_error" if self.status < 500 else "server_error"
        return {"error": {"message": f"popperly: {self}", "type": kind, "code": None}}

    def response(self) -> Response:
        headers = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}}
        body = encoded(self.to_json())
        return Response(body, self.status, headers.get(self.status), "application/json")


def encoded(value: Any) -> bytes:
    return json.dumps(value).encode()


def decoded(text: bytes) -> Json:
    """Empty where `text` is no JSON object."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}


def choices_of(completion: Json) -> list[Json]:
    choices = completion.get("choices")
    return [c for c in choices if isinstance(c, dict)] if isinstance(choices, list) else []


def summed(first: Any, second: Any) -> Any:
    """Two requests' `usage`, with its details."""
    if isinstance(first, dict) and isinstance(second, dict):
        return {key: summed(first.get(key), second.get(key)) for key in first | second}
    if isinstance(first, int | float) and isinstance(second, int | float):
        return first + second
    return second if first is None else first


class Event(NamedTuple):
    raw: bytes
    chunk: Json  # empty for a comment and for [DONE]

    @classmethod
    def of(cls, chunk: Json) -> "Event":
        return cls(b"data: " + encoded(chunk) + b"\n\n", chunk)

    @property
    def text(self) -> str:
        texts = (_delta(choice).get("content") for choice in choices_of(self.chunk))
        return "".join(text for text in texts if isinstance(text, str))

    @property
    def finishes(self) -> int:
        return sum(bool(choice.get("finish_reason")) for choice in choices_of(self.chunk))


async def events_in(body: AsyncIterator[bytes]) -> AsyncIterator[Event]:
    """Each event keeps its own bytes, so that it can go on unchanged."""
    lines, rest = [], b""
    async for piece in body:
        *whole, rest = (rest + piece).split(b"\n")
        for line in whole:
            lines.append(line + b"\n")
            if not line.strip():
                yield _event(lines)
                lines = []
    if lines or rest:
        yield _event([*lines, rest])


def _event(lines: list[bytes]) -> Event:
    data = b"".join(line[5:] for line in lines if line.startswith(b"data:"))
    return Event(b"".join(lines), decoded(data))


def _delta(choice: Json) -> Json:
    return delta if isinstance(delta := choice.get("delta"), dict) else {}


def completion_of(chunks: Iterable[Json]) -> Json:
    """What the same request gives when it is not streamed, as far as its texts go."""
    whole: Json = {"object": "chat.completion"}
    choices: dict[str, Json] = {}
    for chunk in chunks:
        whole |= {key: chunk[key] for key in (*_HEAD, "usage") if chunk.get(key)}
        for part in choices_of(chunk):
            index = part.get("index", 0)
            choice = choices.setdefault(str(index), {"index": index, "message": {}})
            choice["finish_reason"] = part.get("finish_reason") or choice.get("finish_reason")
            for key, text in _delta(part).items():
                if isinstance(text, str):
                    choice["message"].setdefault(key, []).append(text)
    for choice in choices.values():
        texts = {key: "".join(parts) for key, parts in choice["message"].items()}
        choice["message"] = texts | {"role": "assistant"}
    return whole | {"choices": [choices[index] for index in sorted(choices)]}


def chunk_of(completion: Json, delta: Json | None, finish: str | None = None) -> Json:
    """With no `delta`, the chunk that holds the usage."""
    head = {key: completion[key] for key in _HEAD if key in completion}
    head["object"] = "chat.completion.chunk"
    if delta is None:
        return head | {"choices": [], "usage": completion.get("usage")}
    return head | {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]}


def ending(completion: Json, text: str, with_usage: bool) -> Iterator[bytes]:
    """The last events of a stream: `text`, the finish with any annotation, and the usage."""
    finish = chunk_of(completion, {}, completion["choices"][0].get("finish_reason") or "stop")
    if "popperly" in completion:
        finish["popperly"] = completion["popperly"]
    chunks = [chunk_of(completion, {"content": text})] * bool(text) + [finish]
    chunks += [chunk_of(completion, None)] * with_usage
    yield from (Event.of(chunk).raw for chunk in chunks)
    yield DONE


def wants_usage(body: Json) -> bool:
    options = body.get("stream_options")
    return isinstance(options, dict) and bool(options.get("include_usage"))


def with_note(body: Json, note: str) -> Json:
    """The same request, with `note` at the end of the user's last turn."""
    *earlier, last = body["messages"]
    content = last.get("content") or ""
    if isinstance(content, list):
        content = [*content, {"type": "text", "text": note}]
    else:
        content = f"{content}\n\n{note}"
    return body | {"messages": [*earlier, last | {"content": content}]}
