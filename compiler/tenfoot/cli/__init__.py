"""The command line, with one module per command. Each parses its flags and prints its results."""
