"""A deal as a few lines of text, which people can read, paste and edit."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any, TypeAlias, get_args, get_origin

from cardrules._core.cards import Card, Cards, Suit, in_order
from cardrules._core.contract import spec_for, spec_of
from cardrules._core.messages import ProgrammersMessage
from cardrules._core.quoting import LONGEST_TEXT, quote
from cardrules._core.record import Record, record_of
from cardrules._core.values import BaseRules
from cardrules._games import GAMES
from cardrules._storage.documents import name_of_game
from cardrules._storage.faults import FieldError, at, with_keys
from cardrules._storage.fields import one_of, read, write
from cardrules._storage.keys import PIECES, stored_fields
from cardrules._storage.kinds import read_state
from cardrules._storage.text import Text, decoded
from cardrules._text.notation import as_card, as_cards
from cardrules.errors import CardRulesError, FormatError

VERSION = 1

_HEADING = r"cardrules\s+deal\s+(\d{1,9})"
_EMPTY = "-"
_SEPARATORS = {
    1: [" "],
    2: [" / ", " "],
    3: [" / ", ", ", " "],
}  # by how deeply a field nests its cards

Lines: TypeAlias = Iterator[tuple[int, str]]


def record_text(record: Record[Any, Any]) -> str:
    """What `Record.to_text` does. A field that is as at the start of any deal is left out."""
    start, rules = record.start, record.start.rules
    usual, fields = write(type(rules)()), stored_fields(start.__class__)
    options = [
        f"{name}={_word(it)}"
        for name, it in write(rules).items()
        if name == "players" or it != usual[name]
    ]
    lines = [
        f"cardrules deal {VERSION}",
        f"game: {name_of_game(rules)}",
        f"rules: {', '.join(options)}",
    ]
    implied = _implied(rules)
    for name, data in write(start).items():
        if name != "rules" and (name not in implied or data != implied[name]):
            lines.append(f"{name}: {_spelled(data, _depth(fields[name].type))}")
    lines.append("moves:")
    for number, moves in enumerate(_rounds(record), 1):
        lines.append(f"{number}. {', '.join(moves)}")
    if record.state.is_over:
        lines.append(
            f"# points: {' '.join(map(str, spec_of(rules).game.score(record.state).points))}"
        )
    return "\n".join(lines) + "\n"


def parse_record(text: Text) -> Record[Any, Any]:
    """The record that `Record.to_text` wrote, checked as by `loads`.

    Letter case, blank lines, `#` comments and a title above make no difference.

    ```pycon
    >>> from cardrules import briscola, parse_record
    >>> record = briscola.new_record(briscola.new_game(seed=7)).play("2c")
    >>> parse_record("Last night's deal\\n" + record.to_text().upper()) == record
    True

    ```

    Raises:
        FormatError: The text is over 1 MiB, of a newer format, or has a mistake (`bad_line`), whose number
            is `details["line"]`.
    """
    lines = _lines(decoded(text))
    heading = _skip_title(lines)
    header, last = _header(lines, heading)
    try:
        state = _start(header)
    except FieldError as error:
        raise _bad_line(
            _blamed(error, header, last), error.sentence() if error.path else error.fault
        ) from None
    start, moves = state, []
    for number, line in chain([(last, header["moves"][1])], lines):
        try:
            for text in _move_texts(line):
                moves.append(spec_of(state).game.parse_move(state, text))
                state = spec_of(state).game.apply_move(state, moves[-1])
        except CardRulesError as error:
            raise _bad_line(
                number, f"At {quote(text)}, by seat {state.to_move}: {error}", error.cards
            ) from None
    return record_of(start, tuple(moves), state)


def _rounds(record: Record[Any, Any]) -> list[list[str]]:
    rounds: list[list[str]] = []
    for state, move in zip(record.states(), record.moves, strict=False):
        if not rounds or spec_of(state).is_between_rounds(state):
            rounds.append([])
        rounds[-1].append(str(move))
    return rounds


def _implied(rules: BaseRules) -> dict[str, Any]:
    """The fields that every deal starts with, whatever the shuffle."""
    state = spec_of(rules).game.new_game(rules, seed=0)
    return {
        name: data for name, data in write(state).items() if not _is_dealt(getattr(state, name))
    }


def _is_dealt(value: object) -> bool:
    return isinstance(value, Card | Suit) or (
        isinstance(value, tuple) and any(map(_is_dealt, value))
    )


def _depth(cls: Any) -> int:
    """How deeply a type nests cards; 0 if it is no list of cards."""
    inner = get_args(cls)[0] if get_origin(cls) is tuple else None
    if inner is Card or cls in PIECES:
        return 1
    return depth + 1 if inner and (depth := _depth(inner)) else 0


def _word(data: Any) -> str:
    return data if isinstance(data, str) else json.dumps(data)


def _spelled(data: Any, depth: int) -> str:
    def joined(part: Any, separators: list[str]) -> str:
        items = part["cards"] if isinstance(part, dict) else part
        return (
            separators[0].join(joined(it, separators[1:]) if separators[1:] else it for it in items)
            or _EMPTY
        )

    return joined(data, _SEPARATORS[depth]) if depth else _word(data)


def _bad_line(number: int, fault: str, cards: Cards = ()) -> FormatError:
    return FormatError(
        "bad_line", ProgrammersMessage("Line {line}: {_fault}", line=number, _fault=fault), cards
    )


def _lines(text: str) -> Lines:
    """The lines that say something, with their numbers. Quoting and fences come with text pasted from a chat."""
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        if (line := re.split(r"#(?!\d)", line, maxsplit=1)[0].strip().strip("\ufeff`> ")).strip():
            yield number, line.lower()


def _skip_title(lines: Lines) -> int:
    for number, line in lines:
        if found := re.fullmatch(_HEADING, line):
            if int(found[1]) > VERSION:
                fault = f"The deal is of format {found[1]}, and this cardrules reads up to format {VERSION}: upgrade it."
                raise FormatError("newer_format", fault)
            if int(found[1]):
                return number
    raise _bad_line(
        1, f"A deal starts with the line 'cardrules deal {VERSION}', and there is none."
    )


def _header(lines: Lines, number: int) -> tuple[dict[str, tuple[int, str]], int]:
    """Each field's line number and text, up to and with `moves`."""
    header: dict[str, tuple[int, str]] = {}
    for number, line in lines:
        name, colon, text = line.partition(":")
        name = name.strip().replace(" ", "_")
        if not colon:
            raise _bad_line(
                number,
                f"A field such as 'game: briscola', or 'moves:', is needed, not {quote(line)}.",
            )
        if name in header:
            raise _bad_line(number, f"The field {quote(name)} is there twice.")
        header[name] = number, text.strip()
        if name == "moves":
            return header, number
    raise _bad_line(number, "The text is cut short: it has no line 'moves:'.")


def _start(header: Mapping[str, tuple[int, str]]) -> Any:
    texts = {name: text for name, (_, text) in header.items() if name != "moves"}
    with_keys(texts, ["game"], texts, missing="this line is missing.")
    game: Any = GAMES[at("game", one_of, texts.pop("game"), GAMES)]
    rules = at("rules", read, at("rules", _options, texts.pop("rules", "")), game.Rules)
    fields, data = stored_fields(game.State), _implied(rules)
    with_keys(
        texts,
        [name for name in fields if name not in data],
        fields,
        missing="this line is missing.",
    )
    for name, text in texts.items():
        depth = _depth(fields[name].type)
        data[name] = (
            at(name, _nested, text, fields[name].type, _SEPARATORS[depth])
            if depth
            else at(name, _plain, text)
        )
    for name in ("hands", "known") if spec_for(game.Rules).sorts_hands else ():
        data[name] = [write(in_order(map(as_card, cards))) for cards in data[name]]
    return read_state(data, game)


def _options(text: str) -> dict[str, Any]:
    words = [word for word in re.split(r"[\s,;=:]+", text) if word]
    if len(words) % 2 or len(set(words[::2])) < len(words) // 2:
        raise FieldError(
            "give each option once, with its value, as in 'players=4, open_hands=true'."
        )
    return {name: _plain(value) for name, value in zip(words[::2], words[1::2], strict=True)}


def _plain(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return text


def _nested(text: str, cls: Any, separators: list[str]) -> Any:
    """The data for a field of cards."""
    is_empty = text.strip() in ("", _EMPTY)
    if len(separators) == 1:
        cards = () if is_empty else as_cards(text)
        return write(cls(cards) if cls in PIECES else cards)
    if len(text) > LONGEST_TEXT:
        raise FieldError(f"the line is longer than {LONGEST_TEXT:,} characters.")
    parts = [] if is_empty else text.split(separators[0].strip())
    return [_nested(part, get_args(cls)[0], separators[1:]) for part in parts]


def _blamed(error: FieldError, header: Mapping[str, tuple[int, str]], last: int) -> int:
    """The line of the field at fault; or of the last that has the card at fault; or the one where the fields end."""
    if error.path and error.path[0] in header:
        return header[str(error.path[0])][0]
    spellings = {str(card).lower() for card in error.cards[:1]}
    holding = [
        number
        for number, text in header.values()
        if number < last and spellings & set(re.findall(r"\w+", text))
    ]
    named = [
        number for name, (number, _) in header.items() if name in re.findall(r"\w+", error.fault)
    ]
    return (holding[::-1] or named or [last])[0]


def _move_texts(line: str) -> Iterator[str]:
    """The moves of a line, without its number. Cards that are played need no commas between them."""
    for piece in re.split("[,;]", re.sub(r"^\d+[.)]", "", line)):
        words = piece.split()
        if all(re.fullmatch(r"(10|\w)[cdhs♣♦♥♠]", word) for word in words):
            yield from words
        else:
            yield piece.strip()
