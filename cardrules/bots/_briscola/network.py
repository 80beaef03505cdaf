"""Asking Briscola's network about a view. The view's ranking must be the usual one."""

from collections.abc import Sequence
from typing import NamedTuple

from cardrules._core.cards import Card
from cardrules._core.tricks import PACK_INDEX, beats, best_card
from cardrules.bots._briscola import inputs as layout
from cardrules.bots._briscola.inputs import Seen, describe, describe_odds
from cardrules.bots._briscola.past import Odds, odds_after, past_of, tricks_left, weights_for
from cardrules.bots._contract import Outlook
from cardrules.bots._network import chance_of, shipped_network
from cardrules.bots._tricks.guessing import Guesses, guesses_at_trumps
from cardrules.bots._tricks.masks import SUIT_NUMBERS, SUITS, all_of, as_mask, place_of
from cardrules.bots._tricks.thumb import playable, winning_seat
from cardrules.briscola import View, unseen


def has_network(view: View) -> bool:
    """Whether a network suits the rules: two sides, and for two players no open hands."""
    if view.rules.players == 2:
        return not view.rules.open_hands
    return len(view.sides) == 2


class Opinion(NamedTuple):
    """The network's answer about a view."""

    view: View
    outputs: list[float]
    places: list[int]  # of the suits

    def logit(self, card: Card) -> float:
        """The logarithm of the odds of playing the card."""
        return self.outputs[place_of(PACK_INDEX[card], self.places)]

    def favourites(self) -> list[Card]:
        """The cards that may be played, the best first."""
        return sorted(playable(self.view), key=self.logit, reverse=True)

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
                for card in unseen(view)
            }
        if players == 4:
            return guesses_at_trumps(view, guessed)
        return {}


def opinion_of(view: View) -> Opinion:
    inputs, places = inputs_for(view)
    return Opinion(view, answer_to(inputs, view.rules.players), places)


def answer_to(inputs: Sequence[float], players: int) -> list[float]:
    return shipped_network(__package__, weights_for(players))(inputs)


def inputs_for(view: View) -> tuple[list[float], list[int]]:
    players = view.rules.players
    odds = odds_after(past_of(view))
    watched = [odds[(view.to_move + step) % players] for step in layout.WATCHED[: players - 1]]
    return question_for(seen_in(view), watched)


def question_for(seen: Seen, watched: Sequence[Odds]) -> tuple[list[float], list[int]]:
    """The network's inputs, and the place of each suit among them."""
    inputs = [0.0] * layout.INPUTS
    places = [0] * SUITS
    describe(seen, inputs, places)
    for number, odds in enumerate(watched):
        describe_odds(seen, number, odds, inputs, places)
    return inputs, places


def seen_in(view: View) -> Seen:
    side = view.side_of(view.to_move)
    with_partners = with_rivals = 0
    for seat, known in enumerate(view.known):
        if view.side_of(seat) != side:
            with_rivals |= as_mask(known)
        elif seat != view.to_move:
            with_partners |= as_mask(known)

    # Training shows no hands. So of the cards that the rules show, only trumps count as known.
    trump = SUIT_NUMBERS[view.trump]
    shown_plain_cards = (with_partners | with_rivals) & ~all_of(trump)
    hidden = as_mask(unseen(view)) | shown_plain_cards
    if view.next_card:
        hidden |= as_mask([view.next_card])

    best = takers = 0
    is_partner_winning = False
    if view.trick:
        winning = best_card(view.trick, view.trump)
        best = as_mask([winning])
        takers = as_mask(card for card in view.hand if beats(card, winning, view.trump))
        is_partner_winning = view.side_of(winning_seat(view, view.trick)) == side
    return Seen(
        players=view.rules.players,
        trump=trump,
        hand=as_mask(view.hand),
        unseen=hidden,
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
        tricks_left=tricks_left(view),
        stock_size=view.stock_size,
    )
