"""StepGame's JSON files (Shi et al., 2022)."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from popperly.data.records import Record
from popperly.errors import InputError
from popperly.files import read_text

_QUESTION = re.compile(
    r"relation of (?:the )?(?:agent )?(.+?) to (?:the )?(?:agent )?(.+?) *\?", re.I
)
_LENGTH = re.compile(r"qa(\d{1,4})_", re.IGNORECASE)


def read_stepgame(path: Path) -> Iterator[Record]:
    """The length is in the file's name, since noisy stories have sentences to spare."""
    try:
        stories = json.loads(read_text(path))
    except (ValueError, RecursionError) as error:
        raise InputError(
            f"{path}: not valid JSON ({error}); a file with a record on each line ends in .jsonl"
        ) from error
    if isinstance(stories, list):
        stories = dict(enumerate(stories))
    if not isinstance(stories, dict):
        raise InputError(f"{path}: must hold an object or a list of stories")
    length = _LENGTH.match(path.name)
    for name, story in stories.items():
        sentences, question, label = _parts(story, f"{path}, story {name}")
        hops = int(length[1]) if length else len(sentences)
        query = (question[2], question[1])
        yield Record(f"{path.stem}-{name}", None, " ".join(sentences), query, label, hops, 0)


def _parts(story: Any, place: str) -> tuple[list[str], re.Match[str], str]:
    fields = {k.strip().lower(): v for k, v in story.items()} if isinstance(story, dict) else {}
    match fields:
        case {"story": list(told) | str(told), "question": str(asked), "label": str(label)}:
            if not (question := _QUESTION.search(asked[:1000])):
                raise InputError(f'{place}: the question is not "What is the relation of X to Y?"')
            return [told] if isinstance(told, str) else list(map(str, told)), question, label
    raise InputError(f'{place}: needs "story", "question" and "label"')
