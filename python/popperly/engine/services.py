"""Every service of prolog/popperly/host/services.pl, with its types on this side.

A NamedTuple is a `row` of host/values.pl, and a dataclass or a dict is a `record`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, Protocol, cast, get_type_hints

import msgspec

from popperly.engine import bridge
from popperly.engine.results import Result, Review
from popperly.steps import Fact, Query, Round, Step, Trace

Subject = dict[str, Any]
"""A trace with its story and query, as `Engine.subject` makes it."""

Entry = tuple[str, str, str]
"""compose(First, Second, Result)"""

Lines = Sequence[Step]
Names = Sequence[str]
Replies = Sequence[tuple[int, str]]  # by the position of the step
Facts = Sequence[Fact]
Pairs = Sequence[Names]
Gap = tuple[int, list[str]]
Chances = Sequence[tuple[Fact, float]]
Casts = Sequence[tuple[Names, int]]
Program = Sequence[Sequence[tuple[str, Sequence[int]]]]


@dataclass(frozen=True)
class Opened:
    key: str
    folder: str
    rules: str | None
    auto: bool


class Prompted(NamedTuple):
    """What a prompt holds. `options` pairs each number or letter with what it stands for."""

    story: str | None
    query: Query | None
    options: list[tuple[str, str | Fact]]


class Deduction(NamedTuple):
    """What a prompt asks of the theory that it gives."""

    question: str  # with its options
    answers: list[tuple[str, str]]  # in words and as a label; none where they are too many


class Restated(NamedTuple):
    story: str | None
    prompt: str | None
    taken: list[tuple[str, str]]  # each sentence, and the words that now stand in its place


class Understood(NamedTuple):
    """A sentence of a user's rules, said back."""

    line: int
    sentence: str
    meaning: str
    case: str | None  # what it gives for some of the facts
    unknown: list[str]  # its words that no fact and no rule gives


class Outline(NamedTuple):
    """What a page shows of a trace beside its verdicts; see host/outline.pl."""

    answer_line: int = 0
    way: tuple[str, ...] = ()
    orders: tuple[tuple[str, str, tuple[tuple[str, tuple[int, ...]], ...]], ...] = ()


class Audit(NamedTuple):
    standing: str
    possible: list[str]
    reason: str


class Slip(NamedTuple):
    sentence: str
    said: str
    gold: str


class Soundness(NamedTuple):
    slips: list[Slip]  # the sentences that a gold fact rules out
    read: int  # the gold facts that a sentence was found for
    shortest: int | None  # the fewest gold facts that link the two people


class Seen(NamedTuple):
    """A triple, and the numbers of right and wrong traces in which it stood."""

    first: str
    second: str
    result: str
    right: int
    wrong: int


Weighed = list[tuple[Seen, str]]
"""Each with its standing, such as `accepted`."""


class Said(NamedTuple):
    """A graph's rule in words."""

    kind: str
    rule: str
    support: str
    sure: bool


@dataclass(frozen=True)
class Table:
    text: str
    rules: list[Entry]  # the gender-free ones, if any
    entries: list[tuple[Seen, str]]  # with their origins
    rejected: list[tuple[Seen, list[str]]]  # with gold's results for the pair

    def having(self, origin: str) -> list[Seen]:
        return [seen for seen, its in self.entries if its == origin]


@dataclass(frozen=True)
class Belief:
    """What a reader made of a passage; see guided/beliefs.pl."""

    costs: tuple[tuple[Fact, float], ...]  # rival facts, cheapest first
    silence: float  # the cost of taking none of them
    genders: tuple[tuple[tuple[str, str], float], ...]

    @property
    def best(self) -> Fact | None:
        return next((fact for fact, cost in self.costs if cost < self.silence), None)


class Passage(NamedTuple):
    """A stretch of a story that may relate two people; see english/story/passages.pl."""

    text: str
    people: list[str]
    relations: list[str]  # that it has a word for
    cost: int


class Survey(NamedTuple):
    names: list[str]  # those given, as facts spell them
    beliefs: list[Belief]  # the grammar's
    passages: list[Passage]


# fmt: off
class Services(Protocol):
    def services(self) -> list[tuple[str, list[str]]]: ...
    def open_rules(self, domain: str | None, rules: str | None, inert: bool) -> Opened: ...
    def open_entries(self, entries: Sequence[Entry], auto: bool) -> Opened: ...
    def vocabulary(self) -> dict[str, Any]: ...
    def wordings(self) -> list[tuple[Fact, str]]: ...
    def entries(self) -> list[Entry]: ...
    def faults(self, domain: str, tables: Names) -> tuple[str, list[tuple[str, int, str]]]: ...

    def read_text(self, trace: Subject) -> Trace: ...
    def question(self, text: str, story: str) -> Query | None: ...
    def unread(self, trace: Subject) -> tuple[bool, list[tuple[int, str, str]]]: ...
    def restate(self, trace: Subject, replies: Replies) -> tuple[Trace, list[bool]]: ...
    def prompted(self, prompt: str) -> Prompted: ...
    def deduction(self, trace: Subject) -> Deduction | None: ...
    def unread_premises(self, trace: Subject) -> list[str]: ...
    def restate_premises(self, trace: Subject, replies: Pairs) -> Restated: ...
    def tidied(self, trace: Subject) -> str: ...
    def continued(self, prefix: Subject, reply: str) -> str: ...

    def rules_said(
        self, facts: str | None, rules: Sequence[str], cases: bool
    ) -> tuple[list[Understood], list[str]]: ...
    def check(self, trace: Subject, why: bool) -> Result: ...
    def mend(self, trace: Subject, complete: bool) -> Review: ...
    def mend_posed(self, trace: Subject) -> Review: ...
    def rereadings(self, trace: Subject, story: str, most: int) -> list[tuple[str, Query]]: ...
    def linking_steps(self, trace: Subject, reread: Subject) -> list[str]: ...
    def poses(self, trace: Subject) -> bool: ...
    def compose_path(self, trace: Subject, order: str) -> str | None: ...
    def applications(self, lines: Lines) -> list[tuple[int, str, str, tuple[str, ...]]]: ...
    def outline(self, trace: Subject) -> Outline: ...
    def reward(self, trace: Subject, label: str) -> tuple[int, int, int, int]: ...
    def save_setup(self, file: str) -> object: ...
    def save_trace(self, file: str, id: Sequence[str | int], trace: Subject,
                   steps: Round, status: Names) -> object: ...

    def generate(self, seed: int, hops: int, distractors: int) -> tuple[str, Fact, list[Fact]]: ...
    def audit(self, facts: Sequence[Fact], genders: Sequence[Names], label: Fact) -> Audit: ...
    def soundness(self, story: str, facts: Facts, genders: Pairs, query: Names) -> Soundness: ...
    def meets(self, answer: str, label: str) -> bool: ...
    def strangers(self, story: str, names: Names) -> list[str]: ...
    def scene(self, seed: int) -> list[Entry]: ...

    def extract(self, trace: Subject, label: str) -> tuple[str, list[Entry]]: ...
    def encode_task(self, level: str, min_support: int, source: str, seen: list[Seen]) -> Names: ...
    def open_task(self, folder: str) -> tuple[int, int]: ...
    def task_evidence(self) -> tuple[list[str], list[tuple[Seen, str]]]: ...
    def test_clauses(self, clauses: Program) -> list[str | list[int]]: ...
    def test_program(self, clauses: Program) -> tuple[list[str], list[str]]: ...
    def gold_size(self) -> int: ...
    def freeze_table(self, clauses: Program, gold: bool) -> Table: ...

    def add_rows(self, store: str, sheet: object, rows: Sequence[tuple[int, Names]]) -> object: ...
    def load_store(self, store: str) -> int: ...
    def save_store(self, store: str, file: str) -> object: ...
    def restore_store(self, store: str, file: str) -> int: ...
    def forget_store(self, store: str) -> object: ...
    def store_relations(self, store: str) -> tuple[list[str], list[str]]: ...
    def graph_vocabulary(self, store: str) -> str: ...
    def weigh_triples(self, store: str, share: float | None, support: int | None) -> Weighed: ...
    def graph_task(self, source: str, weighed: Weighed) -> Names: ...
    def rules_in_words(self, rules: Sequence[Seen]) -> list[Said]: ...
    def supported_rules(self) -> list[tuple[Said, tuple[int, int]]]: ...
    def accepting(self, file: str) -> tuple[str, list[str]]: ...
    def with_proposals(self, file: str, earlier: Sequence[Entry], weighed: Weighed) -> str: ...
    def table_sentences(self, file: str) -> str: ...
    def worked_examples(self, store: str, entries: list[Entry]) -> list[tuple[str, Fact, str]]: ...
    def entailments(self, facts: Sequence[Fact]) -> list[tuple[Fact, int]]: ...

    def scored_belief(self, chances: Chances, nothing: float) -> tuple[Belief, Fact]: ...
    def written_belief(self, fact: Fact) -> Belief: ...
    def survey(self, story: str, names: Names) -> Survey: ...
    def trusted(self, beliefs: Sequence[Belief], strength: str) -> list[Fact]: ...
    def settle(self, beliefs: Sequence[Belief], query: Names, solver: bool) -> list[Fact]: ...
    def groups(self, facts: Sequence[Fact]) -> list[set[str]]: ...
    def next_passage(self, casts: Casts, facts: Facts, query: Names) -> Gap | None: ...
# fmt: on


@cache
def _returned(name: str) -> Any:
    return get_type_hints(getattr(Services, name))["return"]


@dataclass(frozen=True)
class _Remote:
    key: str

    def __getattr__(self, name: str) -> Callable[..., Any]:
        returned = _returned(name)
        return lambda *arguments: msgspec.convert(
            bridge.call(self.key, name, *msgspec.to_builtins(arguments)), returned
        )


def under(key: str = "") -> Services:
    """The services, under the rules that `open_rules` gave this key for."""
    return cast(Services, _Remote(key))
