"""Reading what people write: files, YAML with positions, shapes and names."""
