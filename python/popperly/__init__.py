"""Check a language model's chain of thought against learned composition rules."""

__version__ = "0.1.0"
