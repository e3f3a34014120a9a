"""Reports on simulated runs: JSON, terminal and HTML."""
