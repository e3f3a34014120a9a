"""What the party does in the dungeon between encounters."""
