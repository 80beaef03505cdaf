"""From a player's text to cards and moves."""
