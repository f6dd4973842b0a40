"""Messages and replies, as OpenAI, Anthropic, Inspect and compatible servers write them."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

ANSWERED = "\f"  # stands in a prompt where the model has replied before

_REPLYING = ("assistant", "model")
_ASKING = ("user", "system", "developer", "human")
_REASONING = ("reasoning_content", "reasoning", "thinking")
_TEXT_BLOCKS = ("text", "input_text", "output_text")


class Said(NamedTuple):
    """A model's reply, and the reasoning that came apart from it."""

    text: str
    reasoning: str = ""


def is_conversation(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(m, dict) and "role" in m for m in value)


def text_of(content: Any) -> str:
    """Content as text or as blocks. Images, tool calls and thoughts are no text."""
    if isinstance(content, str):
        return content
    texts = (b.get("text") for b in _blocks(content) if b.get("type", "text") in _TEXT_BLOCKS)
    return _joined(*texts)


def turns_of(messages: Any) -> list[str]:
    """What the model was told, turn by turn."""
    if isinstance(messages, str):
        return [messages]
    said = [(_role(m), text_of(m.get("content"))) for m in _blocks(messages)]
    said = [(role, text) for role, text in said if role in _ASKING + _REPLYING and text.strip()]
    last = max((at for at, (role, _) in enumerate(said) if role in _ASKING), default=-1)
    return [text if role in _ASKING else ANSWERED for role, text in said[: last + 1]]


def parted(messages: Sequence[Any]) -> tuple[list[str], Said | None]:
    """A conversation's last reply that has words, and the turns before it."""
    blocks = _blocks(messages)
    for position in reversed(range(len(blocks))):
        if _role(blocks[position]) in _REPLYING and any(said := _said(blocks[position])):
            return turns_of(blocks[:position]), said
    return turns_of(blocks), None


def replies_of(response: Any) -> list[Said]:
    """The replies in a completion, a message, a response of the Responses API or blocks."""
    match response:
        case {"choices": list(choices)}:
            return [_said(c.get("message") or {"content": c.get("text")}) for c in _blocks(choices)]
        case {"object": "response", "output": list(items)}:
            parts = [item for item in _blocks(items) if item.get("type") == "message"]
            text = _joined(*(text_of(part.get("content")) for part in parts))
            return [Said(text, _joined(*_thoughts(items)))]
        case {"role": str(role)} if role.lower() in _REPLYING:
            return [_said(response)]
        case {"message": {"role": _} as message}:  # Ollama's, and one choice of OpenAI's
            return replies_of(message)
        case list() if is_conversation(response):
            return [said] if (said := parted(response)[1]) else []
        case [{"type": str()}, *_]:
            return [_said({"content": response})]
    return []


def _said(message: Any) -> Said:
    if not isinstance(message, dict):
        return Said("")
    content = message.get("content")
    apart = next(filter(None, (text_of(message.get(name)) for name in _REASONING)), "")
    return Said(text_of(content), apart or _joined(*_thoughts(content)))


def _thoughts(content: Any) -> Iterator[Any]:
    for block in _blocks(content):
        if block.get("type") == "thinking":
            yield block.get("thinking")
        elif block.get("type") == "reasoning":  # Inspect's has text, and OpenAI's has parts
            whole = None if block.get("redacted") else block.get("reasoning")
            shown = whole or block.get("content") or block.get("summary")
            yield from (
                [shown] if isinstance(shown, str) else (p.get("text") for p in _blocks(shown))
            )


def _role(message: dict[str, Any]) -> str:
    return str(message.get("role")).lower()


def _blocks(content: Any) -> list[dict[str, Any]]:
    return [b for b in content if isinstance(b, dict)] if isinstance(content, list) else []


def _joined(*texts: Any) -> str:
    return "\n".join(text for text in texts if isinstance(text, str) and text)
