"""Batches through `generate`, for any architecture.

Linear attention and sliding windows keep caches that cannot be cut back or shared, so here
every request is encoded whole.
"""

import time
from collections import deque
from typing import Any

import torch
from transformers import GenerationConfig

from popperly.models.local.rows import Row


class PaddedDecoder:
    def __init__(self, network: Any, capacity: int) -> None:
        self._network = network
        self._capacity = capacity
        self._queue: deque[Row] = deque()
        # The rows choose their own tokens: a checkpoint's sampling defaults must not apply.
        network.generation_config = GenerationConfig()  # type: ignore[no-untyped-call]

    def add(self, row: Row) -> None:
        self._queue.append(row)

    @torch.inference_mode()
    def step(self) -> list[Row]:
        """Answer one batch of the waiting requests."""
        started = time.perf_counter()
        rows = [self._queue.popleft() for _ in range(min(self._capacity, len(self._queue)))]
        texts = [[*row.stem, *row.prompt, *row.written] for row in rows]
        width = max(map(len, texts))
        device = self._network.device
        tokens = [[0] * (width - len(text)) + text for text in texts]
        mask = [[0] * (width - len(text)) + [1] * len(text) for text in texts]

        def choose(_: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            forced = torch.full_like(logits, -torch.inf)
            for index, row in enumerate(rows):
                forced[index, 0 if row.finish else row.take(logits[index])] = 0
            return forced

        def finished(*_: Any, **__: Any) -> torch.Tensor:
            return torch.tensor([row.finish is not None for row in rows], device=device)

        self._network.generate(
            input_ids=torch.tensor(tokens, device=device),
            attention_mask=torch.tensor(mask, device=device),
            max_new_tokens=max(row.limit for row in rows),
            do_sample=False,
            pad_token_id=0,
            logits_processor=[choose],
            stopping_criteria=[finished],
        )
        for row in rows:
            row.seconds += (time.perf_counter() - started) / len(rows)
        return rows
