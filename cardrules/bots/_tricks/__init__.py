"""What the bots of the two Briscolas share."""
