"""What every game has: the base values, turns, hidden cards and positions."""
