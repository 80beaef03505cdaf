"""From a state of Briscola chiamata to a view, and back."""

from math import floor
from random import Random

from cardrules._base.arguments import own_value
from cardrules._base.frozen import copier
from cardrules._cards.shuffles import mix
from cardrules._table.hidden import fill_hands, known_to_all, known_with, viewer
from cardrules._tricks.tricks import points_by_pile
from cardrules.chiamata._auction import holder, proof
from cardrules.chiamata._play import legal_moves
from cardrules.chiamata._scoring import score
from cardrules.chiamata._state import State, View

# The fields that everybody sees as they are.
_PUBLIC = ("rules", "to_move", "is_over", "phase", "bids", "caller", "called", "target", "trick", "last_trick", "taken")
_view_of, _state_of = copier(View, _PUBLIC), copier(State, _PUBLIC)


def observe(state: State, seat: int | None) -> View:
    """All that `seat` may know of the deal, and nothing else. `None` is a spectator.

    ```pycon
    >>> from cardrules import chiamata
    >>> view = chiamata.observe(chiamata.new_game(seed=7), 1)
    >>> view.hand_sizes, view.known[0], view.legal_moves
    ((8, 8, 8, 8, 8), (), ())

    ```

    Raises:
        SetupError: There is no such seat (`bad_seat`).
    """
    if type(state) is not State:  # spares the usual case a call
        own_value(state, State)
    seat = viewer(state, seat)
    hands, partner = state.hands, state.partner
    known = known_with(state, () if seat is None else (seat,))
    is_secret = partner is not None and state.called in hands[partner] and state.called not in known[partner]
    return _view_of(
        state,
        seat=seat,
        hand=() if seat is None else hands[seat],
        hand_sizes=tuple(map(len, hands)),
        known=known,
        score=score(state) if state.is_over else None,
        exposed=() if seat is None else state.known[seat],
        legal_moves=legal_moves(state) if seat == state.to_move else (),
        partner=None if is_secret else partner,
        trump=state.trump,
        leader=state.leader,
        points=points_by_pile(state.taken),
    )


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the places where they can be.

    ```pycon
    >>> from random import Random
    >>> from cardrules import chiamata
    >>> view = chiamata.observe(chiamata.new_game(seed=7), 0)
    >>> chiamata.observe(chiamata.sample_state(view, Random(1)), 0) == view
    True

    ```
    """
    own_value(view, View)
    pool = mix(view._unseen(), rng)
    shown = proof(view, view.called)
    if shown and view.called in pool:  # the call proved that the caller does not hold it
        sizes = enumerate(view.hand_sizes)
        owners = [seat for seat, size in sizes for _ in range(size - len(view.known[seat]))]
        places = [place for place, seat in enumerate(owners) if seat != view.caller] or [0]
        pool.remove(view.called)
        pool.insert(places[floor(rng.random() * len(places))], view.called)
    hands = fill_hands(view.known, view.hand_sizes, pool)
    return _state_of(
        view,
        hands=hands,
        known=known_to_all(view, tuple([card for card in shown if card in view.hand])),
        partner=holder(hands, view.called) if view.partner is None else view.partner,
    )
