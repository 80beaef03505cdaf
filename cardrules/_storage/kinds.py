"""Loading each kind of stored value, and checking that it makes sense as a whole."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from enum import Enum
from functools import cache
from itertools import chain
from random import Random
from typing import Any

import attrs

from cardrules._core.arguments import one_each, seat_number
from cardrules._core.contract import spec_of
from cardrules._core.game import AnyGame
from cardrules._core.match import Match, deal_of_match, row_for
from cardrules._core.packs import seed_text
from cardrules._core.record import Record
from cardrules._core.sheet import Sheet
from cardrules._core.tuples import without
from cardrules._core.values import BaseState, BaseView
from cardrules._storage.faults import FieldError, at, check_same, expect, with_keys
from cardrules._storage.fields import check_pieces, read, write
from cardrules._storage.keys import keys_of, stored_fields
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
    check_same(
        {**write(claimed), "legal_moves": fields["legal_moves"], "score": fields.get("score")},
        write(view),
    )
    return view


def read_record(data: Any, game: AnyGame) -> Record[Any, Any]:
    fields = with_keys(data, ["start", "moves"])
    return at(
        "moves", _replay, at("start", read_state, fields["start"], game), fields["moves"], game
    )


def _replay(start: Any, texts: Any, game: AnyGame) -> Record[Any, Any]:
    state, moves = start, []
    for index, text in enumerate(expect(texts, list | tuple, "a list")):
        move, state = at(index, _made, state, text, game)
        moves.append(move)
    return Record(start, tuple(moves), state)


def _made(state: Any, text: Any, game: AnyGame) -> tuple[Any, Any]:
    """The move, and the state after it. A legal move's own text reads as that move, and so can skip the grammar."""
    move = _moves_by_text(spec_of(state).every_move).get(expect(text, str, "a move as text"))
    if move is not None:
        with suppress(CardRulesError):
            return move, game.apply_move(state, move)
    move = game.parse_move(state, text)
    return move, game.apply_move(state, move)


@cache
def _moves_by_text(every_move: Callable[[], Iterable[Any]]) -> dict[str, Any]:
    return {str(move): move for move in every_move()}


def read_sheet(data: Any, _: object = None) -> Sheet:
    fields = with_keys(data, ["columns", "rows"], data)
    given = {
        name: at(name, read, fields.get(name), field.type)
        for name, field in stored_fields(Sheet).items()
        if name != "totals"
    }
    sheet = at(
        "rows",
        Sheet(given["columns"], target=given["target"], deals=given["deals"])._extended,
        given["rows"],
    )
    check_same(fields, write(sheet))
    return sheet


def read_match(data: Any, game: AnyGame) -> Match[Any, Any]:
    fields = with_keys(data, ["sheet", "seed", "shuffles", "record"], keys_of(Match))
    sheet, record = (
        at("sheet", read_sheet, fields["sheet"]),
        at("record", read_record, fields["record"], game),
    )
    shuffles, start = at("shuffles", read, fields["shuffles"], int), record.start
    seed = _seed_of(start, at("seed", seed_text, at("seed", read, fields["seed"], str)), shuffles)
    if sheet.columns != len(game.score(start).match_points):
        raise FieldError("the number does not suit the table.", "sheet", "columns")
    row = row_for(record)
    if row is None and sheet.is_over:
        raise FieldError("the match is over, yet another deal has begun.", "sheet")
    if row is not None and sheet.rows[-1:] != (row,):
        raise FieldError("the last row is not the finished deal's.", "sheet", "rows")
    unwritten = shuffles + (row is not None) - len(sheet.rows)
    if unwritten < 0 or (unwritten and spec_of(start).is_void is None):
        raise FieldError(
            f"there are {'fewer' if unwritten > 0 else 'more'} rows than deals.", "sheet", "rows"
        )
    step = at(
        "step", read, fields.get("step", shuffles + len(record.moves)), int
    )  # older saves have none
    if step < len(record.moves):
        raise FieldError("it cannot be lower than the number of moves.", "step")
    resigned_by = fields.get("resigned_by")
    if resigned_by is not None:
        resigned_by = at(
            "resigned_by",
            seat_number,
            at("resigned_by", read, resigned_by, int),
            start.rules.players,
        )
        if sheet.is_over:
            raise FieldError("the match had already ended on the sheet.", "resigned_by")
    return Match(sheet, record, seed, shuffles, step, resigned_by)


def _seed_of(start: BaseState, stored: str, shuffles: int) -> str:
    """The seed that gives this deal.

    Version 0.1 dealt a match from "Day.MON" when its seed was that member of a (str, Enum), but stored
    the member's value. The program that loads such a match will have defined the enum.
    """
    enums = (cls for cls in str.__subclasses__() if issubclass(cls, Enum))
    members = (member for cls in _with_subclasses(enums) for member in cls if member == stored)
    for seed in chain([stored], map(format, members)):
        if start == deal_of_match(start.rules, seed, shuffles, start.to_move).start:
            return seed
    advice = "If the seed was a member of an Enum, import that before loading."
    raise FieldError(
        f"this is not the deal that seed and shuffles give. {advice}", "record", "start"
    )


def _with_subclasses(classes: Iterable[Any]) -> Iterator[Any]:
    for cls in classes:
        yield cls
        yield from _with_subclasses(cls.__subclasses__())
