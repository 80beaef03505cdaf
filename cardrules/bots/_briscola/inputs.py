"""What Briscola's networks see and answer.

The training script compiles these functions, so they keep to what Numba can do.
"""

from collections.abc import MutableSequence
from typing import NamedTuple

from cardrules.bots._masks import (
    CARDS,
    HALF,
    LOAD,
    NO_CARD,
    RANKS,
    SUITS,
    Inputs,
    all_of,
    mark_cards,
    mark_ranks,
    order_suits,
    points_of,
    ranks_in,
    strength_of,
    suit_of,
    takes,
    total_points,
)

_STEPS = (0, 20, 32, 42, 49, 54, 58, 60, 61)  # of a score: finer near the 61 that wins
_MOST_TRICKS = 20
_MOST_TO_PLAY = 3
_SUMMARY_SIZE = 10

# What a player faced.
_SITUATIONS = 7
_LEADING, _ON_A_PARTNER, _ON_A_TRUMP, _NO_POT, _SMALL_POT, _FAIR_POT, _BIG_POT = range(_SITUATIONS)
# And what they did.
_ANSWERS = 9
_TOP_TRUMP, _HIGH_TRUMP, _MIDDLE_TRUMP, _LOW_TRUMP = range(4)
_TOOK_WITH_A_LOAD, _TOOK_IN_SUIT, _GAVE_A_LOAD, _GAVE_POINTS, _GAVE_NOTHING = range(4, _ANSWERS)
_KINGS_POINTS = 4
_QUEENS_POINTS = 3
_SEVENS_STRENGTH = 4

_PLAIN_SUITS = SUITS - 1
_PLAY_SIZE = _SITUATIONS * _ANSWERS + 2 * _PLAIN_SUITS

# The past plays that a network is shown, since they tell what their makers hold. Each is how many
# seats after the viewer its maker sits, and how many tricks ago it was.
RECALLED_BY_TWO = ((1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (0, 1), (0, 2), (0, 3))
RECALLED_BY_FOUR = ((-1, 0), (2, 0), (1, 1), (2, 1), (-1, 1), (0, 1), (1, 2), (2, 2))

# Where each group of inputs starts.
_CARD_SETS = 0
_TRUMP_SETS = _CARD_SETS + 5 * CARDS
_SCORES = _TRUMP_SETS + 3 * RANKS
_TRICKS_LEFT = _SCORES + 2 * len(_STEPS)
_STILL_TO_PLAY = _TRICKS_LEFT + _MOST_TRICKS
_SUMMARY = _STILL_TO_PLAY + _MOST_TO_PLAY + 1
_PLAYS = _SUMMARY + _SUMMARY_SIZE
INPUTS = _PLAYS + len(RECALLED_BY_TWO) * _PLAY_SIZE

# The outputs begin with a liking for each card.
CHANCE = CARDS
LEAD_TO_COME = CHANCE + 1  # in units of `LEAD_UNIT` points
GUESSES = LEAD_TO_COME + 1  # who holds what: each card for two players, or else each seat's trumps
OUTPUTS = GUESSES + CARDS
LEAD_UNIT = 30


class Seen(NamedTuple):
    """What the player to move knows. Sets of cards are masks."""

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


class Play(NamedTuple):
    """A card that was played, and the trick as its player found it."""

    card: int
    best: int  # `NO_CARD` for a lead
    pot: int
    was_partner_winning: bool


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
    _describe_score(inputs, _SCORES, seen.own_points, pot)
    _describe_score(inputs, _SCORES + len(_STEPS), seen.rival_points, pot)
    inputs[_TRICKS_LEFT + min(seen.tricks_left, _MOST_TRICKS) - 1] = 1
    inputs[_STILL_TO_PLAY + min(seen.still_to_play, _MOST_TO_PLAY)] = 1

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
    """The suit's key for `order_suits`."""
    if suit == seen.trump:
        return 1 << CARDS
    weight = 0
    for cards in (seen.best, seen.hand, seen.rest_of_trick, seen.unseen):
        weight = weight << RANKS | ranks_in(cards, suit)
    return weight


def _describe_score(inputs: Inputs, start: int, points: int, pot: int) -> None:
    """How much of each step a side has climbed, and whether this trick would win it the deal."""
    last = len(_STEPS) - 1
    for step in range(last):
        climbed = (points - _STEPS[step]) / (_STEPS[step + 1] - _STEPS[step])
        inputs[start + step] = min(max(climbed, 0.0), 1.0)
    if points + pot > HALF:
        inputs[start + last] = 1


def describe_play(
    play: Play, number: int, trump: int, inputs: Inputs, places: MutableSequence[int]
) -> None:
    """Write the recalled play `number`: its kind, its suit, and the suit that it did not follow."""
    start = _PLAYS + number * _PLAY_SIZE
    inputs[start + _situation(play, trump) * _ANSWERS + _answer(play, trump)] = 1

    start += _SITUATIONS * _ANSWERS
    suit = suit_of(play.card)
    if suit != trump:
        inputs[start + places[suit] - 1] = 1
    if play.best != NO_CARD and suit_of(play.best) not in (trump, suit):
        inputs[start + _PLAIN_SUITS + places[suit_of(play.best)] - 1] = 1


def _situation(play: Play, trump: int) -> int:
    if play.best == NO_CARD:
        return _LEADING
    if play.was_partner_winning:
        return _ON_A_PARTNER
    if suit_of(play.best) == trump:
        return _ON_A_TRUMP
    if play.pot == 0:
        return _NO_POT
    if play.pot < _KINGS_POINTS:
        return _SMALL_POT
    return _FAIR_POT if play.pot < LOAD else _BIG_POT


def _answer(play: Play, trump: int) -> int:
    points = points_of(play.card)
    if suit_of(play.card) == trump:
        if points >= LOAD:
            return _TOP_TRUMP
        if points >= _QUEENS_POINTS:
            return _HIGH_TRUMP
        return _MIDDLE_TRUMP if strength_of(play.card) >= _SEVENS_STRENGTH else _LOW_TRUMP
    if play.best != NO_CARD and takes(play.card, play.best, trump):
        return _TOOK_WITH_A_LOAD if points >= LOAD else _TOOK_IN_SUIT
    if points >= LOAD:
        return _GAVE_A_LOAD
    return _GAVE_POINTS if points else _GAVE_NOTHING
