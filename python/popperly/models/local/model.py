"""A Hugging Face model behind the Model interface."""

from typing import Any

import psutil
import torch

from popperly.errors import InputError
from popperly.models.base import Reply, Request
from popperly.models.local import loading, pooled
from popperly.models.local.chat import Chat
from popperly.models.local.padded import PaddedDecoder
from popperly.models.local.rows import ChoiceRow, Row

_TYPICAL_TOKENS = 1024  # that one request holds in the cache
_ANSWER_ROOM = 16  # tokens kept free, so that a trace that fills the context can be answered


class LocalModel:
    def __init__(self, name: str, batch_size: int | None = None, dtype: str | None = None) -> None:
        network, tokenizer = loading.load(name, dtype)
        self.name = name
        self.revision: str | None = getattr(network.config, "_commit_hash", None)
        self.capacity = batch_size or _batch_size(network)
        self._context = loading.context_length(network, tokenizer)
        self._ends = loading.end_tokens(network, tokenizer)
        self._chat = Chat(tokenizer)
        decoder = pooled.PooledDecoder if pooled.supports(network) else PaddedDecoder
        self._decoder = decoder(network, self.capacity)
        self._done: list[tuple[int, Reply | Exception]] = []

    def submit(self, ticket: int, request: Request) -> None:
        if request.choices:
            row: Row = ChoiceRow(ticket, request, self._chat, self._ends, self._context)
        else:
            row = Row(ticket, request, self._chat, self._ends, self._context - _ANSWER_ROOM)
        if row.room > 0:
            self._decoder.add(row)
        elif request.prefix and not request.choices:
            self._done.append((ticket, Reply("", finish="length")))
        else:
            message = (
                f"the story is too long: with the instructions it takes "
                f"{len(row.stem) + len(row.prompt):,} tokens, and the context of {self.name} "
                f"holds {self._context:,}"
            )
            self._done.append((ticket, InputError(message)))

    def collect(self) -> list[tuple[int, Reply | Exception]]:
        while not self._done:
            self._done += [(row.ticket, row.reply()) for row in self._decoder.step()]
        done, self._done = self._done, []
        return done


def _batch_size(network: Any) -> int:
    """As many requests as pay on this device, within a share of its memory."""
    config = network.config.get_text_config()
    heads = config.num_attention_heads
    size = getattr(config, "head_dim", None) or config.hidden_size // heads
    width = size * (getattr(config, "num_key_value_heads", None) or heads)
    each = 2 * config.num_hidden_layers * width * network.dtype.itemsize * _TYPICAL_TOKENS
    if network.device.type == "cuda":
        most, memory = 128, torch.cuda.mem_get_info(network.device)[0] // 3
    else:
        most, memory = 32, psutil.virtual_memory().total // 4
    return int(max(1, min(most, memory // each)))
