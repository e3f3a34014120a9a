"""Files, YAML with positions, schema validation, name matching, and findings."""
