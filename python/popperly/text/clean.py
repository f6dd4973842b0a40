"""Strip the typography and markup that carry no meaning."""

import re
import unicodedata

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc\u00b4\u2032", "'")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\ufeff", "")
    | {"\u2014": " - ", "\u3002": ".", "\uff1a": ":", "\uff0c": ", "}
)
# Prolog's foreign interface ends an atom at a NUL, and UTF-8 has no lone surrogates.
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff]")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # in a log copied from a terminal
_THOUGHT = re.compile(r"<(think|thinking)>.*?(?:</\1>|\Z)", re.DOTALL | re.IGNORECASE)
_THOUGHT_END = re.compile(r"</think(?:ing)?>", re.IGNORECASE)
_BRACKETED = re.compile(r"\[([^\[\]\n]*)\]")


def plain(text: str) -> str:
    """One form for each letter, apostrophe, hyphen and space."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY)
    return _UNPRINTABLE.sub("\ufffd", _COLOUR.sub("", text))


def without_thoughts(text: str) -> str:
    """Drop <think> blocks. One may lack its end, or its start if the prompt held that."""
    if "<" not in text:
        return text
    return _THOUGHT_END.split(_THOUGHT.sub("", text))[-1]


def without_brackets(text: str) -> str:
    return _BRACKETED.sub(r"\1", text)
