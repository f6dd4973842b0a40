"""Cut a story into passages: the shortest stretches that may relate two people.

Only names and pronouns decide the cuts, so a relation may be worded in any way. Brackets are
taken off first, and a story reads the same with them as without.
"""

import re
from collections.abc import Callable, Collection, Iterator
from itertools import pairwise
from typing import NamedTuple

from popperly.text import clean, english, names

MAX_PEOPLE = 8  # in one passage, whose candidates grow with their square

_WORD = re.compile(r"[^\W_]+(?:-[^\W_]+|'(?![sSdtm]\b|ll\b|ve\b|re\b)[^\W_]+)*")
_TITLES = frozenset({"Mr", "Mrs", "Ms", "Dr", "Prof", "St"})
_END = re.compile(
    "".join(rf"(?<!\b{title})" for title in sorted(_TITLES))
    + r"[.!?]+[\"')]*(?:\s+|$|(?=[^\x00-\u2e7f]))|\n\s*\n|\n(?=\s*(?:[-*]|\d+[.)])\s)"
)
_PRONOUN = re.compile(r"\b(?:he|she|him|his|her|they|them|their|it|its)\b", re.IGNORECASE)
_OPENER = re.compile(
    r"Meanwhile|Afterwards?|Instead|Sometimes|Next|Soon|Tomorrow|Tonight|Last|Recently|Finally"
    r"|Luckily|Sadly|Suddenly|Eventually|Usually|(?:Unf|F)ortunately|Little|Young|Old|Poor"
)
_DAY = re.compile(r"(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)days?")
_BEFORE_A_THING = re.compile(r"\b(?:[Tt]he|an?|his|their|s(?<='s)) $")
_AFTER_A_SUBJECT = re.compile(r"(?: [a-z]+){1,4} (?:his|her) ")
_AFTER_AN_ADVERB = re.compile(r",? (?:he|she|they|it)\b")

Lookup = Callable[[str], str | None]


class Passage(NamedTuple):
    text: str
    people: tuple[str, ...]  # in the order of their first mention

    def joined(self, other: "Passage") -> "Passage":
        people = tuple(dict.fromkeys(self.people + other.people))
        return Passage(f"{self.text} {other.text}", people)


def passages(
    story: str, known: Collection[str], relation: Lookup = lambda _: None
) -> list[Passage]:
    """`known` names are people whatever they look like, and a word for a `relation` is none."""
    story = clean.plain(story)
    uncased = [name for name in clean.bracketed(story) if name.strip() and not name[0].isupper()]
    sentences = list(_sentences(clean.without_brackets(story)))
    people = _people(sentences, [*known, *map(names.tidy, uncased)], relation)
    if not people:
        return []
    pattern = re.compile(names.name_pattern(list(people), story))
    runs: list[Passage] = []
    for text in (part for sentence in sentences for part in _unglued(sentence, pattern, relation)):
        mentions = list(pattern.finditer(text))
        sentence = Passage(text, tuple(dict.fromkeys(people[found[0]] for found in mentions)))
        leans_back = not mentions or _PRONOUN.search(text, 0, mentions[0].start())
        if runs and runs[-1].people and leans_back:
            runs[-1] = runs[-1].joined(sentence)
        elif mentions:
            runs.append(sentence)
    return [part for passage in _with_company(runs) for part in _cut(passage, pattern, people)]


def _cut(passage: Passage, name: re.Pattern[str], people: dict[str, str]) -> Iterator[Passage]:
    """A crowded passage in parts, each of which starts at the last name of the one before."""
    start = last = 0
    met: dict[str, None] = {}
    for mention in name.finditer(passage.text):
        if len(met) == MAX_PEOPLE and people[mention[0]] not in met:
            yield Passage(passage.text[start : mention.start()].strip(), tuple(met))
            start, met = last, {people[name.findall(passage.text, last, mention.start())[0]]: None}
        met[people[mention[0]]], last = None, mention.start()
    yield Passage(passage.text[start:], tuple(met))


def _sentences(story: str) -> Iterator[str]:
    start = 0
    for end in [*(found.end() for found in _END.finditer(story)), len(story)]:
        if text := " ".join(story[start:end].split()):
            yield text
        start = end


def _unglued(sentence: str, name: re.Pattern[str], relation: Lookup) -> Iterator[str]:
    """Cut where a full stop was left out: between two names, or before a clause of its own."""
    mentions = list(name.finditer(sentence))
    start = before = 0
    for at, (last, mention) in enumerate(pairwise(mentions), 1):
        between = sentence[last.end() : mention.start()]
        word = between.rstrip(" ").rpartition(" ")[2]
        runs_on = (
            min(at - before, len(mentions) - at) >= 2
            and word.isalpha()
            and not relation(word)
            and word not in english.FUNCTION_WORDS
            and _AFTER_A_SUBJECT.match(sentence, mention.end())
        )
        if between == " " or runs_on:
            yield f"{sentence[start : mention.start()].rstrip()}."
            start, before = mention.start(), at
    yield sentence[start:]


def _with_company(runs: list[Passage]) -> list[Passage]:
    """A run that names one person goes with the neighbour that it most likely belongs to."""
    found: list[Passage] = []
    carried: Passage | None = None
    for run, following in zip(runs, [*runs[1:], None], strict=False):
        run, carried = carried.joined(run) if carried else run, None
        alone = run.people[0] if len(run.people) == 1 else None
        is_new = not found or alone not in found[-1].people
        if alone is None:
            found.append(run)
        elif following and (
            not found or len(following.people) == 1 or (is_new and alone in following.people)
        ):
            carried = run
        elif found:
            found[-1] = found[-1].joined(run)
    return found


def _people(sentences: list[str], known: list[str], relation: Lookup) -> dict[str, str]:
    """Each name as the story spells it, with the spelling that facts are to use."""
    words = [list(_WORD.finditer(text)) for text in sentences]
    lower = {word[0] for each in words for word in each if word[0].islower()}
    inside = {word[0] for each in words for word in each[1:]}
    lettered = any(len(name) == 1 for name in known)

    def is_name(found: re.Match[str]) -> bool:
        word, key, text = found[0], found[0].casefold(), found.string
        if not word[0].isupper() or word in _TITLES or relation(key) or _DAY.fullmatch(word):
            return False
        if len(word) == 1:
            return lettered or (word in inside and word != "I")
        if _BEFORE_A_THING.search(text, max(found.start() - 6, 0), found.start()):
            return False
        if not found.start() and (
            _OPENER.fullmatch(word) or _AFTER_AN_ADVERB.match(text, found.end())
        ):
            return False
        return key not in english.FUNCTION_WORDS and (word in inside or key not in lower)

    runs: list[list[str]] = []
    for text, each in zip(sentences, words, strict=True):
        end = None
        for word in filter(is_name, each):
            follows = end is not None and text[end : word.start()] == " "
            if not follows or len(word[0]) == 1 or word[0] in runs[-1]:
                runs.append([])
            runs[-1].append(word[0])
            end = word.end()
    # "Mary Ann" is one person, unless one of the two is also met alone.
    single = {run[0] for run in runs if len(run) == 1} | set(known)
    found = [run if single.intersection(run) else [" ".join(run)] for run in runs]
    people = {name: name for run in found for name in run}
    story = " ".join(sentences)
    for name in known:
        spellings = set(re.findall(names.name_pattern([name], story), story, re.IGNORECASE))
        cased = {spelling for spelling in spellings if not spelling.islower()}
        people |= dict.fromkeys(cased or spellings or {name}, name)
    return people
