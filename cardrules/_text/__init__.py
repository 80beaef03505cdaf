"""From a player's text to cards and moves, and from facts to sentences."""
