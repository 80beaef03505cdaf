"""From a state of Briscola to a view, and back."""

from collections.abc import Iterable
from random import Random

from cardrules._base.arguments import own_value
from cardrules._base.frozen import copier
from cardrules._cards.shuffles import mix
from cardrules._table.hidden import fill_hands, known_with, viewer
from cardrules.briscola._play import legal_moves
from cardrules.briscola._scoring import score, side_points
from cardrules.briscola._state import State, View

# The fields that everybody sees as they are.
_PUBLIC = ("rules", "to_move", "is_over", "trump", "trick", "last_trick", "taken")
_view_of, _state_of = copier(View, _PUBLIC), copier(State, _PUBLIC)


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

    ```pycon
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.new_game(seed=7), 1)
    >>> view.hand_sizes, view.known[0], view.legal_moves
    ((3, 3), (), ())

    ```

    Raises:
        SetupError: There is no such seat (`bad_seat`).
    """
    if type(state) is not State:  # spares the usual case a call
        own_value(state, State)
    seat = viewer(state, seat)
    hands, stock = state.hands, state.stock
    return _view_of(
        state,
        seat=seat,
        hand=() if seat is None else hands[seat],
        hand_sizes=tuple(map(len, hands)),
        known=known_with(state, hands_shown(state, seat)),
        score=score(state) if state.is_over else None,
        exposed=() if seat is None else state.known[seat],
        legal_moves=legal_moves(state) if seat == state.to_move else (),
        trump_card=state.trump_card,
        leader=state.leader,
        sides=state.sides,
        points=side_points(state),
        stock_size=len(stock),
        next_card=stock[0] if stock and state.rules.open_hands else None,
    )


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the unseen places.

    ```pycon
    >>> from random import Random
    >>> from cardrules import briscola
    >>> view = briscola.observe(briscola.new_game(seed=7), 0)
    >>> briscola.observe(briscola.sample_state(view, Random(1)), 0) == view
    True

    ```
    """
    own_value(view, View)
    pool = mix(view._unseen(), rng)
    hands = fill_hands(view.known, view.hand_sizes, pool)
    known = [*view.known]
    for seat in hands_shown(view, view.seat):  # seeing a hand does not make it known to all
        known[seat] = view.exposed if seat == view.seat else ()
    top = (view.next_card,) if view.next_card else ()
    bottom = (view.trump_card,) if view.trump_card else ()
    return _state_of(
        view,
        hands=hands,
        known=tuple(known),
        stock=(*top, *pool, *bottom),
    )
