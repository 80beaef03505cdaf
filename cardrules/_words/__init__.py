"""Reading and writing the players' languages."""
