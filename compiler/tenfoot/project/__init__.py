"""Opening an adventure or a pack from a path, finding them under a folder, and watching their files."""
