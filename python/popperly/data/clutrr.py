"""CLUTRR's CSV files, in the original layout and in the Hugging Face one."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from popperly.data import graphs
from popperly.data.records import Gold, Record, checked_hops, checked_query
from popperly.data.tables import read_table
from popperly.errors import InputError
from popperly.steps import Fact, Query

LICENCE = "CLUTRR (Sinha et al., 2019) is licensed CC BY-NC 4.0: non-commercial use only."
SOURCE = (
    "https://raw.githubusercontent.com/kliang5/CLUTRR_huggingface_dataset/"
    "e5b496941e91abb7c319d2618a3ce96752bc4ab7/gen_train23_test2to10/"
)
SHA256 = {
    "test.csv": "d49c7cbe4f575b48b279313e706ef43e127bfa85b0e860db94fdeb617aea07e9",
    "validation.csv": "418d712579e6c9bb3f0e835cb0971372c06bc7816ea97c5e2ac5f24d9b896e51",
}


def download(name: str = "test.csv") -> Path:
    """The pinned file, fetched once into the user's cache or $POPPERLY_CACHE."""
    import pooch

    print(LICENCE, file=sys.stderr)
    registry = {file: f"sha256:{digest}" for file, digest in SHA256.items()}
    cache = pooch.create(
        pooch.os_cache("popperly"), SOURCE, registry=registry, env="POPPERLY_CACHE"
    )
    pooch.get_logger().setLevel("ERROR")
    try:
        return Path(cache.fetch(name))
    except ValueError as error:
        raise InputError(f"{SOURCE}{name} does not match its pinned checksum") from error
    except OSError as error:
        raise InputError(
            f"cannot download {SOURCE}{name} ({type(error).__name__}); "
            "give a copy of the file with --data PATH"
        ) from error


def read_clutrr(path: Path) -> Iterator[Record]:
    """The stories of one file. No story depends on a gold column but the label."""
    for position, (line, row) in enumerate(read_table(path, ["story", "query"])):
        label = next((row[c] for c in ("target_text", "label", "target") if c in row), None)
        if label is None or ("target_text" not in row and label.isdecimal()):
            raise InputError(f"{path}: no column named target_text, or target with the label")
        try:
            query, hops = _query(row["query"]), _hops(row, path)
        except InputError as error:
            raise InputError(f"{path}, line {line}: {error}") from error
        name = row.get("id") or str(position)
        yield Record(name, None, row["story"], query, label, hops, line, _gold(row))


def _query(cell: str) -> Query:
    names = [name.strip(" '\"\u2018\u2019") for name in cell.strip("()[]").split(",")]
    return checked_query(graphs.literal(cell) or names)


def _gold(row: dict[str, str]) -> Gold | None:
    """Nodes are numbered in the order of the genders column."""
    people = [each.rpartition(":")[::2] for each in row.get("genders", "").split(",")]
    genders = tuple((name.strip(), gender.strip().lower()) for name, gender in people)
    try:
        edges = graphs.labelled_edges(row, "story_edges", "edge_types")
        facts = tuple(Fact(genders[a][0], word, genders[b][0]) for (a, b), word in edges)
    except (InputError, IndexError):
        return None
    return Gold(facts, genders) if all(name for name, _ in genders) else None


def _hops(row: dict[str, str], path: Path) -> int | None:
    if row.get("hops"):
        return checked_hops(row["hops"])
    found = re.search(r"\.(\d{1,4})$", row.get("task_name", ""))
    found = found or re.match(r"\d+\.(\d+)_", path.name)
    return int(found[1]) if found else None
