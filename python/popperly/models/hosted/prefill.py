"""A prefix as the start of the assistant's turn, and the probe that shows whether that works.

vLLM, SGLang, llama.cpp and Ollama all take the same request. Whether they go on from it or
silently start a new turn depends on their version and on the model's template.
"""

import re
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from popperly.models.base import Message, Reply, Request
from popperly.models.hosted import turns

_FLAGS = {"continue_final_message": True, "add_generation_prompt": False}
# Any model goes on with a comma, and none opens a turn with one or repeats this in three tokens.
PROBE = Request(
    (Message("user", "Count from 1 to 9, with commas."),),
    prefix="1, 2, 3, 4",
    max_tokens=3,
    candidates=((",", ()),),
)

_THEIR_HOSTS = (".openai.com", ".openai.azure.com", ".anthropic.com")
_THEIR_MODELS = re.compile(r"(?:^|[/:])(?:gpt-\d|chatgpt|o\d\b|claude)", re.IGNORECASE)


def may_be_engine(url: str | None, model: str) -> bool:
    """False for OpenAI's and Anthropic's own models, also behind a gateway: a probe costs there."""
    host = urlsplit(url or "").hostname
    return bool(host and not host.endswith(_THEIR_HOSTS) and not _THEIR_MODELS.search(model))


def prefilled(messages: list[Any], prefix: str) -> dict[str, Any]:
    """The parameters that ask for what follows `prefix`."""
    return {
        "messages": [*messages, {"role": "assistant", "content": turns.sendable(prefix)}],
        **_FLAGS,
    }


def following(prefix: str, text: str) -> str:
    """llama.cpp returns the prefix too. Where a template trims it, the model writes its end."""
    if (said := prefix.strip()) and text.lstrip().startswith(said):
        text = text.lstrip()[len(said) :]
    return text.removeprefix(prefix[len(prefix.rstrip()) :])


def went_on(text: str, finish: object) -> bool:
    """Of the reply to the probe."""
    return finish == "length" and following(PROBE.prefix, text).startswith(",")


def as_asked(request: Request, reply: Reply) -> Reply:
    """A stop string may start in the prefix."""
    last = request.prefix[-1:]
    text = last + following(request.prefix, reply.text)
    ended = turns.ended(request, reply, text)
    return replace(ended, text=ended.text[len(last) :])
