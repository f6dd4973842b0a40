"""Runs and checked traces as one HTML page, with its tables and figures."""
