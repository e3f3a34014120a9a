"""Healing, equipment and the business of a stay in town."""
