"""Have the model read passages, by scoring every fact that it could write next."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import permutations
from os.path import commonprefix

from popperly.methods.guided.briefing import BULLET
from popperly.methods.guided.inquiry import Finding, Inquiry
from popperly.methods.guided.passages import Passage
from popperly.models.base import Message, Request
from popperly.models.scheduler import Task
from popperly.steps import Fact

NOTHING = "none"
_NEVER = -1e4  # a log-probability; infinity cannot cross to Prolog


def read(inquiry: Inquiry, passage: Passage) -> Task[list[Finding] | None]:
    """Line after line, until the passage's people are linked. None if the model gives no scores.

    Each line goes on from the cache of the last, and may only link people who are still apart.
    """
    vocabulary = inquiry.engine.vocabulary
    messages = inquiry.briefing.reading(passage.text)
    findings: list[Finding] = []
    facts: list[Fact] = []
    prefix, lead = BULLET, " "
    while True:
        joined = linked(inquiry, facts)
        if not (pairs := [pair for pair in permutations(passage.people, 2) if not joined(*pair)]):
            return findings
        if not (chances := (yield from _chances(inquiry, messages, prefix, lead, pairs))):
            return None
        belief, said = inquiry.engine.prolog.scored_belief(chances)
        findings.append(Finding(belief, passage))
        if belief.best is None:
            return findings
        facts.append(belief.best)
        prefix, lead = f"{prefix}{lead}{vocabulary.sentence(said)}.", f"\n{BULLET} "


def linked(inquiry: Inquiry, facts: list[Fact]) -> Callable[[str, str], bool]:
    groups = inquiry.engine.prolog.groups(facts)
    return lambda a, b: a == b or any({a, b} <= group for group in groups)


def ask_about(inquiry: Inquiry, passage: Passage, a: str, b: str) -> Task[Finding | None]:
    """A narrow question, about two people of one passage."""
    prompts, vocabulary = inquiry.briefing, inquiry.engine.vocabulary
    messages = prompts.question(passage.text, a, b)
    chances = yield from _chances(inquiry, messages, BULLET, " ", [(a, b), (b, a)])
    if chances:
        return Finding(inquiry.engine.prolog.scored_belief(chances)[0], passage)
    facts = {vocabulary.sentence(Fact(a, word, b)): Fact(a, word, b) for word in prompts.words}
    reply = yield from inquiry.attempt.ask(Request(messages, "", 64, (*facts, NOTHING)))
    steps = inquiry.engine.read(reply.text, inquiry.story, inquiry.query, paper=True).steps
    said = (step.fact for step in steps if step.fact and {step.fact.a, step.fact.b} == {a, b})
    fact = facts.get(reply.text) or next(said, None)
    return inquiry.written(fact) if fact else None


def _chances(
    inquiry: Inquiry,
    messages: tuple[Message, ...],
    prefix: str,
    lead: str,
    pairs: Iterable[tuple[str, str]],
) -> Task[list[tuple[Fact, float]]]:
    """The log-probability of each relation for each pair, as the text after `prefix`."""
    groups: defaultdict[str, dict[Fact, str]] = defaultdict(dict)
    for a, b in pairs:
        facts = [Fact(a, word, b) for word in inquiry.briefing.words]
        texts = [f"{lead}{inquiry.engine.vocabulary.sentence(fact)}." for fact in facts]
        opening = commonprefix(texts).rpartition(" ")[0]  # noqa: RUF071 (texts, not paths)
        groups[opening] |= {f: text[len(opening) :] for f, text in zip(facts, texts, strict=True)}
    candidates = tuple((opening, tuple(group.values())) for opening, group in groups.items())
    reply = yield from inquiry.attempt.ask(Request(messages, prefix, candidates=candidates))
    return [
        (fact, max(opening + ending, _NEVER))
        for group, (opening, *endings) in zip(groups.values(), reply.scores, strict=False)
        for fact, ending in zip(group, endings, strict=True)
    ]
