"""All the inputs of Burraco's networks, in their order, and what the outputs mean.

A network sees the position just after a move, as its maker knows it. Training compiles `describe`,
so that it and play cannot drift apart.
"""

from cardrules.bots._burraco import counts, prospects
from cardrules.bots._burraco.counts import Melds
from cardrules.bots._burraco.masks import joined
from cardrules.bots._burraco.remembering import Inputs
from cardrules.bots._burraco.situation import Situation

# Each part, as many times as `describe` writes it.
INPUTS = (
    2 * counts.MELDS_INPUTS
    + 4 * counts.CARDS_INPUTS
    + 4 * counts.SIZE_INPUTS
    + counts.TABLE_INPUTS
    + 5 * prospects.LEFTOVER_INPUTS
    + 3 * prospects.BURRACO_INPUTS
    + prospects.DANGER_INPUTS
    + prospects.ENDING_INPUTS
)

LEAD_SCALE = 300
"""The outputs are the logit of the chance to win, and the final lead in units of so many points."""
LEAD_WEIGHT = 0.5
"""A move is worth its chance, plus this much for each unit of lead, which counts in a match."""


def describe(now: Situation, own: Melds, rival: Melds, inputs: Inputs) -> None:
    """Write the position into `inputs`, which must be zeros. `own` and `rival` are the melds."""
    set_ranks = now.rules.set_ranks
    hand_and_pile = joined(now.hand, now.pile)
    rival_and_pile = joined(now.rival.known, now.pile)

    at = counts.write_melds(inputs, 0, own, now.unseen)
    at = counts.write_melds(inputs, at, rival, now.unseen)
    at = counts.write_cards(inputs, at, now.hand, own, set_ranks)
    at = counts.write_cards(inputs, at, hand_and_pile, own, set_ranks)
    at = counts.write_cards(inputs, at, rival_and_pile, rival, set_ranks)
    at = counts.write_cards(inputs, at, now.rival.known, rival, set_ranks)
    for size in (now.hand.size, now.rival.size, now.other_rival.size, now.partner.size):
        at = counts.write_size(inputs, at, size)
    at = counts.write_table(inputs, at, now, own, rival)

    unseen = now.unseen
    at = prospects.write_leftovers(inputs, at, now.hand, own, unseen, set_ranks)
    at = prospects.write_leftovers(inputs, at, hand_and_pile, own, unseen, set_ranks)
    at = prospects.write_leftovers(inputs, at, rival_and_pile, rival, unseen, set_ranks)
    at = prospects.write_leftovers(inputs, at, now.partner.known, own, unseen, set_ranks)
    at = prospects.write_leftovers(inputs, at, now.other_rival.known, rival, unseen, set_ranks)
    at = prospects.write_burracos(inputs, at, joined(now.hand, now.partner.known), own, unseen)
    at = prospects.write_burracos(inputs, at, hand_and_pile, own, unseen)
    at = prospects.write_burracos(inputs, at, rival_and_pile, rival, unseen)
    at = prospects.write_dangers(inputs, at, now, rival)
    prospects.write_ending(inputs, at, now, own, rival)
