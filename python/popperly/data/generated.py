"""Stories from the domain's own generator."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from popperly.data.records import Gold, Record
from popperly.engine import Engine
from popperly.errors import InputError
from popperly.steps import Fact

MAX_HOPS = 1000
MAX_DISTRACTORS = 100


@dataclass(frozen=True)
class Generated:
    record: Record
    facts: list[Fact]  # the chain in order, then the distractors; no method sees them


def generate(
    engine: Engine,
    count: int,
    lengths: Sequence[int],
    seed: int = 0,
    distractors: int = 0,
    split: str = "test",
) -> Iterator[Generated]:
    """`count` stories, going round `lengths`. Each `split` has seeds of its own."""
    if not all(1 <= hops <= MAX_HOPS for hops in lengths):
        raise InputError(f"a generated story has 1 to {MAX_HOPS:,} hops")
    if distractors > MAX_DISTRACTORS:
        raise InputError(f"a generated story has at most {MAX_DISTRACTORS} distractors")
    for position in range(count):
        index, turn = divmod(position, len(lengths))
        hops = lengths[turn]
        name = f"{split}-{seed}-{hops}-{index}"
        dice = int.from_bytes(hashlib.sha256(name.encode()).digest()[:4])
        text, (a, label, b), told = engine.prolog.generate(dice, hops, distractors)
        hops = min(hops, len(told) - distractors)  # a graph's rules may make no chain that long
        yield Generated(Record(name, None, text, (a, b), label, hops, gold=Gold(tuple(told))), told)
