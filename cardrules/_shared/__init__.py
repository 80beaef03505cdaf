"""The public calls that are the same in more than one game."""
