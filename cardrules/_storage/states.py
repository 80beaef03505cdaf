"""Loading a state, a view and a record, and checking that each makes sense as a whole."""

from collections.abc import Mapping
from random import Random

import attrs

from cardrules._core.arguments import one_each, seat_number
from cardrules._core.bases import BaseState, BaseView, Score, Standing
from cardrules._core.contract import AnySpec, spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.tuples import without
from cardrules._match.record import Record, play_stored, record_of
from cardrules._storage.faults import (
    FieldError,
    Json,
    at,
    check_same,
    needed_field,
    of_type,
    with_keys,
)
from cardrules._storage.fields import check_pieces, read
from cardrules._storage.keys import write
from cardrules.errors import CardRulesError


def read_state(data: Json, spec: AnySpec) -> BaseState:
    """Load a state, which must pass its game's own check."""
    state = read(data, spec.game.State)
    _check_pieces(data, state)
    _check_state(state)
    return state


def _check_pieces(fields: Mapping[str, Json], state: BaseState | BaseView) -> None:
    for name, data in fields.items():
        at(name, check_pieces, data, getattr(state, name))


def _check_state(state: BaseState) -> None:
    try:
        spec_of(state).check_state(state)
    except CardRulesError as error:
        raise FieldError(str(error), cause=error) from None


def read_view(data: Json, spec: AnySpec) -> BaseView:
    """Load a view. A state sampled from it must pass its game's check, and give that view again."""
    # The legal moves and the score are not read. They are worked out below, and compared.
    moves = needed_field(data, "legal_moves")
    claimed = read({**data, "legal_moves": [], "score": None}, spec.game.View)
    _check_seats(claimed)
    try:
        state = spec.game.sample_state(claimed, Random(0))
    except IndexError:
        raise FieldError("they do not agree with the fields that go by side.", "sides") from None
    _check_pieces(data, claimed)
    _check_state(state)

    shown = spec.as_shown(claimed)
    expected = spec.game.observe(state, claimed.seat)
    # Older saves have no exposed cards, and a state has no standing.
    expected = attrs.evolve(expected, exposed=shown.exposed, standing=claimed.standing)
    at("standing", _check_standing, claimed.standing, spec.game.score(state))
    if moves in ([], ()):  # as `Match.view` gives it, once the match is over
        expected = attrs.evolve(expected, legal_moves=())
    check_same({**write(shown), "legal_moves": moves, "score": data.get("score")}, write(expected))
    return attrs.evolve(claimed, legal_moves=expected.legal_moves, score=expected.score)


def _check_seats(view: BaseView) -> None:
    """Refuse a view from which no state could even be sampled."""
    players = view.rules.players
    seat_number(view.to_move, players, "to_move")
    if view.seat is not None:
        seat_number(view.seat, players)
    one_each(view.known, players, "known", "seat")
    one_each(view.hand_sizes, players, "hand_sizes", "seat")
    if without(view.exposed, view.hand):
        raise FieldError("these must be cards of the hand.", "exposed")


def _check_standing(standing: Standing | None, score: Score) -> None:
    if standing is None:
        return
    columns = len(score.match_points)
    if len(standing.totals) != columns:
        raise FieldError(f"{columns} entries are needed, not {len(standing.totals)}.", "totals")
    if standing.target is not None and standing.deals_left is not None:
        raise FieldError("a match has a target or a number of deals, not both.")
    if standing.target is not None and standing.target < 1:
        raise FieldError("it must be 1 or more.", "target")
    if standing.deals_left is not None and standing.deals_left < 0:
        raise FieldError("it must be 0 or more.", "deals_left")


def read_record(data: Json, spec: AnySpec) -> Record[BaseState, BaseMove]:
    """Load a record, by checking its start and replaying its moves."""
    fields = with_keys(data, ["start", "moves"])
    start = at("start", read_state, fields["start"], spec)
    return at("moves", _replay, start, fields["moves"])


def _replay(start: BaseState, texts: Json) -> Record[BaseState, BaseMove]:
    state = start
    moves = []
    for index, text in enumerate(of_type(texts, list | tuple, "a list")):
        move, state = at(index, _play, state, text)
        moves.append(move)
    return record_of(start, tuple(moves), state)


def _play(state: BaseState, text: Json) -> tuple[BaseMove, BaseState]:
    return play_stored(state, of_type(text, str, "a move as text"))
