"""Hold a model to a number of tokens."""

from collections import deque

from popperly.models.base import BudgetSpent, Finished, Model, Reply, Request, close

SPENT = "the token budget is spent; raise --max-tokens-total to go on"


class Budgeted:
    """Starts a request only while the open ones, at their dearest, leave some of the budget.

    So the budget is passed by about one request at most, however many run at once.
    """

    def __init__(self, model: Model, tokens: int) -> None:
        self.name, self.revision, self.capacity = model.name, model.revision, model.capacity
        self._model = model
        self._left = tokens
        self._reserved: dict[int, int] = {}
        self._waiting: deque[tuple[int, Request]] = deque()

    def submit(self, ticket: int, request: Request) -> None:
        self._waiting.append((ticket, request))

    def collect(self) -> Finished:
        while self._waiting and sum(self._reserved.values()) < self._left:
            ticket, request = self._waiting.popleft()
            characters = len(request.prefix) + sum(len(text) for _, text in request.messages)
            self._reserved[ticket] = characters // 2 + request.max_tokens
            self._model.submit(ticket, request)
        if not self._reserved:
            raise BudgetSpent(SPENT)
        finished = self._model.collect()
        for ticket, outcome in finished:
            del self._reserved[ticket]
            if isinstance(outcome, Reply):
                self._left -= outcome.prompt_tokens + outcome.completion_tokens
        self.revision, self.capacity = self._model.revision, self._model.capacity
        return finished

    def close(self) -> Finished:
        return close(self._model)
