"""Records, sheets, matches, and the `Game` protocol."""
