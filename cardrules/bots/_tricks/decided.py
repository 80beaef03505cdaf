"""Deals whose winner is certain, in both Briscolas."""

# Of chance. A card that is thrown to the other side moves the lead by twice its points, so
# throwing a king is doubtful, and throwing a 3 or an ace is a blunder.
DECIDED_POINT_WORTH = 0.006
