"""Another shuffle under which one seat would have seen the very same deal."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import floor
from random import Random
from typing import Any

import attrs

from cardrules._core.cards import Card, Cards, in_order
from cardrules._core.contract import pack_of, spec_of
from cardrules._core.packs import deal_hands, mix, rest_of_pack
from cardrules._core.tuples import without
from cardrules._core.values import BaseRules
from cardrules.envs._games import codec_of


def other_deck(
    rules: BaseRules, deck: Cards, moves: Sequence[Any], seat: int, rng: Random
) -> Cards:
    """A deck that allows the same moves, and shows `seat` the same cards. It tells nothing else of `deck`.

    Where in the deck a hand's unseen cards lay is public. So each card that a move shows to be in a
    hand is put in one of the places that the hand has had so far, and the rest are dealt at random.
    """
    game, players = spec_of(rules).game, rules.players
    state = game.new_game(rules, deck=deck)
    sources = codec_of(rules).places_in_deck(state)
    dealt = deal_hands(tuple(range(len(deck))), players, len(state.hands[0]), 0)
    face_down = {*chain(*dealt, *sources.values())}
    other: list[Card | None] = [
        None if place in face_down else card for place, card in enumerate(deck)
    ]
    unseen = [[*places] for places in dealt]  # by seat, the places that no card has been put in
    proven: list[Cards] = [()] * players  # and the cards put there that are still in hand

    def put(holder: int, cards: Iterable[Card]) -> None:
        for card in cards:
            other[unseen[holder].pop(floor(rng.random() * len(unseen[holder])))] = card

    for holder, cards in enumerate(game.observe(state, seat).known):
        proven[holder] = in_order(cards)
        put(holder, proven[holder])
    for move in moves:
        mover, after = state.to_move, game.apply_move(state, move)
        spent, kept = spec_of(rules).cards_shown(state, move)
        put(mover, new := without(spent + kept, proven[mover]))
        proven[mover] = without(proven[mover] + new, spent)
        for event in game.events(state, move, seat=seat):
            places = (
                [sources[event.kind].pop(0) for _ in range(event.count) if sources[event.kind]]
                if event.kind in sources
                else []
            )
            if event.count:
                proven[event.seat] += event.cards
            if event.cards:
                for place in places:
                    other[place] = deck[place]
            elif places:
                unseen[event.seat] += places
        proven = [
            cards + without(known, cards) for cards, known in zip(proven, after.known, strict=True)
        ]
        state = after

    view = game.observe(state, seat)
    known = tuple(
        cards + without(seen, cards) for cards, seen in zip(proven, view.known, strict=True)
    )
    for holder, hand in enumerate(game.sample_state(attrs.evolve(view, known=known), rng).hands):
        put(holder, without(in_order(hand), proven[holder]))
    if getattr(view, "next_card", None):
        other[sources["draw"][0]] = deck[sources["draw"][0]]
    rest = mix(rest_of_pack(filter(None, other), pack_of(rules), "The deck"), rng)
    return tuple(card or rest.pop() for card in other)
