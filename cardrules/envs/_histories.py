"""Another shuffle under which one seat would have seen the very same deal."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import floor
from random import Random

import attrs

from cardrules._core.bases import BaseRules, BaseState, Event
from cardrules._core.cards import Card, Cards, in_order
from cardrules._core.contract import pack_of, spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.packs import deal_hands, mix, rest_of_pack
from cardrules._core.tuples import without
from cardrules.envs._games import encoder_of


def other_deck(
    rules: BaseRules, deck: Cards, moves: Sequence[BaseMove], seat: int, rng: Random
) -> Cards:
    """A deck that allows the same moves and shows `seat` the same cards, and is otherwise random.

    Where in the deck a hand's unseen cards lay is public. So each card that a move shows to be in
    a hand is put in one of the places that the hand has had so far.
    """
    spec = spec_of(rules)
    game = spec.game
    state = game.new_game(rules, deck=deck)
    other = _OtherDeck(state, deck, rng)
    for holder, cards in enumerate(game.observe(state, seat).known):
        other.prove(holder, in_order(cards))

    for move in moves:
        shown = spec.cards_shown(state, move)
        other.prove(state.to_move, shown.spent + shown.proved)
        other.spend(state.to_move, shown.spent)
        for event in game.events(state, move, seat=seat):
            other.deal(event)
        state = game.apply_move(state, move)
        other.remember(state.known)

    # The hands as they are now, in a sampled deal that agrees with all that has been proven.
    view = game.observe(state, seat)
    known = tuple(map(_union, other.proven, view.known))
    sampled = game.sample_state(attrs.evolve(view, known=known), rng)
    for holder, hand in enumerate(sampled.hands):
        other.prove(holder, in_order(hand))
    if encoder_of(rules).next_card(view) is not None:
        other.keep_next_draw()
    return other.filled(pack_of(rules))


def _union(cards: Cards, others: Cards) -> Cards:
    """Each card as often as the one that has it more often."""
    return cards + without(others, cards)


class _OtherDeck:
    """The new deck, as far as its cards are decided."""

    def __init__(self, start: BaseState, deck: Cards, rng: Random) -> None:
        players = start.rules.players
        self._real = deck
        self._rng = rng
        encoder = encoder_of(start.rules)
        self._to_deal = encoder.face_down(start)
        self._refills = encoder.refills
        dealt = deal_hands(tuple(range(len(deck))), players, len(start.hands[0]), 0)
        self._cards: list[Card | None] = list(deck)
        for place in chain(*dealt, *self._to_deal.values()):
            self._cards[place] = None
        # By seat: its places that no card has been put in, and the placed cards that it holds.
        self._vacant = [list(places) for places in dealt]
        self.proven: list[Cards] = [()] * players

    def prove(self, holder: int, cards: Cards) -> None:
        """The seat holds these cards. Those that are news go to random places of its own."""
        vacant = self._vacant[holder]
        for card in without(cards, self.proven[holder]):
            place = vacant.pop(floor(self._rng.random() * len(vacant)))
            self._cards[place] = card
        self.proven[holder] = _union(self.proven[holder], cards)

    def spend(self, holder: int, cards: Cards) -> None:
        self.proven[holder] = without(self.proven[holder], cards)

    def remember(self, known: Iterable[Cards]) -> None:
        """These cards, by seat, came into the hands face up, so they have their places."""
        self.proven = list(map(_union, self.proven, known))

    def deal(self, event: Event) -> None:
        """Follow an event that deals cards. Those that were seen stay where they lay."""
        if not event.count:
            return
        if event.kind in self._refills:
            source, target = self._refills[event.kind]
            self._to_deal[target] += self._take(source, event.count)
            return
        assert event.seat is not None
        places = self._take(event.kind, event.count)
        self.proven[event.seat] += event.cards
        if event.cards:
            for place in places:
                self._cards[place] = self._real[place]
        else:
            self._vacant[event.seat] += places

    def _take(self, kind: str, count: int) -> list[int]:
        """The next places that such an event deals from; none for cards that lay face up."""
        waiting = self._to_deal.get(kind, [])
        places = waiting[:count]
        del waiting[:count]
        return places

    def keep_next_draw(self) -> None:
        """Leave the top of the stock as it really is, for a viewer who sees it."""
        place = self._to_deal["draw"][0]
        self._cards[place] = self._real[place]

    def filled(self, pack: Cards) -> Cards:
        """The deck, with the rest of the pack shuffled into its vacant places."""
        placed = [card for card in self._cards if card is not None]
        rest = mix(rest_of_pack(placed, pack, "The deck"), self._rng)
        return tuple(rest.pop() if card is None else card for card in self._cards)
