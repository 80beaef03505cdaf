"""A club's tournament: its pairings, its results and its standings."""
