"""What a game reports, by topic."""
