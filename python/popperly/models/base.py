"""What methods ask of a model, and what every model provides."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True)
class Request:
    """Write the assistant's next turn, going on from `prefix`.

    All messages but the last are the same for every story. With `choices`, the reply is one
    of them.
    """

    messages: tuple[Message, ...]
    prefix: str = ""
    max_tokens: int = 512
    choices: tuple[str, ...] = ()
    stop: tuple[str, ...] = ()
    temperature: float = 0.0
    seed: int = 0


@dataclass(frozen=True, slots=True)
class Reply:
    text: str  # what follows the prefix, without the stop string
    prompt_tokens: int = 0
    completion_tokens: int = 0
    seconds: float = 0.0  # this request's share, where requests are batched
    finish: Literal["stop", "length", "refused"] = "stop"


class Model(Protocol):
    """Takes up to `capacity` requests at once, and answers them as they finish."""

    name: str
    revision: str | None
    capacity: int

    def submit(self, ticket: int, request: Request) -> None: ...

    def collect(self) -> list[tuple[int, Reply | Exception]]:
        """Wait until at least one request has finished or failed."""
        ...
