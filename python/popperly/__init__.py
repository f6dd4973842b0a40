"""Check a language model's chain of thought against learned composition rules."""

__version__ = "0.1.0"

from popperly.api.checking import acheck, check
from popperly.api.reasoner import Reasoner
from popperly.engine import Result
from popperly.errors import InputError
from popperly.methods.solution import Solution
from popperly.steps import CheckedStep, Fact

__all__ = ["CheckedStep", "Fact", "InputError", "Reasoner", "Result", "Solution", "acheck", "check"]
