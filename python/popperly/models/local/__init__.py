"""Hugging Face models on this machine. Importing this package loads torch."""

from popperly.models.local.model import LocalModel

__all__ = ["LocalModel"]
