"""The reasons for which a game refuses a command, by topic."""
