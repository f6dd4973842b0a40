"""Answer a request in the best way that the server has, with as many calls as that takes."""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from popperly.models.base import Message, ModelUnavailable, Reply, Request, RequestFailed
from popperly.models.hosted import forks, prefill, turns
from popperly.models.hosted.failures import Refused
from popperly.models.hosted.provider import Response, also_paid
from popperly.models.options import WAYS, ModelOptions
from popperly.models.prompt_files import prompt_texts
from popperly.progress import notice
from popperly.text.clean import without_thoughts

THINKING_ROOM = 16_000  # tokens, since reasoning counts against the limit of a reply


class Asker:
    """Any number of threads may use it. `send` raises what a Model's request may end in."""

    def __init__(
        self, name: str, options: ModelOptions, engine: bool, send: Callable[[Request], Response]
    ) -> None:
        self._name, self._send, self._wanted = name, send, options.way
        self._prompts = prompt_texts(options.prompts)
        self._thinks = options.reasoning_effort not in (None, "none")
        may_prefill = engine and not self._thinks  # a prefix would skip the thought
        if options.way not in (None, *WAYS):
            raise ModelUnavailable(f"--way is one of {', '.join(WAYS)}")
        if options.prefills and not may_prefill:
            raise ModelUnavailable(
                f"--way {options.way} is for openai:NAME, and without --reasoning-effort"
            )
        self._way = None if may_prefill and options.way != "pasted" else "pasted"
        self._lock = threading.Lock()

    def way(self) -> str:
        """The one that was asked for, or else the best that the server shows."""
        with self._lock:
            if self._way is None:
                found = self._probed()
                if self._wanted and WAYS.index(found) < WAYS.index(self._wanted):
                    raise ModelUnavailable(
                        f"{self._name}: the run's way is {self._wanted}, "
                        f"and the best that this server shows is {found}"
                    )
                self._way = self._wanted or found
            return self._way

    def answer(self, request: Request) -> Reply:
        way = self.way()
        *shared, (role, text) = request.messages
        request = replace(request, messages=(*shared, Message(role, turns.sendable(text))))
        paid: list[Reply] = []
        consult = partial(self._consulted, request, paid)
        if request.candidates:
            scores = forks.scores(consult, request.candidates) if way == "scored" else ()
            return also_paid(Reply("", scores=scores), *paid)
        by_odds = request.choices and way == "scored"
        if by_odds and (choice := forks.chosen(consult, request.prefix, request.choices)):
            return also_paid(Reply(choice), *paid)
        if request.prefix and not request.choices and way != "pasted":
            return self._written(request, prefill.as_asked)
        turn = turns.as_turn(request, self._prompts)
        return also_paid(self._written(turn, turns.as_asked), *paid)

    def _probed(self) -> str:
        try:
            reply, _, _, odds = self._send(prefill.PROBE)
        except Refused:
            return "pasted"
        except RequestFailed as error:  # an outage must not decide how a run is made
            raise ModelUnavailable(f"{error}; --way pasted needs no probe") from None
        if not prefill.went_on(reply.text, reply.finish):
            return "pasted"
        # Scoring needs rivals to the token that was written, and tokens that keep their spaces.
        spelled = "".join(_likeliest(each) for each in odds if len(each) > 1)
        return "scored" if spelled.startswith(", ") else "continued"

    def _consulted(self, request: Request, paid: list[Reply], written: str) -> forks.Odds:
        """Where a template trims the prefix's last space, the model first writes that again."""
        prefix = request.prefix + written
        space = prefix[len(prefix.rstrip()) :]
        asked = Request(request.messages, prefix, 1 + bool(space), candidates=((written, ()),))
        reply, _, _, odds = self._send(asked)
        paid.append(prefill.as_asked(asked, reply))
        first, *later = odds or ({},)
        return later[0] if later and _likeliest(first) == space else first

    def _written(self, request: Request, as_asked: Callable[[Request, Reply], Reply]) -> Reply:
        """A model that thinks unasked, and is cut off in it, gets room from then on.

        It also gets no stop string, which would fire inside a thought.
        """
        read = partial(as_asked, request)
        if watch := request.watch:
            request = replace(request, watch=lambda so_far: watch(read(so_far)))
        roomy = replace(request, max_tokens=request.max_tokens + THINKING_ROOM, stop=())
        had_room = self._thinks
        response = self._send(roomy if had_room else request)
        reply = read(response.reply)
        if not had_room and _cut_off_thinking(response):
            with suppress(RequestFailed):
                reply = also_paid(read(self._send(roomy).reply), reply)
                with self._lock:
                    if not self._thinks:
                        notice(f"{self._name} thinks unasked; its replies get room for that")
                    self._thinks = True
        return reply


def _likeliest(odds: forks.Odds) -> str:
    return max(odds, key=odds.__getitem__, default="")


def _cut_off_thinking(response: Response) -> bool:
    """By the limit, or by a stop string before the thought had ended."""
    text, finish = response.reply.text, response.reply.finish
    spoke = text.strip() and without_thoughts(f"{text}\0").endswith("\0")
    return response.thought and (finish == "length" or (finish == "stop" and not spoke))
