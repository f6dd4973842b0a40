import io
import json
import os
import signal
import sys
import threading
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from popperly.cli.main import main
from popperly.engine import Engine
from provider_server import ProviderServer
from scripted import Scripted, slips_once, stories

ROOT = Path(__file__).resolve().parents[1]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A shell starts background jobs with Ctrl-C ignored, which commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)

if "PYTEST_XDIST_WORKER" in os.environ:  # the other cores have workers of their own
    os.environ.setdefault("OMP_NUM_THREADS", "1")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the tests marked slow")


def pytest_ignore_collect(collection_path, config):
    """A file that is slow throughout is not even imported, since that takes seconds too."""
    if config.getoption("quick") and collection_path.suffix == ".py":
        return "\npytestmark = pytest.mark.slow" in collection_path.read_text() or None
    return None


def pytest_collection_modifyitems(config, items):
    """A worker takes a whole file, to build its fixtures once. The slow files start first."""
    slow = {item for item in items if item.get_closest_marker("slow")}
    if config.getoption("quick"):
        items[:] = [item for item in items if item not in slow]
    quick_files = {item.path for item in items if item not in slow}
    slow_files = {item.path for item in slow}
    items.sort(key=lambda item: (item.path in quick_files, item.path not in slow_files))


@pytest.fixture(autouse=True)
def no_real_provider(monkeypatch):
    """No test can spend the keys of whoever runs it."""
    for name in list(os.environ):
        if name.startswith(("OPENAI_", "ANTHROPIC_")):
            monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def engine():
    return Engine(rules="gold")


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(os.environ.get("POPPERLY_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        complain = pytest.fail if os.environ.get("POPPERLY_REQUIRE_DATA") else pytest.skip
        complain(f"the public data is not at {folder}; set POPPERLY_DATA")
    return folder


@dataclass
class Ran:
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    def refused(self, *causes):
        """Exit status 2, and one message that names each cause."""
        messages = [line for line in self.err.splitlines() if line.startswith("popperly")]
        assert self.status == 2, self
        assert len(messages) == 1, self.err
        assert all(cause in messages[0] for cause in causes), messages[0]
        return True


@pytest.fixture
def cli(capfd, monkeypatch, tmp_path):
    """Run the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        capfd.readouterr()
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capfd.readouterr())

    return run


@pytest.fixture(scope="session")
def tiny_model(tmp_path_factory):
    """The folder of a model of some architecture, with tiny random weights."""
    from tiny_models import build

    made = {}

    def folder(architecture="llama"):
        if architecture not in made:
            made[architecture] = build(architecture, tmp_path_factory.mktemp(architecture))
        return str(made[architecture])

    return folder


@pytest.fixture
def scripted(monkeypatch):
    """Have the commands get a scripted model, whatever SPEC they are given."""

    def install(script=slips_once, capacity=4):
        model = Scripted(script, capacity)
        monkeypatch.setattr("popperly.models.spec._opened", lambda *_: model)
        return model

    return install


@pytest.fixture
def server(monkeypatch, no_real_provider):
    """Both providers on loopback, with the SDKs pointed at them and no pause before a retry."""
    monkeypatch.setattr("popperly.models.hosted.model.BACKOFF", lambda state: 0)
    with ProviderServer() as providers:
        for name, value in providers.environment.items():
            monkeypatch.setenv(name, value)
        threading.Thread(target=providers.serve_forever, args=(0.01,), daemon=True).start()
        yield providers
        providers.shutdown()


@pytest.fixture
def story_file(tmp_path):
    """A data file of the stories that scripted models know."""

    def write(count):
        path = tmp_path / f"stories{count}.jsonl"
        path.write_text("".join(json.dumps(record) + "\n" for record in stories(count)))
        return path

    return write
