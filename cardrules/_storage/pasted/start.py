"""Reading the fields of a pasted deal, which give the state that it starts from."""

import re
from collections.abc import Mapping
from typing import TypeAlias

import attrs

from cardrules._core.bases import BaseRules, BaseState
from cardrules._core.contract import AnySpec
from cardrules._core.messages import Detailed, Message, ProgrammersMessage, sentence
from cardrules._games import SPECS
from cardrules._storage.deals import (
    flat_options,
    implied_fields,
    nested_options,
    read_field_text,
    read_plain_text,
)
from cardrules._storage.faults import FieldError, Json, at
from cardrules._storage.fields import read
from cardrules._storage.keys import stored_fields
from cardrules._storage.pasted.lines import DealText, Line, bad_line, reason_of
from cardrules._storage.states import read_state
from cardrules.errors import FormatError

Header: TypeAlias = Mapping[str, Line]
"""Each field's line, with the text after its colon. The last is `moves`."""

_STATE_FIELDS = {name for spec in SPECS.values() for name in stored_fields(spec.game.State)}
_EVERY_FIELD = {"game", "moves", *_STATE_FIELDS}


def read_start(deal: DealText) -> tuple[BaseState, list[Line]]:
    """The state before the first move, and the lines of the moves."""
    header, moves = _header_and_moves(deal)
    spec = _read_game(header)
    try:
        rules = _read_rules(header, spec)
        return read_state(_state_data(header, spec, rules), spec), moves
    except FieldError as error:
        raise _refusal(error, header) from None


def _header_and_moves(deal: DealText) -> tuple[Header, list[Line]]:
    """The fields, with wrapped lines joined again, and the lines from `moves:` on."""
    fields: dict[str, list[Line]] = {}
    latest: list[Line] = []
    for index, line in enumerate(deal.lines):
        if latest and _is_wrapped(line.text):
            latest.append(line)
            continue
        name, text = _name_and_text(line)
        if name in fields:
            fault = Message("The field {name:quoted} is there twice.", name=name)
            raise bad_line(line.number, fault)
        latest = fields[name] = [Line(line.number, text)]
        if name == "moves":
            header = {key: _joined(parts) for key, parts in fields.items()}
            return header, [*latest, *deal.lines[index + 1 :]]
    last = deal.lines[-1].number if deal.lines else deal.heading
    raise bad_line(last, Message("The text is cut short: it has no line 'moves:'."))


def _is_wrapped(text: str) -> bool:
    """Whether a line is the rest of the field above it, and no field of its own."""
    before, colon, _ = text.partition(":")
    if colon:
        return '"' in before  # the colon of a key in JSON
    return text.split()[0] not in _EVERY_FIELD


def _name_and_text(line: Line) -> tuple[str, str]:
    name, colon, text = line.text.partition(":")
    if not colon:
        fault = Message(
            "A field such as 'game: briscola', or 'moves:', is needed, not {text:quoted}.",
            text=line.text,
        )
        raise bad_line(line.number, fault)
    return name.strip().replace(" ", "_"), text.strip()


def _joined(parts: list[Line]) -> Line:
    return Line(parts[0].number, " ".join(part.text for part in parts).strip())


def _needed_line(header: Header, name: str) -> Line:
    if name not in header:
        fault = Message("The line {name:quoted} is missing.", name=f"{name}:")
        raise bad_line(header["moves"].number, fault)
    return header[name]


def _read_game(header: Header) -> AnySpec:
    line = _needed_line(header, "game")
    if line.text not in SPECS:
        fault = Message(
            "There is no game {name:quoted}: choose {games:or}.", name=line.text, games=list(SPECS)
        )
        raise bad_line(line.number, fault)
    return SPECS[line.text]


def _read_rules(header: Header, spec: AnySpec) -> BaseRules:
    usual = spec.game.new_game(seed=0).rules
    if "rules" not in header:
        return usual
    line = header["rules"]
    words = re.findall(r"[^\s,;=:]+", line.text)
    options = dict(zip(words[::2], map(read_plain_text, words[1::2]), strict=False))
    if 2 * len(options) != len(words):
        fault = Message("Give each option once, with its value, as in 'players=4'.")
        raise bad_line(line.number, fault)
    known = flat_options(usual)
    for name in options:
        if name not in known:
            fault = Message("This game has no option {name:quoted}.", name=name)
            raise bad_line(line.number, fault)
    return at("rules", read, nested_options(options), spec.game.Rules)


def _state_data(header: Header, spec: AnySpec, rules: BaseRules) -> dict[str, Json]:
    fields = stored_fields(spec.game.State)
    given = {name: line for name, line in header.items() if name not in ("game", "rules", "moves")}
    for name, line in given.items():
        if name not in fields:
            fault = Message("There is no such field: {name:quoted}.", name=name)
            raise bad_line(line.number, fault)

    data = implied_fields(rules)
    for name, field in fields.items():
        if name not in data and field.default is attrs.NOTHING:
            _needed_line(header, name)
    for name, line in given.items():
        data[name] = at(name, read_field_text, line.text, fields[name], spec)
    return data


def _refusal(error: FieldError, header: Header) -> FormatError:
    """The error of a field, or of the whole position, with its line and in a player's words."""
    number = _line_at_fault(error, header)
    cause = error.cause
    cards = () if cause is None else cause.cards
    if cause is not None:
        reason = reason_of(cause)
        if isinstance(reason, Message) and not isinstance(reason, ProgrammersMessage):
            return bad_line(number, reason, cards)

    # The checks of stored data speak only English. Other languages say where to look.
    if error.path:
        text = sentence("The field {name:quoted} has a value that it cannot have.")
        return bad_line(number, Detailed(text, error.sentence(), name=error.path[0]), cards)
    if cards:
        text = sentence("These cards are missing, doubled or out of place: {cards:list}.")
        return bad_line(number, Detailed(text, error.fault, cards=cards), cards)
    text = sentence("These lines do not give a position that the rules allow.")
    return bad_line(number, Detailed(text, error.fault))


def _line_at_fault(error: FieldError, header: Header) -> int:
    """The number of the line that is most likely at fault."""
    if error.path and str(error.path[0]) in header:
        return header[str(error.path[0])].number
    fields = {name: line for name, line in header.items() if name != "moves"}
    if error.cause is not None and error.cause.cards:
        card = str(error.cause.cards[0]).lower()
        for line in reversed(fields.values()):
            if card in re.findall(r"\w+", line.text):
                return line.number
    mentioned = re.findall(r"\w+", error.fault)
    for name, line in fields.items():
        if name in mentioned:
            return line.number
    return header["moves"].number
