"""Extracts each kind of catalog entry from the SRD's pages."""
