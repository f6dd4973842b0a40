"""The ways to answer a story. Each is a generator that yields its requests to a model."""

from collections.abc import Callable, Mapping

from popperly.methods import paper
from popperly.methods.attempt import Attempt, Outcome
from popperly.models.scheduler import Task

Method = Callable[[Attempt], Task[Outcome]]

METHODS: Mapping[str, Method] = {
    "endogenous": paper.endogenous,
    "exogenous": paper.exogenous,
    "popperly": paper.popperly,
}
DEFAULT_FOR_EVAL = ("endogenous", "exogenous", "popperly")
DEFAULT_FOR_SOLVE = "popperly"
