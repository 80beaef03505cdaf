"""Setting up and checking the tricks of a position, for the two Briscolas."""

from collections.abc import Sequence
from typing import Any

from cardrules._base.arguments import one_each, seat_number
from cardrules._cards.cards import Card, Cards, Suit
from cardrules._table.hidden import draw_from
from cardrules._table.positions import Places, PlacesLike, read_places, require
from cardrules._table.values import BaseState
from cardrules._tricks.tricks import Trick, finish_trick


def read_taken(taken: Sequence[PlacesLike] | None, piles: int, players: int, owner: str) -> list[Places]:
    """The piles of cards won, each made up to whole tricks with unknown cards."""
    given = [()] * piles if taken is None else one_each(taken, piles, "taken", owner)
    return [whole_tricks(read_places(pile, "taken"), players) for pile in given]


def whole_tricks(pile: Places, players: int) -> Places:
    """`pile`, made up to whole tricks with unknown cards."""
    return pile + [None] * (-len(pile) % players)


def share_out(taken: Sequence[Cards], spare: list[Card], players: int) -> tuple[Cards, ...]:
    """`taken`, after the spare cards have gone to its piles in turn, a trick at a time."""
    piles = list(taken)
    for turn in range(len(spare)):
        piles[turn % len(piles)] += draw_from(spare, players)
    return tuple(piles)


def check_in_step(state: BaseState, trick: Cards) -> None:
    """Refuse hands that are out of step with the trick."""
    players = state.rules.players
    require(len(trick) < players, f"trick must have fewer than {players} cards.")
    leader = (state.to_move - len(trick)) % players
    size = len(state.hands[state.to_move])
    for place in range(players):
        seat = (leader + place) % players
        due = size - (place < len(trick))
        require(
            len(state.hands[seat]) == due,
            f"hands are out of step: with to_move={state.to_move}, whose hand has {size}, and {len(trick)} "
            f"in the trick, seat {seat} cannot hold {len(state.hands[seat])}.",
        )


def check_taken(state: Any, leader: int, last_trick: Trick | None, taken: Sequence[Cards], trump: Suit | None) -> None:
    """Refuse cards won that are no whole tricks, or that do not end with `last_trick`."""
    players = state.rules.players
    require(all(len(pile) % players == 0 for pile in taken), f"taken must hold whole tricks of {players} cards.")
    if last_trick is not None:
        last_seat = (seat_number(last_trick.leader, players, "last_trick.leader") - 1) % players
        require(
            len(last_trick.cards) == players
            and taken[leader % len(taken)][-players:] == last_trick.cards
            and last_trick == finish_trick(last_seat, last_trick.cards, trump, state.rules._ranking)
            and last_trick.winner == leader,
            "last_trick is not a trick that the leader has just won.",
        )
