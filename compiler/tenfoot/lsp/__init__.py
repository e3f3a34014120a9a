"""The language server: the protocol's side of what `editor/` works out."""
