"""Find what a story's sentences say of the people in it.

This is evidence for Prolog to weigh, not a verdict. A reading is `plain` where the grammar
leaves one way to take it, `loose` where a pronoun may stand for several people, and a
`guess` where the relation word is not next to a name.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from popperly.errors import InputError
from popperly.text import clean
from popperly.text.facts import FactReader
from popperly.text.names import Names, mentions
from popperly.text.story_grammar import Possessives, Reading
from popperly.text.story_tokens import Sentence, Token, Tokenizer
from popperly.text.vocabulary import Vocabulary

MAX_CHARACTERS = 200_000
_PERSON = re.compile(r"^N|[RL][,on]?N|[n&]N|N(?=s[RL]|&|w{1,4}[oa]?P|,?q?[ih]|,[PNa])")


@dataclass
class Told:
    people: list[str]
    readings: list[Reading] = field(default_factory=list)
    cues: list[tuple[str, str]] = field(default_factory=list)  # genders, from relation words
    hints: list[tuple[str, str]] = field(default_factory=list)  # genders, from pronouns
    passages: list[tuple[str, list[str]]] = field(default_factory=list)  # and whom each is about
    denials: list[Reading] = field(default_factory=list)

    def term(self) -> list[Any]:
        return [
            self.people,
            [[[*each.fact], each.sentence, each.strength] for each in self.readings]
            + [[[*each.fact], each.sentence, "denied"] for each in self.denials],
            [[*cue] for cue in self.cues],
            [[*hint] for hint in self.hints],
            [[*passage] for passage in self.passages],
        ]


class StoryReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._tokenizer = Tokenizer(vocabulary)
        self._facts = FactReader(vocabulary)

    def read(self, story: str, names: set[str], cues_only: bool = False) -> Told:
        """`names` are those of the trace. The paper's verifier needs no readings."""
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
        if not cues_only:
            people = names.union(clean.bracketed(story) or _people(sentences))
            sentences = [_with_only(people, sentence) for sentence in sentences]
            self._add_readings(told, sentences, people)
            told.passages = _passages(sentences)
        return told

    def _add_readings(self, told: Told, sentences: list[Sentence], people: set[str]) -> None:
        if self._vocabulary.possessive:
            grammar = Possessives(self._vocabulary, sentences, dict(told.hints + told.cues))
            told.readings = list(grammar.readings())
            told.denials = list(grammar.readings(denied=True))
            told.cues += [(each.fact.a, each.owner) for each in told.readings if each.owner]
        done = {each.sentence for each in told.readings if each.plain}
        names = Names(sorted(people), None)
        for text, _, tags in sentences:
            if text not in done and (tags.count("N") > 1 or not self._vocabulary.possessive):
                facts = [
                    each.fact for each in self._facts.prose(clean.without_brackets(text), names)
                ]
                if all(facts):  # "B is above A and to its left" does not say "above"
                    told.readings += [Reading(fact, text, True) for fact in facts if fact]

    def _cues(self, sentence: Sentence) -> Iterator[tuple[str, str]]:
        for match in re.finditer(r"[Ps](R),?(N)(?!s)|(N)i(?:Ns|a)(R)(?![sN])", sentence.tags):
            word, person = (1, 2) if match[1] else (4, 3)
            if gender := self._vocabulary.gender.get(sentence.tokens[match.start(word)].value):
                yield sentence.tokens[match.start(person)].value, gender


def _people(sentences: list[Sentence]) -> Iterator[str]:
    """Of the capitalised words, those that stand where a person would."""
    for sentence in sentences:
        for match in _PERSON.finditer(sentence.tags):
            yield sentence.tokens[match.end() - 1].value


def _with_only(people: set[str], sentence: Sentence) -> Sentence:
    if all(token.tag != "N" or token.value in people for token in sentence.tokens):
        return sentence
    tokens = [
        Token("w", token.value) if token.tag == "N" and token.value not in people else token
        for token in sentence.tokens
    ]
    return Sentence(sentence.text, tokens, "".join(token.tag for token in tokens))


def _passages(sentences: list[Sentence]) -> list[tuple[str, list[str]]]:
    """Each sentence, and then each two where the second may go on from the first."""
    single = [(s.text, [t.value for t in s.tokens if t.tag == "N"]) for s in sentences]
    double = [
        (f"{first} {second}", before + after)
        for ((first, before), one), ((second, after), other) in pairwise(
            zip(single, sentences, strict=True)
        )
        if min(len(before), len(after)) < 2 and re.search("[RLPHT]", one.tags + other.tags)
    ]
    return [passage for passage in single + double if len(passage[1]) > 1]
