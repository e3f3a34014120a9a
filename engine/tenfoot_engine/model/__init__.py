"""Frozen records: the World (rules and catalogs) and the Module (one adventure)."""
