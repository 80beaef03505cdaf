"""From a state of Burraco to a view, and back."""

from random import Random

from cardrules._base.arguments import own_value
from cardrules._base.frozen import copier
from cardrules._base.tuples import replaced
from cardrules._cards.cards import Card, Cards, in_order
from cardrules._cards.shuffles import mix
from cardrules._table.hidden import draw_from, fill_hands, known_to_all, viewer
from cardrules.burraco._listing import legal_moves
from cardrules.burraco._melds.layout import WILDS
from cardrules.burraco._rules import pozzetto_sizes
from cardrules.burraco._scoring import score
from cardrules.burraco._state import State, View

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
)
_view_of, _state_of = copier(View, _PUBLIC), copier(State, _PUBLIC)


def observe(state: State, seat: int | None) -> View:
    """All that `seat` may know of the deal, and nothing else. `None` is a spectator.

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


def closing_card(pool: list[Card]) -> Cards:
    """Take from `pool` the first card that can close a deal, if there is one."""
    return next(((pool.pop(index),) for index, card in enumerate(pool) if card not in WILDS), ())


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the unseen places."""
    own_value(view, View)
    mover, certain = view.to_move, view.known
    pool = mix(view._unseen(), rng)
    has_last_card = view.has_drawn and view.hand_sizes[mover] == 1 and not certain[mover]
    if has_last_card and view.pozzetto_taken[view.side_of(mover)]:
        certain = replaced(certain, mover, closing_card(pool))
        pool = mix(pool, rng)  # or the wilds that were passed over would come first
    hands = tuple(map(in_order, fill_hands(certain, view.hand_sizes, pool)))
    pozzetti = tuple([draw_from(pool, size) for size in pozzetto_sizes(view.rules)[sum(view.pozzetto_taken) :]])
    return _state_of(
        view,
        hands=hands,
        known=known_to_all(view, (view.picked,) if view.picked and view.seat == mover else ()),
        stock=tuple(pool),
        pozzetti=pozzetti,
    )
