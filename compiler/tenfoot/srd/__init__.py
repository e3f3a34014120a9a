"""The SRD compiler: builds a World from Markdown pages and overrides."""
