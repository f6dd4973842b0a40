"""A model whose replies a test supplies."""

from popperly.models.base import Reply


class Scripted:
    name = "scripted"
    revision = None

    def __init__(self, script, capacity=4):
        self.script = script
        self.capacity = capacity
        self.requests = []
        self.batches = []
        self._open = []

    def submit(self, ticket, request):
        self.requests.append(request)
        self._open.append((ticket, request))

    def collect(self):
        batch, self._open = self._open, []
        self.batches.append([request for _, request in batch])
        replies = [(ticket, self.script(request)) for ticket, request in batch]
        return [(t, Reply(r, 10, len(r.split())) if isinstance(r, str) else r) for t, r in replies]
