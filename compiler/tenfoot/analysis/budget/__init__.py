"""An adventure's expected treasure and XP, calculated from the tables without playing it."""
