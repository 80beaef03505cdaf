"""What a meld is, how it lies, and what may be attached to it."""
