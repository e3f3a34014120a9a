"""What the party does in town."""
