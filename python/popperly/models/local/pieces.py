"""One request's part in one pass of the pooled decoder."""

from dataclasses import dataclass, field

import torch

from popperly.models.local.chat import shared_length
from popperly.models.local.rows import Row
from popperly.models.local.scoring import ScoreRow


@dataclass(eq=False)
class Slot:
    index: int
    stem: tuple[int, ...] = ()
    tokens: list[int] = field(default_factory=list)  # those whose keys and values are held
    branches: int = 0  # candidates' tokens that are held after them
    row: Row | None = None

    def holds(self, row: Row) -> int:
        """How many of a request's tokens need not be encoded again."""
        if self.stem != row.stem:
            return 0
        return shared_length(self.tokens, (row.prompt + row.written)[:-1])


class Piece:
    """A stretch of the prompt, with more to follow."""

    def __init__(self, slot: Slot, row: Row, tokens: list[int]) -> None:
        self.slot, self.row, self.tokens = slot, row, list(tokens)
        self.positions = list(range(len(slot.tokens), len(slot.tokens) + len(tokens)))
        self.wanted: list[int] = []  # the tokens whose logits are needed
        self.hidden: torch.Tensor | None = None

    def settle(self, logits: torch.Tensor) -> None:
        self.slot.tokens += self.tokens


class Writing(Piece):
    """The last of the known text, and guesses at what follows it."""

    def __init__(self, slot: Slot, row: Row, tokens: list[int], guessed: list[int]) -> None:
        super().__init__(slot, row, tokens + guessed)
        self._sure, self._guessed = tokens, guessed
        self.wanted = list(range(len(tokens) - 1, len(self.tokens)))

    def settle(self, logits: torch.Tensor) -> None:
        self.slot.tokens += self._sure
        for scores, guessed in zip(logits, [*self._guessed, None], strict=True):
            if self.row.take(scores) != guessed or self.row.finish:
                break
            self.slot.tokens.append(self.row.written[-1])
        self.row.forced()


class Branching(Piece):
    """The last of the prompt, and the ways from there to each open choice among candidates.

    They go through in one sequence, in which a token sees only those on its own way.
    """

    row: ScoreRow

    def __init__(self, slot: Slot, row: ScoreRow, tokens: list[int]) -> None:
        super().__init__(slot, row, tokens)
        self._prompt = tokens
        trunk, past = len(row.prompt), len(slot.tokens) + slot.branches
        if tokens:
            row.places = {row.root: trunk - 1}
        places = row.places
        seen_by, seen = [], []
        for node in (node for last in row.frontier for node in last.way() if node not in places):
            places[node] = past + len(self.tokens)
            way = node.way()
            seen_by += [len(self.tokens)] * len(way)
            seen += [places[earlier] for earlier in way]
            self.tokens.append(node.token)
            self.positions.append(trunk - 1 + len(way))
        self.wanted = [places[node] - past for node in row.frontier]
        last_of_trunk = torch.tensor(self.positions).clamp(max=trunk - 1)
        self.hidden = torch.arange(past + len(self.tokens)) > last_of_trunk[:, None]
        self.hidden[seen_by, seen] = False

    def settle(self, logits: torch.Tensor) -> None:
        self.slot.tokens += self._prompt
        self.slot.branches += len(self.tokens) - len(self._prompt)
        self.row.weigh(logits)
