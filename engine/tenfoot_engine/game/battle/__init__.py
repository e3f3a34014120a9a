"""The battle round, and the end of an encounter."""
