"""Looking things up in the catalogs, as plain data."""
