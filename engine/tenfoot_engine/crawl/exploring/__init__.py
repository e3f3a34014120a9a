"""What the party does between encounters, in the dungeon and in town."""
