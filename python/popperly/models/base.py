"""What methods ask of a model, and what every model provides."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol

from popperly.errors import InputError


class RequestFailed(InputError):
    """One request failed for good. It is that request's outcome, and the others go on."""


class ModelUnavailable(InputError):
    """No request can succeed, as with a bad key or an unknown model. The model raises it."""


class BudgetSpent(InputError):
    """The tokens that the user allowed are used up. The model raises it."""


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True, slots=True)
class Request:
    """Write the assistant's next turn, going on from `prefix`.

    All messages but the last are the same for every story. With `choices`, the reply is one
    of them, wherever the model can be held to that. With `candidates`, each an opening and its
    endings, nothing is written: the reply has their `scores`, if the model can give any.
    `watch` may be shown the reply as each line ends, and cancels the rest by returning True. It
    is called from `collect`, and only its presence is stored.

    A new field, here or in Reply, needs a default and a value made of numbers, texts and
    tuples. Stored replies then stay valid; changing a default would invalidate them.
    """

    messages: tuple[Message, ...]
    prefix: str = ""
    max_tokens: int = 512
    choices: tuple[str, ...] = ()
    stop: tuple[str, ...] = ()
    temperature: float = 0.0
    seed: int = 0
    candidates: tuple[tuple[str, tuple[str, ...]], ...] = ()
    watch: "Callable[[Reply], bool] | None" = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Reply:
    text: str  # what follows the prefix, without the stop string
    prompt_tokens: int = 0
    completion_tokens: int = 0
    seconds: float = 0.0  # this request's share, where requests are batched
    finish: Literal["stop", "length", "refused", "cancelled"] = "stop"
    cached_tokens: int = 0  # those of the prompt that a provider read from its cache
    anew: bool = False  # written as a turn of its own, so it may repeat or renumber the prefix
    # For each candidate, the log-probability of its opening, then of each ending after it.
    scores: tuple[tuple[float, ...], ...] = ()


Finished = list[tuple[int, Reply | Exception]]
"""Tickets, each with its request's outcome."""


class Model(Protocol):
    """Takes up to `capacity` requests at once, and answers them as they finish."""

    name: str
    revision: str | None
    capacity: int

    def submit(self, ticket: int, request: Request) -> None: ...

    def collect(self) -> Finished:
        """Wait until at least one request has finished or failed."""
        ...


def close(model: Model) -> Finished:
    """Stop a model. One with a `close` method hands over the replies that were on their way."""
    late: Finished = model.close() if hasattr(model, "close") else []
    return late


def way_of(model: Model) -> str | None:
    """What a hosted model does with a prefix. Finding that out may take a request."""
    way: str | None = model.way() if hasattr(model, "way") else None
    return way
