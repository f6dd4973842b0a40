"""Read one sentence as one fact, or a sentence of prose as several."""

import re
from typing import NamedTuple

from popperly.steps import Fact
from popperly.text import english
from popperly.text.names import Names
from popperly.text.vocabulary import Vocabulary

MAX_SENTENCE = 600  # longer text is prose, or no fact
_LONGEST_PHRASE = 12  # in words

_LEAD = re.compile(
    rf"(?:(?P<concludes>{english.CONCLUDES})|{english.LEADS_IN})(?: that)?(?:[,:] ?| )",
    re.IGNORECASE,
)
_REASON_FIRST = re.compile(rf"(?:{english.GIVES_REASON}) ", re.IGNORECASE)
_REASON_AFTER = re.compile(rf",? \(?(?:{english.GIVES_REASON}) ", re.IGNORECASE)
_ASIDE = re.compile(r" ?\([^()]*\)$")
_FORMULA = re.compile(
    r"relation ?\((?P<b>.+), ?(?P<a>.+?)\) ?= ?\"?(?P<r>[^\"]+)\"?", re.IGNORECASE
)
_CLAUSE_END = re.compile(
    rf"(?:[,;] | (?=and |(?:{english.CONCLUDES}) )| ?(?:->|=>|\u2192) ?)", re.IGNORECASE
)
_MAKES = re.compile(r"(?:(?:which|this|that) makes|making) (\S+) (.+)", re.IGNORECASE)

_TWO_OWNERS = re.compile(r"(.+ is )(?:both )?(.+?)(?:'s)? and (.+?)('s .+)")
_OF_TWO = re.compile(r"(.+ of )(?:both )?(.+) and (.+)()")
_TWO_SUBJECTS = re.compile(r"(?:both )?(.+) and (.+?) are (?:both )?(.+)", re.IGNORECASE)
_PLURAL = re.compile(r"(?<=[a-z])s(?=-in-law| of |$)")


class Clause(NamedTuple):
    text: str
    fact: Fact | None
    concludes: bool


def is_formula(text: str) -> bool:
    return bool(_FORMULA.search(text[:MAX_SENTENCE]))


def formula(fact: Fact) -> str:
    return f"relation({fact.b}, {fact.a}) = {fact.relation}"


def _compiled(template: str) -> re.Pattern[str]:
    pattern = re.escape(template).replace(r"\ ", " ")
    pattern = pattern.replace(" is ", " (?:is also|is|was|must be) ")
    pattern = pattern.replace("'s ", "(?: ?'s|(?<=s)') ")
    pattern = re.sub(r"\b(?:the|a) (?=\\\{r)", "(?:(?:the|an?|another) )?", pattern)
    pattern = re.sub(r"\\\{r\\\} \\\{a\\\}", "(?P<ra>.+)", pattern)  # no word marks the joint
    pattern = pattern.replace(r"\{r\}", r"(?P<r>[\w /-]+?)")
    return re.compile(re.sub(r"\\\{([ab])\\\}", r"(?P<\1>.+?)", pattern), re.IGNORECASE)


class FactReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._patterns = [(_compiled(text), word) for text, word in vocabulary.templates]
        self._patterns.append((_FORMULA, None))

    def exact(self, text: str, names: Names) -> Fact | None:
        """The fact that all of `text` says, in one of the domain's wordings."""
        if len(text) > MAX_SENTENCE:
            return None
        for pattern, word in self._patterns:
            if match := pattern.fullmatch(text):
                if "ra" in pattern.groupindex:
                    relation, owner = self._parted(match["ra"])
                else:
                    relation, owner = word or self._vocabulary.relation(match["r"]), match["a"]
                if (
                    relation
                    and (a := self._named(owner, names))
                    and (b := self._named(match["b"], names))
                ):
                    return Fact(a, relation, b)
        return None

    def _named(self, text: str, names: Names) -> str | None:
        """Things, unlike people, are "the bank" or "region A"."""
        if not self._vocabulary.possessive and not names.knows(text):
            text = re.sub(r"^the ", "", text, flags=re.IGNORECASE)
            noun, _, rest = text.partition(" ")
            if rest and noun.casefold() in self._vocabulary.things and not names.knows(text):
                text = rest
        return names.person(text)

    def _parted(self, text: str) -> tuple[str | None, str]:
        """The longest relation that "to the left of Ann" begins with, and the rest."""
        words = text.split(" ")
        for cut in range(min(len(words) - 1, _LONGEST_PHRASE), 0, -1):
            phrase = " ".join(words[:cut])
            for form in (phrase, re.sub(r" (?:of|to|with)$", "", phrase)):
                if relation := self._vocabulary.relation(form):
                    return relation, " ".join(words[cut:])
        return None, ""

    def clause(self, text: str, names: Names) -> Clause:
        """One fact, behind any "so" or "we know that" and before any remark in brackets."""
        rest, concludes = text.strip(' .!,;"'), False
        while not (fact := self.exact(rest, names)):
            if lead := _LEAD.match(rest):
                rest, concludes = rest[lead.end() :], concludes or bool(lead["concludes"])
            elif makes := _MAKES.fullmatch(rest):
                rest, concludes = f"{makes[1]} is {makes[2]}", True
            elif (aside := _ASIDE.search(rest)) and not english.doubtful(aside[0]):
                rest = rest[: aside.start()].rstrip(" .")
            else:
                break
        return Clause(text, fact, concludes)

    def single(self, text: str, names: Names) -> Fact | None:
        """The one thing that a step claims, whatever reasons it gives."""
        clauses = self.prose(text, names)
        if len(clauses) == 1 or clauses[-1].concludes:
            return clauses[-1].fact
        return None

    def prose(self, sentence: str, names: Names) -> list[Clause]:
        """A sentence's clauses, reasons before what they support."""
        whole = self.clause(sentence, names)
        if whole.fact or english.doubtful(sentence):
            return [whole]
        if both := self.both(sentence, names):
            return both
        rest = sentence.rstrip(" .!")
        while lead := _LEAD.match(rest):
            rest = rest[lead.end() :]
        if first := _REASON_FIRST.match(rest):
            *clauses, last = self._clauses(rest[first.end() :], names)
            clauses.append(last._replace(concludes=bool(clauses)))
        elif after := _REASON_AFTER.search(rest):
            claim = self.clause(rest[: after.start()], names)._replace(concludes=True)
            clauses = [*self._clauses(rest[after.end() :].rstrip(")"), names), claim]
        else:
            clauses = self._clauses(sentence.rstrip(" .!"), names)
        return clauses if any(clause.fact for clause in clauses) else [whole]

    def both(self, sentence: str, names: Names) -> list[Clause]:
        """The two facts of "Cal is Ann and Tom's son" or "Cal and Dan are Ann's sons"."""
        text = sentence.strip(" .!")
        if len(text) > MAX_SENTENCE or " and " not in text:
            return []
        readings = [
            [f"{match[1]}{match[2]}{match[4]}", f"{match[1]}{match[3]}{match[4]}"]
            for match in (_TWO_OWNERS.fullmatch(text), _OF_TWO.fullmatch(text))
            if match
        ]
        if match := _TWO_SUBJECTS.fullmatch(text):
            readings.append(
                [f"{name} is {_PLURAL.sub('', match[3])}" for name in match.group(1, 2)]
            )
        for halves in readings:
            clauses = [self.clause(half, names) for half in halves]
            if all(clause.fact for clause in clauses):
                return clauses
        return []

    def _clauses(self, text: str, names: Names) -> list[Clause]:
        clauses: list[Clause] = []
        pending = ""
        for part in _CLAUSE_END.split(text):
            if _LEAD.fullmatch(f"{part} "):  # "therefore," belongs to the next clause
                pending += f"{part} "
                continue
            clause = self.clause(pending + part, names)
            pending = ""
            if not clause.fact and clauses and part.startswith("and "):
                clause = self._sharing_subject(clauses[-1], clause, names)
            elif clauses and part.startswith("who is "):
                clause = self._about_last_named(clauses[-1], clause, names)
            clauses.append(clause)
        return clauses or [Clause(text, None, False)]

    def _sharing_subject(self, before: Clause, clause: Clause, names: Names) -> Clause:
        """Read the end of "Cal is Ann's son and Bob's brother"."""
        if not before.fact or f"{before.fact.b} is " not in before.text:
            return clause
        rest = clause.text.removeprefix("and ").removeprefix("is ")
        return clause._replace(fact=self.exact(f"{before.fact.b} is {rest}", names))

    def _about_last_named(self, before: Clause, clause: Clause, names: Names) -> Clause:
        """Read the end of "Cal is the son of Ann, who is Sue's sister"."""
        if not before.fact or not before.text.endswith(f" of {before.fact.a}"):
            return clause
        return clause._replace(fact=self.exact(before.fact.a + clause.text[3:], names))
