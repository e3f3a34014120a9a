"""The meaning of conditions, consequences, triggers and quests. The game and the solver both run it."""
