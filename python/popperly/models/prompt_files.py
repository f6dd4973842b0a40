"""The files of prompts/, as texts with slots. A model needs them to reword a request."""

import re
from pathlib import Path

from popperly import paths
from popperly.errors import InputError
from popperly.files import read_text

_SLOT = re.compile(r"\{(\w+)\}")
_REQUIRED_SLOTS = {
    "question": ("story", "a", "b"),
    "repair": ("errors",),
    "continue": ("prefix",),
    "choose": ("prefix",),
}
# .jsonl files: whole traces, the facts that `exogenous` asks for, and readings for `guided`
EXAMPLES = ("examples", "extractions", "passages")


def prompt_texts(
    folder: Path | None = None, graph: bool = False, domain: Path | None = None
) -> dict[str, str]:
    """The files of prompts/, each replaced by the domain's of that name, and then `folder`'s."""
    files = {file.stem: file for file in paths.PROMPTS.glob("*.txt")}
    if graph:
        files |= {file.stem: file for file in paths.PROMPTS.glob("graph/*.txt")}
    if domain is not None:
        files |= {file.stem: file for file in domain.glob("prompts/*.txt") if file.stem in files}
    if folder is not None:
        own = {name: path for name in files if (path := folder / f"{name}.txt").is_file()}
        if not own and not any((folder / f"{name}.jsonl").is_file() for name in EXAMPLES):
            names = ", ".join(f"{name}.txt" for name in sorted(files))
            raise InputError(f"{folder}: holds none of {names} or examples.jsonl")
        files |= own
    texts = {name: read_text(file).strip() for name, file in sorted(files.items())}
    for name, slots in _REQUIRED_SLOTS.items():
        if missing := [slot for slot in slots if f"{{{slot}}}" not in texts[name]]:
            raise InputError(f"{files[name]}: has no {{{missing[0]}}}")
    return texts


def fill(text: str, **slots: str) -> str:
    """One pass, so that braces in a story stay as they are."""
    return _SLOT.sub(lambda slot: slots.get(slot[1], slot[0]), text)
