"""Encounters before battle starts, and pursuit."""
