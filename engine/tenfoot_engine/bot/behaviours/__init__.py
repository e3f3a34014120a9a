"""What the simulated party does in each situation."""
