"""An adventure's maps and the ways across them. They are shared by every game, and never saved."""
