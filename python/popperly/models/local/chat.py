"""Turn a request into tokens with the model's own chat template."""

from functools import lru_cache
from typing import Any

from jinja2 import TemplateError

from popperly.models.base import Message, Request

# Some templates put the date into the prompt, which would change a run's replies from day to day.
_FIXED_DATE = "{% macro strftime_now(_) %}01 May 2025{% endmacro %}"


def shared_length(first: list[int], second: list[int]) -> int:
    """How many tokens two sequences have in common at their start."""
    for position, (a, b) in enumerate(zip(first, second, strict=False)):
        if a != b:
            return position
    return min(len(first), len(second))


class Chat:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self._markers = [
            token.content for token in tokenizer.added_tokens_decoder.values() if token.special
        ]
        self._stem = lru_cache(maxsize=16)(self._find_stem)
        self.spelled = lru_cache(maxsize=4096)(self._spell)

    def encode(self, request: Request) -> tuple[tuple[int, ...], list[int]]:
        """The tokens that all stories share, and those that follow for this one."""
        # `continue_final_message` would drop the prefix's last newline, so it is appended here.
        tokens = self._tokens(self._rendered(request.messages) + self._inert(request.prefix))
        stem = self._stem(request.messages[:-1])
        if tokens[: len(stem)] != stem:
            return (), tokens
        return tuple(stem), tokens[len(stem) :]

    def decode(self, tokens: list[int]) -> str:
        """The text of `tokens`, with the leading space that some tokenizers would drop."""
        anchor = self.spelled("", ".")
        text: str = self._tokenizer.decode([*anchor, *tokens], skip_special_tokens=True)
        return text.partition(".")[2]

    def _spell(self, before: str, text: str) -> tuple[int, ...]:
        """The tokens of `text` where it follows `before`."""
        lead, both = self._tokens(before), self._tokens(before + text)
        return tuple(both[len(lead) :] if both[: len(lead)] == lead else self._tokens(text))

    def _find_stem(self, shared: tuple[Message, ...]) -> list[int]:
        a, b = (self._tokens(self._rendered((*shared, Message("user", text)))) for text in "a1")
        return a[: max(shared_length(a, b) - 1, 0)]

    def _tokens(self, text: str) -> list[int]:
        tokens: list[int] = self._tokenizer.encode(text, add_special_tokens=False)
        return tokens

    def _inert(self, text: str) -> str:
        """A story that quotes a control token, such as the end of a turn, stays text."""
        for marker in self._markers:
            if marker in text:
                text = text.replace(marker, f"{marker[0]} {marker[1:]}")
        return text

    def _rendered(self, messages: tuple[Message, ...]) -> str:
        turns = [{"role": role, "content": self._inert(text)} for role, text in messages]
        if not self._tokenizer.chat_template:
            opening = self._tokenizer.bos_token or ""
            return opening + "\n\n".join(turn["content"] for turn in turns) + "\n\n"
        try:
            return self._templated(turns)
        except TemplateError:  # some templates refuse a system turn
            system, first, *rest = turns
            first["content"] = f"{system['content']}\n\n{first['content']}"
            return self._templated([first, *rest])

    def _templated(self, turns: list[dict[str, str]]) -> str:
        own = self._tokenizer.get_chat_template()
        text: str = self._tokenizer.apply_chat_template(
            turns,
            tokenize=False,
            add_generation_prompt=True,
            enable_thinking=False,
            chat_template=_FIXED_DATE + own if "strftime_now" in own else own,
        )
        return text
