"""The terminal game. `sitting` plays it, `app` takes the keys, and the rest draws it."""
