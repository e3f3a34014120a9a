"""Interactive play."""
