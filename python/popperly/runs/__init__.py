"""Evaluation runs: their folders, their results and their summaries."""
