"""STaR's graphs (Khalid and Schockaert), told as stories in the domain's words."""

from collections.abc import Iterator
from pathlib import Path

from popperly.data import graphs
from popperly.data.records import Gold, Record
from popperly.data.tables import read_table
from popperly.errors import InputError
from popperly.steps import Fact
from popperly.text.vocabulary import Vocabulary

COLUMNS = ("edges", "edge_labels", "query_edge", "query_label")


def read_star(path: Path, vocabulary: Vocabulary) -> Iterator[Record]:
    """An edge (i, j) labelled r says that i is r j. A story's length is its number of edges."""
    for position, (line, row) in enumerate(read_table(path, COLUMNS)):
        try:
            facts = _facts(row, vocabulary)
            b, a = map(_name, graphs.edge(graphs.literal(row["query_edge"]), "query_edge"))
        except InputError as error:
            raise InputError(f"{path}, line {line}: {error}") from error
        story = " ".join(f"{vocabulary.sentence(fact)}." for fact in facts)
        name, label = row.get("id") or row.get("") or str(position), row["query_label"]
        yield Record(name, None, story, (a, b), label, len(facts), line, Gold(facts))


def _facts(row: dict[str, str], vocabulary: Vocabulary) -> tuple[Fact, ...]:
    edges = graphs.labelled_edges(row, "edges", "edge_labels")
    if len(edges) < len(graphs.literal(row["edges"])):
        raise InputError("edge_labels is shorter than edges")
    facts = []
    for (start, end), label in edges:
        if not (relation := vocabulary.exact(label)):
            raise InputError(
                f"{label!r} is not a relation of this domain; choose one with --domain"
            )
        facts.append(Fact(_name(end), relation, _name(start)))
    return tuple(facts)


def _name(node: int) -> str:
    return f"N{node}"
