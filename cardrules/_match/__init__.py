"""Records, sheets and matches, their history and news, and how they are told."""
