"""Briscola chiamata in the environments: its `encoder`, and then what a `Batch` needs."""
