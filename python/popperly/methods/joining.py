"""Join a prefix to a reply that was written as a turn of its own.

Such a reply may go straight on, repeat some or all of the prefix, or count from 1 again.
The prefix always stands: what the reply repeats is dropped, and the rest is numbered after it.
"""

from itertools import product

from popperly.steps import Step, Trace
from popperly.text.lines import read_line, step_line


def joined(prefix: Trace, reply: Trace) -> str:
    steps = list(prefix.steps)
    kept = {step.n for step in steps}
    meant: dict[int, int] = {}  # a number in the reply -> that step's number in the whole
    repeated: int | None = None  # the position of the step that the reply's last one repeated
    for step in reply.steps:
        if step.fact is None and step.source == "untagged" and len(steps) == len(prefix.steps):
            continue  # words of introduction
        repeated = _repeats(step, prefix.steps, repeated)
        if repeated is not None:
            meant[step.n] = prefix.steps[repeated].n
            continue
        n = max(step.n, 1 + max((earlier.n for earlier in steps), default=0))
        source = step.source
        if not isinstance(source, str):
            readings = [[meant.get(c, c), *([c] if c in kept else [])] for c in source]
            source = _cited(step, readings, steps)
        steps.append(
            step if (n, source) == step[:2] else _rewritten(step._replace(n=n, source=source))
        )
        meant[step.n] = n
    return Trace(tuple(steps)).text


def _repeats(step: Step, prefix: tuple[Step, ...], last: int | None) -> int | None:
    """The position of the step that `step` says again, be it with the relation unpatched."""
    in_place = [at for at, old in enumerate(prefix) if old.n == step.n or at - 1 == last]
    for at in [*in_place, *range(len(prefix))]:
        old = prefix[at]
        if step.fact is None or old.fact is None:
            if read_line(step.text).body == read_line(old.text).body:
                return at
        elif step.fact == old.fact:
            return at
    for at in in_place:
        old = prefix[at]
        alike = (old.source == "stated") == (step.source == "stated")
        if alike and step.fact and _people(step) == _people(old):
            return at
    return None


def _cited(step: Step, readings: list[list[int]], earlier: list[Step]) -> tuple[int, ...]:
    """Where a number could be the reply's or the prefix's, the reading that links the people."""
    people = {each.n: _people(each) for each in earlier}
    if len(readings) == 2:
        for first, second in product(*readings):
            if people.get(first, set()) ^ people.get(second, set()) == _people(step):
                return first, second
    return tuple(options[0] for options in readings)


def _people(step: Step) -> set[str]:
    return {step.fact.a, step.fact.b} if step.fact else set()


def _rewritten(step: Step) -> Step:
    body = read_line(step.text).body.removesuffix(".")
    tagged = step.source and step.source != "untagged"
    text = step_line(step.n, step.source, body) if tagged else f"{step.n}. {body}."
    return step._replace(text=text)
