"""The rules of creatures, fights and treasure, usable with no Game."""
