"""What the hosted model needs of a provider's API."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol
from urllib.parse import urlsplit

from popperly.models.base import ModelUnavailable, Reply, Request
from popperly.models.hosted.forks import Odds


class Response(NamedTuple):
    reply: Reply
    model: str | None  # as the server names it
    thought: bool = False  # some of the reply's tokens went into reasoning
    odds: tuple[Odds, ...] = ()  # at each of the reply's positions


class Provider(Protocol):
    access: "Access"
    engine: bool  # it may be a serving engine, and so may take a prefix and candidates

    @property
    def optional(self) -> Mapping[str, tuple[str, ...]]:
        """Parameters that a request can do without, each with the words that refuse it."""
        ...

    def send(self, request: Request, without: frozenset[str]) -> Response:
        """One try at a request. Raises Failure.

        One that is watched is streamed, unless `without` holds "stream". One with candidates
        asks for `odds`.
        """
        ...


STREAM_REFUSED = ("'stream'", '"stream"', "stream:", "streaming")
ENDED_EARLY = "the stream ended before the reply did"


@dataclass(frozen=True, repr=False)
class Access:
    """A key and an address from the environment."""

    variable: str
    key: str
    url: str | None

    @classmethod
    def read(cls, variable: str, url_variable: str) -> "Access":
        key, url = (os.environ.get(name, "").strip() for name in (variable, url_variable))
        if not (key.isascii() and key.isprintable()):
            raise ModelUnavailable(f"{variable} holds characters that no key has")
        try:
            parts = urlsplit(url)
            usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            usable = False
        if url and not usable:
            raise ModelUnavailable(f"{url_variable} is not an address like http://HOST:PORT/...")
        return cls(variable, key, url or None)

    @property
    def place(self) -> str:
        """The server, without any password or token in its address."""
        return urlsplit(self.url).netloc.rpartition("@")[2] if self.url else "the provider"

    def hidden(self, text: str, shortest: int = 4) -> str:
        """Servers quote keys in their messages. One under `shortest` characters is a dummy."""
        for secret in (self.key, urlsplit(self.url or "").password or ""):
            if len(secret) >= shortest:
                text = text.replace(secret, "[key]")
        return text


def choice_schema(choices: tuple[str, ...]) -> dict[str, object]:
    return {
        "type": "object",
        "properties": {"answer": {"type": "string", "enum": list(choices)}},
        "required": ["answer"],
        "additionalProperties": False,
    }


def also_paid(reply: Reply, *others: Reply) -> Reply:
    replies = (reply, *others)
    return replace(
        reply,
        prompt_tokens=sum(each.prompt_tokens for each in replies),
        completion_tokens=sum(each.completion_tokens for each in replies),
        cached_tokens=sum(each.cached_tokens for each in replies),
    )
