"""Read RDF as triples of plain names."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from urllib.parse import unquote

import pyoxigraph as rdf

from popperly.errors import InputError
from popperly.files import read_text
from popperly.steps import Triple

_FORMATS = {".nq": rdf.RdfFormat.N_QUADS, ".trig": rdf.RdfFormat.TRIG}  # Turtle holds N-Triples
_LABELS = (
    "http://www.w3.org/2000/01/rdf-schema#label",
    "http://www.w3.org/2004/02/skos/core#prefLabel",
)
_BASE = "urn:file/"


def read_rdf(path: Path, limit: int) -> Iterator[Triple]:
    """A thing is named by its label, English if there is one, or else by the end of its IRI."""
    quads = _quads(path, limit)
    names = _names(quads)
    for quad in quads:
        if quad.predicate.value not in _LABELS:
            head, relation, tail, source = (
                names.get(term) or (term.value.strip() if isinstance(term, rdf.Literal) else "")
                for term in (quad.subject, quad.predicate, quad.object, quad.graph_name)
            )
            if head and tail:
                yield Triple(head, relation, tail, source)


def _names(quads: list[rdf.Quad]) -> dict[object, str]:
    """Two IRIs are two things, so those of one name are told apart."""
    labels: dict[object, str] = {}
    things: dict[object, str] = {}
    relations: dict[object, str] = {}
    for quad in quads:
        if quad.predicate.value not in _LABELS:
            relations[quad.predicate] = quad.predicate.value
            for term in (quad.subject, quad.object, quad.graph_name):
                if isinstance(term, rdf.NamedNode):
                    things[term] = term.value
                elif isinstance(term, rdf.BlankNode):
                    things.setdefault(term, f"node {len(things)}")
        elif isinstance(label := quad.object, rdf.Literal) and (
            quad.subject not in labels or (label.language or "").startswith("en")
        ):
            labels[quad.subject] = label.value.strip()
    names: dict[object, str] = {}
    for iris in (things, relations):
        short = {term: labels.get(term) or _ending(iri) for term, iri in iris.items()}
        uses = Counter(name.casefold() for name in short.values())
        for each, name in short.items():
            if uses[name.casefold()] > 1:
                ending = _ending(iris[each])
                name = f"{name} ({iris[each] if ending.casefold() == name.casefold() else ending})"
            names[each] = name
    return names


def _ending(iri: str) -> str:
    return (
        unquote(re.split(r"[/#]|(?<=^urn):", iri.rstrip("/#"))[-1]).replace("_", " ").strip() or iri
    )


def _quads(path: Path, limit: int) -> list[rdf.Quad]:
    form = _FORMATS.get(path.suffix.lower(), rdf.RdfFormat.TURTLE)
    try:
        quads = list(islice(rdf.parse(read_text(path), form, base_iri=_BASE), limit + 1))
    except SyntaxError as error:
        raise InputError(f"{path}: not valid {form.name}: {error.msg}") from error
    if len(quads) > limit:
        raise InputError(f"{path}: more than the limit of {limit:,} triples")
    return quads
