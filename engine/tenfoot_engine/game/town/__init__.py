"""Handlers for the commands used in town."""
