"""Playing an adventure by hand."""
