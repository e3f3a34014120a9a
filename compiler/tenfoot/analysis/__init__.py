"""What can be said of an adventure without playing it: lint, the solver and the budget."""
