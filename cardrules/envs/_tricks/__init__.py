"""What the two Briscolas share in the environments."""
