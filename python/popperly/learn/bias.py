"""Read the part of Popper's bias language that the embedded learner supports."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, permutations
from pathlib import Path

import clingo
from clingo import ast

from popperly.errors import InputError
from popperly.files import read_text
from popperly.learn.task import Atom

MAX_SIZE = 20  # variables, body literals and arity
MAX_LITERALS = 20_000
DEFAULT_SIZE = 6  # Popper 4.4's, for max_vars and max_body
SUPPORTED = "head_pred/2, body_pred/2, type/2, max_vars/1 and max_body/1"

Signature = tuple[str, int]


@dataclass(frozen=True)
class Bias:
    head: Atom
    literals: list[Atom]  # all that a body may hold
    types: dict[Signature, tuple[str, ...]]
    max_body: int

    def typed(self, atom: Atom) -> Iterator[tuple[int, str]]:
        """Each variable of `atom` that has a type, with that type."""
        types = self.types.get((atom.predicate, len(atom.variables)), ())
        return zip(atom.variables, types, strict=False)


def read_bias(path: Path) -> Bias:
    heads: set[Signature] = set()
    bodies: set[Signature] = set()
    types: dict[Signature, tuple[str, ...]] = {}
    sizes = {"max_vars": DEFAULT_SIZE, "max_body": DEFAULT_SIZE}
    for place, fact in _facts(path):
        match fact.name, fact.arguments:
            case "head_pred" | "body_pred", [name, arity]:
                found = heads if fact.name == "head_pred" else bodies
                found.add((str(name), _size(arity, place)))
            case "type", [name, row] if row.type == clingo.SymbolType.Function and not row.name:
                types[str(name), len(row.arguments)] = tuple(map(str, row.arguments))
            case "max_vars" | "max_body", [size]:
                sizes[fact.name] = _size(size, place)
            case "type", [_, _]:
                raise InputError(f"{place}: types are a tuple, such as (a,) or (a,b)")
            case _:
                raise _unsupported(place, f"{fact.name}/{len(fact.arguments)}")
    if len(heads) != 1:
        raise InputError(f"{path}: a bias needs exactly one head_pred")
    if heads & bodies:
        raise _unsupported(str(path), "recursion (a head_pred that is also a body_pred)")
    [(head, head_arity)] = heads
    every = (
        Atom(name, variables)
        for name, arity in sorted(bodies)
        for variables in permutations(range(sizes["max_vars"]), arity)
    )
    literals = list(islice(every, MAX_LITERALS + 1))
    if len(literals) > MAX_LITERALS:
        raise InputError(f"{path}: allows more than the limit of {MAX_LITERALS:,} body literals")
    return Bias(Atom(head, tuple(range(head_arity))), literals, types, sizes["max_body"])


def _facts(path: Path) -> Iterator[tuple[str, clingo.Symbol]]:
    """A bias is an answer set program. It is parsed, and never run."""
    statements: list[ast.AST] = []
    faults: list[str] = []
    # clingo's names are ASCII, and it aborts the process when it reports half of a character.
    text = read_text(path, 5_000_000).encode("ascii", "backslashreplace").decode()
    try:
        ast.parse_string(text, statements.append, logger=lambda _, fault: faults.append(fault))
    except RuntimeError as error:
        fault = (faults or [str(error)])[0].removeprefix("<string>:").splitlines()[0]
        raise InputError(f"{path}: not a valid bias ({fault})") from error
    for statement in statements[1:]:  # the first is the implied `#program base.`
        if statement.ast_type == ast.ASTType.Comment:
            continue
        place = f"{path}, line {statement.location.begin.line}"
        written = str(statement).splitlines()[0]
        try:
            fact = clingo.parse_term(written.removesuffix("."), logger=lambda *_: None)
        except RuntimeError as error:
            raise _unsupported(
                place, f"rules, constraints or directives ({written:.80})"
            ) from error
        yield place, fact


def _size(symbol: clingo.Symbol, place: str) -> int:
    if symbol.type != clingo.SymbolType.Number or not 1 <= symbol.number <= MAX_SIZE:
        raise InputError(f"{place}: {symbol} is not a number from 1 to the limit of {MAX_SIZE}")
    return symbol.number


def _unsupported(place: str, what: str) -> InputError:
    return InputError(
        f"{place}: the embedded learner does not support {what}. "
        f"It reads facts of {SUPPORTED}; for more, use Popper"
    )
