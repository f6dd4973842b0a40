"""How a model is to be run. Each field is the flag of the same name."""

from dataclasses import dataclass
from pathlib import Path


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
