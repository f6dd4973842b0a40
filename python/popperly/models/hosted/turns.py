"""A prefix and choices for an API that only writes whole turns.

Claude refuses a prefilled turn, OpenAI has none, and some servers silently ignore one. For them
the prefix is pasted into the user's turn.
"""

import re
from collections.abc import Mapping
from dataclasses import replace

from popperly.models.base import Message, Reply, Request
from popperly.models.prompt_files import fill
from popperly.text.clean import without_thoughts

_JSON_ANSWER = re.compile(r'"answer"\s*:\s*"([^"]*)"')
_JSON_ROOM = 48  # tokens


def sendable(text: str) -> str:
    """UTF-8 has no lone surrogates."""
    return text.encode(errors="replace").decode()


def as_turn(request: Request, prompts: Mapping[str, str]) -> Request:
    """The same request with no prefix, and with room for a reply that repeats it."""
    *shared, (role, text) = request.messages
    if request.prefix or request.choices:
        wording = prompts["choose" if request.choices else "continue"]
        note = fill(wording, prefix=request.prefix.rstrip(), choices=", ".join(request.choices))
        text = f"{text}\n\n{note}"
    last = Message(role, sendable(text))
    room = request.max_tokens + len(request.prefix) // 2 + (_JSON_ROOM if request.choices else 0)
    return replace(request, messages=(*shared, last), prefix="", max_tokens=room)


def as_asked(request: Request, reply: Reply) -> Reply:
    """The reply without its thoughts, its JSON wrapping and what follows a stop string."""
    text = without_thoughts(reply.text).strip()
    if request.choices and (wrapped := _JSON_ANSWER.search(text)):
        text = wrapped[1]
    return replace(ended(request, reply, text), anew=True)


def ended(request: Request, reply: Reply, text: str) -> Reply:
    """The reply with `text` up to a stop string, and with its tokens counted."""
    finish = reply.finish
    for stop in request.stop:
        if stop in text:
            text, finish = text.partition(stop)[0], "stop" if finish == "length" else finish
    return replace(
        reply,
        text=text,
        finish=finish,
        # A budget must also hold where a server does not count.
        prompt_tokens=reply.prompt_tokens or sum(len(t) for _, t in request.messages) // 4,
        completion_tokens=reply.completion_tokens or -(-len(reply.text) // 4),
    )
