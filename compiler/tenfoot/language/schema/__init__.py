"""What authors write, as `Model` dataclasses. The JSON Schemas, and so editor help, are generated from them."""
