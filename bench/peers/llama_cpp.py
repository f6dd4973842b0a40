"""A Llama checkpoint as a GGUF file behind llama.cpp's server, whose programs are on PATH."""

import json
import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from unittest.mock import patch
from urllib.request import ProxyHandler, build_opener

import gguf
import torch

from popperly.models.base import Model
from popperly.models.hosted.model import HostedModel
from popperly.models.local import loading
from popperly.models.options import ModelOptions

_CONTEXT = 4096  # tokens for each request
_OPENER = build_opener(ProxyHandler({}))


def convert(name: str, file: Path) -> None:
    """In float32, with the model's own chat template."""
    network, tokenizer = loading.load(name, "float32")
    config = network.config
    writer = gguf.GGUFWriter(file, "llama")
    writer.add_context_length(config.max_position_embeddings)
    writer.add_embedding_length(config.hidden_size)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_key_length(config.head_dim)
    writer.add_value_length(config.head_dim)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    tokens = range(config.vocab_size)
    special = tokenizer.added_tokens_decoder
    merges = json.loads(tokenizer.backend_tokenizer.to_str())["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokenizer.convert_ids_to_tokens(tokens))
    writer.add_token_types([gguf.TokenType(3 if token in special else 1) for token in tokens])
    writer.add_token_merges([" ".join(pair) for pair in merges])
    writer.add_eos_token_id(tokenizer.eos_token_id)
    writer.add_bos_token_id(tokenizer.bos_token_id)
    writer.add_add_bos_token(False)
    writer.add_chat_template(tokenizer.chat_template)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers)
    for key, weight in network.named_parameters():
        if key.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring channels, and transformers a head's two halves.
            weight = (
                weight.unflatten(0, (-1, 2, config.head_dim // 2)).transpose(1, 2).flatten(0, 2)
            )
        writer.add_tensor(str(names.get_name(key, (".weight",))), weight.detach().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@contextmanager
def listening(file: Path, quantisation: str | None, slots: int) -> Iterator[dict[str, str]]:
    """The environment in which `openai:` reaches the server. It has as many threads as torch."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, threads = f"http://127.0.0.1:{port}", str(torch.get_num_threads())
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("w") as log:
        if quantisation:
            source, file = file, Path(folder, f"{file.stem}-{quantisation}.gguf")
            quantise = ["llama-quantize", str(source), str(file), quantisation, threads]
            subprocess.run(quantise, check=True, capture_output=True)
        flags = {"-m": file, "--host": "127.0.0.1", "--port": port, "-t": threads}
        flags |= {"-np": slots, "-c": slots * _CONTEXT}
        command = ["llama-server", *(str(part) for flag in flags.items() for part in flag)]
        with subprocess.Popen(command, stdout=log, stderr=log) as server:
            try:
                while server.poll() is None:
                    with suppress(OSError), _OPENER.open(f"{url}/health"):
                        break
                    time.sleep(0.2)
                else:
                    raise RuntimeError(f"llama-server ended: {Path(log.name).read_text()[-500:]}")
                yield {
                    "OPENAI_BASE_URL": f"{url}/v1",
                    "OPENAI_API_KEY": "",
                    "no_proxy": "127.0.0.1",
                }
            finally:
                server.terminate()


@contextmanager
def served(file: Path, quantisation: str | None, slots: int) -> Iterator[Model]:
    """`quantisation` is one of llama-quantize's, such as "Q8_0", or None for the file as it is."""
    with listening(file, quantisation, slots) as environment, patch.dict(os.environ, environment):
        options = ModelOptions(concurrency=slots)
        with closing(HostedModel(f"openai:{file.stem}", options)) as model:
            yield model
