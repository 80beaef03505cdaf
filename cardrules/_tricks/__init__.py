"""What the two Briscolas share."""
