"""Load a model and its tokenizer, on the best device at hand."""

from pathlib import Path
from typing import Any

import torch
import transformers
from accelerate import PartialState

from popperly.errors import InputError


def has_gpu() -> bool:
    return torch.cuda.is_available()


def load(name: str, dtype: str | None) -> tuple[Any, Any]:
    """float32 on a CPU and half precision on a GPU, unless `dtype` says otherwise."""
    if name.startswith((".", "/", "~")) and not Path(name).expanduser().is_dir():
        raise InputError(f"cannot load the model {name}: no such folder")
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    state = PartialState()
    if dtype is None and state.device.type == "cuda":
        dtype = "bfloat16" if torch.cuda.is_bf16_supported() else "float16"
    source = str(Path(name).expanduser()) if name.startswith("~") else name
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(source)
        network = transformers.AutoModelForCausalLM.from_pretrained(
            source, dtype=getattr(torch, dtype or "float32"), device_map={"": state.device}
        )
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load the model {name}: {_cause(error)}") from error
    return network.eval(), tokenizer  # type: ignore[no-untyped-call]


def _cause(error: Exception) -> str:
    text = " ".join(str(error).split())
    if "gated" in text:
        return "it is gated; accept its licence on Hugging Face and set HF_TOKEN"
    if isinstance(error, OSError):
        return f"it is neither a model folder nor a Hugging Face model within reach ({text[:160]})"
    return text[:300]


def context_length(network: Any, tokenizer: Any) -> int:
    config = network.config.get_text_config()
    return int(getattr(config, "max_position_embeddings", None) or tokenizer.model_max_length)


def end_tokens(network: Any, tokenizer: Any) -> frozenset[int]:
    listed = network.generation_config.eos_token_id
    tokens = [*listed] if isinstance(listed, list) else [listed]
    return frozenset(token for token in [*tokens, tokenizer.eos_token_id] if token is not None)
