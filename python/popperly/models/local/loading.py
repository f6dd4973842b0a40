"""Load a model and its tokenizer, on the best device at hand."""

import ctypes
import gc
import os
import platform
from contextlib import suppress
from pathlib import Path
from typing import Any

import torch
import transformers
from transformers.models.auto import AutoModelForCausalLM, AutoTokenizer
from transformers.utils import hub

from popperly.models.base import ModelUnavailable
from popperly.models.cluster.launch import this_launch
from popperly.models.local.packing import quantize_weights


def has_gpu() -> bool:
    return torch.cuda.is_available()


def smallest_dtype() -> str:
    """The products in 8 bits are oneDNN's, for x86."""
    x86 = _device().type == "cpu" and platform.machine().lower() in ("x86_64", "amd64")
    return "int8" if x86 else "bfloat16"


def free_memory() -> None:
    gc.collect()
    torch.cuda.empty_cache()


def _device() -> torch.device:
    """This process's own accelerator. No process group is needed, as nothing is reduced."""
    accelerator = torch.accelerator.current_accelerator(check_available=True)
    if accelerator is None or os.environ.get("ACCELERATE_USE_CPU", "").lower() in ("1", "true"):
        return torch.device("cpu")
    if launch := this_launch():
        index = launch.local_rank % torch.accelerator.device_count()
        torch.accelerator.set_device_index(index)
        return torch.device(accelerator.type, index)
    return accelerator


def load(name: str, dtype: str | None) -> tuple[Any, Any]:
    """float32 on a CPU and half precision on a GPU, unless `dtype` says otherwise."""
    if name.startswith((".", "/", "~")) and not Path(name).expanduser().is_dir():
        raise ModelUnavailable(f"cannot load the model {name}: no such folder")
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    free_memory()  # an earlier model's
    device = _device()
    if dtype is None and device.type == "cuda":
        dtype = "bfloat16" if torch.cuda.is_bf16_supported(including_emulation=False) else "float16"
    if dtype == "int8" and device.type != "cpu":
        raise ModelUnavailable("--dtype int8 is for a CPU; leave it out on a GPU")
    loaded = "auto" if dtype == "int8" else getattr(torch, dtype or "float32")
    source = str(Path(name).expanduser()) if name.startswith("~") else name
    with suppress(OSError, ValueError):  # a download may take many minutes, so it keeps its bars
        hub.cached_file(source, "config.json", local_files_only=True)
        transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    try:
        tokenizer = AutoTokenizer.from_pretrained(source)
        network = AutoModelForCausalLM.from_pretrained(
            source, dtype=loaded, device_map={"": device}
        )
    except (OSError, ValueError, torch.OutOfMemoryError) as error:
        raise ModelUnavailable(f"cannot load the model {name}: {_cause(error)}") from error
    if device.type == "cpu":
        _keep_freed_memory()
    if dtype == "int8":
        quantize_weights(network)
    return network.eval(), tokenizer  # type: ignore[no-untyped-call]


def _keep_freed_memory() -> None:
    """glibc hands each layer's activations back to the kernel, which must then clear them again."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_threshold = -1, -3
        ctypes.CDLL(None).mallopt(trim_threshold, 2**29)
        ctypes.CDLL(None).mallopt(mmap_threshold, 2**25)


def _cause(error: Exception) -> str:
    text = " ".join(str(error).split())
    if "gated" in text:
        return "it is gated; accept its licence on Hugging Face and set HF_TOKEN"
    if isinstance(error, OSError):
        return f"it is neither a model folder nor a Hugging Face model within reach ({text[:160]})"
    return text[:300]


def revision(network: Any) -> str | None:
    """The commit that a Hugging Face model was loaded from. A plain folder has none."""
    config = hub.cached_file(network.name_or_path, "config.json", local_files_only=True)
    return hub.extract_commit_hash(config, None)


def context_length(network: Any, tokenizer: Any) -> int:
    config = network.config.get_text_config()
    return int(getattr(config, "max_position_embeddings", None) or tokenizer.model_max_length)


def end_tokens(network: Any, tokenizer: Any) -> frozenset[int]:
    listed = network.generation_config.eos_token_id
    tokens = [*listed] if isinstance(listed, list) else [listed]
    return frozenset(token for token in [*tokens, tokenizer.eos_token_id] if token is not None)
