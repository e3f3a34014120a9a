"""The adventure compiler: YAML in, a Module out."""
