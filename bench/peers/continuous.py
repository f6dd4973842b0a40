"""transformers' own continuous batching behind the Model interface, with its prefix sharing.

It is sent token ids, so it sees exactly the prompts that the local path sees. It cannot be held
to choices, so its final answer is a few tokens of free text.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from transformers import ContinuousBatchingConfig, GenerationConfig

from popperly.models.base import Finished, Request
from popperly.models.local import loading
from popperly.models.local.chat import Chat
from popperly.models.local.picking import Pick
from popperly.models.local.rows import Row

_PAGE, _PAGES, _PASS, _CONTEXT, _ANSWER = 64, 512, 512, 4096, 4


class Continuous:
    revision: str | None = None

    def __init__(self, manager: Any, network: Any, tokenizer: Any, capacity: int) -> None:
        self.name, self.capacity, self._manager = network.name_or_path, capacity, manager
        self._chat, self._ends = Chat(tokenizer), loading.end_tokens(network, tokenizer)
        self._open: dict[str, Row] = {}
        self._names = map(str, count())

    def submit(self, ticket: int, request: Request) -> None:
        name = next(self._names)
        row = self._open[name] = Row(ticket, request, self._chat, self._ends, _CONTEXT)
        row.limit = _ANSWER if request.choices else row.limit
        self._manager.add_request([*row.stem, *row.prompt], name, row.limit, streaming=True)

    def collect(self) -> Finished:
        for output in self._manager:
            if output.error:
                raise RuntimeError(output.error)
            if row := self._open.get(output.request_id):
                for token in output.generated_tokens[len(row.written) :]:
                    row.take(Pick(token, {}))
                    if row.finish:
                        self._manager.cancel_request(output.request_id)
                        return [(self._open.pop(output.request_id).ticket, row.reply())]
        raise RuntimeError("continuous batching ended with requests still open")


@contextmanager
def continuous(name: str, capacity: int) -> Iterator[Continuous]:
    network, tokenizer = loading.load(name, "float32")
    greedy = GenerationConfig(do_sample=False, eos_token_id=-1)  # type: ignore[no-untyped-call]
    sizes = ContinuousBatchingConfig(page_size=_PAGE, num_blocks=_PAGES, max_batch_tokens=_PASS)
    manager = network.init_continuous_batching(greedy, sizes)
    manager.start()
    try:
        yield Continuous(manager, network, tokenizer, capacity)
    finally:
        manager.stop(block=True)
