"""Learning from failures (Cropper and Morel, 2021), for programs without recursion.

clingo generates clauses, shortest first. Prolog tests them. Each failure becomes a constraint
on what is generated next. Of the clauses that pass, clingo chooses a smallest covering set.
"""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import clingo

from popperly.learn.bias import Bias, read_bias
from popperly.learn.task import Clause, Task, timed_out

NAME = "the embedded learner"
BATCH = 500  # clauses for each crossing to Prolog

# Only numbers reach these programs, so no name from a task can change them.
GENERATE = """
#defined literal/1. #defined typed/3. #defined head_type/2. #defined size/1.
{ body(L) } :- literal(L).
1 { length(N) : size(N) } 1.
:- length(N), #count { L : body(L) } != N.
has_type(V, T) :- head_type(V, T).
has_type(V, T) :- body(L), typed(L, V, T).
:- has_type(V, T), has_type(V, U), T < U.
#show. #show L : body(L).
"""
COMBINE = """
#defined clause/2. #defined covers/2.
{ chosen(C) } :- clause(C, _).
covered(E) :- chosen(C), covers(C, E).
:- covers(_, E), not covered(E).
#minimize { Size, C : chosen(C), clause(C, Size) }.
#show. #show C : chosen(C).
"""

Body = tuple[int, ...]
"""Positions in `Bias.literals`."""


class Generator:
    """The bodies that a bias allows, less those that failures have ruled out."""

    def __init__(self, bias: Bias) -> None:
        code = {name: n for n, name in enumerate(sorted(set().union(*bias.types.values())))}
        head = dict(bias.typed(bias.head))
        facts = [f"size(1..{bias.max_body})."]
        facts += [f"head_type({variable},{code[name]})." for variable, name in head.items()]
        for n, literal in enumerate(bias.literals):
            typed = list(bias.typed(literal))
            if all(head.get(variable, name) == name for variable, name in typed):
                facts += [f"literal({n}).", *(f"typed({n},{v},{code[t]})." for v, t in typed)]
        self._control = _grounded(GENERATE, facts, "--models=0")
        atoms = self._control.symbolic_atoms.by_signature("body", 1)
        self._atoms = {atom.symbol.arguments[0].number: atom.literal for atom in atoms}

    def bodies(self, length: int) -> Iterator[Body]:
        wanted = clingo.Function("length", [clingo.Number(length)])
        with self._control.solve([(wanted, True)], yield_=True) as models:
            yield from map(_shown, models)

    def prune_specialisations(self, bodies: list[Body]) -> None:
        with self._control.backend() as backend:
            for body in bodies:
                backend.add_rule([], [self._atoms[n] for n in body])


@dataclass
class Search:
    """One run of the learner."""

    task: Task
    seconds: float
    tested: int = 0

    def __post_init__(self) -> None:
        self._deadline = time.monotonic() + self.seconds

    def program(self) -> list[Clause]:
        return self._combine(self._consistent_clauses(read_bias(self.task.folder / "bias.pl")))

    def _consistent_clauses(self, bias: Bias) -> dict[Clause, list[int]]:
        """Each clause that covers no negative example, with the positive ones that it covers.

        Only a clause that is too general is worth making longer. What specialises a useless
        clause is useless too, and what specialises a consistent one is larger and covers no more.
        """
        generator = Generator(bias)
        consistent = {}
        for length in range(1, bias.max_body + 1):
            dead_ends = []
            bodies = generator.bodies(length)
            while batch := list(islice(bodies, BATCH)):
                self._time_left()
                clauses = [(bias.head, *(bias.literals[n] for n in body)) for body in batch]
                self.tested += len(clauses)
                outcomes = self.task.test(clauses)
                for body, clause, outcome in zip(batch, clauses, outcomes, strict=True):
                    if outcome != "too_general":
                        dead_ends.append(body)
                    if isinstance(outcome, list):
                        consistent[clause] = outcome
            if length < bias.max_body:
                generator.prune_specialisations(dead_ends)
        return consistent

    def _combine(self, consistent: dict[Clause, list[int]]) -> list[Clause]:
        """The fewest literals that cover all that can be covered."""
        clauses = sorted(consistent)
        facts = [f"clause({n},{len(clause)})." for n, clause in enumerate(clauses)]
        facts += [f"covers({n},{e})." for n, c in enumerate(clauses) for e in consistent[c]]
        control = _grounded(COMBINE, facts, "--opt-strategy=usc")
        found: list[Body] = []
        with control.solve(on_model=lambda m: found.append(_shown(m)), async_=True) as solving:
            while not solving.wait(min(self._time_left(), 0.2)):
                pass
        return [clauses[n] for n in found[-1]]

    def _time_left(self) -> float:
        left = self._deadline - time.monotonic()
        if left <= 0:
            raise timed_out(NAME, self.seconds)
        return left


class Embedded:
    name = NAME

    def learn(self, task: Task, seconds: float) -> list[Clause]:
        return Search(task, seconds).program()


def _grounded(program: str, facts: list[str], option: str) -> clingo.Control:
    control = clingo.Control([option])
    control.add("base", [], program + "\n".join(facts))
    control.ground([("base", [])])
    return control


def _shown(model: clingo.Model) -> Body:
    return tuple(sorted(symbol.number for symbol in model.symbols(shown=True)))
