"""Check a language model's chain of thought against learned composition rules."""

__version__ = "0.1.0"

from popperly.api.checking import Result, check
from popperly.api.reasoner import Reasoner
from popperly.api.solving import Solution
from popperly.errors import InputError
from popperly.steps import Fact
from popperly.verdicts import CheckedStep

__all__ = ["CheckedStep", "Fact", "InputError", "Reasoner", "Result", "Solution", "check"]
