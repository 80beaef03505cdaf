"""The odds that a seat holds each card, inferred from the cards that it has played.

A seat that throws a 4 on an ace is unlikely to hold a trump. So each seat has odds for each card,
which are 1 where nothing is known. They fall for every card that a good player would rather have
played, by a matrix of logits that was learned in training.

The training script compiles these functions, so they keep to what Numba can do.
"""

from collections.abc import MutableSequence, Sequence
from math import exp
from typing import NamedTuple, TypeAlias

from cardrules.bots._tricks.masks import CARDS, NO_CARD, RANKS, lowest, suit_of
from cardrules.briscola._spec import HAND_SIZE

Logits: TypeAlias = Sequence[Sequence[float]]
"""A row for each circumstance of a play, with a column for each kind of card."""

MOST_TRICKS = 20
MOST_TO_PLAY = 3
_LARGER_POTS = (1, 5, 10, 20)
_LEAST_FIT = 0.05  # anybody may play any card, so none is ever ruled out

# Where each group of rows starts.
_BY_BEST = 1  # after the row for a lead
_BY_TRICKS_LEFT = _BY_BEST + 2 * 2 * RANKS
_BY_POT = _BY_TRICKS_LEFT + 2 * MOST_TRICKS
ROWS = _BY_POT + 2 * (MOST_TO_PLAY + 1) * (len(_LARGER_POTS) + 1)

# And each group of columns.
_TRUMPS, _IN_SUIT, _OFF_SUIT, KINDS = range(0, 4 * RANKS, RANKS)


class Play(NamedTuple):
    """A card that was played, and the table as its player found it."""

    card: int
    trump: int
    best: int  # the card that was winning the trick, or `NO_CARD`
    pot: int
    was_partner_winning: bool
    still_to_play: int
    tricks_left: int  # this one too
    unplayed: int  # the mask of the cards that are still to come


def rows_for(play: Play) -> tuple[int, int, int]:
    """The rows whose sum is the logit that a good player plays each kind of card."""
    partner = 1 if play.was_partner_winning else 0
    by_best = 0
    by_tricks_left = _BY_TRICKS_LEFT + play.tricks_left - 1
    if play.best != NO_CARD:
        trumped = 1 if suit_of(play.best) == play.trump else 0
        by_best = _BY_BEST + (2 * partner + trumped) * RANKS + play.best % RANKS
        by_tricks_left += MOST_TRICKS

    pot_size = 0
    for least in _LARGER_POTS:
        if play.pot >= least:
            pot_size += 1
    place = pot_size * (MOST_TO_PLAY + 1) + min(play.still_to_play, MOST_TO_PLAY)
    return by_best, by_tricks_left, _BY_POT + 2 * place + partner


def kind_of(card: int, play: Play) -> int:
    if suit_of(card) == play.trump:
        return _TRUMPS + card % RANKS
    if play.best != NO_CARD and suit_of(card) == suit_of(play.best):
        return _IN_SUIT + card % RANKS
    return _OFF_SUIT + card % RANKS


def chance_of_choice(logits: Logits, rows: tuple[int, int, int], chosen: int, kept: int) -> float:
    """How likely a good player is to play the one kind of card, and keep the other."""
    logit = 0.0
    for row in rows:
        logit += logits[row][kept] - logits[row][chosen]
    return 1 / (1 + exp(logit))


def note_play(odds: MutableSequence[float], play: Play, logits: Logits) -> None:
    """Bring a seat's odds up to date with its play. Their mean over the unplayed cards stays 1."""
    # The card was one of the two that were kept, or the new one, by odds of 2 * odds[card] to 1.
    # In the first case, half of what is kept now is new, and nothing is known of that half.
    renewed = 0.0
    if play.tricks_left >= HAND_SIZE:
        renewed = odds[play.card] / (2 * odds[play.card] + 1)

    rows = rows_for(play)
    chosen = kind_of(play.card, play)
    total = 0.0
    unplayed = play.unplayed
    while unplayed:
        card = lowest(unplayed)
        unplayed ^= 1 << card
        fit = _LEAST_FIT + chance_of_choice(logits, rows, chosen, kind_of(card, play))
        odds[card] = (odds[card] + renewed * (1 - odds[card])) * fit
        total += odds[card]

    if total:
        scale = play.unplayed.bit_count() / total
        for card in range(CARDS):
            odds[card] *= scale
