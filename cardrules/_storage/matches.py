"""Loading a sheet and a match, and trimming a match's history to the size of a save."""

import json
import re
from collections.abc import Iterable, Iterator
from enum import Enum
from itertools import chain

from cardrules._core.arguments import seat_number
from cardrules._core.bases import BaseState
from cardrules._core.contract import AnySpec, spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.packs import seed_text
from cardrules._match.history import (
    GAP,
    Entries,
    History,
    entries_without_steps,
    kind_of,
    numbers_in,
    resign_entry,
)
from cardrules._match.match import Match, match_of
from cardrules._match.record import Record, deal_of_match, row_for
from cardrules._match.replay import replay
from cardrules._match.sheet import Adjustment, Row, Sheet, refilled
from cardrules._storage.faults import (
    FieldError,
    Json,
    at,
    check_same,
    of_type,
    whole_number,
    with_keys,
)
from cardrules._storage.fields import read
from cardrules._storage.keys import Annotation, keys_of, write
from cardrules._storage.states import read_record

MOST_BYTES = 1 << 20
_SPARE_BYTES = 1 << 10  # for what a store may add: a byte order mark, a line break, an `_id`
_OPTIONAL_NUMBER: Annotation = int | None
_BYTES_AROUND_A_LINE = len('"", ')


def read_sheet(data: Json) -> Sheet:
    """Load a sheet. Its rows and adjustments must give its totals, and stop once it is over."""
    fields = with_keys(data, ["columns", "rows"], keys_of(Sheet))
    blank = Sheet(
        at("columns", whole_number, fields["columns"]),
        target=at("target", read, fields.get("target"), _OPTIONAL_NUMBER),
        deals=at("deals", read, fields.get("deals"), _OPTIONAL_NUMBER),
    )
    rows = at("rows", _read_rows, fields["rows"])
    adjustments = at("adjustments", _read_adjustments, fields.get("adjustments", []), len(rows))
    sheet = at("rows", refilled, blank, rows, adjustments)

    lines = {"rows": None, "adjustments": None}  # they have just been read, and may be many
    check_same({**fields, **lines}, write(sheet) | lines)
    return sheet


def _read_rows(data: Json) -> tuple[Row, ...]:
    # Rows as JSON gives them need no converting, and a long match has many.
    are_lists = type(data) is list and set(map(type, data)) <= {list}
    if are_lists and set(map(type, chain.from_iterable(data))) <= {int}:
        return tuple(map(tuple, data))
    return read(data, tuple[tuple[int, ...], ...])


def _read_adjustments(data: Json, rows: int) -> list[Adjustment]:
    adjustments: list[Adjustment] = []
    for index, item in enumerate(of_type(data, list | tuple, "a list")):
        earliest = adjustments[-1].after if adjustments else 0
        adjustments.append(at(index, _read_adjustment, item, earliest, rows))
    return adjustments


def _read_adjustment(data: Json, earliest: int, latest: int) -> Adjustment:
    fields = with_keys(data, ["after", "points"])
    after = at("after", whole_number, fields["after"])
    if not earliest <= after <= latest:
        raise FieldError(f"a number from {earliest} to {latest} is needed.", "after")
    return Adjustment(after, at("points", read, fields["points"], tuple[int, ...]))


def read_match(data: Json, spec: AnySpec) -> Match[BaseState, BaseMove]:
    """Load a match. Its seed must give its deal, and its sheet and history must agree with that."""
    fields = with_keys(data, ["sheet", "seed", "shuffles", "record"], keys_of(Match))
    sheet = at("sheet", read_sheet, fields["sheet"])
    record = at("record", read_record, fields["record"], spec)
    shuffles = at("shuffles", whole_number, fields["shuffles"])
    seed = _seed_of(record.start, at("seed", _read_seed, fields["seed"]), shuffles)
    at("sheet", _check_sheet, sheet, record.state, shuffles)
    resigned_by = at("resigned_by", _read_resigner, fields.get("resigned_by"), sheet, record.state)

    # The first release stored no step, and neither it nor the second stored a history.
    step = at("step", whole_number, fields.get("step", shuffles + len(record.moves)))
    if step < len(record.moves):
        raise FieldError("it cannot be lower than the number of moves.", "step")
    if "step" in fields and fields.get("history") is not None:
        history = at("history", _read_history, fields["history"], shuffles)
        _check_current(history, record, step)
        _check_resignation(history.current, resigned_by)
        _check_adjustments(history, sheet, shuffles)
    else:
        history = _history_implied(record, shuffles, step, resigned_by)

    return match_of(
        sheet=sheet,
        record=record,
        seed=seed,
        shuffles=shuffles,
        step=step,
        resigned_by=resigned_by,
        history=history,
    )


def _read_seed(data: Json) -> str:
    return seed_text(of_type(data, str, "text"))


def _seed_of(start: BaseState, stored: str, shuffles: int) -> str:
    """The seed that gives this deal.

    Version 0.1 dealt a match from "Day.MON" when its seed was that member of a (str, Enum), but
    stored the member's value. The program that loads such a match will have defined the enum.
    """
    for seed in chain([stored], _enum_members_equal_to(stored)):
        if start == deal_of_match(start.rules, seed, shuffles, start.to_move):
            return seed
    fault = (
        "this is not the deal that seed and shuffles give. "
        "If the seed was a member of an Enum, import that before loading."
    )
    raise FieldError(fault, "record", "start")


def _enum_members_equal_to(text: str) -> Iterator[str]:
    for cls in _with_subclasses(str.__subclasses__()):
        if issubclass(cls, Enum):
            yield from (format(member) for member in cls if str.__eq__(text, member))


def _with_subclasses(classes: Iterable[type]) -> Iterator[type]:
    for cls in classes:
        yield cls
        yield from _with_subclasses(type.__subclasses__(cls))


def _check_sheet(sheet: Sheet, state: BaseState, shuffles: int) -> None:
    """Refuse a sheet that does not go with the current deal."""
    spec = spec_of(state)
    if sheet.columns != len(spec.game.score(state).match_points):
        raise FieldError("the number does not suit the table.", "columns")

    row = row_for(state)
    finished = shuffles
    if row is not None:
        finished += 1
        if sheet.rows[-1:] != (row,):
            raise FieldError("the last row is not the finished deal's.", "rows")
    elif sheet.is_over and not _is_ended_by_an_adjustment(sheet):
        raise FieldError("the match is over, yet another deal has begun.")

    if len(sheet.rows) > finished:
        raise FieldError("there are more rows than deals.", "rows")
    if len(sheet.rows) < finished and spec.is_void is None:  # no deal can have been thrown in
        raise FieldError("there are fewer rows than deals.", "rows")


def _is_ended_by_an_adjustment(sheet: Sheet) -> bool:
    if sheet.target is None or not sheet.adjustments:
        return False
    return sheet.adjustments[-1].after == len(sheet.rows)


def _read_resigner(data: Json, sheet: Sheet, state: BaseState) -> int | None:
    if data is None:
        return None
    if sheet.is_over:
        raise FieldError("the match had already ended on the sheet.")
    return seat_number(whole_number(data), state.rules.players)


def _read_history(data: Json, shuffles: int) -> History:
    """Load a history. Past deals are only counted: `Match` replays one on request."""
    fields = with_keys(data, ["past", "current"])
    past = at("past", _read_texts, fields["past"])
    if len(past) > shuffles:
        raise FieldError("there are more past deals than shuffles.", "past")
    return History(past, at("current", _read_texts, fields["current"]))


def _read_texts(data: Json) -> tuple[str, ...]:
    if type(data) is list and set(map(type, data)) <= {str}:  # as JSON gives them
        return tuple(data)
    return read(data, tuple[str, ...])


def _check_current(history: History, record: Record[BaseState, BaseMove], step: int) -> None:
    """Refuse a history of the current deal that does not lead to its record."""
    if not history.has_moves(record.moves):
        raise FieldError("these are not the moves of the record.", "history", "current")
    if len(history.current) == len(record.moves):
        return  # there is nothing but those moves, and they have been replayed

    kinds = [kind_of(entry) for entry in history.current]
    if "gap" not in kinds and step < len(kinds):
        raise FieldError("it cannot be lower than the number of changes.", "step")
    if not set(kinds) <= {"move", "gap"}:
        replay(record.start, history.current, "current")


def _check_resignation(entries: Entries, resigned_by: int | None) -> None:
    """Refuse a history that disagrees with `resigned_by`.

    Nothing follows a resignation, so it is the last entry, unless that has not been kept.
    """
    resignations = [entry.lower() for entry in entries if kind_of(entry) == "resign"]
    last = entries[-1].lower() if entries else None
    if resigned_by is None or last == GAP:
        agrees = not resignations
    else:
        agrees = resignations == [last] == [resign_entry(resigned_by)]
    if not agrees:
        raise FieldError("this is not what the history says.", "resigned_by")


def _check_adjustments(history: History, sheet: Sheet, shuffles: int) -> None:
    """Refuse a sheet whose adjustments are not those of the history, as far back as that goes."""
    text = ",".join([*history.past, *history.current]).lower()
    in_history = [numbers_in(entry) for entry in re.findall(r"adjust[^,]*", text)]
    on_sheet = [adjustment.points for adjustment in sheet.adjustments]
    is_whole = len(history.past) == shuffles and GAP not in text
    if not is_whole:
        on_sheet = on_sheet[len(on_sheet) - len(in_history) :]
    if in_history != on_sheet:
        raise FieldError("these are not what the history says.", "sheet", "adjustments")


def _history_implied(
    record: Record[BaseState, BaseMove], shuffles: int, step: int, resigned_by: int | None
) -> History:
    """The history of a save that has none: complete, if its moves account for every step."""
    entries = [str(move) for move in record.moves]
    if resigned_by is not None:
        entries.append(resign_entry(resigned_by))
    if shuffles == 0 and step == len(entries):
        return History(current=tuple(entries))
    return History(current=entries_without_steps(record.moves))


def trim_history(document: dict[str, Json]) -> None:
    """Drop the oldest deals from a match's document, until `loads` would take its text."""
    history = document["history"]
    past = history["past"]
    history["past"] = []
    room = MOST_BYTES - _SPARE_BYTES - len(json.dumps(document))
    if room < 0:  # the rows leave no room, or this deal has had a great many take-backs
        history["current"] = list(entries_without_steps(document["record"]["moves"]))
        return

    excess = sum(map(len, past)) + _BYTES_AROUND_A_LINE * len(past) - room
    dropped = 0
    while excess > 0:
        excess -= len(past[dropped]) + _BYTES_AROUND_A_LINE
        dropped += 1
    history["past"] = past[dropped:]
