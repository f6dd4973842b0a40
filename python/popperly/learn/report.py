"""What was learned, doubted, rejected and supplied, as text."""

from collections.abc import Iterator, Sequence

from popperly.engine.services import Seen
from popperly.learn.pipeline import Induced

_DOUBTS = {
    "outweighed": "too many wrong traces",
    "too_rare": "too few right traces",
    "rivalled": "another result has more support",
    "tied": "another result has as much support",
    "genders_clash": "gives one person two genders",
}

_Row = tuple[Seen, str]


def report(induced: Induced, weighed: Sequence[tuple[Seen, str]], gold: bool) -> Iterator[str]:
    table = induced.table
    yield (
        f"Learner: {induced.learner}, {induced.clauses} clauses in {induced.seconds:.2f} s. "
        "They cover every positive example and no negative one."
    )
    if table.rules:
        yield f"\nGender-free rules: {len(table.rules)}"
        for first, second, result in table.rules:
            yield f"  {_one(first)}'s {_phrase(second)} is {_one(result)}"
    yield from _section("Learned", [(seen, "") for seen in table.having("learned")])
    if filled := table.having("lifted"):
        yield from _section("Filled in by those rules", [(seen, "") for seen in filled])
    doubts = [(seen, _DOUBTS[why]) for seen, why in weighed if why in _DOUBTS and seen.right]
    yield from _section("In doubt, and not learned", doubts)
    refuted = sum(why != "accepted" and not seen.right for seen, why in weighed)
    yield f"\nOnly in wrong traces, and not learned: {refuted}"
    if gold:
        rejected = [(seen, _objection(results)) for seen, results in table.rejected]
        yield from _section("Rejected by validation", rejected)
        yield from _section("Added from gold", [(seen, "") for seen in table.having("gold")])
    else:
        yield "\nNot validated: no gold table was read."


def _section(title: str, rows: Sequence[_Row]) -> Iterator[str]:
    yield f"\n{title}: {len(rows)}"
    triples = ["{}, {} -> {}".format(*seen[:3]) for seen, _ in rows]
    width = max(map(len, triples), default=0)
    for triple, (seen, remark) in zip(triples, rows, strict=True):
        yield f"  {triple:{width}}  {seen.right:4} right {seen.wrong:4} wrong  {remark}".rstrip()


def _objection(results: list[str]) -> str:
    return f"gold says {' or '.join(results)}" if results else "gold does not cover the pair"


def _phrase(relation: str) -> str:
    return relation.replace("-or-", " or ")


def _one(relation: str) -> str:
    return f"{'an' if relation[0] in 'aeiou' else 'a'} {_phrase(relation)}"
