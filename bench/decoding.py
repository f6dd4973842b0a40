"""`popperly` on the tuned path, beside plain `generate`, llama.cpp and bare forward passes.

Each contender has a process of its own, so that its peak memory is its own. Loading is not
timed. llama.cpp takes part where `llama-server` is on PATH. For other sizes:

    python -m bench.decoding --model NAME --data PATH --limit N --only tuned,guided
"""

import argparse
import resource
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from tabulate import tabulate

from popperly.data.sources import load_examples
from popperly.engine import Engine, bridge
from popperly.methods.attempt import Settings
from popperly.methods.prompts import Prompts
from popperly.models.base import Finished, Model, Reply, Request
from popperly.runs.evaluate import Evaluation

CONTENDERS = {
    "tuned": "popperly, tuned path",
    "guided": "guided, tuned path",
    "limit": "bare forward passes",
    "batched": "popperly, plain batches",
    "single": "popperly, a story at a time",
    "llama.cpp": "popperly, llama.cpp",
}
_BATCH, _PASS = 32, 512


@dataclass
class Measured:
    seconds: float = 0.0
    cpu: float = 0.0
    model: float | None = None  # seconds within the network
    prolog: float = 0.0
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


def _clocked(function: Callable[..., Any], measured: Measured, name: str) -> Callable[..., Any]:
    def clocked(*arguments: Any, **options: Any) -> Any:
        started = time.perf_counter()
        result = function(*arguments, **options)
        setattr(measured, name, getattr(measured, name) + time.perf_counter() - started)
        return result

    return clocked


@contextmanager
def _measuring(measured: Measured) -> Iterator[None]:
    started, cpu = time.perf_counter(), time.process_time()
    yield
    measured.seconds, measured.cpu = time.perf_counter() - started, time.process_time() - cpu
    measured.megabytes = _megabytes(resource.getrusage(resource.RUSAGE_SELF))


def _megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def _evaluate(model: Model, method: str, options: argparse.Namespace, measured: Measured) -> None:
    engine = Engine()
    examples = load_examples(engine, options.data, options.limit)
    evaluation = Evaluation(engine, Prompts(engine), Settings(), [method])
    bridge.call = _clocked(bridge.call, measured, "prolog")
    heard = _Listening(model, measured.exchanges) if method == "popperly" else model
    with _measuring(measured):
        for result in evaluation.results(examples, heard):
            measured.right += result["answer"] == result["label"]
            measured.tokens += result["tokens"]["completion"]
            traces = [each["trace"] for each in result["rounds"]]
            measured.texts[result["id"]] = traces, result["answer"]


def _local(contender: str, options: argparse.Namespace) -> Measured:
    from popperly.models.local import LocalModel

    tuned = contender in ("tuned", "guided")
    size = 1 if contender == "single" else _BATCH
    model, measured = LocalModel(options.model, size, "float32", tuned), Measured(model=0.0)
    if tuned:  # `generate` reads the signature of `forward`
        model.network.forward = _clocked(model.network.forward, measured, "model")
    else:
        measured.model = None
    _evaluate(model, "guided" if contender == "guided" else "popperly", options, measured)
    return measured


def _llama_cpp(options: argparse.Namespace) -> Measured:
    from bench.peers.llama_cpp import convert, served

    measured = Measured()
    with tempfile.TemporaryDirectory() as folder:
        convert(options.model, file := Path(folder) / "model.gguf")
        with served(file, None, min(options.limit, _BATCH)) as model:
            _evaluate(model, "popperly", options, measured)
    server = resource.getrusage(resource.RUSAGE_CHILDREN)
    measured.cpu += server.ru_utime + server.ru_stime
    measured.megabytes = _megabytes(server)
    return measured


def _limit(options: argparse.Namespace, tuned: Measured) -> Measured:
    """Each token once, however many requests share it, in full passes and with no cache."""
    import torch

    from popperly.models.local import loading
    from popperly.models.local.chat import Chat
    from popperly.models.local.packing import pack_weights

    network, tokenizer = loading.load(options.model, "float32")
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
        if contender == "llama.cpp":
            return process.submit(_llama_cpp, options).result()
        return process.submit(_local, contender, options).result()


def _row(contender: str, it: Measured, tuned: Measured, stories: int) -> dict[str, Any]:
    same = sum(text == tuned.texts.get(name) for name, text in it.texts.items())
    return {
        "": CONTENDERS[contender],
        "stories/s": f"{stories / it.seconds:.3f}",
        "time": f"{it.seconds / tuned.seconds:.2f}x",
        "CPU time": f"{it.cpu / tuned.cpu:.2f}x",
        "right": it.right,
        "tokens/right": f"{it.tokens / it.right:.0f}" if it.right else "-",
        "s/right": f"{it.seconds / it.right:.1f}" if it.right else "-",
        "peak MB": f"{it.megabytes:.0f}",
        "not model": "-" if it.model is None else f"{1 - it.model / it.seconds:.1%}",
        "Prolog": f"{it.prolog / it.seconds:.2%}",
        "same text": "-" if contender in ("guided", "limit") else f"{same}/{stories}",
    }


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--data", default="generated")
    parser.add_argument("--limit", type=int, default=9)
    parser.add_argument("--only", default=",".join(CONTENDERS), help="beside `tuned`")
    options = parser.parse_args(arguments)
    wanted = [name for name in CONTENDERS if name in ("tuned", *options.only.split(","))]
    if "llama.cpp" in wanted and not shutil.which("llama-server"):
        print("llama.cpp is left out: llama-server is not on PATH.")
        wanted.remove("llama.cpp")
    measured: dict[str, Measured] = {}
    for contender in wanted:
        it = measured[contender] = _measure(contender, options, measured.get("tuned"))
        print(f"{contender}: {it.seconds:.1f} s, {it.cpu:.1f} s of CPU", file=sys.stderr)
    stories = len(measured["tuned"].texts)
    rows = [_row(name, each, measured["tuned"], stories) for name, each in measured.items()]
    print(f"Decoding: {options.model} in float32, {stories} stories of {options.data}")
    print(tabulate(rows, "keys", disable_numparse=True))


if __name__ == "__main__":
    main(sys.argv[1:])
