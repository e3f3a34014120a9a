"""Meeting monsters, up to the first blow, and pursuit."""
