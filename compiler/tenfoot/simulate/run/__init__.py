"""Setting up runs and playing them in batches, locally or on a cluster."""
