"""Finds few, small edits that bring an adventure's results within a target."""
