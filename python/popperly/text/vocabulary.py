"""A domain's words, as Prolog lists them, and how to look one up."""

import re
from collections.abc import Sequence
from functools import lru_cache

from popperly.steps import Fact

_SEPARATORS = re.compile(r"[\s_-]+")


@lru_cache(maxsize=8192)
def _key(text: str) -> str:
    return _SEPARATORS.sub("", text).casefold()


class Vocabulary:
    def __init__(
        self,
        kinds: Sequence[tuple[str, str]],
        genders: Sequence[tuple[str, str]],
        labels: list[str],
        synonyms: list[list[str]],
        templates: list[list[str]],
        modifiers: list[str],
        pronouns: Sequence[tuple[str, tuple[str, list[str]]]],
        errors: list[str],
        inverses: Sequence[tuple[str, str]],
        suggestions: Sequence[tuple[str, str]],
        phrases: Sequence[tuple[str, str]],
        things: list[str],
    ) -> None:
        self.labels = tuple(labels)
        self.errors = tuple(errors)
        self.modifiers = frozenset(modifiers)
        self.things = frozenset(things)
        self.templates = [(template, word or None) for template, word in templates]
        self.possessive = "'s {r}" in self.templates[0][0]  # relations are nouns
        self.inverse = dict(inverses)
        self.suggests = dict(suggestions)
        self.kind, self.gender = dict(kinds), dict(genders)
        self.possessives = {possessive: gender for gender, (possessive, _) in pronouns}
        self.pronouns = {word: gender for gender, (_, others) in pronouns for word in others}
        self._by_key = {_key(text): word for text, word in synonyms}
        self._phrases = dict(phrases)
        self._by_key |= {_key(text): word for word, text in phrases}
        self._by_key |= {_key(word): word for word in self.kind}
        self._beginnings = {f"{key}s"[:length] for key in self._by_key for length in (1, 2, 3)}

    def exact(self, text: str) -> str | None:
        """The relation that `text` spells, in any case and with any spaces or hyphens."""
        return text if text in self.kind else self._by_key.get(_key(text))

    def may_begin(self, word: str) -> bool:
        """Whether some relation, or its plural, might begin with this word."""
        return word[:3].casefold() in self._beginnings or not word[:3].isalpha()

    def relation(self, text: str) -> str | None:
        """As `exact`, also behind words that change nothing, such as "older"."""
        while not (found := self.exact(text)):
            first, _, text = text.strip().partition(" ")
            if first.casefold() not in self.modifiers:
                return None
        return found

    def symmetric(self, relation: str) -> bool:
        return self.inverse.get(self.kind[relation]) == self.kind[relation]

    def phrase(self, relation: str) -> str:
        """What stands for a relation in a sentence."""
        return self._phrases.get(relation, relation)

    def sentence(self, fact: Fact) -> str:
        phrase = self.phrase(fact.relation)
        return self.templates[0][0].format(a=fact.a, r=phrase, b=fact.b)
