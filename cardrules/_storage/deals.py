"""A deal's text: how its start and its moves are written, and how each field is read back."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, get_args

import attrs

from cardrules._core.bases import BaseRules, BaseState
from cardrules._core.cards import Card, Suit, in_order
from cardrules._core.contract import AnySpec, spec_of
from cardrules._core.messages import Message
from cardrules._core.quoting import LONGEST_TEXT
from cardrules._core.type_variables import M, S
from cardrules._match.record import Record
from cardrules._storage.documents import name_of_game
from cardrules._storage.faults import Json
from cardrules._storage.keys import PIECES, Annotation, Field, origin_of, stored_fields, write
from cardrules._text.reading.notation import as_card, as_cards
from cardrules.errors import FormatError

VERSION = 1

_EMPTY = "-"
# By how deeply a field nests its cards, from the outside in.
_SEPARATORS = {1: [" "], 2: [" / ", " "], 3: [" / ", ", ", " "]}


def record_text(record: Record[S, M]) -> str:
    """The lines of a deal: its game, its rules, its start and its moves."""
    rules = record.start.rules
    lines = [
        f"cardrules deal {VERSION}",
        f"game: {name_of_game(rules)}",
        f"rules: {_options_text(rules)}",
        *_field_lines(record.start),
        "moves:",
    ]
    for number, moves in enumerate(_rounds(record), 1):
        lines.append(f"{number}. {', '.join(moves)}")
    if record.state.is_over:
        points = spec_of(rules).game.score(record.state).points
        lines.append(f"# points: {' '.join(map(str, points))}")
    return "\n".join(lines) + "\n"


def _rounds(record: Record[S, M]) -> list[list[str]]:
    """The moves, by trick or turn."""
    rounds: list[list[str]] = []
    for state, move in zip(record.states(), record.moves, strict=False):
        if not rounds or spec_of(state).is_between_rounds(state):
            rounds.append([])
        rounds[-1].append(str(move))
    return rounds


# The options


def flat_options(rules: BaseRules) -> dict[str, Json]:
    """The options by name. Those of a nested object have names such as `scoring.joker`."""
    options: dict[str, Json] = {}
    for name, data in write(rules).items():
        if isinstance(data, dict):
            options |= {f"{name}.{key}": value for key, value in data.items()}
        else:
            options[name] = data
    return options


def nested_options(options: Mapping[str, Json]) -> dict[str, Json]:
    """The options as stored data, in which `scoring.joker` is a key of the object `scoring`."""
    data: dict[str, Json] = {}
    for name, value in options.items():
        outer, dot, inner = name.partition(".")
        if dot:
            data.setdefault(outer, {})[inner] = value
        else:
            data[name] = value
    return data


def _options_text(rules: BaseRules) -> str:
    """The number of players, and each option that is not the default."""
    usual = flat_options(spec_of(rules).game.new_game(seed=0).rules)
    shown = []
    for name, data in flat_options(rules).items():
        if name == "players" or data != usual[name]:
            shown.append(f"{name}={_plain_text(data)}")
    return ", ".join(shown)


# The fields of the start


def implied_fields(rules: BaseRules) -> dict[str, Json]:
    """The fields that every deal starts with, whatever the shuffle. They need no line."""
    state = spec_of(rules).game.new_game(rules, seed=0)
    fields = stored_fields(type(state))
    return {
        name: data
        for name, data in write(state).items()
        if not _holds_cards_or_suits(getattr(state, name)) and fields[name].default is attrs.NOTHING
    }


def _holds_cards_or_suits(value: object) -> bool:
    if isinstance(value, tuple):
        return any(map(_holds_cards_or_suits, value))
    return isinstance(value, Card | Suit)


def _has_its_default(state: BaseState, field: Field) -> bool:
    default: Any = field.default
    if hasattr(default, "factory"):  # an `attrs.Factory`, which works it out from the other fields
        default = default.factory(state)
    return bool(getattr(state, field.name) == default)


def _field_lines(start: BaseState) -> Iterator[str]:
    """A line for each field that a reader could not work out for itself."""
    implied = implied_fields(start.rules)
    fields = stored_fields(type(start))
    for name, data in write(start).items():
        is_implied = name in implied and data == implied[name]
        if is_implied or _has_its_default(start, fields[name]):
            continue
        depth = _depth(fields[name].type)
        text = _cards_text(data, _SEPARATORS[depth]) if depth else _plain_text(data)
        yield f"{name}: {text}"


def _depth(annotation: Annotation) -> int:
    """How deeply a type nests cards; 0 if it is no list of cards."""
    if annotation in PIECES:
        return 1
    if origin_of(annotation) is not tuple:
        return 0
    item = get_args(annotation)[0]
    if item is Card:
        return 1
    inner = _depth(item)
    return inner + 1 if inner else 0


def _plain_text(data: Json) -> str:
    return data if isinstance(data, str) else json.dumps(data)


def _cards_text(data: Json, separators: list[str]) -> str:
    """Nested lists of cards, such as "Ah 2c / 3d". A meld is written as its cards alone."""
    outer, *inner = separators
    items = data["cards"] if isinstance(data, dict) else data
    if not items:
        return _EMPTY
    if inner:
        items = [_cards_text(item, inner) for item in items]
    return outer.join(items)


def read_field_text(text: str, field: Field, spec: AnySpec) -> Json:
    """The data that a field's line stands for."""
    depth = _depth(field.type)
    if not depth:
        return read_plain_text(text)
    data = _read_cards_text(text, field.type, _SEPARATORS[depth])
    if spec.sorts_hands and field.name in ("hands", "known"):  # people may edit them in any order
        return [write(in_order(map(as_card, cards))) for cards in data]
    return data


def read_plain_text(text: str) -> Json:
    """A number, `true`, a list and the like, or else the text itself."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _read_cards_text(text: str, annotation: Annotation, separators: list[str]) -> Json:
    """The nested lists of cards that a text such as "Ah 2c / 3d" stands for."""
    outer, *inner = separators
    if len(text) > LONGEST_TEXT:
        fault = Message("That text is longer than {limit} characters.", limit=LONGEST_TEXT)
        raise FormatError("bad_line", fault)
    is_empty = text.strip() in ("", _EMPTY)
    if inner:
        parts = [] if is_empty else text.split(outer.strip())
        return [_read_cards_text(part, get_args(annotation)[0], inner) for part in parts]
    cards = () if is_empty else as_cards(text)
    if annotation in PIECES:
        return write(PIECES[annotation](cards)[0])
    return write(cards)


def move_texts(line: str) -> list[str]:
    """The moves of a line. Cards that are played need no commas between them."""
    texts: list[str] = []
    for piece in re.split("[,;]", line):
        words = piece.split()
        if all(map(is_a_card, words)):
            texts += words
        else:
            texts.append(" ".join(words))
    return texts


def is_a_card(word: str) -> bool:
    """Whether a word in lower case has the shape of a card."""
    return re.fullmatch(r"(10|\w)[cdhs♣♦♥♠]", word) is not None
