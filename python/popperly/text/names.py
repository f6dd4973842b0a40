"""Tell a name from other words, and give each person one spelling."""

import re
from functools import lru_cache

from popperly.text import clean, english

MAX_NAME = 200
_NOT_IN_A_NAME = english.DOUBTS | english.FUNCTION_WORDS


def tidy(name: str) -> str:
    return " ".join(clean.without_brackets(clean.plain(name)).split())


@lru_cache(maxsize=4096)
def _could_be_name(text: str) -> bool:
    words = text.split()
    if len(text) == 1 and text.isupper():  # "I" and "A" too
        return True
    if not words or len(text) > MAX_NAME or "'s " in text or "?" in text:
        return False
    if any(word.strip(",.:;()").casefold() in _NOT_IN_A_NAME for word in words):
        return False
    if len(words) > 1 and words[0] in ("a", "A") and words[1].islower():
        return False
    if any(word.endswith(":") or word in ("-", "=") for word in words):
        return False
    # "Mary Ann" and "mary ann" are names. "surely Ann" and "Well, Ann" are not.
    initials = [word[0] for word in words if word not in english.NAME_PARTICLES]
    if any(map(str.isupper, initials)):
        return not any(map(str.islower, initials)) and ", " not in text
    return any(map(str.isalnum, text))


class Names:
    """The people of one trace. The first spelling of a name, in any case, is kept."""

    def __init__(self, known: list[str], story: str | None) -> None:
        self._story = story
        self._seen: dict[str, str] = {}
        self._spellings = {name.casefold(): name for name in reversed(known)}

    def knows(self, text: str) -> bool:
        return text.casefold() in self._spellings

    def person(self, text: str) -> str | None:
        """The person that `text` names, or None where it is not a name."""
        if name := self._seen.get(text):
            return name
        name = text.strip('" ')
        if name.casefold() not in self._spellings and not self._is_new_name(name):
            return None
        self._seen[text] = self._spellings.setdefault(name.casefold(), name)
        return self._seen[text]

    def _is_new_name(self, name: str) -> bool:
        if not _could_be_name(name):
            return False
        if " " not in name or not self._story or mentions(self._story, name):
            return True
        # "Reportedly Ann": an unknown word before someone in the story is no new person.
        return not mentions(self._story, name.partition(" ")[2])


# Scripts without spaces have no word boundaries to respect.
_UNSPACED = re.compile("[\u0e00-\u0eff\u2e80-\ud7af\uf900-\ufaff]")


def name_pattern(names: list[str], text: str) -> str:
    """A regular expression for any of `names` as whole words of `text`, the longest first."""
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    # Only the characters that occur: the whole ranges take 10 ms to compile, for each name.
    letter = rf"[^\W{''.join(sorted(set(_UNSPACED.findall(text))))}]"
    return rf"(?<!{letter})(?:{either})(?!{letter})"


def mentions(story: str, name: str) -> bool:
    return bool(re.search(name_pattern([name], story), story, re.IGNORECASE))
