"""`guided` through llama.cpp's server beside the local path in float32, story by story.

    python -m bench.engines [--model NAME --quantisation Q8_0 --limit N --keep DIR]

The grammar settles most stories alone, so those for which the model is asked are shown apart.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from bench import DATA
from bench.peers.llama_cpp import convert, served
from popperly.data.sources import Example, evenly, load_examples
from popperly.engine import Engine
from popperly.methods import solved
from popperly.methods.attempt import Attempt, Settings
from popperly.methods.prompts import Prompts
from popperly.methods.solution import Solution
from popperly.models.base import Model
from popperly.models.options import ModelOptions
from popperly.models.scheduler import Task, drive
from popperly.models.spec import DEFAULT_ON_CPU, open_model
from popperly.runs.replies import Recorded, ReplyStore
from popperly.runs.tables import table

HEADERS = ["stories", "n", "right, local", "right, llama.cpp", "same answer", "same trace"]


def _solving(prompts: Prompts, engine: Engine, example: Example) -> Task[tuple[str, Solution]]:
    attempt = Attempt(example.problem, engine, prompts, Settings())
    return example.id, (yield from solved("guided", attempt))


def _solutions(
    engine: Engine, examples: Sequence[Example], replies: Path, opener: Callable[[], Model]
) -> dict[str, Solution]:
    prompts = Prompts(engine)
    with closing(Recorded(replies.stem, ReplyStore(replies), opener)) as model:
        found = dict(drive((_solving(prompts, engine, each) for each in examples), model))
    if errors := [solution.error for solution in found.values() if solution.error]:
        sys.exit(f"bench.engines: {len(errors)} stories failed: {errors[0]}")
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=DEFAULT_ON_CPU)
    parser.add_argument("--quantisation", default="Q8_0")
    parser.add_argument("--limit", type=int, default=300)
    parser.add_argument("--keep", type=Path, help="a folder that keeps the replies")
    given = parser.parse_args()
    if not (DATA.is_dir() and shutil.which("llama-server")):
        sys.exit(f"bench.engines: needs the public data in {DATA}, and llama-server on PATH")
    engine = Engine()
    stories = load_examples(engine, str(DATA / "clutrr/gen_train23_test2to10/test.csv"))
    stories = evenly(stories, given.limit, seed=0)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as servers:

        def local() -> Model:
            return open_model(given.model, ModelOptions(dtype="float32"))

        def server() -> Model:
            convert(given.model, file := Path(folder, "model.gguf"))
            return servers.enter_context(served(file, given.quantisation, 1))

        kept = given.keep or Path(folder)
        ours = _solutions(engine, stories, kept / "local.jsonl", local)
        theirs = _solutions(engine, stories, kept / "llama.jsonl", server)
    asked = [each for each in stories if ours[each.id].details["replies"]["all"]]
    rows = [
        [
            name,
            len(part),
            *(sum(engine.meets(s[e.id].answer, e.label) for e in part) for s in (ours, theirs)),
            sum(ours[e.id].answer == theirs[e.id].answer for e in part),
            sum(ours[e.id].trace == theirs[e.id].trace for e in part),
        ]
        for name, part in (("all", stories), ("the model is asked", asked))
    ]
    print(
        f"guided with {given.model}, float32 and {given.quantisation}",
        table(rows, HEADERS),
        sep="\n",
    )


if __name__ == "__main__":
    main()
