"""A game as plain records, and back again."""
