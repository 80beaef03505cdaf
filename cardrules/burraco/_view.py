"""From a state of Burraco to a view, and back."""

from random import Random

from cardrules._arguments import own_value
from cardrules._cards import Card, Cards, in_order
from cardrules._decks import mix
from cardrules._hidden import draw_from, fill_hands, unseen_cards, viewer
from cardrules._values import replaced
from cardrules.burraco._layout import WILDS
from cardrules.burraco._listing import legal_moves
from cardrules.burraco._rules import PACK, pozzetto_sizes
from cardrules.burraco._scoring import score
from cardrules.burraco._state import State, View, make_state, make_view


def observe(state: State, seat: int | None) -> View:
    """All that `seat` may know of the deal, and nothing else. `None` is a spectator.

    Raises:
        SetupError: There is no such seat (`bad_seat`).
    """
    own_value(state, State)
    seat = viewer(state, seat)
    hands = state.hands
    known = state.known if seat is None else replaced(state.known, seat, hands[seat])
    return make_view(
        seat,
        () if seat is None else hands[seat],
        tuple(map(len, hands)),
        hands if state.is_over else known,
        state.to_move,
        state.is_over,
        state.rules,
        legal_moves(state) if seat == state.to_move else (),
        score(state) if state.is_over else None,
        state.sides,
        state.melds,
        state.pozzetto_taken,
        state.discards,
        state.has_drawn,
        state.picked,
        state.idle_turns,
        state.ending,
        len(state.stock),
    )


def closing_card(pool: list[Card]) -> Cards:
    """Take from `pool` the first card that can close a deal, if there is one."""
    return next(((pool.pop(index),) for index, card in enumerate(pool) if card not in WILDS), ())


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the unseen places."""
    own_value(view, View)
    mover, certain = view.to_move, view.known
    pool = mix(unseen_cards(view, PACK, view.discards, *[meld.cards for side in view.melds for meld in side]), rng)
    has_last_card = view.has_drawn and view.hand_sizes[mover] == 1 and not certain[mover]
    if has_last_card and view.pozzetto_taken[view.side_of(mover)]:
        certain = replaced(certain, mover, closing_card(pool))
        pool = mix(pool, rng)  # or the wilds that were passed over would come first
    hands = tuple(map(in_order, fill_hands(certain, view.hand_sizes, pool)))
    pozzetti = tuple([draw_from(pool, size) for size in pozzetto_sizes(view.rules)[sum(view.pozzetto_taken) :]])
    known = view.known
    if view.seat is not None:
        known = replaced(known, view.seat, (view.picked,) if view.picked and view.seat == mover else ())
    return make_state(
        hands, known, mover, view.is_over, view.rules, view.sides, view.melds, view.pozzetto_taken, view.discards,
        view.has_drawn, view.picked, view.idle_turns, view.ending, tuple(pool), pozzetti,
    )  # fmt: skip
