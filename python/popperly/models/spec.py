"""From a model SPEC to a model."""

from dataclasses import dataclass

from popperly.errors import InputError
from popperly.models.base import Model

DEFAULT_ON_GPU = "Qwen/Qwen3.5-4B"
DEFAULT_ON_CPU = "HuggingFaceTB/SmolLM2-360M-Instruct"


@dataclass(frozen=True)
class ModelOptions:
    batch_size: int | None = None
    dtype: str | None = None


def open_model(spec: str | None, options: ModelOptions | None = None) -> Model:
    """A Hugging Face name or folder, or None for this machine's default."""
    options = options or ModelOptions()
    try:
        from popperly.models.local import LocalModel, loading
    except ImportError as error:
        raise InputError(
            f"local models need torch and transformers ({error}); run `make setup`"
        ) from error
    name = spec or (DEFAULT_ON_GPU if loading.has_gpu() else DEFAULT_ON_CPU)
    return LocalModel(name, options.batch_size, options.dtype)
