"""What Briscola's networks see. A card is its index in the pack, and a set of cards is a mask of bits."""

from typing import Any, NamedTuple

from cardrules._core.tricks import PACK, POINTS

SUIT, CARDS = 10, 40
_PLANES, _TRUMP_PLANES, _NUMBERS = 5, 3, 52
INPUTS = _PLANES * CARDS + _TRUMP_PLANES * SUIT + _NUMBERS
WORTH = tuple(POINTS[card] for card in PACK)
_STEPS = (0, 20, 32, 42, 49, 54, 58, 60, 61)  # of a score: finer near the 61 that wins
_ONE_OF_EACH_SUIT = sum(1 << SUIT * suit for suit in range(4))


class Seen(NamedTuple):
    """What the player to move knows."""

    trump: int
    hand: int
    unseen: int
    takers: int  # the cards in hand that would be winning the trick
    best: int  # the card that is winning it
    rest_of_trick: int
    turned: int
    with_rivals: int  # the trumps that are known to be in their hands
    with_partners: int
    is_partner_winning: int
    still_to_play: int  # how many players come after this one
    own_points: int
    rival_points: int
    tricks_left: int
    stock_size: int


def describe(seen: Seen, inputs: Any, suits: Any) -> None:
    """Write the numbers into `inputs`, which must be zeros, and the order of the suits into `suits`.

    Trumps come first, and the others are sorted by what is known of them, so that equal positions look alike.
    """
    for suit in range(4):
        place = 0
        for other in range(4):
            place += (_weight(seen, other), other) > (_weight(seen, suit), suit)
        suits[place] = suit
    at = 0
    for cards in (seen.hand, seen.unseen, seen.takers, seen.best, seen.rest_of_trick):
        for place in range(4):
            at = _mark(inputs, at, cards >> SUIT * suits[place])
    for cards in (seen.turned, seen.with_rivals, seen.with_partners):
        at = _mark(inputs, at, cards >> SUIT * seen.trump)

    pot = _worth(seen.best | seen.rest_of_trick)
    for points in (seen.own_points, seen.rival_points):
        for step in range(8):
            inputs[at + step] = min(
                max((points - _STEPS[step]) / (_STEPS[step + 1] - _STEPS[step]), 0.0), 1.0
            )
        inputs[at + 8] = points + pot > 60
        at += 9
    inputs[at + min(seen.tricks_left, 20) - 1] = 1
    inputs[at + 20 + min(seen.still_to_play, 3)] = 1
    trumps = (1 << SUIT) - 1 << SUIT * seen.trump
    inputs[at + 24] = seen.is_partner_winning
    inputs[at + 25] = pot / 16
    inputs[at + 26] = seen.stock_size / 32
    inputs[at + 27] = (seen.own_points - seen.rival_points) / 32
    inputs[at + 28] = (seen.unseen & trumps).bit_count() / 8
    inputs[at + 29] = (seen.unseen & trumps).bit_count() / max(seen.unseen.bit_count(), 1) * 2
    inputs[at + 30] = _worth(seen.unseen & trumps) / 32
    inputs[at + 31] = _worth(seen.unseen & ~trumps) / 64
    inputs[at + 32] = _worth(seen.hand) / 16
    inputs[at + 33] = (seen.hand & trumps).bit_count() / 2


def _weight(seen: Seen, suit: int) -> int:
    if suit == seen.trump:
        return 1 << 50
    weight = 0
    for cards in (seen.best, seen.hand, seen.rest_of_trick, seen.unseen):
        weight = weight << SUIT | cards >> SUIT * suit & (1 << SUIT) - 1
    return weight


def _mark(inputs: Any, at: int, cards: int) -> int:
    for rank in range(SUIT if cards & (1 << SUIT) - 1 else 0):
        inputs[at + rank] = cards >> rank & 1
    return at + SUIT


def _worth(cards: int) -> int:
    total = 0
    for rank in range(SUIT):
        total += WORTH[rank] * (cards >> rank & _ONE_OF_EACH_SUIT).bit_count()
    return total
