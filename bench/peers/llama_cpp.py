"""llama.cpp's server behind the Model interface, on a float32 copy of a Llama checkpoint.

It is sent token ids, so it sees exactly the prompts that the other contenders see.
"""

import json
import socket
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import gguf
import torch

from popperly.models.base import Finished, Reply, Request, RequestFailed
from popperly.models.local import loading
from popperly.models.local.chat import Chat

_CONTEXT = 3072  # tokens for each request
_OPENER = build_opener(ProxyHandler({}))


def convert(name: str, file: Path) -> None:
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


class LlamaCpp:
    revision: str | None = None

    def __init__(self, name: str, url: str, capacity: int) -> None:
        from transformers.models.auto import AutoTokenizer

        self.name, self.capacity, self._url = name, capacity, url
        self._chat = Chat(AutoTokenizer.from_pretrained(name))
        self._pool = ThreadPoolExecutor(capacity)
        self._open: dict[Future[Reply | Exception], int] = {}

    def submit(self, ticket: int, request: Request) -> None:
        stem, prompt = self._chat.encode(request)
        body: dict[str, Any] = {"prompt": [*stem, *prompt], "n_predict": request.max_tokens}
        body |= {"temperature": 0, "top_k": 1, "stop": request.stop}
        if request.choices:
            options = " | ".join(json.dumps(f" {choice}") for choice in request.choices)
            body["grammar"] = f"root ::= {options}"
        self._open[self._pool.submit(self._ask, request, body)] = ticket

    def _ask(self, request: Request, body: dict[str, Any]) -> Reply | Exception:
        try:
            with _OPENER.open(f"{self._url}/completion", json.dumps(body).encode()) as response:
                reply = json.load(response)
        except HTTPError as error:  # as for a reply that is no valid UTF-8
            return RequestFailed(str(error))
        text = reply["content"].strip() if request.choices else reply["content"]
        return Reply(text, len(body["prompt"]), reply["tokens_predicted"])

    def collect(self) -> Finished:
        done, _ = wait(self._open, return_when=FIRST_COMPLETED)
        return [(self._open.pop(future), future.result()) for future in done]


@contextmanager
def served(program: str, file: Path, name: str, capacity: int) -> Iterator[LlamaCpp]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    flags = {"-m": file, "--host": "127.0.0.1", "--port": port, "-t": torch.get_num_threads()}
    flags |= {"-np": capacity, "-c": capacity * _CONTEXT}
    command = [program, *(str(part) for flag in flags.items() for part in flag)]
    url = f"http://127.0.0.1:{port}"
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while server.poll() is None:
                with suppress(OSError), _OPENER.open(f"{url}/health"):
                    break
                time.sleep(0.2)
            else:
                raise RuntimeError(f"{program} could not load its copy of {name}")
            yield LlamaCpp(name, url, capacity)
        finally:
            server.terminate()
