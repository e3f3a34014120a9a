"""Travel, camps and encounters out of doors."""
