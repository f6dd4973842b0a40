"""Continuous batching for models whose every layer is plain causal attention.

Shared instructions are encoded once. A request takes the free slot that already holds most
of its prompt, and leaves as soon as it is done. On a CPU a pass also carries guesses at the
next tokens, which are kept only where the model agrees.
"""

import time
from collections import defaultdict, deque
from typing import Any

import torch

from popperly.models.local import attention
from popperly.models.local.attention import Plan, Span, Stem, Store
from popperly.models.local.guessing import Guesser
from popperly.models.local.packing import pack_weights
from popperly.models.local.pieces import Branching, Piece, Slot, Writing
from popperly.models.local.rows import Row
from popperly.models.local.scoring import ScoreRow

# Architectures whose attention is known to need nothing but causality and a scale.
_PLAIN = frozenset({"llama", "mistral", "qwen2", "qwen3", "olmo2", "smollm3", "granite", "phi3"})
_MAX_STEMS = 8
_MAX_GUESS = 7
# A guessed token costs about half of what one costs in a pass of its own, as the cache is read
# once for both. In a nearly empty pass, whose time goes to reading the weights, it costs little.
_ODDS, _ODDS_IF_FREE = 0.7, 0.15


def supports(network: Any) -> bool:
    config = network.config
    rope = (getattr(config, "rope_parameters", None) or {}).get("rope_type", "default")
    return (
        config.model_type in _PLAIN
        and not getattr(config, "sliding_window", None)
        and rope not in ("dynamic", "longrope")  # these depend on the longest text in a pass
    )


class PooledDecoder:
    def __init__(self, network: Any, capacity: int) -> None:
        network.set_attn_implementation(attention.NAME)
        self._device = network.device
        pack_weights(network)
        self._network = network
        on_cpu = self._device.type == "cpu"
        self._pass_limit = 512 if on_cpu else 4096  # tokens in one pass
        self._nearly_free = 16 if on_cpu else 0  # a pass of these costs little more than of one
        self._store = Store(capacity)
        self._slots = [Slot(index) for index in range(capacity)]
        self._stems: dict[tuple[int, ...], Stem] = {}
        self._queue: deque[Row] = deque()
        self._guesser = Guesser()

    def add(self, row: Row) -> None:
        self._queue.append(row)

    @torch.inference_mode()
    def step(self) -> list[Row]:
        """One pass over all open requests. Returns those that it finished."""
        started = time.perf_counter()
        self._admit()
        work = self._work()
        logits = torch.split(self._forward(work), [len(piece.wanted) for piece in work])
        each = (time.perf_counter() - started) / sum(len(piece.tokens) for piece in work)
        finished = []
        for piece, scores in zip(work, logits, strict=True):
            piece.row.seconds += each * len(piece.tokens)
            known = len(piece.row.prompt) + len(piece.row.written)
            piece.settle(scores)
            self._guesser.learn(piece.row.prompt + piece.row.written, known)
            if piece.row.finish:
                piece.slot.row = None
                finished.append(piece.row)
        return finished

    def _admit(self) -> None:
        """Requests that go on from a free slot's text choose first."""
        free = [slot for slot in self._slots if slot.row is None]
        rows = [self._queue.popleft() for _ in range(min(len(free), len(self._queue)))]
        for row in rows:
            row.forced()
        for row in sorted(rows, key=lambda row: -max(slot.holds(row) for slot in free)):
            slot = max(free, key=lambda slot: slot.holds(row))
            free.remove(slot)
            slot.tokens = slot.tokens[: slot.holds(row)]
            slot.row, slot.stem, slot.branches = row, row.stem, 0

    def _work(self) -> list[Piece]:
        busy = [(slot, slot.row) for slot in self._slots if slot.row]
        pending = [(row.prompt + row.written)[len(slot.tokens) :] for slot, row in busy]
        spare = (self._nearly_free - sum(map(len, pending))) // len(busy)
        room = self._pass_limit - len(busy)
        work: list[Piece] = []
        for (slot, row), tokens in zip(busy, pending, strict=True):
            if len(tokens) > max(room, 0) + 1:
                work.append(Piece(slot, row, tokens[: max(room, 0) + 1]))
            elif isinstance(row, ScoreRow):
                work.append(Branching(slot, row, tokens))
            else:
                work.append(Writing(slot, row, tokens, self._guess(row, spare)))
            room -= len(work[-1].tokens) - 1
        return work

    def _guess(self, row: Row, spare: int) -> list[int]:
        if not self._nearly_free or row.request.choices:
            return []
        text, most = row.prompt + row.written, min(_MAX_GUESS, row.limit - len(row.written) - 1)
        likely = self._guesser.guess(text, most, _ODDS)
        if len(likely) >= spare:
            return likely
        return self._guesser.guess(text, min(most, spare), _ODDS_IF_FREE)

    def _forward(self, work: list[Piece]) -> torch.Tensor:
        tokens: list[int] = []
        spans, positions, wanted = [], [], []
        followers: defaultdict[tuple[int, ...], list[int]] = defaultdict(list)
        for piece in work:
            slot, start = piece.slot, len(tokens)
            past = len(slot.tokens) + slot.branches
            spans.append(Span(slot.index, past, start, len(piece.tokens), piece.hidden))
            tokens += piece.tokens
            positions += [len(slot.stem) + position for position in piece.positions]
            wanted += [start + at for at in piece.wanted]
            followers[slot.stem] += range(start, len(tokens))
        stems = [(self._stem(stem), self._tensor(at)) for stem, at in followers.items() if stem]
        return self._run(Plan(self._store, spans, stems, self._device), tokens, positions, wanted)

    def _stem(self, tokens: tuple[int, ...]) -> Stem:
        stem = self._stems.pop(tokens, None)
        if stem is None:
            stem = Stem(Store(1), len(tokens))
            self._guesser.learn(tokens)
            for past in range(0, len(tokens), self._pass_limit):
                part = list(tokens[past : past + self._pass_limit])
                plan = Plan(stem.store, [Span(0, past, 0, len(part))], [], self._device)
                self._run(plan, part, list(range(past, past + len(part))), [])
        self._stems[tokens] = stem
        if len(self._stems) > _MAX_STEMS:
            del self._stems[next(iter(self._stems))]
        return stem

    def _run(
        self, plan: Plan, tokens: list[int], positions: list[int], wanted: list[int]
    ) -> torch.Tensor:
        output = self._network(
            input_ids=self._tensor(tokens)[None],
            position_ids=self._tensor(positions)[None],
            logits_to_keep=self._tensor(wanted or [0]),
            use_cache=False,
            plan=plan,
        )
        logits: torch.Tensor = output.logits[0, : len(wanted)]
        return logits

    def _tensor(self, values: list[int]) -> torch.Tensor:
        return torch.tensor(values, dtype=torch.long, device=self._device)
