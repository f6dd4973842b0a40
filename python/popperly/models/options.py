"""How a model is to be run. Each field is the flag of the same name."""

from dataclasses import dataclass
from pathlib import Path

WAYS = ("pasted", "continued", "scored")
"""What a hosted model does with a prefix, the weakest way first."""


@dataclass(frozen=True)
class ModelOptions:
    batch_size: int | None = None
    dtype: str | None = None
    concurrency: int = 8
    retries: int = 8
    timeout: int = 600
    reasoning_effort: str | None = None
    max_tokens_total: int | None = None
    prompts: Path | None = None
    way: str | None = None

    @property
    def prefills(self) -> bool:
        """The server is required to go on from a prefix."""
        return self.way in WAYS[1:]
