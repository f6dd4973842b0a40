"""A command in a real process that starts at once, from a copy that has imported the SDK."""

import multiprocessing
import os
import signal
import sys

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(
    ["openai.resources.chat", "popperly.cli.main", "popperly.models.hosted.model"]
)


def _run(arguments, folder, environment, log):
    from popperly.cli.main import main
    from popperly.models.hosted import model

    model.BACKOFF = lambda state: 0.02
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with open(log, "ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.exit(main(arguments))


class Forked:
    """As much of subprocess.Popen as the tests use. What it prints is added to `log`."""

    def __init__(self, arguments, folder, log):
        given = [str(word) for word in arguments], folder, dict(os.environ), log
        self._process = _CONTEXT.Process(target=_run, args=given)
        self._process.start()

    def poll(self):
        return self._process.exitcode

    def wait(self):
        self._process.join()
        return self.poll()

    def send_signal(self, sent):
        os.kill(self._process.pid, sent)

    def kill(self):
        self._process.kill()
