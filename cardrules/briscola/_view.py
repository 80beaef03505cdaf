"""From a state of Briscola to a view, and back."""

from collections.abc import Iterable
from random import Random

from cardrules._arguments import own_value
from cardrules._decks import mix
from cardrules._hidden import fill_hands, known_with, unseen_cards, viewer
from cardrules._tricks import points_in
from cardrules.briscola._play import legal_moves
from cardrules.briscola._scoring import score
from cardrules.briscola._state import State, View, make_state, make_view


def hands_shown(table: State | View, seat: int | None) -> Iterable[int]:
    """The seats whose hands `seat` sees."""
    if table.rules.open_hands:
        return range(table.rules.players)
    if seat is None:
        return ()
    if table.rules.partners_see_last_hands and not table.stock_size:
        return table.sides[table.side_of(seat)]
    return (seat,)


def observe(state: State, seat: int | None) -> View:
    """All that `seat` may know of the deal, and nothing else. `None` is a spectator.

    Raises:
        SetupError: There is no such seat (`bad_seat`).
    """
    own_value(state, State)
    seat = viewer(state, seat)
    hands, stock = state.hands, state.stock
    return make_view(
        seat,
        () if seat is None else hands[seat],
        tuple(map(len, hands)),
        known_with(state, hands_shown(state, seat)),
        state.to_move,
        state.is_over,
        score(state) if state.is_over else None,
        state.rules,
        legal_moves(state) if seat == state.to_move else (),
        state.trump,
        state.trump_card,
        state.leader,
        state.trick,
        state.last_trick,
        state.taken,
        state.sides,
        tuple(map(points_in, state.taken)),
        len(stock),
        stock[0] if stock and state.rules.open_hands else None,
    )


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the unseen places."""
    own_value(view, View)
    top = (view.next_card,) if view.next_card else ()
    bottom = (view.trump_card,) if view.trump_card else ()
    pool = mix(unseen_cards(view, view.rules._pack, view.trick, *view.taken, top, bottom), rng)
    hands = fill_hands(view.known, view.hand_sizes, pool)
    shown = hands_shown(view, view.seat)
    known = tuple([() if seat in shown else cards for seat, cards in enumerate(view.known)])
    stock = (*top, *pool, *bottom)
    return make_state(
        hands, known, view.to_move, view.is_over, view.rules, view.trump, view.trick, view.last_trick, view.taken, stock
    )
