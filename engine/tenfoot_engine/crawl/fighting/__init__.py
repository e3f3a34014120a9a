"""Encounters, pursuit and battle."""
