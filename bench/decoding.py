"""`popperly` on the local path, beside transformers' batching, llama.cpp and bare forward passes.

Each contender has a process of its own, so that its peak memory is its own. Loading is not
timed. llama.cpp takes part where `llama-server` is on PATH. For other sizes:

    python -m bench.decoding --model NAME --data PATH --limit N --only int8,Q8_0
"""

import argparse
import resource
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from tabulate import tabulate

from popperly.data.sources import load_examples
from popperly.engine import Engine
from popperly.methods.attempt import Settings
from popperly.methods.prompts import Prompts
from popperly.models.base import Finished, Model, Reply, Request
from popperly.runs.evaluate import Evaluation

QUANTISATIONS = ("Q8_0", "Q4_0")
CONTENDERS = {
    "tuned": "local path",
    "limit": "bare forward passes",
    "int8": "local path, int8",
    "continuous": "transformers' continuous batching",
    "batched": "plain batches of generate",
    **{name: f"llama.cpp, {name}" for name in QUANTISATIONS},
}
# Stories, and who takes them. On a CPU, transformers' own ways would take an hour for 18.
_ROUNDS = {18: ("limit", "int8", *QUANTISATIONS), 3: ("continuous", "batched")}
_BATCH, _PASS = 32, 512
_SETTINGS = Settings(rounds=2, max_tokens=96)  # so that a model that rambles gives all like work


@dataclass
class Measured:
    seconds: float = 0.0
    megabytes: float = 0.0
    right: int = 0
    tokens: int = 0
    texts: dict[str, Any] = field(default_factory=dict)
    exchanges: list[tuple[Request, Reply]] = field(default_factory=list)


class _Listening:
    """A model whose requests and replies are noted."""

    def __init__(self, model: Model, exchanges: list[tuple[Request, Reply]]) -> None:
        self.name, self.revision, self.capacity = model.name, model.revision, model.capacity
        self._model, self._exchanges = model, exchanges
        self._asked: dict[int, Request] = {}

    def submit(self, ticket: int, request: Request) -> None:
        self._asked[ticket] = request
        self._model.submit(ticket, request)

    def collect(self) -> Finished:
        finished = self._model.collect()
        self._exchanges += [(self._asked[t], r) for t, r in finished if isinstance(r, Reply)]
        return finished


@contextmanager
def _measuring(measured: Measured) -> Iterator[None]:
    started = time.perf_counter()
    yield
    measured.seconds = time.perf_counter() - started
    measured.megabytes = _megabytes(resource.getrusage(resource.RUSAGE_SELF))


def _megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _evaluate(model: Model, options: argparse.Namespace) -> Measured:
    engine, measured = Engine(), Measured()
    examples = load_examples(engine, options.data, options.limit)
    evaluation = Evaluation(engine, Prompts(engine), _SETTINGS, ["popperly"])
    heard = _Listening(model, measured.exchanges)
    with _measuring(measured):
        for result in evaluation.results(examples, heard):
            measured.right += result["answer"] == result["label"]
            measured.tokens += result["tokens"]["completion"]
            measured.texts[result["id"]] = [each["trace"] for each in result["rounds"]]
    return measured


def _local(contender: str, options: argparse.Namespace) -> Measured:
    from bench.peers.continuous import continuous
    from popperly.models.local import LocalModel

    if contender == "continuous":
        with continuous(options.model, _BATCH) as model:
            return _evaluate(model, options)
    dtype = "int8" if contender == "int8" else options.dtype
    return _evaluate(LocalModel(options.model, _BATCH, dtype, contender != "batched"), options)


def _llama_cpp(quantisation: str, options: argparse.Namespace) -> Measured:
    from bench.peers.llama_cpp import convert, served

    with tempfile.TemporaryDirectory() as folder:
        convert(options.model, file := Path(folder) / "model.gguf")
        with served(file, quantisation, min(options.limit, _BATCH)) as model:
            measured = _evaluate(model, options)
    server = resource.getrusage(resource.RUSAGE_CHILDREN)
    measured.megabytes = _megabytes(server)
    return measured


def _limit(options: argparse.Namespace, tuned: Measured) -> Measured:
    """Each token once, however many requests share it, in full passes and with no cache."""
    import torch

    from popperly.models.local import loading
    from popperly.models.local.chat import Chat
    from popperly.models.local.packing import pack_weights

    network, tokenizer = loading.load(options.model, options.dtype)
    pack_weights(network)
    chat = Chat(tokenizer)
    tree: dict[int, Any] = {}
    tokens = []
    for request, reply in tuned.exchanges:
        stem, prompt = chat.encode(request)
        node = tree
        for token in (*stem, *prompt, *chat.spelled("", reply.text)):
            tokens += [token] * (token not in node)
            node = node.setdefault(token, {})
    measured = Measured(right=tuned.right, tokens=tuned.tokens)
    with torch.inference_mode(), _measuring(measured):
        for part in torch.split(torch.tensor(tokens), _PASS):
            chosen = max(len(part) * tuned.tokens // len(tokens), 1)
            network(input_ids=part[None], use_cache=False, logits_to_keep=chosen)
    return measured


def _measure(contender: str, options: argparse.Namespace, tuned: Measured | None) -> Measured:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        if contender == "limit":
            return process.submit(_limit, options, tuned or Measured()).result()
        run = _llama_cpp if contender in QUANTISATIONS else _local
        return process.submit(run, contender, options).result()


def _row(contender: str, it: Measured, tuned: Measured, stories: int) -> dict[str, Any]:
    same = sum(text == tuned.texts.get(name) for name, text in it.texts.items())
    return {
        "": CONTENDERS[contender],
        "seconds": f"{it.seconds:.1f}",
        "time": f"{it.seconds / tuned.seconds:.2f}x",
        "tokens written": it.tokens,
        "right": it.right,
        "peak MB": f"{it.megabytes:.0f}",
        "same text": "-" if contender == "limit" else f"{same}/{stories}",
    }


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--dtype", default="float32", help="of the local path and the limit")
    parser.add_argument("--data", default="generated")
    parser.add_argument("--limit", type=int)
    parser.add_argument("--only", default=",".join(CONTENDERS), help="beside `tuned`")
    options = parser.parse_args(arguments)
    for stories, peers in (
        {options.limit: tuple(CONTENDERS)} if options.limit else _ROUNDS
    ).items():
        if wanted := [
            name for name in peers if name in options.only.split(",") and name != "tuned"
        ]:
            options.limit = stories
            _compare(["tuned", *wanted], options)


def _compare(wanted: list[str], options: argparse.Namespace) -> None:
    if set(QUANTISATIONS) & set(wanted) and not shutil.which("llama-server"):
        print("llama.cpp is left out: llama-server is not on PATH.")
        wanted = [name for name in wanted if name not in QUANTISATIONS]
    measured: dict[str, Measured] = {}
    for contender in wanted:
        it = measured[contender] = _measure(contender, options, measured.get("tuned"))
        print(f"{contender}: {it.seconds:.1f} s", file=sys.stderr)
    stories = len(measured["tuned"].texts)
    rows = [_row(name, each, measured["tuned"], stories) for name, each in measured.items()]
    print(f"Decoding: `popperly` with {options.model} in {options.dtype}, {stories} stories")
    print(tabulate(rows, "keys", disable_numparse=True))


if __name__ == "__main__":
    main(sys.argv[1:])
