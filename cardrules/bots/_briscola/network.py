"""Asking Briscola's network about a view. The view's ranking must be the usual one."""

from typing import NamedTuple

from cardrules._core.cards import Card
from cardrules._core.contract import unseen_by
from cardrules._core.tricks import PACK_INDEX, beats, best_card, points_in
from cardrules.bots._briscola import inputs as layout
from cardrules.bots._briscola.inputs import Play, Seen, describe, describe_play
from cardrules.bots._history import Guesses, PastTrick, guesses_at_trumps, recent_tricks
from cardrules.bots._masks import NO_CARD, SUIT_NUMBERS, SUITS, all_of, as_mask, place_of
from cardrules.bots._network import chance_of, shipped_network
from cardrules.bots._tricks import playable, winning_seat
from cardrules.bots._worlds import Outlook
from cardrules.briscola import View

_MOST_RECALLED = max(ago for _, ago in layout.RECALLED_BY_TWO + layout.RECALLED_BY_FOUR)


def has_network(view: View) -> bool:
    """The networks know two sides, and never saw an open hand, which matters too much for two."""
    if view.rules.players == 2:
        return not view.rules.open_hands
    return len(view.sides) == 2


class Opinion(NamedTuple):
    """The network's answer about a view."""

    view: View
    outputs: list[float]
    places: list[int]  # of the suits

    def liking(self, card: Card) -> float:
        """The logarithm of the odds of playing the card."""
        return self.outputs[place_of(PACK_INDEX[card], self.places)]

    def favourites(self) -> list[Card]:
        """The cards that may be played, the best first."""
        return sorted(playable(self.view), key=self.liking, reverse=True)

    def outlook(self) -> Outlook:
        side = self.view.side_of(self.view.to_move)
        lead = self.view.points[side] - self.view.points[1 - side]
        to_come = layout.LEAD_UNIT * self.outputs[layout.LEAD_TO_COME]
        return Outlook(chance_of(self.outputs[layout.CHANCE]), lead + to_come)

    def guesses(self) -> Guesses:
        """Who is likely to hold what, by the play so far."""
        view = self.view
        players = view.rules.players
        guessed = self.outputs[layout.GUESSES :]
        if players == 2:
            other = 1 - view.to_move
            return {
                (other, card): guessed[place_of(PACK_INDEX[card], self.places)]
                for card in unseen_by(view)
            }
        if players == 4:
            return guesses_at_trumps(view, guessed)
        return {}


def opinion_of(view: View, *, is_playing: bool = False) -> Opinion:
    """Ask the network about a view. With `is_playing`, only its likings for cards are needed.

    Games with partners have two networks. The one that plays gives only likings, and has no weights
    for the past plays, which are the last inputs. The one that coaches gives every output.
    """
    if view.rules.players == 2:
        name = "briscola-2"
    else:
        name = "briscola-4" if is_playing else "briscola-4-coach"
    inputs, places = inputs_for(view)
    return Opinion(view, shipped_network(__package__, name)(inputs), places)


def inputs_for(view: View) -> tuple[list[float], list[int]]:
    """The network's inputs, and the place of each suit among them."""
    inputs = [0.0] * layout.INPUTS
    places = [0] * SUITS
    seen = _seen_in(view)
    describe(seen, inputs, places)
    tricks = recent_tricks(view, _MOST_RECALLED)
    recalled = layout.RECALLED_BY_TWO if view.rules.players == 2 else layout.RECALLED_BY_FOUR
    for number, (step, ago) in enumerate(recalled):
        if ago < len(tricks):
            play = _play_in(tricks[ago], view.to_move + step, view)
            if play is not None:
                describe_play(play, number, seen.trump, inputs, places)
    return inputs, places


def _play_in(trick: PastTrick, seat: int, view: View) -> Play | None:
    """What the seat played to the trick, if it has."""
    place = (seat - trick.leader) % view.rules.players
    if place >= len(trick.cards):
        return None
    card = PACK_INDEX[trick.cards[place]]
    before = trick.cards[:place]
    if not before:
        return Play(card, NO_CARD, 0, was_partner_winning=False)
    best = best_card(before, view.trump)
    seats_apart = place - before.index(best)
    return Play(card, PACK_INDEX[best], points_in(before), was_partner_winning=seats_apart % 2 == 0)


def _seen_in(view: View) -> Seen:
    side = view.side_of(view.to_move)
    with_partners = with_rivals = 0
    for seat, known in enumerate(view.known):
        if view.side_of(seat) != side:
            with_rivals |= as_mask(known)
        elif seat != view.to_move:
            with_partners |= as_mask(known)

    # Training shows no hands. So of those that a table shows, only the trumps count as known.
    trump = SUIT_NUMBERS[view.trump]
    shown_plain_cards = (with_partners | with_rivals) & ~all_of(trump)
    unseen = as_mask(unseen_by(view)) | shown_plain_cards
    if view.next_card:
        unseen |= as_mask([view.next_card])

    best = takers = 0
    is_partner_winning = False
    if view.trick:
        winning = best_card(view.trick, view.trump)
        best = as_mask([winning])
        takers = as_mask(card for card in view.hand if beats(card, winning, view.trump))
        is_partner_winning = view.side_of(winning_seat(view, view.trick)) == side
    return Seen(
        trump=trump,
        hand=as_mask(view.hand),
        unseen=unseen,
        takers=takers,
        best=best,
        rest_of_trick=as_mask(view.trick) & ~best,
        turned=as_mask([view.trump_card]) if view.trump_card else 0,
        with_rivals=with_rivals,
        with_partners=with_partners,
        is_partner_winning=is_partner_winning,
        still_to_play=view.rules.players - 1 - len(view.trick),
        own_points=view.points[side],
        rival_points=view.points[1 - side],
        tricks_left=view.stock_size // view.rules.players + len(view.hand),
        stock_size=view.stock_size,
    )
