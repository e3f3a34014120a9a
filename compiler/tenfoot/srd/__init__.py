"""The SRD compiler: Markdown pages and overrides in, a World out."""
