"""Read-only views of a game, for the players and for the referee."""
