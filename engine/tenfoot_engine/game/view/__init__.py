"""What can be known of a game, by its players or by its referee."""
