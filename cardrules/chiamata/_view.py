"""From a state of Briscola chiamata to a view, and back."""

from math import floor
from random import Random

from cardrules._arguments import own_value
from cardrules._decks import mix
from cardrules._hidden import fill_hands, known_with, unseen_cards, viewer
from cardrules._tricks import PACK, points_in
from cardrules._values import replaced
from cardrules.chiamata._auction import holder, proof
from cardrules.chiamata._play import legal_moves
from cardrules.chiamata._scoring import score
from cardrules.chiamata._state import State, View, make_state, make_view


def observe(state: State, seat: int | None) -> View:
    """All that `seat` may know of the deal, and nothing else. `None` is a spectator.

    Raises:
        SetupError: There is no such seat (`bad_seat`).
    """
    own_value(state, State)
    seat = viewer(state, seat)
    hands, partner = state.hands, state.partner
    known = known_with(state, () if seat is None else (seat,))
    is_secret = partner is not None and state.called in hands[partner] and state.called not in known[partner]
    return make_view(
        seat,
        () if seat is None else hands[seat],
        tuple(map(len, hands)),
        known,
        state.to_move,
        state.is_over,
        score(state) if state.is_over else None,
        state.rules,
        legal_moves(state) if seat == state.to_move else (),
        state.phase,
        state.bids,
        state.caller,
        state.called,
        state.target,
        None if is_secret else partner,
        state.trump,
        state.leader,
        state.trick,
        state.last_trick,
        state.taken,
        tuple(map(points_in, state.taken)),
    )


def sample_state(view: View, rng: Random) -> State:
    """A state that gives `view`, with the unseen cards dealt evenly among the places where they can be."""
    own_value(view, View)
    pool = mix(unseen_cards(view, PACK, view.trick, *view.taken), rng)
    shown = proof(view, view.called)
    if shown and view.called in pool:  # the call proved that the caller does not hold it
        sizes = enumerate(view.hand_sizes)
        owners = [seat for seat, size in sizes for _ in range(size - len(view.known[seat]))]
        places = [place for place, seat in enumerate(owners) if seat != view.caller] or [0]
        pool.remove(view.called)
        pool.insert(places[floor(rng.random() * len(places))], view.called)
    hands = fill_hands(view.known, view.hand_sizes, pool)
    known = view.known
    if view.seat is not None:
        known = replaced(known, view.seat, tuple(card for card in shown if card in view.hand))
    partner = holder(hands, view.called) if view.partner is None else view.partner
    return make_state(
        hands, known, view.to_move, view.is_over, view.rules, view.phase, view.bids, view.caller, view.called,
        view.target, partner, view.trick, view.last_trick, view.taken,
    )  # fmt: skip
