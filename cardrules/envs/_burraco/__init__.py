"""Burraco in the environments: its `encoder` and `slots`, and then what a `Batch` needs."""
