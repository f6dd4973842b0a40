"""Have clingo pick the cheapest choices that leave a possible world.

clingo proposes, Prolog names some of the chosen claims that cannot all hold, and that becomes
a constraint. So clingo needs no model of the domain, and sees numbers only, never a name.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import clingo

    from popperly.engine import Engine

MAX_CORES = 400
MAX_TIES = 32


class Choice(NamedTuple):
    item: int  # one choice is taken for each item
    name: str
    cost: int
    claim: Sequence[str]  # a fact, a person and a gender, or empty


def cheapest(
    engine: "Engine", choices: Sequence[Choice], ties: int = MAX_TIES
) -> list[list[Choice]]:
    """Up to `ties` of the cheapest selections. None if there is none, or past MAX_CORES."""
    control, atoms = _problem(choices)
    possible: set[tuple[int, ...]] = set()
    cores: list[set[int]] = []
    while len(cores) <= MAX_CORES:
        known = len(cores)
        selections = _optimal(control, atoms, ties)
        for selection in selections:
            if selection in possible or any(core.issubset(selection) for core in cores[known:]):
                continue
            claiming = [index for index in selection if choices[index].claim]
            if core := engine.call("conflict_core", [list(choices[i].claim) for i in claiming]):
                cores.append({claiming[position] for position in core})
            else:
                possible.add(selection)
        if len(cores) == known:
            return [[choices[index] for index in selection] for selection in sorted(selections)]
        with control.backend() as backend:
            for core in cores[known:]:
                backend.add_rule([], [atoms[index] for index in core])
    return []


def _problem(choices: Sequence[Choice]) -> tuple["clingo.Control", list[int]]:
    import clingo

    control = clingo.Control(["--opt-mode=optN", "--opt-strategy=usc", "--models=0"])
    with control.backend() as backend:
        atoms = [backend.add_atom() for _ in choices]
        by_item = defaultdict(list)
        for choice, atom in zip(choices, atoms, strict=True):
            by_item[choice.item].append(atom)
        for options in by_item.values():
            backend.add_rule(options, choice=True)
            backend.add_rule([], [-atom for atom in options])
            backend.add_weight_rule([], 2, [(atom, 1) for atom in options])
        backend.add_minimize(0, [(atom, c.cost) for c, atom in zip(choices, atoms, strict=True)])
    return control, atoms


def _optimal(control: "clingo.Control", atoms: list[int], most: int) -> list[tuple[int, ...]]:
    with control.solve(yield_=True) as models:
        proven = (model for model in models if model.optimality_proven)
        return [
            tuple(index for index, atom in enumerate(atoms) if model.is_true(atom))
            for model in islice(proven, most)
        ]
