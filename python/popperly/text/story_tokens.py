"""Cut a story into sentences of tokens: names, relation words, pronouns and the rest."""

import re
from typing import NamedTuple

from popperly.text import clean, english
from popperly.text.vocabulary import Vocabulary

_TOKEN = re.compile(r"\[[^\[\]\n]+\]|n't|'s\b|[^\W_]+(?:-[^\W_]+|'(?!s\b)[^\W_]+)*|\n\s*\n|\S")
_UNSPACED = re.compile("[\u0e00-\u0eff\u2e80-\ud7af]")
_LONGEST_RELATION = 4  # in words
_ENDS = frozenset(".!?")


class Token(NamedTuple):
    """`tag` is one letter, so that a sentence can be matched as a string of tags.

    N name, R relation, L relation in the plural, P possessive pronoun, H other pronoun,
    s "'s", w any other word; and the letters of _TAGS.
    """

    tag: str
    value: str


class Sentence(NamedTuple):
    text: str
    tokens: list[Token]
    tags: str


_TAGS = {
    word: tag
    for tag, words in {
        ",": ", ( - :",
        ".": ". ! ? ;",
        "&": "and",
        "i": "is was are were",
        "a": "a an the another one two three that",
        "o": "of to",
        "n": "named called name names",
        "h": "has had have",
        "q": "who",
        "T": "their",
        "s": "'s '",
        "!": "not n't never no",
    }.items()
    for word in words.split()
}


class Tokenizer:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    def sentences(self, story: str, names: set[str]) -> list[Sentence]:
        """Names in `names` keep that spelling. Others are told by brackets or capitals."""
        for name in filter(_UNSPACED.search, names):
            story = re.sub(rf"(?<!\[){re.escape(name)}", lambda found: f"[{found[0]}]", story)
        matches = list(_TOKEN.finditer(story))
        words = [match[0] for match in matches]
        known = _spellings(words, names, self._vocabulary)
        starts = {key[0]: len(key) for key in sorted(known, key=len)}  # the longest, in words
        sentences: list[Sentence] = []
        tokens: list[Token] = []
        start = at = 0
        while at < len(words):
            token, width = self._token(words, at, known, starts)
            if token:
                tokens.append(token)
            at += width
            if at == len(words) or _ends_sentence(words, at):
                text = story[matches[start].start() : matches[at - 1].end()]
                tags = "".join(token.tag for token in tokens)
                sentences.append(Sentence(" ".join(text.split()), tokens, tags))
                start, tokens = at, []
        return sentences

    def _token(
        self, words: list[str], at: int, known: dict[tuple[str, ...], str], starts: dict[str, int]
    ) -> tuple[Token | None, int]:
        vocabulary = self._vocabulary
        word = words[at]
        lower = word.casefold()
        if word[0] == "[" and len(word) > 1:
            return Token("N", known.get(_key(word[1:-1]), word[1:-1])), 1
        for width in range(starts.get(lower, 0), 0, -1):
            name = known.get(tuple(part.casefold() for part in words[at : at + width]))
            if name and (not word.islower() or name[0].islower()):
                return Token("N", name), width
        if lower in vocabulary.possessives:
            return Token("P", vocabulary.possessives[lower]), 1
        if lower in vocabulary.pronouns:
            return Token("H", vocabulary.pronouns[lower]), 1
        if lower in _TAGS:
            return Token(_TAGS[lower], lower), 1
        if lower in vocabulary.modifiers or lower in english.IDLE_ADVERBS:
            return None, 1
        return self._relation(words, at) or (Token("w", lower), 1)

    def _relation(self, words: list[str], at: int) -> tuple[Token, int] | None:
        exact = self._vocabulary.exact
        if not self._vocabulary.may_begin(words[at]):
            return None
        for width in range(min(_LONGEST_RELATION, len(words) - at), 0, -1):
            text = " ".join(words[at : at + width])
            if not text[-1].isalpha() or not text[0].isalpha():
                continue
            if relation := exact(text):
                return Token("R", relation), width
            if relation := exact(re.sub(r"s\b", "", text, count=1)):
                return Token("L", relation), width
        return None


def _key(name: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(name.casefold()))


def _spellings(
    words: list[str], names: set[str], vocabulary: Vocabulary
) -> dict[tuple[str, ...], str]:
    """The given names, the bracketed ones, and capitalised words that look like others."""
    known = {_key(name): name for name in clean.bracketed(" ".join(words)) + sorted(names)}
    lower = {word for word in words if word.islower()}
    for word in words:
        key = word.casefold()
        if len(word) == 1:  # "A" and "I" are no people, but they may be points on a map
            named = not vocabulary.possessive
        else:
            named = not (key in lower or key in english.FUNCTION_WORDS or vocabulary.exact(key))
        if named and word[0].isupper():
            known.setdefault((key,), word)
    known.pop((), None)
    return known


def _ends_sentence(words: list[str], at: int) -> bool:
    """Whether a sentence ends before words[at]. Stories often leave out a full stop."""
    last, following = words[at - 1], words[at]
    if last in _ENDS or last.isspace():
        return following not in _ENDS and following != '"'
    return last[0] == "[" and following[0] == "[" and len(last) > 1
