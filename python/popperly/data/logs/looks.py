"""Say what input looks like, where nothing in it could be read."""

import re

_MAGIC = {
    (b"\xff\xfe", b"\xfe\xff"): "UTF-16; save it as UTF-8",
    (b"%PDF-",): "a PDF",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "an image",
    (b"\x28\xb5\x2f\xfd", b"\xfd7zXZ", b"BZh9"): "an archive that is not gzip; unpack it",
    (b"\xd0\xcf\x11\xe0",): "a workbook or a document; save it as CSV",
    (b"ARROW1", b"\xff\xff\xff\xff", b"SQLite f"): "a database; save it as Parquet or JSONL",
}
_TEXTS = {
    r"\A\s*\Z": "an empty reply",
    r"[\x00-\x08]": "binary data",
    r"(?i)\A\s*<think>": "thoughts, which --thoughts reads",
    r"(?i)\A\s*<(!doctype|html|\?xml)": "HTML or XML",
    r"""\A\s*[\[{]\s*["'\[{]""": "JSON; name the text in it with --field trace=PATH",
    r"(?m)^(def \w+\(|import \w+$|#include|function \w+\(|:- )": "a program",
    r"\A(?:[^,;\t\n]{1,40}[,;\t]){2,}.*\n.*[,;\t].*[,;\t]": "a table; give --read-as csv",
}


def binary_kind(start: bytes) -> str | None:
    return next((kind for marks, kind in _MAGIC.items() if start.startswith(marks)), None)


def nothing_read(text: str, domain: str) -> str:
    """The message for input that states no relation, where `text` is its first trace."""
    sample = text[:1000]
    letters = [each.isascii() for each in sample if each.isalpha()]
    prose = "prose about something else; --domain chooses other relations"
    prose = "a language other than English" if 2 * sum(letters) < len(letters) else prose
    kind = next((kind for mark, kind in _TEXTS.items() if re.search(mark, sample)), prose)
    return f"no relation of the domain {domain} could be read; it looks like {kind}"
