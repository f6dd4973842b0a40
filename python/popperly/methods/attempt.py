"""One method's attempt at one story: what it may use and what it spent."""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import starmap
from typing import Any

from popperly.data.sources import Problem
from popperly.engine import Engine
from popperly.engine.results import Fault
from popperly.engine.services import Subject
from popperly.methods.loop import Policy, Repair, Verifier, verifier
from popperly.methods.prompts import Prompts
from popperly.methods.solution import Solution
from popperly.models.base import Message, Reply, Request
from popperly.models.scheduler import Task
from popperly.steps import Round, Trace
from popperly.text.clean import without_brackets

ANSWER_LINE = "Answer:"
SAMPLING_TEMPERATURE = 0.7

Enough = Callable[[str], bool]
"""Whether a trace, as far as it is written, needs no more."""


@dataclass(frozen=True)
class Settings:
    rounds: int = 6
    temperature: float = 0.0
    seed: int = 0
    max_tokens: int | None = None  # for one reply; by default it follows the story's length


@dataclass
class Attempt:
    """`memo` is shared by a story's attempts, so that they all start from one trace."""

    problem: Problem
    engine: Engine
    prompts: Prompts
    settings: Settings
    memo: dict[Request, Reply] = field(default_factory=dict)
    replies: list[Reply] = field(default_factory=list)

    def ask(self, request: Request) -> Task[Reply]:
        if request not in self.memo:
            self.memo[request] = yield request
        reply = self.memo[request]
        if reply.scores or not request.candidates:  # a model without scores was never asked
            self.replies.append(reply)
        return reply

    def reason(self, draw: int = 0, until: Enough | None = None) -> Task[str]:
        return self.write(self.prompts.reasoning(self.problem), "", draw, until)

    def repaired(
        self,
        text: str,
        policy: Policy,
        warning: str = "error",
        paper: bool = True,
        until: Enough | None = None,
    ) -> Task[Repair]:
        def resume(prefix: str, faults: Sequence[Fault]) -> Task[str]:
            prefix = self._tidied(prefix)
            if until and until(prefix):
                return prefix
            note = self.prompts.diagnosis(faults, warning) if warning else ""
            return (
                yield from self.write(self.prompts.reasoning(self.problem, note), prefix, 0, until)
            )

        repair, verify = Repair(text, policy, self.settings.rounds), self.verifier(paper)
        yield from repair.run(verify, resume)
        if policy.completes and (linked := (yield from self._linked(repair.text))) != repair.text:
            repair.text = linked
            yield from repair.run(verify)
        return repair

    def _linked(self, text: str) -> Task[str]:
        """While the stated facts leave the two people apart, the model reads a passage again.

        It is shown that alone: with its trace in view, it infers where it should read.
        """
        prolog, story = self.engine.prolog, without_brackets(self.problem.story)
        asked: list[Problem] = []
        for _ in range(most := self.settings.rounds):
            found = starmap(Problem, prolog.rereadings(self.subject(text), story, most))
            if not (part := next((each for each in found if each not in asked), None)):
                break
            asked.append(part)
            reader = replace(self, problem=part)  # what it spends is this attempt's
            reread = reader.subject((yield from reader.reason()))
            if lines := prolog.linking_steps(self.subject(text), reread):
                text = self._tidied("\n".join([text, f"> {part.story}", *lines]))
        return text

    def verifier(self, paper: bool) -> Verifier:
        return verifier(self.engine, self.problem.story, self.problem.query, paper)

    def as_written(self, texts: Sequence[str]) -> tuple[str, ...]:
        """The texts to keep beside their steps. A trace of steps alone needs none."""
        return ()

    def judged(self, solution: Solution) -> Solution:
        """With the full verifier's status, whichever the method used. That changes no answer."""
        story, query = self.problem.story, self.problem.query
        result = self.engine.with_answer(solution.trace, solution.answer, story, query)
        return replace(solution, status=result.status, reason=result.reason)

    def write(
        self,
        messages: tuple[Message, ...],
        prefix: str = "",
        draw: int = 0,
        until: Enough | None = None,
    ) -> Task[str]:
        """Have the model write a trace, or go on with one, up to its answer line.

        Each `draw` after 0 is another sample, even where the run is greedy.
        """
        settings = self.settings
        dice = f"{settings.seed}|{messages[-1].content}|{prefix}" + (f"|{draw}" if draw else "")
        seed = hashlib.sha256(dice.encode(errors="replace"))
        reply = yield from self.ask(
            Request(
                messages,
                prefix,
                max_tokens=settings.max_tokens or self._room(messages, prefix),
                stop=self._stops(),
                temperature=settings.temperature or (SAMPLING_TEMPERATURE if draw else 0.0),
                seed=int.from_bytes(seed.digest()[:4]) >> 1,
                watch=until and (lambda so_far: until(self._joined(prefix, so_far))),
            )
        )
        return self._joined(prefix, reply)

    def _joined(self, prefix: str, reply: Reply) -> str:
        """The steps that a prefix of whole lines and its reply make together."""
        if reply.anew and prefix:
            return self._tidied(self.engine.continued(self.subject(prefix), reply.text))
        return self._tidied(prefix + reply.text)

    def _tidied(self, text: str) -> str:
        return self.engine.prolog.tidied(self.subject(text))

    def _stops(self) -> tuple[str, ...]:
        return (f"\n{ANSWER_LINE}",)

    def _room(self, messages: tuple[Message, ...], prefix: str) -> int:
        """Tokens for a step or two for each sentence. More is a model that repeats itself."""
        story = self.problem.story
        whole = 96 + max(3 * len(story.split()), 40 * len(re.findall(r"[.!?\u3002\n]+", story)))
        if any(text.startswith(">") and ANSWER_LINE in text for _, text in messages[:-1]):
            whole += len(story) // 4  # the worked examples both copy their story and infer
        return max(whole - len(prefix) // 3, 96)

    def final_answer(self, text: str) -> Task[str | None]:
        """The model's last word, given its trace: one of the labels."""
        labels = self._answers(text)
        if not labels:
            return None
        messages = self.prompts.reasoning(self.problem)
        reply = yield from self.ask(Request(messages, self._tidied(text) + ANSWER_LINE, 16, labels))
        answer = reply.text if reply.text in labels else self._answer_in(reply.text)
        return answer if answer in labels else None

    def _answers(self, text: str) -> tuple[str, ...]:
        """The relations or, where a thing is asked for, the others that story and trace name."""
        query = self.problem.query
        if len(query) == 2:
            return self.engine.vocabulary.labels
        steps = (*self.read(self.problem.story).steps, *self.read(text).steps)
        names = (name for step in steps if step.fact for name in step.fact[::2])
        return tuple(dict.fromkeys(name for name in names if name not in query))

    def _answer_in(self, text: str) -> str | None:
        """Where a server ignored the choices: the reply's answer line, or its first or last."""
        lines = text.strip().splitlines() or [""]
        for reading in (text, f"{ANSWER_LINE} {lines[-1]}", f"{ANSWER_LINE} {lines[0]}"):
            said = Trace((), self.read(reading).answer)
            checked = self.engine.check(said, self.problem.story, self.problem.query, paper=True)
            if checked.model_answer:
                return checked.model_answer
        return None

    def read(self, text: str) -> Trace:
        return self.engine.read(text, self.problem.story, self.problem.query, paper=True)

    def subject(self, text: str) -> Subject:
        return self.engine.subject(text, self.problem.story, self.problem.query, paper=True)

    def verify(self, text: str) -> Round:
        """The paper's verdicts."""
        return self.engine.prolog.check(self.subject(text), False).steps

    def cost(self) -> dict[str, Any]:
        """What this method alone would have spent, replies that it shares included."""
        texts = [reply for reply in self.replies if not reply.scores]
        return {
            "tokens": {
                "prompt": sum(reply.prompt_tokens for reply in self.replies),
                "completion": sum(reply.completion_tokens for reply in self.replies),
            },
            "seconds": round(sum(reply.seconds for reply in self.replies), 3),
            "replies": {
                "all": len(self.replies),
                "empty": sum(not r.text.strip() and r.finish != "refused" for r in texts),
                "refused": sum(reply.finish == "refused" for reply in self.replies),
                "cut_off": sum(reply.finish == "length" for reply in self.replies),
            },
        }
