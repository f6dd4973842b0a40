"""Who is linked to whom, by whatever relations. This only decides what to read and ask next."""

from collections.abc import Iterable

from popperly.methods.guided.passages import Passage
from popperly.steps import Fact, Query


class Links:
    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self._groups: dict[str, set[str]] = {}
        for fact in facts:
            self.add(fact.a, fact.b)

    def add(self, a: str, b: str) -> None:
        group = self._groups.get(a, {a}) | self._groups.get(b, {b})
        self._groups |= dict.fromkeys(group, group)

    def join(self, a: str, b: str) -> bool:
        return a == b or b in self._groups.get(a, ())


def by_detour(passages: list[Passage], query: Query) -> list[list[Passage]]:
    """The passages on a shortest way between the two people, and the others that either reaches.

    The others come nearest first. Where names make no way, all count as others.
    """
    passages = list(dict.fromkeys(passages))
    there, back = (_distances(passages, person) for person in query)
    far = len(passages)
    detour = {each: there.get(each, far) + back.get(each, far) for each in passages}
    shortest = min(detour.values(), default=0)
    if shortest >= far:
        return [[], sorted(passages, key=detour.__getitem__)]
    near = sorted(there, key=detour.__getitem__)
    return [[p for p in near if detour[p] == shortest], [p for p in near if detour[p] > shortest]]


def _distances(passages: list[Passage], person: str) -> dict[Passage, int]:
    about: dict[str, list[Passage]] = {}
    for passage in passages:
        for name in passage.people:
            about.setdefault(name, []).append(passage)
    distances = dict.fromkeys(about.pop(person, ()), 0)
    queue = list(distances)
    for passage in queue:
        for other in (other for name in passage.people for other in about.pop(name, ())):
            if other not in distances:
                distances[other] = distances[passage] + 1
                queue.append(other)
    return distances
