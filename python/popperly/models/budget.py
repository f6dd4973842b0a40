"""Hold a model to a number of tokens."""

from collections import deque

from popperly.models.base import BudgetSpent, Finished, Model, Reply, Request, close, way_of

SPENT = "the token budget is spent; raise --max-tokens-total to go on"
_REQUESTS_A_STORY = 4


class Budgeted:
    """Starts a request only while the open ones, at their dearest, leave some of the budget.

    So the budget is passed by about one request at most, however many run at once.
    As it runs low, fewer stories are taken on, so that it ends on whole stories.
    """

    def __init__(self, model: Model, tokens: int) -> None:
        self.name, self.revision, self.capacity = model.name, model.revision, 1
        self._model = model
        self._left = tokens
        self._dearest = 0  # reasoning can cost more than a request tells
        self._reserved: dict[int, int] = {}
        self._waiting: deque[tuple[int, Request]] = deque()

    def submit(self, ticket: int, request: Request) -> None:
        self._waiting.append((ticket, request))
        affordable = self._left // (_REQUESTS_A_STORY * self._price(request))
        self.capacity = max(min(self._model.capacity, affordable), 1)

    def collect(self) -> Finished:
        while self._waiting and sum(self._reserved.values()) < self._left:
            ticket, request = self._waiting.popleft()
            self._reserved[ticket] = self._price(request)
            self._model.submit(ticket, request)
        if not self._reserved:
            raise BudgetSpent(SPENT)
        finished = self._model.collect()
        for ticket, outcome in finished:
            del self._reserved[ticket]
            if isinstance(outcome, Reply):
                paid = outcome.prompt_tokens + outcome.completion_tokens
                self._left, self._dearest = self._left - paid, max(self._dearest, paid)
        self.revision = self._model.revision
        return finished

    def close(self) -> Finished:
        return close(self._model)

    def way(self) -> str | None:
        return way_of(self._model)

    def _price(self, request: Request) -> int:
        characters = len(request.prefix) + sum(len(text) for _, text in request.messages)
        return max(characters // 2 + request.max_tokens, self._dearest, 1)
