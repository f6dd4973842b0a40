"""Score a request's candidates in as few tokens as tell them apart.

The candidates form a tree of tokens. The model is consulted only where it forks, and one
position's logits score every branch there. What lies between forks is forced text, which is
fed and not scored. A fork that the model hardly reaches is not consulted at all.
"""

import math
from dataclasses import dataclass, field

from popperly.models.base import Reply, Request
from popperly.models.local.chat import Chat
from popperly.models.local.picking import Pick
from popperly.models.local.rows import Row

_WORTH_A_LOOK = math.log(0.1)  # an ending's start, against the likeliest one's
_LONGER = math.log(0.02)  # at a fork that was not consulted, each branch but the shortest


@dataclass(eq=False, slots=True)
class Node:
    token: int
    parent: "Node | None" = None
    children: dict[int, "Node"] = field(default_factory=dict)
    score: float | None = None  # of its token, where its parent was consulted
    left: int = 1 << 30  # tokens to the end of the shortest candidate through it

    def grown(self, tokens: tuple[int, ...]) -> "Node":
        node = self
        for at, token in enumerate(tokens):
            node = node.children.get(token) or node.children.setdefault(token, Node(token, node))
            node.left = min(node.left, len(tokens) - at)
        return node

    def way(self, start: "Node | None" = None) -> list["Node"]:
        """The nodes after `start`, or after the root, up to this one."""
        way, node = [], self
        while node is not start and node.parent:
            way.append(node)
            node = node.parent
        return way[::-1]

    def path(self) -> list[int]:
        return [node.token for node in self.way()]

    def fork(self) -> "Node | None":
        """The first choice at or after this node."""
        node = self
        while len(node.children) == 1:
            (node,) = node.children.values()
        return node if node.children else None

    def chance(self, start: "Node | None" = None) -> float:
        return sum(node._own() for node in self.way(start))

    def _own(self) -> float:
        if self.score is not None or self.parent is None:
            return self.score or 0.0
        return _LONGER * (self.left > min(other.left for other in self.parent.children.values()))


class ScoreRow(Row):
    """`frontier` lists the forks that the decoder is to consult next."""

    def __init__(
        self, ticket: int, request: Request, chat: Chat, ends: frozenset[int], context: int
    ) -> None:
        super().__init__(ticket, request, chat, ends, context)
        self.root = Node(-1)
        self._candidates = []
        for opening, endings in request.candidates:
            head = self.root.grown(chat.spelled(request.prefix[-8:], opening))
            tails = [head.grown(chat.spelled("a", ending)) for ending in endings]
            self._candidates.append((head, tails))
        self.room -= max(len(tail.way()) for _, tails in self._candidates for tail in tails)
        heads = [head for head, _ in self._candidates]
        on_the_way = [node for head in heads for node in head.way() if len(node.children) > 1]
        forks = [self.root, *on_the_way, *filter(None, (head.fork() for head in heads))]
        self.frontier = list(dict.fromkeys(forks))
        self._consulted = set(forks)

    def weigh(self, picks: list[Pick]) -> None:
        """Take the scores at each of the frontier's forks, and move it on."""
        for node, pick in zip(self.frontier, picks, strict=True):
            for token, child in node.children.items():
                child.score = pick.scores[token]
        self.frontier = []
        for head, _ in self._candidates:
            reached = {node: node.chance(head) for node in self._tips(head.fork())}
            floor = max(reached.values(), default=0.0) + _WORTH_A_LOOK
            likely = (node.fork() for node, chance in reached.items() if chance >= floor)
            self.frontier += [fork for fork in likely if fork and fork not in self.frontier]
        self._consulted.update(self.frontier)
        if not self.frontier:
            self.finish = "stop"

    def _tips(self, fork: Node | None) -> list[Node]:
        """The last nodes under a fork that have scores."""
        tips = []
        for child in fork.children.values() if fork else ():
            later = child.fork()
            tips += self._tips(later) if later in self._consulted else [child]
        return tips

    def reply(self) -> Reply:
        scores = tuple(
            tuple(
                round(max(x, -99.0), 2) for x in (head.chance(), *(t.chance(head) for t in tails))
            )
            for head, tails in self._candidates
        )
        fed = len({node for fork in self._consulted for node in fork.way()})
        return Reply("", len(self.stem) + len(self.prompt), fed, self.seconds, scores=scores)
