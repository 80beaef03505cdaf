"""Filling the unknown places of a position, and the checks that every state must pass."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Protocol, TypeAlias

import attrs

from cardrules._core.arguments import one_each, seat_number, whole_number
from cardrules._core.bases import BaseRules, BaseState
from cardrules._core.cards import Card, Cards, Suit, show
from cardrules._core.contract import ranking_of
from cardrules._core.hidden import draw_from
from cardrules._core.packs import Seed, check_whole_pack, rest_of_pack, seed_text, shuffle
from cardrules._core.tricks import Trick, tricks_in_piles
from cardrules._core.tuples import without
from cardrules.errors import SetupError

Places: TypeAlias = list[Card | None]  # None is a card that is not named

MOST_CARDS = 200


def require(holds: object, fault: str) -> None:
    """Refuse a position, unless something holds."""
    if not holds:
        raise SetupError("bad_position", fault)


def named_cards(places: Iterable[Card | None]) -> Cards:
    """The cards of those places that are not unknown."""
    return tuple(card for card in places if card is not None)


def put_in(hand: Places, cards: Cards, name: str) -> None:
    """Make sure that `hand` holds `cards`. One that it does not name takes an unknown place."""
    for card in without(cards, named_cards(hand)):
        require(None in hand, f"{name} puts {card.symbol} in a hand that does not hold it.")
        hand[hand.index(None)] = card


def spare_cards(pack: Cards, seed: Seed, *places: Iterable[Card | None]) -> list[Card]:
    """The cards that a position does not name, shuffled."""
    spare = rest_of_pack(named_cards(chain(*places)), pack, "The position")
    return list(shuffle(spare, seed_text(seed)))


def fill(places: Places, spare: list[Card]) -> Cards:
    """`places`, with cards from `spare` in the unknown ones."""
    require(places.count(None) <= len(spare), "The position needs more cards than the pack has.")
    return tuple(spare.pop(0) if card is None else card for card in places)


def padded(top: Places, size: object, name: str) -> Places:
    """`top`, and unknown cards after it up to `size`."""
    size = whole_number(size, name, len(top), MOST_CARDS, "bad_position")
    return top + [None] * (size - len(top))


def check_common(state: BaseState, pack: Cards, *elsewhere: Iterable[Card]) -> None:
    """Refuse a state unless it has a hand for each seat, and each card in exactly one place."""
    players = state.rules.players
    seat_number(state.to_move, players, "to_move")
    hands = one_each(state.hands, players, "hands", "seat")
    for hand, known in zip(hands, one_each(state.known, players, "known", "seat"), strict=True):
        strays = without(known, hand)
        require(not strays, f"known puts {show(strays[:1])} in a hand that does not hold it.")
    check_whole_pack(chain(*hands, *elsewhere), pack, "The position")


def whole_tricks(pile: Places, players: int) -> Places:
    """`pile`, made up to whole tricks with unknown cards."""
    lacking = -len(pile) % players
    return pile + [None] * lacking


def share_out(taken: Sequence[Cards], spare: list[Card], players: int) -> tuple[Cards, ...]:
    """`taken`, after the spare cards have gone to its piles in turn, a trick at a time."""
    piles = list(taken)
    pile = 0
    while spare:
        piles[pile] += draw_from(spare, players)
        pile = (pile + 1) % len(piles)
    return tuple(piles)


def check_in_step(state: BaseState, trick: Cards) -> None:
    """Refuse hands that are out of step with the trick."""
    players = state.rules.players
    require(len(trick) < players, f"trick must have fewer than {players} cards.")
    leader = (state.to_move - len(trick)) % players
    size = len(state.hands[state.to_move])
    for place in range(players):
        seat = (leader + place) % players
        has_played = place < len(trick)
        held = len(state.hands[seat])
        require(
            held == (size - 1 if has_played else size),
            f"hands are out of step: with to_move={state.to_move}, whose hand has {size}, "
            f"and {len(trick)} in the trick, seat {seat} cannot hold {held}.",
        )


class _WithTricks(Protocol):
    """A state or a view of either Briscola."""

    @property
    def rules(self) -> BaseRules: ...
    @property
    def leader(self) -> int: ...
    @property
    def trump(self) -> Suit | None: ...
    @property
    def taken(self) -> tuple[Cards, ...]: ...
    @property
    def last_trick(self) -> Trick | None: ...
    @property
    def tricks(self) -> tuple[Trick, ...]: ...


def _tricks_in_piles_of(state: _WithTricks) -> tuple[Trick, ...]:
    if state.last_trick is None:
        return ()
    rules = state.rules
    return tricks_in_piles(state.taken, state.leader, rules.players, state.trump, ranking_of(rules))


FROM_THE_PILES = attrs.Factory(_tricks_in_piles_of, takes_self=True)
"""The default of `tricks`, which an older save lacks."""


def check_taken(state: _WithTricks) -> None:
    """In a Briscola, refuse cards won that are no whole tricks, or do not end in its `tricks`."""
    players = state.rules.players
    for pile in state.taken:
        require(len(pile) % players == 0, f"taken must hold whole tricks of {players} cards.")
    in_piles = _tricks_in_piles_of(state)
    latest = () if state.last_trick is None else (state.last_trick,)
    require(in_piles[-1:] == latest, "last_trick is not a trick that the leader has just won.")
    count = len(state.tricks)
    agrees = state.tricks[-1:] == latest and (not count or in_piles[-count:] == state.tricks)
    require(agrees, "tricks must be those that end the piles of taken, up to last_trick.")
