"""The live page, which follows an adventure as it is saved."""
