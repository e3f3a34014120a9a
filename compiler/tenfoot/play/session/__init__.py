"""A game for people and front ends: its words, its JSON, its saves and its replay."""
