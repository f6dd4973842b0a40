"""One request while it is being answered: which token comes next, and when to stop."""

from typing import Literal

from popperly.models.base import Reply, Request
from popperly.models.local.chat import Chat
from popperly.models.local.picking import Ask, Pick
from popperly.text.clean import without_thoughts

_STOP_WINDOW = 16  # tokens in which a stop string is looked for


class Row:
    """Free text, greedy or sampled from the request's own seed."""

    def __init__(
        self, ticket: int, request: Request, chat: Chat, ends: frozenset[int], context: int
    ) -> None:
        self.ticket = ticket
        self.request = request
        self.stem, self.prompt = chat.encode(request)
        self.room = context - len(self.stem) - len(self.prompt)
        self.limit = min(request.max_tokens, self.room)
        self.written: list[int] = []
        self.finish: Literal["stop", "length"] | None = None
        self.seconds = 0.0
        self._chat = chat
        self._ends = ends

    def ask(self, ahead: int = 0) -> Ask:
        """What the next token is chosen by, or a later one. No guess can shift a sample's dice."""
        seed = self.request.seed * 1_000_003 + len(self.written) + ahead
        return Ask((), self.request.temperature, seed % 2**63)

    def take(self, pick: Pick) -> int:
        """Choose the next token."""
        token = pick.token
        self.written.append(token)
        if token in self._ends or self._stopped():
            self.finish = "stop"
        elif len(self.written) >= self.limit:
            self.finish = "length"
        return token

    def forced(self) -> None:
        """Append the tokens that need no choosing."""

    def _stopped(self) -> bool:
        stops = self.request.stop
        recent = self._chat.decode(self.written[-_STOP_WINDOW:])
        if len(self.written) < _STOP_WINDOW:
            recent = self.request.prefix[-1:] + recent
        return any(stop in recent for stop in stops) and self._stop_at() is not None

    def _stop_at(self) -> int | None:
        """Where the reply ends. A stop string may start in the prefix, but not in a thought."""
        text = self._chat.decode(self.written)
        spoken = self.request.prefix[-1:] + without_thoughts(text)
        found = [spoken.find(stop) for stop in self.request.stop if stop in spoken]
        return max(len(text) - len(spoken) + min(found), 0) if found else None

    def text(self) -> str:
        spoken = [token for token in self.written if token not in self._ends]
        return self._chat.decode(spoken)[: self._stop_at()]

    def reply(self) -> Reply:
        prompt = len(self.stem) + len(self.prompt)
        return Reply(self.text(), prompt, len(self.written), self.seconds, self.finish or "stop")


class ChoiceRow(Row):
    """One of the request's choices: each token is the likeliest that some choice allows."""

    def __init__(
        self, ticket: int, request: Request, chat: Chat, ends: frozenset[int], context: int
    ) -> None:
        super().__init__(ticket, request, chat, ends, context)
        before = request.prefix[-8:]
        space = " " if before[-1:].strip() and request.choices[0][:1].strip() else ""
        self._open = {choice: chat.spelled(before, space + choice) for choice in request.choices}
        self.limit = max(map(len, self._open.values())) + 1

    def ask(self, ahead: int = 0) -> Ask:
        at = len(self.written)
        return Ask(sorted({tokens[at] for tokens in self._open.values() if len(tokens) > at}))

    def take(self, pick: Pick) -> int:
        at = len(self.written)
        token = max(pick.scores, key=pick.scores.__getitem__, default=pick.token)
        # "sister" is complete, and goes on to "sister-in-law" only if the model itself would.
        complete = {choice: tokens for choice, tokens in self._open.items() if len(tokens) == at}
        if complete and (not pick.scores or token != pick.token):
            self._open = dict([complete.popitem()])
        else:
            self._open = {c: t for c, t in self._open.items() if t[at : at + 1] == (token,)}
        self.written.append(token)
        if len(self._open) == 1:
            self.finish = "stop"
        return token

    def forced(self) -> None:
        while not self.finish and len(self._open) > 1:
            at = len(self.written)
            following = {tokens[at : at + 1] for tokens in self._open.values()}
            if len(following) > 1 or () in following:
                return
            self.written += following.pop()

    def text(self) -> str:
        return next(iter(self._open))
