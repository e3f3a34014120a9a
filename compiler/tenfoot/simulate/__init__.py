"""Simulates many runs in parallel, and reports the results."""
