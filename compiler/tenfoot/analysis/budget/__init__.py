"""What an adventure should pay, worked out from the tables without playing it."""
