"""An adventure as pictures and pages."""
