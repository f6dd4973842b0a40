"""Find what a story's sentences say of the people in it.

This is evidence for Prolog to weigh, not a verdict. A reading is `plain` where the grammar
leaves one way to take it, and `loose` where a pronoun or a gap had to be guessed.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from popperly.errors import InputError
from popperly.steps import Fact
from popperly.text import clean
from popperly.text.names import mentions
from popperly.text.story_tokens import Sentence, Tokenizer
from popperly.text.vocabulary import Vocabulary

MAX_CHARACTERS = 200_000


@dataclass
class Told:
    people: list[str]
    readings: list[tuple[Fact, str, str]] = field(default_factory=list)
    cues: list[tuple[str, str]] = field(default_factory=list)  # genders, from relation words
    hints: list[tuple[str, str]] = field(default_factory=list)  # genders, from pronouns

    def term(self) -> list[Any]:
        return [
            self.people,
            [[list(fact), sentence, strength] for fact, sentence, strength in self.readings],
            [list(cue) for cue in self.cues],
            [list(hint) for hint in self.hints],
        ]


class StoryReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._tokenizer = Tokenizer(vocabulary)

    def read(self, story: str, names: set[str]) -> Told:
        if len(story) > MAX_CHARACTERS:
            raise InputError(f"the story is longer than the limit of {MAX_CHARACTERS:,} characters")
        story = clean.plain(story)
        sentences = self._tokenizer.sentences(story, names)
        seen = {token.value for s in sentences for token in s.tokens if token.tag == "N"}
        told = Told([name for name in sorted(names) if name in seen or mentions(story, name)])
        for sentence in sentences:
            told.cues += self._cues(sentence)
            if hint := re.match(r"[^N]*(N)[^N]*?(P)", sentence.tags):
                person, gender = (sentence.tokens[hint.start(i)].value for i in (1, 2))
                told.hints.append((person, gender))
        return told

    def _cues(self, sentence: Sentence) -> Iterator[tuple[str, str]]:
        for match in re.finditer(r"[Ps](R),?(N)(?!s)|(N)i(?:Ns|a)(R)(?![sN])", sentence.tags):
            word, person = (1, 2) if match[1] else (4, 3)
            if gender := self._vocabulary.gender.get(sentence.tokens[match.start(word)].value):
                yield sentence.tokens[match.start(person)].value, gender
