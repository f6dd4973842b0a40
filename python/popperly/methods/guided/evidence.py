"""What a reader made of a passage: rival facts with their costs, of which one may be taken.

Costs are in nats. Facts are free of gender here, so that a wrong "her brother" for a sister
loses no link. Genders are weighed apart, over the whole story.
"""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from popperly.methods.guided.case import Case
from popperly.methods.guided.passages import Passage
from popperly.steps import Fact

_RIVALS = 4  # facts kept for one line
_SILENCE = 5.0  # to take nothing from a line that the model scored
_DOUBT = 0.5  # a line whose best fact cost more is worth a second look
_MOST_FOR_GENDER = 3.0  # that one line can say about a gender
_GRAMMAR = {"plain": 9.0, "loose": 2.0, "guess": 1.0, "cue": 9.0, "hint": 2.0}  # to overrule it
_REVERSAL = 2.0  # of a written fact


@dataclass(frozen=True)
class Reading:
    costs: Mapping[Fact, float]  # cheapest first
    silence: float  # the cost of taking none of them
    passage: Passage | None = None  # that the model read
    genders: Mapping[tuple[str, str], float] = field(default_factory=dict)  # the support for each

    @property
    def best(self) -> Fact | None:
        return next((fact for fact, cost in self.costs.items() if cost < self.silence), None)

    @property
    def doubtful(self) -> bool:
        return self.best is not None and self.costs[self.best] > _DOUBT


def scored(case: Case, passage: Passage, chances: Mapping[Fact, float]) -> Reading:
    """From log-probabilities. A fact and its converse pool theirs, in the likelier wording."""
    kind, converse = case.engine.vocabulary.kind, case.engine.vocabulary.inverse
    mass: defaultdict[Fact, float] = defaultdict(float)
    for (a, word, b), chance in sorted(chances.items(), key=lambda item: -item[1]):
        turned = Fact(b, converse.get(kind[word], ""), a)
        mass[turned if turned in mass else Fact(a, kind[word], b)] += math.exp(chance)
    ranked = sorted(mass, key=lambda fact: -mass[fact])[:_RIVALS]
    costs = {fact: max(-math.log(mass[fact]), 0.0) for fact in ranked}
    a, best, b = ranked[0]
    genders = _leaning(case, chances, ranked[0])
    genders |= _leaning(case, chances, Fact(b, converse.get(best, ""), a))
    return Reading(costs, _SILENCE, passage, genders)


def _leaning(case: Case, chances: Mapping[Fact, float], fact: Fact) -> dict[tuple[str, str], float]:
    vocabulary = case.engine.vocabulary
    found = {
        gender: chances[worded]
        for word, gender in vocabulary.gender.items()
        if vocabulary.kind[word] == fact.relation
        and (worded := fact._replace(relation=word)) in chances
    }
    least = min(found.values(), default=0.0)
    return {(fact.b, g): min(chance - least, _MOST_FOR_GENDER) for g, chance in found.items()}


def written(case: Case, fact: Fact) -> Reading:
    """From a fact that a model wrote, which may be the wrong way round."""
    plain = _without_gender(case, fact)
    costs = {plain: 0.0}
    if case.engine.vocabulary.inverse.get(plain.relation) != plain.relation:
        costs[Fact(plain.b, plain.relation, plain.a)] = _REVERSAL
    both = (each for each in case.passages if {fact.a, fact.b} <= set(each.people))
    return Reading(costs, _SILENCE, next(both, None), _gender_in(case, fact, _MOST_FOR_GENDER))


def parsed(case: Case) -> list[Reading]:
    """From the grammar, for the sentences that it understands."""
    people = {name for passage in case.passages for name in passage.people}
    told = case.engine.told(case.story, people)
    readings = [
        Reading({_without_gender(case, each.fact): 0.0}, _GRAMMAR[each.strength])
        for each in told.readings
    ]
    readings += [Reading({}, 0.0, genders={cue: _GRAMMAR["cue"]}) for cue in told.cues]
    return readings + [Reading({}, 0.0, genders={hint: _GRAMMAR["hint"]}) for hint in told.hints]


def _without_gender(case: Case, fact: Fact) -> Fact:
    return fact._replace(relation=case.engine.vocabulary.kind[fact.relation])


def _gender_in(case: Case, fact: Fact, support: float) -> dict[tuple[str, str], float]:
    gender = case.engine.vocabulary.gender.get(fact.relation)
    return {(fact.b, gender): support} if gender else {}
