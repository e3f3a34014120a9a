"""What the simulated party has seen and learned."""
