"""Read run folders, trace files and the output of `check --json` as studies."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from popperly.data.records import (
    Record,
    Unreadable,
    checked_hops,
    checked_query,
    is_jsonl,
    parse_record,
)
from popperly.engine import Engine
from popperly.errors import InputError, described
from popperly.files import read_text
from popperly.progress import notice
from popperly.report.study import CHECKED, UNCHECKED, Case, Cost, Study
from popperly.runs.description import Description, differences, stored_engine
from popperly.runs.folder import RunFolder
from popperly.steps import Round

_DAMAGE = (KeyError, TypeError, ValueError, AttributeError, OverflowError, msgspec.ValidationError)
_RUN_FILES = ("run.json", "results.jsonl", "summary.json")


@dataclass(frozen=True)
class Checking:
    """How trace files are checked. A run keeps its own verdicts and rules."""

    domain: str | None = None
    rules: str | None = None
    paper: bool = False
    why: bool = True


def read_studies(paths: Sequence[Path], checking: Checking) -> list[Study]:
    """Runs that differ only in their methods make one study."""
    found = {source.resolve(): source for path in paths for source in _sources(path)}
    studies: list[tuple[Path, Study]] = []
    for path in found.values():
        study = _run(path, checking) if path.is_dir() else _file(path, checking)
        for _, earlier in studies:
            if _join(earlier, study):
                break
        else:
            studies.append((path, study))
    names = Counter(study.name for _, study in studies)
    folders = Counter(path.resolve().name for path, _ in studies)
    for path, study in studies:
        if names[study.name] > 1:
            place = path.resolve().name
            study.name += f" ({place if folders[place] == 1 else path})"
    return [study for _, study in studies]


def _sources(path: Path) -> list[Path]:
    """A run may be named by one of its files, and several by the folder that holds them."""
    if path.name in _RUN_FILES and (path.parent / "run.json").is_file():
        return [path.parent]
    if path.is_dir() and not (path / "run.json").exists():
        runs = sorted(file.parent for file in path.glob("*/run.json"))
        return [run for run in runs if any(RunFolder(run).results())] or [path]
    return [path]


def _join(study: Study, other: Study) -> bool:
    first, second = study.description, other.description
    if not first or not second or set(first["methods"]) & set(second["methods"]):
        return False
    if differences(first, second | {"methods": first["methods"]}):
        return False
    study.description = first | {"methods": first["methods"] + second["methods"]}
    study.cases += other.cases
    study.notes += other.notes
    return True


def _run(path: Path, checking: Checking) -> Study:
    folder = RunFolder(path)
    description = folder.description()
    try:
        cases = list({(c.id, c.method): c for c in map(_result, folder.results())}.values())
    except _DAMAGE as error:
        raise InputError(f"{folder.journal.path}: damaged ({error!r})") from error
    if not cases:
        raise InputError(f"{path}: the run has no results yet")
    engine = _engine(description, checking, path)
    name = Path(description["model"]).name or description["model"]
    study = Study(name, engine, cases, description)
    expected = description["data"]["stories"] * len(description["methods"])
    if len(cases) < expected:
        study.notes.append(f"The run is incomplete: {len(cases):,} of {expected:,} results.")
    if failed := sum(case.failure is not None for case in cases):
        study.notes.append(f"{failed:,} results failed, and count in no accuracy.")
    return study


def _engine(description: Description, checking: Checking, path: Path) -> Engine:
    """--domain says where a run's domain lies now, if it was a folder on another machine."""
    moved = Path(description["domain"]).is_absolute() and not Path(description["domain"]).is_dir()
    try:
        return stored_engine(description, checking.domain if moved else None)
    except InputError as error:
        raise InputError(f"{path}: {error}; name the run's domain with --domain") from error


def _result(result: dict[str, Any]) -> Case:
    tokens = result["tokens"]
    return Case(
        id=str(result["id"]),
        method=str(result["method"]),
        rounds=tuple(_round(each["steps"]) for each in result["rounds"]),
        answer=_optional(result["answer"]),
        label=_optional(result["label"]),
        hops=None if result["hops"] is None else checked_hops(result["hops"]),
        standing=_optional(result.get("standing")),
        story=str(result["story"]),
        query=checked_query(result["query"]),
        proof=_round(result["proof"]) if result.get("proof") else None,
        derived=result.get("derived"),
        cost=Cost(int(tokens["prompt"]), int(tokens["completion"]), float(result["seconds"])),
        hit_round_limit=bool(result.get("hit_round_limit")),
        failure=_optional(result.get("error")),
    )


def _file(path: Path, checking: Checking) -> Study:
    engine = Engine(checking.domain, checking.rules or "default")
    study = Study(_name(path), engine, [], paper=checking.paper)
    seen: Counter[str] = Counter()
    for item in _checked(path, engine, checking):
        if isinstance(item, Unreadable):
            study.unreadable += 1
            notice(f"popperly: {path}, line {item.line}: {item.error}")
            continue
        case, own = item
        seen[case.id] += 1
        if seen[case.id] > 1:
            case = replace(case, id=f"{case.id} (#{seen[case.id]})")
        study.cases += [replace(case, method=UNCHECKED, answer=own, derived=None), case]
    if not study.cases:
        raise InputError(f"{path}: holds no trace that can be read")
    if silent := sum(
        case.right is False and not case.answer for case in study.by_method[UNCHECKED]
    ):
        study.notes.append(f"{silent:,} give no answer of their own, and count as wrong unchecked.")
    if study.unreadable:
        study.notes.append(f"{study.unreadable:,} records could not be read, and are left out.")
    return study


def _checked(
    path: Path, engine: Engine, checking: Checking
) -> Iterator[tuple[Case, str | None] | Unreadable]:
    """Each trace with its verdicts, and the answer that it gave itself."""
    for record, verdicts in _records(path):
        if isinstance(record, Unreadable):
            yield record
            continue
        try:
            if verdicts is None:
                given = record.trace or "", record.story, record.query
                verdicts = engine.check(*given, checking.paper, checking.why).to_json()
            yield _judged(record, verdicts, engine), _optional(verdicts.get("model_answer"))
        except Exception as error:
            damaged = record.trace is None and isinstance(error, _DAMAGE)
            why = f"not a line of `check --json` ({error!r})" if damaged else described(error)
            yield Unreadable(record.line, why)


def _records(path: Path) -> Iterator[tuple[Record | Unreadable, dict[str, Any] | None]]:
    """A record, and its verdicts if it is a line that `check --json` printed."""
    text = read_text(path)
    if not is_jsonl(path) and not text.lstrip().startswith("{"):
        yield Record(_name(path), text), None
        return
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        record = parse_record(line, number, ())
        if isinstance(record, Unreadable) or record.trace is not None:
            yield record, None
        elif "steps" in (verdicts := json.loads(line)):
            yield record, verdicts
        else:
            yield Unreadable(number, 'the record has no "trace"'), None


def _name(path: Path) -> str:
    return "stdin" if str(path) == "-" else path.name


def _judged(record: Record, verdicts: dict[str, Any], engine: Engine) -> Case:
    label = (record.label or "").strip()
    return Case(
        id=str(record.id),
        method=CHECKED,
        rounds=(_round(verdicts["steps"]),),
        answer=_optional(verdicts["answer"]),
        label=engine.vocabulary.exact(label) or label or None,
        hops=record.hops,
        story=record.story,
        query=record.query,
        proof=_round(verdicts.get("proof") or ()),
        derived=bool(verdicts.get("derived")),
        written=record.trace,
    )


def _round(steps: Any) -> Round:
    return msgspec.convert(steps, Round)


def _optional(value: Any) -> str | None:
    return None if value is None else str(value)
