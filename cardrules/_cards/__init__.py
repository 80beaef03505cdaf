"""Cards, packs and shuffles."""
