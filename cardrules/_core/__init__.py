"""What every game is built from: cards, base values, the contract of a game, and matches."""
