"""One request's part in one pass of the pooled decoder."""

from dataclasses import dataclass, field

from popperly.models.local.chat import shared_length
from popperly.models.local.picking import Ask, Pick
from popperly.models.local.rows import Row
from popperly.models.local.scoring import ScoreRow


@dataclass(eq=False)
class Slot:
    index: int
    stem: tuple[int, ...] = ()
    tokens: list[int] = field(default_factory=list)  # those that the layers remember
    row: Row | None = None

    def holds(self, row: Row, can_cut: bool) -> int:
        """How many of a request's tokens need not be encoded again."""
        if self.stem != row.stem:
            return 0
        shared = shared_length(self.tokens, (row.prompt + row.written)[:-1])
        return shared if can_cut or shared == len(self.tokens) else 0


class Piece:
    """A stretch of the prompt, with more to follow."""

    def __init__(self, slot: Slot, row: Row, tokens: list[int]) -> None:
        self.slot, self.row, self.sure, self.tokens = slot, row, tokens, list(tokens)
        self.branches: list[int] = []  # the parent of each token that is only tried out
        self.wanted: dict[int, Ask] = {}  # by the token's place in the piece

    def settle(self, picks: list[Pick]) -> None:
        self.slot.tokens += self.sure


class Writing(Piece):
    """The last of the known text, and guesses at what follows it."""

    def __init__(self, slot: Slot, row: Row, tokens: list[int], guessed: list[int]) -> None:
        super().__init__(slot, row, tokens)
        self._guessed = guessed
        self.tokens += guessed
        self.branches = list(range(len(tokens) - 1, len(self.tokens) - 1))
        self.wanted = {len(tokens) - 1 + ahead: row.ask(ahead) for ahead in range(len(guessed) + 1)}

    def settle(self, picks: list[Pick]) -> None:
        super().settle(picks)
        for pick, guessed in zip(picks, [*self._guessed, None], strict=True):
            if self.row.take(pick) != guessed or self.row.finish:
                break
            self.slot.tokens.append(self.row.written[-1])
        self.row.forced()


class Branching(Piece):
    """The last of the prompt, and the ways from there to each open choice among candidates."""

    row: ScoreRow

    def __init__(self, slot: Slot, row: ScoreRow, tokens: list[int]) -> None:
        super().__init__(slot, row, tokens)
        places = {row.root: len(tokens) - 1}
        for last in row.frontier:
            for parent, node in zip([row.root, *last.way()], last.way(), strict=False):
                if node not in places:
                    places[node] = len(self.tokens)
                    self.tokens.append(node.token)
                    self.branches.append(places[parent])
        self.wanted = {places[node]: Ask(list(node.children)) for node in row.frontier}

    def settle(self, picks: list[Pick]) -> None:
        super().settle(picks)
        self.row.weigh(picks)
