"""`guided`: the model reads, Prolog reasons, and nothing is written after a fault."""

from popperly.methods.guided.inquiry import Parts
from popperly.methods.guided.method import guided

__all__ = ["Parts", "guided"]
