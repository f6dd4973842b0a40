"""Have the model write steps, each verified as its line ends."""

from dataclasses import replace

from popperly.methods.guided.briefing import BULLET
from popperly.methods.guided.inquiry import Inquiry
from popperly.models.base import Message, Reply, Request
from popperly.models.scheduler import Task
from popperly.steps import CheckedStep, Fact, Trace

_LONGEST_EXCERPT = 1000  # characters


def stream(inquiry: Inquiry) -> Task[Trace]:
    """For a model that gives no scores: free text, cancelled at a fault or once it proves enough.

    After a fault the model goes on from the patch, and is told what was wrong.
    """
    attempt = inquiry.attempt
    trace = Trace(())
    faults: list[CheckedStep] = []
    for _ in range(attempt.settings.rounds + 1):

        def enough(so_far: Reply, prefix: str = trace.text) -> bool:
            try:
                checked = inquiry.check(attempt.continued(prefix, so_far))
            except Exception:  # here it would end the run; the check below ends only this story
                return True
            return checked.derived or bool(checked.violations)

        note = attempt.prompts.diagnosis(faults) if faults else ""
        messages = attempt.prompts.reasoning(attempt.problem, note)
        trace = yield from attempt.write(messages, trace.text, watch=enough)
        found = [fault for fault in inquiry.check(trace).violations if fault not in faults]
        faults += found
        trace = inquiry.mended(trace)
        if not found or inquiry.check(trace).derived:
            break
    return trace


def infer(inquiry: Inquiry, trace: Trace) -> Task[Trace]:
    """Where the rules give no answer, the model's own steps, from the first person on.

    The grammar is the list of all well-formed next lines: each cites two earlier steps that
    meet in one person, and relates their other two. Only where it forks is the model consulted.
    """
    messages = inquiry.attempt.prompts.reasoning(inquiry.attempt.problem)
    while lines := {
        s.text: s for s in inquiry.engine.prolog.next_steps(trace.steps, inquiry.query)
    }:
        reply = yield from inquiry.attempt.ask(Request(messages, trace.text, 64, tuple(lines)))
        if not (step := lines.get(reply.text)):
            break
        trace = inquiry.mended(replace(trace, steps=(*trace.steps, step)))
        if trace.steps[-1].n != step.n:
            break
    return trace


def last_word(inquiry: Inquiry, trace: Trace) -> Task[str | None]:
    """The model's own answer. One that has only read passages is shown one for each person."""
    if inquiry.streamed or any(step.source != "stated" for step in trace.steps):
        return (yield from inquiry.attempt.final_answer(trace))
    about = ((p.text for p in inquiry.passages if name in p.people) for name in inquiry.query)
    excerpt = " ".join(dict.fromkeys(min(texts, key=len, default="") for texts in about)).strip()
    messages = inquiry.briefing.reading(excerpt or inquiry.story[:_LONGEST_EXCERPT])
    vocabulary, (a, b) = inquiry.engine.vocabulary, inquiry.query
    lines = {f"{BULLET} {vocabulary.sentence(Fact(a, w, b))}.": w for w in vocabulary.labels}
    reply = yield from inquiry.attempt.ask(Request(messages, "", 64, (*lines,)))
    return lines.get(reply.text)


def worded(inquiry: Inquiry, relation: str) -> Task[str]:
    """The label for a relation whose gender the story does not show, going by the name."""
    vocabulary, name = inquiry.engine.vocabulary, inquiry.query[1]
    words = {f" {g}": w for w, g in vocabulary.gender.items() if vocabulary.kind[w] == relation}
    if relation in vocabulary.labels or not set(words.values()) & set(vocabulary.labels):
        return relation
    messages = Message("system", inquiry.attempt.prompts.filled("word")), Message("user", name)
    reply = yield from inquiry.attempt.ask(Request(messages, f"{name} is usually", 16, (*words,)))
    return words.get(f" {reply.text.strip()}", relation)
