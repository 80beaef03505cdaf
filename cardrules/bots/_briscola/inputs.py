"""What Briscola's networks see and answer.

The training script compiles these functions, so they keep to what Numba can do.
"""

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from cardrules.bots._briscola.card_odds import MOST_TO_PLAY, MOST_TRICKS
from cardrules.bots._tricks.masks import (
    CARDS,
    HALF,
    LOADS,
    RANKS,
    Inputs,
    all_of,
    cards_over,
    has,
    lowest,
    mark_cards,
    mark_ranks,
    order_suits,
    place_of,
    ranks_in,
    suit_of,
    total_points,
)

_STEPS = (0, 20, 32, 42, 49, 54, 58, 60, 61)  # of a score: finer near the 61 that wins
SCORE_SIZE = len(_STEPS)
_SUMMARY_SIZE = 10

# The seats whose hands are guessed at, as steps from the viewer. Two players have only the first.
WATCHED = (1, 2, -1)
_ALL_TRUMPS, _ALL_LOADS, _ODDS_SIZE = range(CARDS, CARDS + 3)  # after an input for each card

# Where each group of inputs starts.
_CARD_SETS = 0
_TRUMP_SETS = _CARD_SETS + 5 * CARDS
_SCORES = _TRUMP_SETS + 3 * RANKS
_TRICKS_LEFT = _SCORES + 2 * SCORE_SIZE
_STILL_TO_PLAY = _TRICKS_LEFT + MOST_TRICKS
_SUMMARY = _STILL_TO_PLAY + MOST_TO_PLAY + 1
_HAND = _SUMMARY + _SUMMARY_SIZE
_ODDS = _HAND + 2 * RANKS
INPUTS = _ODDS + len(WATCHED) * _ODDS_SIZE

# The outputs begin with a logit for each card.
CHANCE = CARDS
LEAD_TO_COME = CHANCE + 1  # in units of `LEAD_UNIT` points
GUESSES = LEAD_TO_COME + 1  # who holds what: each card for two players, or else each seat's trumps
OUTPUTS = GUESSES + CARDS
LEAD_UNIT = 30


class Seen(NamedTuple):
    """What the player to move knows. Sets of cards are masks."""

    players: int
    trump: int
    hand: int
    unseen: int
    takers: int  # the cards in hand that would be winning the trick
    best: int  # the card that is winning it
    rest_of_trick: int
    turned: int
    with_rivals: int  # the cards that are known to be in their hands
    with_partners: int
    is_partner_winning: bool
    still_to_play: int  # how many players come after this one
    own_points: int
    rival_points: int
    tricks_left: int
    stock_size: int


def describe(seen: Seen, inputs: Inputs, places: MutableSequence[int]) -> None:
    """Write the position into `inputs`, which must be zeros, and each suit's place into `places`.

    Trumps come first, and the other suits are sorted by what is known of them.
    """
    order_suits((_weight(seen, 0), _weight(seen, 1), _weight(seen, 2), _weight(seen, 3)), places)
    card_sets = (seen.hand, seen.unseen, seen.takers, seen.best, seen.rest_of_trick)
    for number, cards in enumerate(card_sets):
        mark_cards(inputs, _CARD_SETS + number * CARDS, cards, places)
    for number, cards in enumerate((seen.turned, seen.with_rivals, seen.with_partners)):
        mark_ranks(inputs, _TRUMP_SETS + number * RANKS, ranks_in(cards, seen.trump))

    pot = total_points(seen.best | seen.rest_of_trick)
    describe_score(inputs, _SCORES, seen.own_points, pot)
    describe_score(inputs, _SCORES + SCORE_SIZE, seen.rival_points, pot)
    inputs[_TRICKS_LEFT + seen.tricks_left - 1] = 1
    inputs[_STILL_TO_PLAY + min(seen.still_to_play, MOST_TO_PLAY)] = 1
    _describe_hand(seen, inputs)

    # Each of these is scaled to about 1.
    trumps = all_of(seen.trump)
    trumps_unseen = (seen.unseen & trumps).bit_count()
    summary = (
        1.0 if seen.is_partner_winning else 0.0,
        pot / 16,
        seen.stock_size / 32,
        (seen.own_points - seen.rival_points) / 32,
        trumps_unseen / 8,
        trumps_unseen / max(seen.unseen.bit_count(), 1) * 2,
        total_points(seen.unseen & trumps) / 32,
        total_points(seen.unseen & ~trumps) / 64,
        total_points(seen.hand) / 16,
        (seen.hand & trumps).bit_count() / 2,
    )
    for number, value in enumerate(summary):
        inputs[_SUMMARY + number] = value


def _weight(seen: Seen, suit: int) -> int:
    """A number to sort the suits by: trumps first, and then by the cards that are seen in each."""
    if suit == seen.trump:
        return 1 << CARDS
    weight = 0
    for cards in (seen.best, seen.hand, seen.rest_of_trick, seen.unseen):
        weight = weight << RANKS | ranks_in(cards, suit)
    return weight


def describe_score(inputs: Inputs, start: int, points: int, pot: int) -> None:
    """How much of each step a side has climbed, and whether this trick would win it the deal."""
    last = len(_STEPS) - 1
    for step in range(last):
        climbed = (points - _STEPS[step]) / (_STEPS[step + 1] - _STEPS[step])
        inputs[start + step] = min(max(climbed, 0.0), 1.0)
    if points + pot > HALF:
        inputs[start + last] = 1


def _describe_hand(seen: Seen, inputs: Inputs) -> None:
    """Its plain cards by rank, and its trumps by how many that are still out would take them."""
    out = seen.unseen | seen.turned | seen.with_rivals
    hand = seen.hand
    while hand:
        card = lowest(hand)
        hand ^= 1 << card
        if suit_of(card) == seen.trump:
            inputs[_HAND + RANKS + (out & cards_over(card, seen.trump)).bit_count()] += 1
        else:
            inputs[_HAND + card % RANKS] += 1


def describe_odds(
    seen: Seen, number: int, odds: Sequence[float], inputs: Inputs, places: MutableSequence[int]
) -> None:
    """Write the odds that the watched seat `number` holds each card. Even odds are written as 0."""
    total = 0.0
    unseen = seen.unseen
    while unseen:
        card = lowest(unseen)
        unseen ^= 1 << card
        total += odds[card]

    # With three seats to watch, the lesser cards are not worth their time.
    shown = seen.unseen if seen.players == 2 else seen.unseen & (all_of(seen.trump) | LOADS)
    count = seen.unseen.bit_count()
    start = _ODDS + number * _ODDS_SIZE
    while shown:
        card = lowest(shown)
        shown ^= 1 << card
        over_even = odds[card] * count / total - 1
        inputs[start + place_of(card, places)] = over_even / 2
        if suit_of(card) == seen.trump:
            inputs[start + _ALL_TRUMPS] += 4 * over_even / count
        elif has(LOADS, card):
            inputs[start + _ALL_LOADS] += 4 * over_even / count
