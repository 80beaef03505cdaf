"""From a state of Burraco to a view, and back."""

from itertools import chain
from random import Random

from cardrules._base.arguments import own_value
from cardrules._base.frozen import copier
from cardrules._base.tuples import replaced, without
from cardrules._cards.cards import Cards, in_order
from cardrules._cards.shuffles import mix
from cardrules._table.hidden import draw_from, fill_hands, known_to_all, viewer
from cardrules.burraco._guessing import cards_to_lay, closing_card
from cardrules.burraco._listing import legal_moves
from cardrules.burraco._rules import pozzetto_sizes
from cardrules.burraco._scoring import score
from cardrules.burraco._state import State, View

_MOST_DEALS = 200
# The fields that everybody sees as they are.
_PUBLIC = (
    "rules",
    "to_move",
    "is_over",
    "sides",
    "melds",
    "pozzetto_taken",
    "discards",
    "has_drawn",
    "picked",
    "idle_turns",
    "ending",
    "must_meld",
)
_view_of, _state_of = copier(View, _PUBLIC), copier(State, _PUBLIC)


def observe(state: State, seat: int | None) -> View:
    """All that `seat` may know of the deal, and nothing else. `None` is a spectator.

    ```pycon
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.new_game(seed=7), 1)
    >>> view.hand_sizes, view.known[0], view.legal_moves
    ((11, 11), (), ())

    ```

    Raises:
        SetupError: There is no such seat (`bad_seat`).
    """
    own_value(state, State)
    seat = viewer(state, seat)
    hands = state.hands
    known = state.known if seat is None else replaced(state.known, seat, hands[seat])
    return _view_of(
        state,
        seat=seat,
        hand=() if seat is None else hands[seat],
        hand_sizes=tuple(map(len, hands)),
        known=hands if state.is_over else known,
        exposed=() if seat is None else state.known[seat],
        legal_moves=legal_moves(state) if seat == state.to_move else (),
        score=score(state) if state.is_over else None,
        stock_size=len(state.stock),
    )


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the unseen places.

    ```pycon
    >>> from random import Random
    >>> from cardrules import burraco
    >>> view = burraco.observe(burraco.new_game(seed=7), 0)
    >>> burraco.observe(burraco.sample_state(view, Random(1)), 0) == view
    True

    ```
    """
    own_value(view, View)
    state = _dealt_afresh(view, (), rng)
    if not view.must_meld:
        return state
    # The mover's hand must have a meld. Dealing again keeps the odds even; if that takes too long, one is put in.
    held = view.known[view.to_move]
    room, melds = view.hand_sizes[view.to_move] - len(held), view.melds[view.side_of(view.to_move)]
    for certain in chain(
        [()] * (_MOST_DEALS if room else 0), cards_to_lay(view.rules, melds, held, view._unseen(), room)
    ):
        if legal_moves(state):
            break
        state = _dealt_afresh(view, certain, rng)
    return state


def _dealt_afresh(view: View, certain: Cards, rng: Random) -> State:
    """A state in which the mover holds the unseen cards `certain`."""
    mover, pool = view.to_move, mix(view._unseen(), rng)
    has_last_card = view.has_drawn and view.hand_sizes[mover] == 1 and not view.known[mover]
    if certain or (has_last_card and view.pozzetto_taken[view.side_of(mover)]):
        certain = certain or closing_card([*pool])
        pool = mix(without(tuple(pool), certain), rng)  # or the wilds that were passed over would come first
    known = replaced(view.known, mover, view.known[mover] + certain) if certain else view.known
    hands = tuple(map(in_order, fill_hands(known, view.hand_sizes, pool)))
    pozzetti = tuple([draw_from(pool, size) for size in pozzetto_sizes(view.rules)[sum(view.pozzetto_taken) :]])
    return _state_of(
        view,
        hands=hands,
        known=known_to_all(view, (view.picked,) if view.picked and view.seat == mover else ()),
        stock=tuple(pool),
        pozzetti=pozzetti,
    )
