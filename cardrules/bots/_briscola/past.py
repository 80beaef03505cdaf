"""Going through a deal's plays so far, for the odds that each seat holds each card."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from cardrules._core.cards import Suit
from cardrules._core.tricks import PACK_INDEX, best_card, points_in
from cardrules.bots._briscola.card_odds import Play, note_play
from cardrules.bots._network import shipped_matrix
from cardrules.bots._tricks.guessing import PastTrick, recent_tricks
from cardrules.bots._tricks.masks import CARDS, NO_CARD, SUIT_NUMBERS, WHOLE_PACK, as_mask
from cardrules.briscola import View

Odds: TypeAlias = tuple[float, ...]
"""For each card, the factor by which a seat's plays make it likelier to hold that card."""

_EVEN: Odds = (1.0,) * CARDS


class Past(NamedTuple):
    """The plays of a deal, as far back as they are known, and the table after them."""

    players: int
    trump: Suit
    tricks: tuple[PastTrick, ...]  # the latest first; each has at least one card
    tricks_left: int  # counting the latest of those
    unplayed: int


def weights_for(players: int) -> str:
    return "briscola-2" if players == 2 else "briscola-4"


def tricks_left(view: View) -> int:
    """The tricks that are left, with the one under way. The viewer must be yet to play to it."""
    return view.stock_size // view.rules.players + len(view.hand)


def past_of(view: View) -> Past:
    left = tricks_left(view)
    tricks = recent_tricks(view)
    if not view.trick:  # the latest play is in the trick before
        del tricks[0]
        left += 1
    unplayed = WHOLE_PACK & ~as_mask(view.trick) & ~sum(map(as_mask, view.taken))
    return Past(view.rules.players, view.trump, tuple(tricks), left, unplayed)


def take_back(past: Past) -> tuple[Past, int, Play]:
    """The past without its last play; and that play's seat, and the play."""
    leader, cards = past.tricks[0]
    before = cards[:-1]
    best = NO_CARD
    was_partner_winning = False
    if before:
        winning = best_card(before, past.trump)
        best = PACK_INDEX[winning]
        was_partner_winning = (len(before) - before.index(winning)) % 2 == 0
    play = Play(
        card=PACK_INDEX[cards[-1]],
        trump=SUIT_NUMBERS[past.trump],
        best=best,
        pot=points_in(before),
        was_partner_winning=was_partner_winning,
        still_to_play=past.players - len(cards),
        tricks_left=past.tricks_left,
        unplayed=past.unplayed,
    )

    tricks = past.tricks[1:]
    left = past.tricks_left
    if before:
        tricks = (PastTrick(leader, before), *tricks)
    else:  # it was a lead, so the trick before becomes the latest
        left += 1
    earlier = Past(past.players, past.trump, tricks, left, past.unplayed | 1 << play.card)
    return earlier, (leader + len(before)) % past.players, play


@lru_cache(maxsize=512)
def odds_after(past: Past) -> tuple[Odds, ...]:
    """Each seat's odds. The cache mostly leaves one play to work out."""
    if not past.tricks:
        return (_EVEN,) * past.players
    earlier, seat, play = take_back(past)
    by_seat = list(odds_after(earlier))
    odds = list(by_seat[seat])
    note_play(odds, play, shipped_matrix(__package__, weights_for(past.players), "play_logits"))
    by_seat[seat] = tuple(odds)
    return tuple(by_seat)
