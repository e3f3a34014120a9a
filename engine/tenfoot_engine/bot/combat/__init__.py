"""What the simulated party does in encounters and battles."""
