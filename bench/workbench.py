"""How long a user waits: for `check` to answer, and for a report of 10,000 traces."""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from bench import browsers
from bench.checking import cited_record
from popperly import paths
from popperly.data.generated import generate
from popperly.engine import Engine, swipl

SIZES = (100, 10_000)

# Milliseconds from an input to its new layout, as the page's own clock has them.
RESPONSES = """
  const form = document.getElementById("filters");
  const timed = (act) => {
    const start = performance.now();
    act();
    document.body.offsetHeight;
    return performance.now() - start;
  };
  const set = (name, value) => timed(() => {
    form.elements[name].value = value;
    form.elements[name].dispatchEvent(new Event(name === "search" ? "input" : "change"));
  });
  const key = () =>
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "j", bubbles: true}));
  return [2, 3, 4, 5, 6].map((hops) =>
    [set("from", hops), timed(key), set("search", "her"), set("search", "")]);
"""


def _cpu_seconds(*command: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=False)
    if done.returncode and done.stderr:  # `check` exits with 1 at a violation, and says nothing
        raise SystemExit(done.stderr)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _starts() -> None:
    popperly = [sys.executable, "-m", "popperly"]
    commands: dict[str, list[object]] = {
        "python, doing nothing": [sys.executable, "-c", ""],
        "swipl, doing nothing": [swipl.executable(), "-g", "halt"],
        "import popperly": [sys.executable, "-c", "import popperly"],
        "popperly --help": [*popperly, "--help"],
        "popperly check, one trace": [*popperly, "check", paths.EXAMPLES / "trace.txt"],
    }
    print("From start to exit: CPU seconds, the median of 5")
    for name, command in commands.items():
        print(f"  {name:28}{median(_cpu_seconds(*command) for _ in range(5)):5.2f}")


def _records(count: int) -> list[str]:
    """Different stories of 2 to 10 hops, each with a whole cited trace."""
    engine = Engine(rules="gold")
    return [
        json.dumps(
            cited_record(engine, story)
            | {key: getattr(story.record, key) for key in ("story", "label", "hops")}
        )
        for story in generate(engine, count, range(2, 11))
    ]


def _in_browser(page: Path) -> str:
    if not (browser := browsers.chromium()):
        return "no chromium and chromedriver on PATH"
    with browser:
        started = time.perf_counter()
        browser.get(page.as_uri())
        opened = time.perf_counter() - started
        times = browser.execute_script(RESPONSES)
    filtered, moved, searched, _ = map(median, zip(*times, strict=True))
    return (
        f"opens in {opened:.2f} s; a filter takes {filtered:.0f} ms, a search {searched:.0f} ms, "
        f"the next trace {moved:.0f} ms"
    )


def main() -> None:
    _starts()
    records = _records(max(SIZES))
    print("A report of a trace file, checking included")
    with tempfile.TemporaryDirectory() as folder:
        traces, page = Path(folder, "traces.jsonl"), Path(folder, "report.html")
        for size in SIZES:
            traces.write_text("\n".join(records[:size]))
            seconds = _cpu_seconds(
                sys.executable, "-m", "popperly", "report", traces, "--out", page
            )
            print(f"  {size:6,} traces: {seconds:.1f} CPU s, {page.stat().st_size / 1e6:.1f} MB")
            print(f"    {_in_browser(page)}")


if __name__ == "__main__":
    main()
