"""The adventure JSON that osrlib, osr-editor, osr-forge and osr-web share."""
