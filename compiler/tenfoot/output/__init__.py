"""Output formats: books, maps and catalog listings."""
