"""Finding the moves that empty a hand in this turn: to take the pozzetto, or to close."""

from collections import Counter

from cardrules._core.cards import Card, Cards
from cardrules._core.tuples import without
from cardrules.bots._burraco.moves import Lay, is_part
from cardrules.burraco import (
    Attach,
    Discard,
    Draw,
    Ending,
    Move,
    OpenMeld,
    State,
    TakePile,
    apply_move,
    is_legal,
    legal_moves,
)
from cardrules.burraco._spec import can_get_pozzetto, has_closed_pile

# So that a huge hand, or one full of wilds, costs little more than a large one.
_LARGEST_HAND = 22
_MOST_POSITIONS = 150


def empties_hand(state: State, move: Move) -> bool:
    """Whether a legal move leaves its maker no card."""
    hand = state.hands[state.to_move]
    if isinstance(move, Discard):
        return len(hand) == 1
    if isinstance(move, TakePile):
        return len(move.cards) == len(hand) + len(state.discards)
    return isinstance(move, (OpenMeld, Attach)) and len(move.cards) == len(hand)


def way_out(state: State) -> list[Move] | None:
    """Moves that empty the hand of a player who has drawn. Each meld is laid whole."""
    if len(state.hands[state.to_move]) > _LARGEST_HAND:
        return None
    return _Search().way_out(state, kept=None)


def way_to_close(state: State) -> list[Move] | None:
    """Moves by which the player to move is sure to close in this turn, from the pile if need be."""
    if can_get_pozzetto(state, state.side_of(state.to_move)):
        return None
    if state.has_drawn:
        return way_out(state)
    if has_closed_pile(state.rules) and state.pile_size > 1:
        return None  # nobody can be sure of laying the buried cards
    for take in legal_moves(state):
        if not isinstance(take, TakePile):
            continue
        if empties_hand(state, take):
            return [take]
        rest = way_out(apply_move(state, take))
        if rest:
            return [take, *rest]
    return None


def step_towards_closing(state: State) -> Move | None:
    """One of `legal_moves` that closes, or after which the player is still sure to close."""
    way = way_to_close(state)
    if way is None:
        return None
    moves = legal_moves(state)
    if way[0] in moves:
        return way[0]
    for move in moves:
        if is_part(move, way[0]) and way_out(apply_move(state, move)):
            return move
    return None


def forces_closing(state: State, move: Move) -> bool:
    """Whether a legal move closes, or leaves no way to end the turn but by closing."""
    if isinstance(move, Draw):
        return False
    after = apply_move(state, move)
    if after.is_over or after.to_move != state.to_move:
        return after.ending is Ending.CLOSED
    # The discards are listed last, and any of them settles the question.
    return all(forces_closing(after, following) for following in reversed(legal_moves(after)))


class _Search:
    """Every card but one must be laid. So it tries each way to lay the card that has the fewest."""

    def __init__(self) -> None:
        self._positions = 0

    def way_out(self, state: State, kept: Card | None) -> list[Move] | None:
        """`kept` is the card that is set aside as the discard, once one has been."""
        self._positions += 1
        if self._positions > _MOST_POSITIONS:
            return None
        hand = state.hands[state.to_move]
        if len(hand) == 1 and is_legal(state, Discard(hand[0])):
            return [Discard(hand[0])]
        to_lay = hand if kept is None else without(hand, (kept,))
        if not to_lay:
            return None

        lays_by_card = _lays_by_card(state, to_lay)
        card = min(to_lay, key=lambda card: len(lays_by_card[card]))
        for lay in lays_by_card[card]:
            if empties_hand(state, lay):
                return [lay]
            rest = self.way_out(apply_move(state, lay), kept)
            if rest:
                return [lay, *rest]
        if kept is None:
            return self.way_out(state, card)
        return None


def _lays_by_card(state: State, cards: Cards) -> dict[Card, list[Lay]]:
    """For each card, the legal lays that use it and only these cards, the longest first."""
    copies = Counter(cards)
    found: dict[Card, list[Lay]] = {card: [] for card in copies}
    moves = legal_moves(state, whole_melds=True)
    lays = [move for move in moves if isinstance(move, (OpenMeld, Attach))]
    for lay in sorted(lays, key=lambda lay: -len(lay.cards)):
        if all(lay.cards.count(card) <= copies[card] for card in lay.cards):
            for card in dict.fromkeys(lay.cards):
                found[card].append(lay)
    return found
