"""Loading each kind of stored value, and checking that it makes sense as a whole."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any

import attrs

from cardrules import briscola, burraco, chiamata
from cardrules._arguments import one_each, seat_number
from cardrules._decks import seed_text
from cardrules._match import Match, deal_of_match, row_for
from cardrules._protocol import AnyGame
from cardrules._record import Record
from cardrules._sheet import Sheet
from cardrules._storage.faults import FieldError, at, check_same, expect, with_keys
from cardrules._storage.fields import read, write
from cardrules.briscola import _checks as briscola_checks
from cardrules.burraco import _checks as burraco_checks
from cardrules.chiamata import _checks as chiamata_checks

_CHECKS: Mapping[type, Callable[[Any], None]] = {
    briscola.State: briscola_checks.check_state,
    burraco.State: burraco_checks.check_state,
    chiamata.State: chiamata_checks.check_state,
}


def read_rules(data: Any, game: AnyGame) -> Any:
    return read(data, game.Rules)


def read_state(data: Any, game: AnyGame) -> Any:
    state = read(data, game.State)
    _CHECKS[game.State](state)
    return state


def read_view(data: Any, game: AnyGame) -> Any:
    """A view is sound if a state drawn from it is, and gives it back."""
    fields = with_keys(data, attrs.fields_dict(game.View))
    claimed = read({**fields, "legal_moves": [], "score": None}, game.View)
    players = claimed.rules.players
    seat_number(claimed.to_move, players, "to_move")
    if claimed.seat is not None:
        seat_number(claimed.seat, players)
    one_each(claimed.known, players, "known", "seat")
    one_each(claimed.hand_sizes, players, "hand_sizes", "seat")
    try:
        state = game.sample_state(claimed, Random(0))
    except IndexError:
        raise FieldError("they do not agree with the fields that go by side.", "sides") from None
    _CHECKS[game.State](state)
    view = game.observe(state, claimed.seat)
    check_same({**write(claimed), "legal_moves": fields["legal_moves"], "score": fields["score"]}, write(view))
    return view


def write_record(record: Record[Any, Any]) -> dict[str, Any]:
    return {"start": write(record.start), "moves": [str(move) for move in record.moves]}


def read_record(data: Any, game: AnyGame) -> Record[Any, Any]:
    fields = with_keys(data, ["start", "moves"])
    return at("moves", _replay, at("start", read_state, fields["start"], game), fields["moves"], game)


def _replay(start: Any, texts: Any, game: AnyGame) -> Record[Any, Any]:
    state, moves = start, []
    for index, text in enumerate(expect(texts, list | tuple, "a list")):
        moves.append(at(index, game.parse_move, state, at(index, expect, text, str, "a move as text")))
        state = at(index, game.apply_move, state, moves[-1])
    return Record(start, tuple(moves), state)


def write_sheet(sheet: Sheet) -> dict[str, Any]:
    return {**write(sheet), "is_over": sheet.is_over, "winner": sheet.winner}


def read_sheet(data: Any, _: object = None) -> Sheet:
    fields = with_keys(data, write_sheet(Sheet()))
    empty = Sheet(fields["columns"], target=fields["target"], deals=fields["deals"])
    sheet = at("rows", empty._extended, at("rows", expect, fields["rows"], list | tuple, "a list"))
    check_same(fields, write_sheet(sheet))
    return sheet


def write_match(match: Match[Any, Any]) -> dict[str, Any]:
    sheet, record = write_sheet(match.sheet), write_record(match.record)
    return {"sheet": sheet, "seed": match._seed, "shuffles": match._shuffles, "record": record}


def read_match(data: Any, game: AnyGame) -> Match[Any, Any]:
    fields = with_keys(data, ["sheet", "seed", "shuffles", "record"])
    sheet, record = at("sheet", read_sheet, fields["sheet"]), at("record", read_record, fields["record"], game)
    seed = at("seed", seed_text, at("seed", read, fields["seed"], str))
    shuffles, start = at("shuffles", read, fields["shuffles"], int), record.start
    if start != deal_of_match(start.rules, seed, shuffles, start.to_move).start:
        raise FieldError("this is not the deal that seed and shuffles give.", "record", "start")
    if sheet.columns != len(game.score(start).match_points):
        raise FieldError("the number does not suit the table.", "sheet", "columns")
    row = row_for(record)
    if row is None and sheet.is_over:
        raise FieldError("the match is over, yet another deal has begun.", "sheet")
    if row is not None and sheet.rows[-1:] != (row,):
        raise FieldError("the last row is not the finished deal's.", "sheet", "rows")
    unwritten = shuffles + (row is not None) - len(sheet.rows)
    if unwritten < 0 or (unwritten and not start.rules._has_void_deals):
        raise FieldError(f"there are {'fewer' if unwritten > 0 else 'more'} rows than deals.", "sheet", "rows")
    return Match(sheet, record, seed, shuffles)
