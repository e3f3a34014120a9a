"""Where creatures stand in an encounter: in two lines of ranks, or on a grid."""
