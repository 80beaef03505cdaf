"""Loading each kind of stored value, and checking that it makes sense as a whole."""

from random import Random
from typing import Any

import attrs

from cardrules._core.arguments import one_each, seat_number
from cardrules._core.contract import AnySpec, spec_of
from cardrules._core.game import AnyGame
from cardrules._core.record import Record, play_stored, record_of
from cardrules._core.tuples import without
from cardrules._core.value import BaseMove
from cardrules._core.values import BaseState, BaseView
from cardrules._storage.faults import FieldError, at, check_same, expect, with_keys
from cardrules._storage.fields import check_pieces, read, write
from cardrules.errors import CardRulesError


def read_rules(data: Any, game: AnyGame) -> Any:
    return read(data, game.Rules)


def read_state(data: Any, game: AnyGame) -> Any:
    state = read(data, game.State)
    _check_state(state, data, state)
    return state


def _check_state(state: BaseState, data: Any, value: BaseState | BaseView) -> None:
    for name in data:
        at(name, check_pieces, data[name], getattr(value, name), value.rules)
    try:
        spec_of(state).check_state(state)
    except CardRulesError as error:
        raise FieldError(str(error), cards=error.cards) from None


def read_view(data: Any, game: AnyGame) -> Any:
    """A view is sound if a state drawn from it is, and gives it back."""
    fields = with_keys(data, ["legal_moves"], data)
    claimed = read({**fields, "legal_moves": [], "score": None}, game.View)
    players = claimed.rules.players
    seat_number(claimed.to_move, players, "to_move")
    if claimed.seat is not None:
        seat_number(claimed.seat, players)
    one_each(claimed.known, players, "known", "seat")
    one_each(claimed.hand_sizes, players, "hand_sizes", "seat")
    if without(claimed.exposed, claimed.hand):
        raise FieldError("these must be cards of the hand.", "exposed")
    try:
        state = game.sample_state(claimed, Random(0))
    except IndexError:
        raise FieldError("they do not agree with the fields that go by side.", "sides") from None
    _check_state(state, fields, claimed)
    view = attrs.evolve(
        game.observe(state, claimed.seat), exposed=claimed.exposed
    )  # older saves have none
    if fields["legal_moves"] in ([], ()):  # as `Match.view` gives it, once the match is over
        view = attrs.evolve(view, legal_moves=())
    check_same(
        {**write(claimed), "legal_moves": fields["legal_moves"], "score": fields.get("score")},
        write(view),
    )
    return view


def read_record(data: Any, spec: AnySpec) -> Record[BaseState, BaseMove]:
    fields = with_keys(data, ["start", "moves"])
    start = at("start", read_state, fields["start"], spec.game)
    return at("moves", _replay, start, fields["moves"])


def _replay(start: BaseState, texts: Any) -> Record[BaseState, BaseMove]:
    state = start
    moves = []
    for index, text in enumerate(expect(texts, list | tuple, "a list")):
        move, state = at(index, _made, state, text)
        moves.append(move)
    return record_of(start, tuple(moves), state)


def _made(state: BaseState, text: Any) -> tuple[BaseMove, BaseState]:
    return play_stored(state, expect(text, str, "a move as text"))
