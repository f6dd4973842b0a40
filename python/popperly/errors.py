"""The errors that popperly raises on purpose."""


class InputError(Exception):
    """Input or set-up is at fault. The message names the cause, and the exit status is 2."""


class EngineError(Exception):
    """The Prolog engine failed on a request that it should have handled."""
