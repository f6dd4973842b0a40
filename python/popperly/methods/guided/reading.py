"""Have the model read passages, by scoring every fact that it could write next."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import permutations
from os.path import commonprefix

from popperly.methods.guided import evidence
from popperly.methods.guided.briefing import BULLET
from popperly.methods.guided.case import Case
from popperly.methods.guided.evidence import Reading
from popperly.methods.guided.links import Links
from popperly.methods.guided.passages import Passage
from popperly.models.base import Message, Request
from popperly.models.scheduler import Task
from popperly.steps import Fact

NOTHING = "none"


def read(case: Case, passage: Passage) -> Task[list[Reading] | None]:
    """Line after line, until the passage's people are linked. None if the model gives no scores.

    Each line goes on from the cache of the last, and may only link people who are still apart.
    """
    vocabulary = case.engine.vocabulary
    messages = case.briefing.reading(passage.text)
    readings: list[Reading] = []
    links, prefix, lead = Links(), BULLET, " "
    while pairs := [pair for pair in permutations(passage.people, 2) if not links.join(*pair)]:
        chances = yield from _chances(case, messages, prefix, lead, pairs)
        if not chances:
            return None
        readings.append(evidence.scored(case, passage, chances))
        best = readings[-1].best
        if best is None:
            break
        links.add(best.a, best.b)
        wordings = (f for f in chances if f._replace(relation=vocabulary.kind[f.relation]) == best)
        said = max(wordings, key=chances.__getitem__)
        prefix, lead = f"{prefix}{lead}{vocabulary.sentence(said)}.", f"\n{BULLET} "
    return readings


def ask_about(case: Case, passage: Passage, a: str, b: str) -> Task[Reading | None]:
    """A narrow question, about two people of one passage."""
    prompts, vocabulary = case.briefing, case.engine.vocabulary
    messages = prompts.question(passage.text, a, b)
    chances = yield from _chances(case, messages, BULLET, " ", [(a, b), (b, a)])
    if chances:
        return evidence.scored(case, passage, chances)
    facts = {vocabulary.sentence(Fact(a, word, b)): Fact(a, word, b) for word in prompts.words}
    reply = yield from case.attempt.ask(Request(messages, "", 64, (*facts, NOTHING)))
    steps = case.engine.read(reply.text, case.story, case.query).steps
    said = (step.fact for step in steps if step.fact and {step.fact.a, step.fact.b} == {a, b})
    fact = facts.get(reply.text) or next(said, None)
    return evidence.written(case, fact) if fact else None


def _chances(
    case: Case,
    messages: tuple[Message, ...],
    prefix: str,
    lead: str,
    pairs: Iterable[tuple[str, str]],
) -> Task[dict[Fact, float]]:
    """The log-probability of each relation for each pair, as the text after `prefix`."""
    groups: defaultdict[str, dict[Fact, str]] = defaultdict(dict)
    for a, b in pairs:
        facts = [Fact(a, word, b) for word in case.briefing.words]
        texts = [f"{lead}{case.engine.vocabulary.sentence(fact)}." for fact in facts]
        opening = commonprefix(texts).rpartition(" ")[0]  # noqa: RUF071 (texts, not paths)
        groups[opening] |= {f: text[len(opening) :] for f, text in zip(facts, texts, strict=True)}
    candidates = tuple((opening, tuple(group.values())) for opening, group in groups.items())
    reply = yield from case.attempt.ask(Request(messages, prefix, candidates=candidates))
    return {
        fact: opening + ending
        for group, (opening, *endings) in zip(groups.values(), reply.scores, strict=False)
        for fact, ending in zip(group, endings, strict=True)
    }
