"""English possessives: who has a relation, and who is it, in "her son Cal" and its like.

Sentences are matched as strings of their tokens' tags; story_tokens.Token explains those.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from popperly.steps import Fact
from popperly.text import english
from popperly.text.story_tokens import Sentence
from popperly.text.vocabulary import Vocabulary

_RELATION = re.compile(r"[RL]")
_NAMES = r"N(?:,N)*(?:,?&N)?"
# What stands before a relation word, and what after it.
_OWNED = re.compile(r"(?:(?P<name>(?:N&)?N)s|(?P<pronoun>[PT])|(?P<haver>[NH]),?q?w?ha?)w?$")
_OF = re.compile(r"o(?P<name>N(?:&N(?![w]))?)(?!s)")
_NAMED = re.compile(rf",?(?:s?q?n?in?|n|Pni)?,?(?P<name>{_NAMES})")
_CALLED = re.compile(rf"(?:^|[,&])(?:[PTa][RL]?s?ni|[PTaH]R?in)(?P<name>{_NAMES})(?!s)")
_SUBJECT = re.compile(
    r"(?:(?P<name>(?:N&)?N)|(?P<pronoun>H))(?P<link>,?q?i|,)(?P<rest>w?(?:ao)?a?w?)$"
)
_GROUP = re.compile(r"(?P<name>N(?:,N)*,?&N)i?w?$")
_DENIED = re.compile(r"(?:[ih]w?!|!w?h)(?:Ns|[PTa])?$")
_LISTED = re.compile(
    r"(?:(?P<name>N)s|(?P<pronoun>[PT]))(?:[RL],?N,?&?)+$"
)  # "his son Cal and wife"
_INDEFINITE = re.compile(r"aR,?n(?P<name>N)")  # "gave birth to a son named Cal"
_TWO = re.compile(r"(?P<name>N(?:&|i?wo?)N)")
_ARTICLES = ("", "a", "aw", "aoa", "aoaw")  # "the proud father of", "one of the sons of"
_RESPECTIVELY = re.compile(r"N&Ni(?:Ns|[PTa])(?:R&)?$")  # "Tom and Sue are Ann's father and mother"
_PAIR = re.compile(r"N&(?:PR,?)?N")
_CLAUSE_WORDS = frozenset({"when", "while", "because", "after", "before", "but", "so", "since"})


class Reading(NamedTuple):
    fact: Fact
    sentence: str
    plain: bool  # the grammar leaves one way to take it
    guessed: bool = False  # even who is meant by the relation word is a guess
    owner: str | None = None  # the gender of a pronoun that can only stand for `fact.a`

    @property
    def strength(self) -> str:
        return "plain" if self.plain else "guess" if self.guessed else "loose"


class _Found(NamedTuple):
    names: list[str]
    plain: bool


_NOBODY = _Found([], False)


class Possessives:
    """The readings of one story. `genders` are those known so far; they steer pronouns."""

    def __init__(
        self, vocabulary: Vocabulary, sentences: list[Sentence], genders: Mapping[str, str]
    ) -> None:
        self._vocabulary = vocabulary
        self._sentences = sentences
        self._genders = genders

    def readings(self, denied: bool = False) -> Iterator[Reading]:
        """What the story says; or what it denies, as in "Cal is not Ann's son"."""
        for at, sentence in enumerate(self._sentences):
            for word in _RELATION.finditer(sentence.tags):
                negation = _DENIED.search(sentence.tags, max(word.start() - 7, 0), word.start())
                if not negation and not denied:
                    yield from self._read(at, word.start())
                elif negation and denied:
                    yield from self._affirmed(sentence, sentence.tags.index("!", negation.start()))
            if not denied:
                yield from self._suggested(sentence)

    def _affirmed(self, sentence: Sentence, negation: int) -> Iterator[Reading]:
        """The plain readings of a short sentence, without its "not"."""
        tokens = sentence.tokens[:negation] + sentence.tokens[negation + 1 :]
        tags = "".join(token.tag for token in tokens)
        if tags.count("R") == 1 and "w" not in tags:
            bare = Possessives(self._vocabulary, [Sentence("", tokens, tags)], self._genders)
            yield from (r._replace(sentence=sentence.text) for r in bare.readings() if r.plain)

    def _read(self, at: int, word: int) -> Iterator[Reading]:
        sentence = self._sentences[at]
        tags, relation = sentence.tags, sentence.tokens[word].value
        if tags[word + 1 : word + 2] == "s" and tags[word + 2 : word + 3] != "n":
            return  # "her son's wife Ann" names neither the son nor her wife
        if tags[word] == "R" and _RESPECTIVELY.search(tags, max(word - 9, 0), word):
            return
        owned = _OWNED.search(tags, max(word - 7, 0), word)
        owned = owned or _LISTED.search(tags, max(word - 16, 0), word)
        of = None if owned else _OF.match(tags, word + 1)
        if tags[word] == "L" and not owned and not of:
            yield from self._group(sentence, word)
            return
        if not (owner := owned or of):
            if (called := _INDEFINITE.match(tags, max(word - 1, 0))) and "N" in tags[:word]:
                subject = sentence.tokens[tags.index("N")].value
                yield Reading(
                    Fact(subject, relation, *_names(sentence, called)), sentence.text, False
                )
            return
        start = owned.start() if owned else word
        if owned and owned.re is _LISTED:
            start = -1
        elif owned and owned["name"] and tags[max(start - 1, 0) : start] == "R":
            start = -1  # "her son Cal's wife": what precedes Cal is not about the wife
        elif owned and "&" in owned[0] and tags[max(start - 1, 0) : start] != "i":
            start = -1  # nor, in "Ann and Cal's wife", what precedes Ann
        bearers = self._bearers(at, word, start, of.end() if of else word + 1)
        owners = self._owners(at, owner, bearers.names)
        if not bearers.names:
            bearers = self._guessed(at, word, owners.names)
            owners = owners._replace(plain=False)
        # "Cal may be Ann's son" says nothing; "Ann's son Cal may come" does.
        says_is = "i" in tags[max(start - 2, 0) : word + 2] and tags[word + 1 : word + 2] != "N"
        if says_is and english.doubtful(sentence.text):
            return
        token = sentence.tokens[owner.start()]
        pronoun = token.value if owners.plain and token.tag in "PH" else None
        for a in owners.names:
            for b in bearers.names:
                if a != b:
                    plain = owners.plain and bearers.plain
                    fact = Fact(a, relation, b)
                    yield Reading(fact, sentence.text, plain, not bearers.plain, pronoun)

    def _suggested(self, sentence: Sentence) -> Iterator[Reading]:
        """ "Ann and Tom married in May": a telling word after a pair."""
        for place, token in enumerate(sentence.tokens):
            relation = self._vocabulary.suggests.get(token.value) if token.tag == "w" else None
            if relation and "!" not in sentence.tags[:place]:
                pair = _TWO.search(sentence.tags, 0, place + 3)
                if pair and "R" not in sentence.tags[pair.start() : place]:
                    a, b = _names(sentence, pair)
                    yield Reading(Fact(a, relation, b), sentence.text, False, True)

    def _group(self, sentence: Sentence, word: int) -> Iterator[Reading]:
        """ "Ann and Sue are sisters"."""
        relation = sentence.tokens[word].value
        group = _GROUP.search(sentence.tags, max(word - 12, 0), word)
        if group and self._vocabulary.symmetric(relation) and not english.doubtful(sentence.text):
            first, *others = _names(sentence, group)
            for other in others:
                yield Reading(Fact(first, relation, other), sentence.text, True)
                yield Reading(Fact(other, relation, first), sentence.text, True)

    def _bearers(self, at: int, word: int, start: int, end: int) -> _Found:
        """Those whom the relation word is said of, in so many words."""
        sentence = self._sentences[at]
        tags = sentence.tags
        subject = _SUBJECT.search(tags, max(start - 9, 0), start) if start > 0 else None
        named = _NAMED.match(tags, end)
        if subject and subject["rest"] not in (("", "ao") if start < word else _ARTICLES):
            subject = None  # "Ann is glad that her son", "Tom is like a brother to Ann"
        if subject and ("i" in subject["link"] or not named):
            if subject["pronoun"]:
                return _Found(self._antecedent(at, subject.start(), []).names, False)
            # In "Ann called Sue, Ann's son came" and in lists, a comma is no apposition.
            closed = "i" in subject["link"] or tags[end : end + 1] in ",.w"
            names = _names(sentence, subject)
            plain = "i" in subject["link"] or tags[end : end + 1] in ",."
            if closed:
                return _Found(names if tags[word] == "L" else names[-1:], plain)
        if named and (end == word + 1 or "i" in named[0]):
            names = _names(sentence, named)
            if tags[word] == "L":
                return _Found(names, len(names) > 1)
            after = tags[named.start("name") + 1 :]
            # "With her son, Ann left" and "her son is Ann's friend" do not name the son.
            if named[0][0] == "," and after[:1] not in ",." and "n" not in named[0]:
                return _Found(names[:1], False) if "N" in tags[:word] else _NOBODY
            if not (after[:1] == "s" and ("i" in named[0] or named[0][0] == ",")):
                return _Found(names[:1], True)
        return _NOBODY

    def _owners(self, at: int, owner: re.Match[str], bearers: list[str]) -> _Found:
        sentence = self._sentences[at]
        if owner["name"]:
            names = _names(sentence, owner)
            both = owner.re is _OF or sentence.tags[max(owner.start() - 1, 0)] == "i"
            return _Found(names if both else names[-1:], True)
        position = owner.start()
        if sentence.tags[position] == "N":
            return _Found([sentence.tokens[position].value], True)
        if sentence.tags[position] != "T":
            return self._antecedent(at, position, bearers)
        for earlier, end in self._backwards(at, position):
            if pairs := list(_PAIR.finditer(earlier.tags, 0, end)):
                names = [t.value for t in earlier.tokens[slice(*pairs[-1].span())] if t.tag == "N"]
                return _Found(names, earlier is sentence and earlier.tags[:end].count("N") == 2)
        return _NOBODY

    def _antecedent(self, at: int, position: int, excluded: list[str]) -> _Found:
        """Whom a pronoun stands for: the only one who fits, or else the clause's subject."""
        sentence = self._sentences[at]
        gender = sentence.tokens[position].value
        if sentence.tags[max(position - 2, 0) : position] == "N&":
            name = sentence.tokens[position - 2].value
            alone = sentence.tags[:position].count("N") == 1
            listed = sentence.tags[: position - 2].rstrip(",")[-1:] in ("R", "L")
            if name not in excluded and (alone or not listed):
                return _Found([name], alone)
        for earlier, end in self._backwards(at, position):
            fitting = [
                (place, token.value)
                for place, token in enumerate(earlier.tokens[:end])
                if token.tag == "N"
                and token.value not in excluded
                and self._genders.get(token.value, gender) == gender
            ]
            # In "Ann's father Tom met his sister", Ann only introduces the subject.
            fitting = [f for f in fitting if earlier.tags[f[0] + 1 : f[0] + 3] != "sR"] or fitting
            if not fitting:
                continue
            clause = max(
                (p for p, t in enumerate(earlier.tokens[:end]) if t.value in _CLAUSE_WORDS),
                default=0,
            )
            near = [name for place, name in fitting if place >= clause and earlier is sentence]
            alone = len({t.value for t in earlier.tokens[:end] if t.tag == "N"} - {*excluded}) == 1
            # A pronoun before the name is someone else: "He gave Cal his son's bike".
            direct = earlier is sentence and "H" not in earlier.tags[: fitting[0][0]]
            return _Found([near[0] if near else fitting[0][1]], alone and direct)
        return _NOBODY

    def _backwards(self, at: int, position: int) -> Iterator[tuple[Sentence, int]]:
        yield self._sentences[at], position
        for earlier in reversed(self._sentences[max(at - 3, 0) : at]):
            yield earlier, len(earlier.tags)

    def _guessed(self, at: int, word: int, owners: list[str]) -> _Found:
        """ "Ann called her son. Cal was out": the next name that fits is probably the son."""
        sentence = self._sentences[at]
        gender = self._vocabulary.gender.get(sentence.tokens[word].value)
        stretches = [(sentence, word + 1), *((s, 0) for s in self._sentences[at + 1 : at + 2])]
        for later, start in stretches:
            if called := _CALLED.search(later.tags, start):
                return _Found(_names(later, called), True)
        for later, start in [*stretches, (sentence, 0)]:
            for place, token in enumerate(later.tokens[start:], start):
                if (
                    token.tag == "N"
                    and token.value not in owners
                    and self._genders.get(token.value, gender) == gender
                    and later.tags[max(place - 2, 0) : place].rstrip(",")[-1:] != "R"
                ):
                    return _Found([token.value], False)
        return _NOBODY


def _names(sentence: Sentence, match: re.Match[str]) -> list[str]:
    tokens = sentence.tokens[slice(*match.span("name"))]
    return [token.value for token in tokens if token.tag == "N"]
