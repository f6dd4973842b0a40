"""The Prolog engine, as Python sees it: the bridge, typed services, results and their display."""

from popperly.engine.core import Engine
from popperly.engine.kept import Named, engine_for
from popperly.engine.results import Result

__all__ = ["Engine", "Named", "Result", "engine_for"]
