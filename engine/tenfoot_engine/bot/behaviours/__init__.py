"""What the simulated party wants to do. Each behaviour proposes goals of one kind, and knows no other."""
