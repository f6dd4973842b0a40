"""Attention for a pass that mixes many requests' tokens in one sequence.

A token attends to its request's own earlier tokens, kept in a slot, and to a stem: the
instructions that many requests share, kept once. The two results are merged by their
log-sum-exp, which gives exactly the attention over both.
"""

from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor
from transformers import AttentionInterface

NAME = "popperly_pooled"
_GROWTH = 128  # tokens
_FUSED = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu  # it gives the log-sum-exp


class Store:
    """Keys and values, for each layer as [2, slots, heads, tokens, head size]."""

    def __init__(self, slots: int) -> None:
        self.slots = slots
        self.layers: dict[int, Tensor] = {}

    def layer(self, index: int, length: int, like: Tensor) -> Tensor:
        """One layer's tensor, grown to hold `length` tokens."""
        held = self.layers.get(index)
        if held is None or held.shape[3] < length:
            size = -(-length // _GROWTH) * _GROWTH
            grown = like.new_zeros(2, self.slots, like.shape[1], size, like.shape[3])
            if held is not None:
                grown[:, :, :, : held.shape[3]] = held
            held = self.layers[index] = grown
        return held


@dataclass
class Stem:
    store: Store
    length: int


@dataclass
class Span:
    """`count` tokens of the pass, from `start`, that follow `past` tokens in a slot."""

    slot: int
    past: int
    start: int
    count: int
    hidden: Tensor | None = None  # the keys that each may not see, where they form a tree

    @property
    def sees_all(self) -> bool:
        return self.count == 1 and self.hidden is None


@dataclass
class Plan:
    """Where each token of one pass belongs. It is worked out once, for all layers."""

    store: Store
    spans: list[Span]
    stems: list[tuple[Stem, Tensor]]  # each with the tokens that follow it
    device: torch.device
    _masks: dict[int, Tensor] = field(default_factory=dict)

    def __post_init__(self) -> None:
        spans = self.spans
        self.length = max(span.past + span.count for span in spans)
        self.slots = self._tensor([span.slot for span in spans for _ in range(span.count)])
        self.places = self._tensor([s.past + i for s in spans for i in range(s.count)])
        # A GPU is best served by one padded batch. A CPU would spend its time on the padding.
        batched = self.device.type != "cpu"
        singles = [span for span in spans if batched and span.sees_all]
        self.apart = [span for span in spans if not (batched and span.sees_all)]
        self.single_tokens = self._tensor([span.start for span in singles])
        self.single_slots = self._tensor([span.slot for span in singles])
        last = [0] * (max((span.slot for span in singles), default=-1) + 1)
        for span in singles:
            last[span.slot] = span.past
        self.single_mask = self._hiding(last)[:, None, None] if singles else None

    def _tensor(self, values: list[int]) -> Tensor:
        return torch.tensor(values, dtype=torch.long, device=self.device)

    def _hiding(self, last: list[int]) -> Tensor:
        """For each query, the keys that come after its last one."""
        return torch.arange(max(last) + 1, device=self.device) > self._tensor(last)[:, None]

    def causal_mask(self, span: Span, group: int) -> Tensor | None:
        if span.sees_all:
            return None
        if span.start not in self._masks:
            last = list(range(span.past, span.past + span.count))
            hidden = self._hiding(last) if span.hidden is None else span.hidden.to(self.device)
            self._masks[span.start] = hidden.repeat_interleave(group, dim=0)
        return self._masks[span.start]


def _attend(query: Tensor, held: Tensor, hidden: Tensor | None) -> tuple[Tensor, Tensor]:
    """The attended values, and the log-sum-exp of the scores."""
    scores = (query @ held[0].transpose(-1, -2)).float()
    if hidden is not None:
        scores.masked_fill_(hidden, -torch.inf)
    top = scores.amax(dim=-1, keepdim=True)
    total = scores.sub_(top).exp_().sum(dim=-1, keepdim=True)
    return (scores.to(query.dtype) @ held[1]) / total, top + total.log()


def _attend_span(query: Tensor, held: Tensor, hidden: Tensor | None) -> tuple[Tensor, Tensor]:
    """As `_attend`, for queries [heads, tokens, group, size] that share their keys."""
    if query.is_cpu:
        mask = None if hidden is None else query.new_zeros(()).where(~hidden, -torch.inf)
        mixed, weight = _FUSED(
            query.flatten(1, 2)[None], held[:1], held[1:], attn_mask=mask, scale=1.0
        )
        mixed, weight = mixed[0].float(), weight[0, :, :, None]
    else:
        mixed, weight = _attend(query.flatten(1, 2), held, hidden)
    return mixed.unflatten(1, query.shape[1:3]), weight.unflatten(1, query.shape[1:3])


def pooled_attention(
    module: Any, query: Tensor, key: Tensor, value: Tensor, mask: None, **options: Any
) -> tuple[Tensor, None]:
    plan: Plan = options["plan"]
    heads, size = key.shape[1], key.shape[3]
    scaled = query[0] * (options.get("scaling") or size**-0.5)
    queries = scaled.unflatten(0, (heads, -1)).transpose(1, 2)  # [heads, tokens, group, size]
    group = queries.shape[2]
    held = plan.store.layer(module.layer_idx, plan.length, key)
    held[:, plan.slots, :, plan.places] = torch.cat([key, value]).permute(2, 0, 1, 3)

    mixed = queries.new_empty(queries.shape, dtype=torch.float32)
    weight = mixed.new_empty(*queries.shape[:3], 1)
    if plan.single_mask is not None:
        slots, length = plan.single_mask.shape[0], plan.single_mask.shape[3]
        by_slot = queries.new_zeros(slots, heads, group, size)
        by_slot[plan.single_slots] = queries[:, plan.single_tokens].transpose(0, 1)
        results = _attend(by_slot, held[:, :slots, :, :length], plan.single_mask)
        for whole, part in zip((mixed, weight), results, strict=True):
            whole[:, plan.single_tokens] = part[plan.single_slots].transpose(0, 1)
    for span in plan.apart:
        tokens = slice(span.start, span.start + span.count)
        own = held[:, span.slot, :, : span.past + span.count]
        mixed[:, tokens], weight[:, tokens] = _attend_span(
            queries[:, tokens], own, plan.causal_mask(span, group)
        )
    for stem, followers in plan.stems:
        shared = stem.store.layers[module.layer_idx][:, 0, :, : stem.length]
        other, other_weight = _attend_span(queries[:, followers], shared, None)
        share = torch.sigmoid(other_weight - weight[:, followers])
        mixed[:, followers] = torch.lerp(mixed[:, followers], other, share)
    return mixed.transpose(0, 1).flatten(1, 2)[None].to(query.dtype), None


AttentionInterface.register(NAME, pooled_attention)
