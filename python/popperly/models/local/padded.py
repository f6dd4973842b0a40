"""Batches through `generate`, for the architectures that the pooled decoder does not know.

Nothing is assumed about their caches, so every request for text is encoded whole, and scoring
goes on from copies of a cache.
"""

import time
from collections import deque
from copy import deepcopy
from importlib.util import find_spec
from typing import Any

import torch
from transformers import GenerationConfig

from popperly.models.local.picking import Ask, picks
from popperly.models.local.rows import Row
from popperly.models.local.scoring import ScoreRow
from popperly.progress import notice

_PATHS = 8  # into the candidates, at once
_KERNELS = {"fla": "flash-linear-attention", "causal_conv1d": "causal-conv1d"}


def missing_kernels(network: Any) -> list[str]:
    """The packages that transformers' own linear attention needs to be fast on a CUDA GPU."""
    layers = getattr(network.config.get_text_config(), "layer_types", None) or ()
    needed = network.device.type == "cuda" and "linear_attention" in layers
    return [package for module, package in _KERNELS.items() if needed and not find_spec(module)]


class PaddedDecoder:
    def __init__(self, network: Any, capacity: int) -> None:
        self._network = network
        if missing := missing_kernels(network):
            notice(f"{network.name_or_path} is much slower without {' and '.join(missing)}")
        self._capacity = capacity
        self._queue: deque[Row] = deque()
        self._last_stem: tuple[tuple[int, ...], Any] = (), None
        # The rows choose their own tokens: a checkpoint's sampling defaults must not apply.
        network.generation_config = GenerationConfig()  # type: ignore[no-untyped-call]

    def add(self, row: Row) -> None:
        self._queue.append(row)

    @torch.inference_mode()
    def step(self) -> list[Row]:
        """Answer one batch of requests. Short ones go first, and never wait on a long text."""
        started = time.perf_counter()
        short = [row for row in self._queue if type(row) is not Row]
        rows = (short or list(self._queue))[: self._capacity]
        for row in rows:
            self._queue.remove(row)
        for row in rows:
            if isinstance(row, ScoreRow):
                self._score(row)
            row.forced()
        if writing := [row for row in rows if not row.finish]:
            self._write(writing)
        for row in rows:
            row.seconds += (time.perf_counter() - started) / len(rows)
        return rows

    def _score(self, row: ScoreRow) -> None:
        """Each way into the candidates goes on from its own copy of the prompt's cache."""
        cache = self._extended(self._stem(row.stem), row.prompt[:-1])
        while not row.finish:
            paths = [[row.prompt[-1], *node.path()] for node in row.frontier]
            logits = []
            for batch in (paths[at : at + _PATHS] for at in range(0, len(paths), _PATHS)):
                copies = deepcopy(cache)
                if copies is not None:
                    copies.reorder_cache(self._tensor([0] * len(batch)))
                width = max(map(len, batch))
                padded = self._tensor([path + [0] * (width - len(path)) for path in batch])
                output = self._network(input_ids=padded, cache=copies, use_cache=True)
                logits += [output.logits[at, len(path) - 1] for at, path in enumerate(batch)]
            row.weigh(picks(torch.stack(logits), [Ask(list(n.children)) for n in row.frontier]))

    def _stem(self, tokens: tuple[int, ...]) -> Any:
        if tokens != self._last_stem[0]:
            self._last_stem = tokens, self._extended(None, list(tokens))
        return self._last_stem[1]

    def _extended(self, cache: Any, tokens: list[int]) -> Any:
        if not tokens:
            return cache
        return self._network(
            input_ids=self._tensor([tokens]),
            cache=deepcopy(cache),
            use_cache=True,
            logits_to_keep=1,
        ).cache

    def _tensor(self, values: list[Any]) -> torch.Tensor:
        return torch.tensor(values, dtype=torch.long, device=self._network.device)

    def _write(self, rows: list[Row]) -> None:
        texts = [[*row.stem, *row.prompt, *row.written] for row in rows]
        width = max(map(len, texts))
        device = self._network.device
        tokens = [[0] * (width - len(text)) + text for text in texts]
        mask = [[0] * (width - len(text)) + [1] * len(text) for text in texts]

        def choose(_: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
            found = zip(rows, picks(logits, [row.ask() for row in rows]), strict=True)
            chosen = self._tensor([[0 if row.finish else row.take(pick)] for row, pick in found])
            return torch.full_like(logits, -torch.inf).scatter_(1, chosen, 0)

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
