"""The data of a running game. The functions that change it are in the sibling packages."""
