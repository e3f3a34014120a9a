"""One file a command: flags in, rendering out."""
