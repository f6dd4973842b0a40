"""Read the text of a trace as steps and an answer."""

import re
from collections.abc import Iterator

from popperly.errors import InputError
from popperly.steps import Fact, Query, Source, Step, Trace
from popperly.text import clean, english
from popperly.text.facts import FactReader
from popperly.text.lines import Line, read_line
from popperly.text.names import Names, tidy
from popperly.text.vocabulary import Vocabulary

MAX_CHARACTERS = 1_000_000
MAX_STEPS = 5_000
MAX_LINE = 20_000

_CANONICAL = re.compile(r"(\d{1,9})\. \[(?:stated|from (\d{1,9}), (\d{1,9}))\] ([^*`_\[]+)\.")
_BARE = re.compile(r"(?:(\d{1,9})\. )?(\w[\w' -]* \d+)\.?")
_BECAUSE = re.compile(r"\.\s{1,4}Th(?:is|at) is because ")
_MARKED_ANSWER = re.compile(
    r"<answer>\s?([^\n<]{1,200})\s?</answer>|^(\$*\\boxed\{.{1,200})$", re.M
)
_RULED_OUT = re.compile(r",? \(?not (?:an? |the )?[\w-]+\)?\.?$")
_NO_CONTENT = re.compile(r"[\W_]*|```\w*")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[DMJS]r\.)(?<!\bMrs\.)(?<!\bMs\.) ")
_INLINE_ANSWER = re.compile(
    r"(?<=[^\W\d][.!]) (?=\**(?:(?:the|so the) )?(?:final )?answer\b)", re.I
)
_QUESTION = re.compile(r"(?:q(?:uestion)? ?\d*: ?)?((?:how|what|who)\b[^?]*)\? ?(.*)", re.I)
_ASKS = re.compile(r"how is (?P<b>.+) related to (?P<a>.+)|what is (?P<b2>.+) to (?P<a2>.+)", re.I)
_DECORATION = re.compile(r"\\boxed|\\text|[{}$\"<>]|^(?:the|an?|his|her|their) ", re.IGNORECASE)
_AFTER_ANSWER = re.compile(r"[.!;](?: |$)| \(|,? (?:because|since|as) | - ")

_Draft = tuple[int | None, Source, Fact | None, str]


class TraceReader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._facts = FactReader(vocabulary)
        # People have initials, but other things are often a letter and nothing more.
        self._sentence_end = _SENTENCE_END if vocabulary.possessive else re.compile(r"(?<=[.!?]) ")

    def query(self, query: Query | None) -> list[str]:
        """The query's two names as `read` spells them."""
        return [tidy(name) for name in query or ()]

    def read(self, text: str, story: str | None = None, query: Query | None = None) -> Trace:
        if len(text) > MAX_CHARACTERS:
            raise InputError(f"the trace is longer than the limit of {MAX_CHARACTERS:,} characters")
        story = clean.plain(story or "")
        names = Names(self.query(query) + clean.bracketed(story), clean.without_brackets(story))
        lines: list[Line | _Draft] = []
        text = _BECAUSE.sub(" because ", clean.without_thoughts(clean.plain(text)))
        for written in _MARKED_ANSWER.sub(r"\nAnswer: \1\2", text).splitlines():
            line = written.strip()
            if draft := self._canonical(line, names):
                lines.append(draft)
            elif len(line) > MAX_LINE:
                lines.append((None, "untagged", None, line))
            elif not _NO_CONTENT.fullmatch(line):
                lines += map(read_line, _INLINE_ANSWER.split(line))
        drafts: list[_Draft] = []
        answer = None
        for item in _joined(lines):
            if not isinstance(item, Line):
                drafts.append(item)
            elif item.is_answer:
                answer = self._answer(item.body, names)
            else:
                drafts += self._steps(item, names)
        if len(drafts) > MAX_STEPS:
            raise InputError(f"the trace has more than the limit of {MAX_STEPS:,} steps")
        return Trace(_numbered(_under_headings(drafts)), answer)

    def _canonical(self, line: str, names: Names) -> _Draft | None:
        """The quick way through a line in exactly the format asked for."""
        if (match := _CANONICAL.fullmatch(line)) and (fact := self._facts.exact(match[4], names)):
            n, first, second, _ = match.groups()
            if first is None:
                return int(n), "stated", fact, line
            if first != second:
                return int(n), (int(first), int(second)), fact, line
        # Where things are numbers, "3 is apart from 1" cites no step.
        elif (match := _BARE.fullmatch(line)) and not self._vocabulary.possessive:
            fact = self._facts.exact(match[2], names)
            if fact and " " not in fact.a + fact.b:
                return int(match[1]) if match[1] else None, "untagged", fact, line
        return None

    def _steps(self, line: Line, names: Names) -> list[_Draft]:
        body = line.body
        if question := _QUESTION.fullmatch(body):
            body = question[2]
            fact = self._reply(question[1], body, names)
            if fact or not body or line.source != "untagged":
                return [(line.n, line.source, fact, line.text)]
        if line.source != "untagged":
            return [(line.n, line.source, self._facts.single(body, names), line.text)]
        clauses = [
            clause
            for sentence in self._sentence_end.split(body)
            for clause in self._facts.prose(sentence, names)
        ]
        # Of a numbered line's several facts, the last is the one that others cite.
        return [
            (
                line.n if clause is clauses[-1] else None,
                () if clause.concludes else "untagged",
                clause.fact,
                line.text if len(clauses) == 1 else clause.text,
            )
            for clause in clauses
        ]

    def _reply(self, question: str, reply: str, names: Names) -> Fact | None:
        """The fact in the reply to a question, which may be a bare relation."""
        said = self._answer(reply, names)
        if not isinstance(said, str):
            return said
        if (
            (asks := _ASKS.fullmatch(question))
            and (a := names.person(asks["a"] or asks["a2"]))
            and (b := names.person(asks["b"] or asks["b2"]))
        ):
            return Fact(a, said, b)
        return None

    def _answer(self, text: str, names: Names) -> str | Fact | None:
        if question := _QUESTION.fullmatch(text):
            text = question[2]
        text = re.sub(r"^(?:a|answer): ?", "", text, flags=re.IGNORECASE)
        text = _RULED_OUT.sub("", text)
        if fact := self._facts.single(text, names):
            return fact
        if word := self._word(text):
            return word
        head = _AFTER_ANSWER.split(text, maxsplit=1)[0]
        if english.doubtful(_SENTENCE_END.split(text, maxsplit=1)[0]):
            return None
        return self._word(head) or self._facts.single(head, names)

    def _word(self, text: str) -> str | None:
        bare = self._vocabulary.exact(text.strip(" .!'\""))  # a label may be "<"
        return bare or self._vocabulary.relation(_DECORATION.sub("", text).strip(" .!'"))


def _joined(lines: list[Line | _Draft]) -> Iterator[Line | _Draft]:
    """Join a question, a bare "Step 3:" or a bare "Answer:" to the line that completes it."""
    answers = [line for line in lines if isinstance(line, Line) and line.is_answer]
    held: Line | None = None
    for line in lines:
        if held and isinstance(line, Line) and line.n is None and not line.body.endswith("?"):
            last_answer = line.is_answer and line is answers[-1]
            if held.is_answer or not last_answer:
                source = line.source if held.source == "untagged" else held.source
                body = f"{held.body} {line.body}".strip()
                yield Line(f"{held.text} {line.text}", held.n, source, body, held.is_answer)
                held = None
                continue
        if held:
            yield held
        held = line if isinstance(line, Line) and _is_open(line) else None
        if not held:
            yield line
    if held:
        yield held


def _is_open(line: Line) -> bool:
    question = _QUESTION.fullmatch(line.body)
    return not line.body or bool(question and not question[2])


def _under_headings(drafts: list[_Draft]) -> list[_Draft]:
    """After "Step 1: Find the father", it is the next line that others cite as step 1."""
    for at in range(len(drafts) - 1):
        n, source, fact, text = drafts[at]
        if n is not None and not fact and source == "untagged":
            following = drafts[at + 1]
            if following[0] is None and following[2]:
                drafts[at : at + 2] = [(None, source, None, text), (n, *following[1:])]
    return drafts


def _numbered(drafts: list[_Draft]) -> tuple[Step, ...]:
    """Give each unnumbered step the next number, or a fresh one where that is taken."""
    taken = {draft[0] for draft in drafts}
    if None not in taken:
        return tuple(map(Step._make, drafts))
    steps, previous, fresh = [], 0, max(n or 0 for n in taken)
    for n, source, fact, text in drafts:
        if n is None:
            n = fresh + 1 if previous + 1 in taken else previous + 1
            taken.add(n)
        steps.append(Step(n, source, fact, text))
        previous, fresh = n, max(fresh, n)
    return tuple(steps)
