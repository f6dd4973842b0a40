"""A model that is the user's own function, from chat messages to the text of a reply."""

import inspect
import time
from collections.abc import Callable, Mapping

from popperly.models.base import Finished, Reply, Request
from popperly.models.hosted.turns import as_asked, as_turn

Chat = Callable[[list[dict[str, str]]], str]


def chat_messages(request: Request, prompts: Mapping[str, str]) -> list[dict[str, str]]:
    return [message._asdict() for message in as_turn(request, prompts).messages]


class FunctionModel:
    """The function is called in the caller's own thread, and what it raises reaches the caller."""

    name = "function"
    revision: str | None = None
    capacity = 1

    def __init__(self, function: Chat, prompts: Mapping[str, str]) -> None:
        self._function = function
        self._prompts = prompts
        self._finished: Finished = []

    def submit(self, ticket: int, request: Request) -> None:
        # Text has no scores, and a method that gets none asks in words.
        self._finished.append((ticket, Reply("") if request.candidates else self._reply(request)))

    def collect(self) -> Finished:
        finished, self._finished = self._finished, []
        return finished

    def _reply(self, request: Request) -> Reply:
        start = time.perf_counter()
        text: object = self._function(chat_messages(request, self._prompts))
        if inspect.iscoroutine(text):
            text.close()
        if not isinstance(text, str):
            raise TypeError(f"the model's function must return text, not {type(text).__name__}")
        return as_asked(request, Reply(text, seconds=time.perf_counter() - start))
