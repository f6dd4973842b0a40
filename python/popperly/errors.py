"""The errors that popperly raises on purpose."""

import traceback


class InputError(Exception):
    """Input or set-up is at fault. The message names the cause, and the exit status is 2."""


class EngineError(Exception):
    """The Prolog engine failed on a request that it should have handled."""


def described(error: Exception) -> str:
    """What to record for the story or record that `error` ended. A bug also shows its traceback."""
    if isinstance(error, InputError):
        return str(error)
    traceback.print_exception(error)
    return f"a fault of popperly's own: {type(error).__name__}: {error}"
