"""From a pass's logits to what its requests need of them, with no wait on the device for each."""

from collections.abc import Sequence
from typing import NamedTuple

import torch


class Ask(NamedTuple):
    """What is wanted at one position."""

    tokens: Sequence[int] = ()  # whose log-probabilities are needed
    temperature: float = 0.0
    seed: int = 0


class Pick(NamedTuple):
    token: int  # the likeliest, or a sample
    scores: dict[int, float]


def picks(logits: torch.Tensor, asks: Sequence[Ask]) -> list[Pick]:
    chosen = logits.argmax(-1)
    for at, ask in enumerate(asks):
        if ask.temperature:
            dice = torch.Generator(logits.device).manual_seed(ask.seed)
            odds = torch.softmax(logits[at].float() / ask.temperature, -1)
            chosen[at] = (odds / torch.empty_like(odds).exponential_(generator=dice)).argmax()
    scores: list[float] = []
    if scored := [at for at, ask in enumerate(asks) if ask.tokens]:
        rows = [row for row, at in enumerate(scored) for _ in asks[at].tokens]
        tokens = [token for ask in asks for token in ask.tokens]
        scores = logits[scored].float().log_softmax(-1)[rows, tokens].tolist()
    found = iter(scores)
    return [
        Pick(token, {each: next(found) for each in ask.tokens})
        for token, ask in zip(chosen.tolist(), asks, strict=True)
    ]
