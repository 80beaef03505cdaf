"""The few facts about melds that both Burraco's rules and the reading of text need."""

from cardrules._core.cards import Rank

SMALLEST_MELD = 3
SMALLEST_BURRACO = 7
LARGEST_MELD = 14
MOST_COPIES = 2  # of a natural card
WILD_RANKS = (Rank.TWO, Rank.JOKER)
