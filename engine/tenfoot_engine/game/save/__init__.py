"""Converting a game to and from plain records."""
