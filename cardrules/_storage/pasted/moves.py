"""Playing the moves of a pasted deal, whose lines may have been wrapped or lost."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from cardrules._core.bases import BaseState
from cardrules._core.contract import spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message
from cardrules._core.turns import passes
from cardrules._match.record import Record, play_stored, record_of
from cardrules._storage.deals import is_a_card, move_texts
from cardrules._storage.pasted.lines import Line, bad_line, reason_of
from cardrules.errors import CardRulesError, FormatError

_NUMBERED = re.compile(r"(\d+)[.)](?!\d+\.)(.*)")  # but a chat's date is no line's number
_CARD_BUT_NO_ACE = re.compile(r"(?<![\w:/.])(10|[2-9jqk])[cdhs]\b")  # "as" and "ah" are words too
_MELD_NUMBER = re.compile(r"#?\d{1,2}")
_LONGEST_LABEL = 9  # in digits; `int` refuses a text of thousands
# If the last line's number skips more lines than this, it is taken for a typing mistake.
_MOST_LOST = 2


class _Block(NamedTuple):
    """A numbered line, with the lines below it that have no number."""

    label: int | None
    """The number written before the moves. Lines above the first number have none."""
    lines: list[Line]


class _Played(NamedTuple):
    moves: list[BaseMove]
    state: BaseState
    spans_rounds: bool
    """Whether the moves belong to more than one trick or turn."""


def play_lines(start: BaseState, lines: Sequence[Line]) -> Record[BaseState, BaseMove]:
    """Play the moves of these lines from `start`. If a line seems to be lost, the error says so."""
    blocks = _blocks(lines)
    # A skipped number means a lost line only if each line so far was one trick or turn.
    skip = _first_skip(blocks)
    state = start
    moves: list[BaseMove] = []
    numbers_count_rounds = True
    lost: FormatError | None = None

    for index, block in enumerate(blocks):
        if index == skip and numbers_count_rounds:
            fault = Message("The line numbered {lost} is missing above this one.", lost=index + 1)
            lost = bad_line(block.lines[0].number, fault)
        try:
            played = _play_block(state, block, is_last=index == len(blocks) - 1)
        except FormatError:
            if lost is None:
                raise
            raise lost from None
        state = played.state
        moves += played.moves
        if played.spans_rounds or not _is_round_over(state):
            numbers_count_rounds = False

    if lost is not None and not state.is_over:  # a deal that ends has lost no move
        raise lost
    return record_of(start, tuple(moves), state)


def _blocks(lines: Sequence[Line]) -> list[_Block]:
    blocks: list[_Block] = []
    for line in lines:
        numbered = _NUMBERED.fullmatch(line.text)
        if numbered:
            label = int(numbered[1][:_LONGEST_LABEL])
            blocks.append(_Block(label, [Line(line.number, numbered[2])]))
        elif blocks:
            blocks[-1].lines.append(line)
        elif line.text:
            blocks.append(_Block(None, [line]))
    return blocks


def _first_skip(blocks: Sequence[_Block]) -> int | None:
    """The block before which a number is skipped, where the numbers otherwise count from 1."""
    labels = [block.label for block in blocks if block.label is not None]
    if len(labels) < len(blocks) or labels[:1] != [1]:
        return None
    skips = [index for index in range(1, len(labels)) if labels[index] != labels[index - 1] + 1]
    if not skips or len(skips) > max(1, len(labels) // 4):
        return None
    if any(labels[index] <= labels[index - 1] for index in skips):
        return None
    first = skips[0]
    skipped = labels[first] - labels[first - 1] - 1
    if first == len(labels) - 1 and skipped > _MOST_LOST:
        return None
    return first


def _play_block(state: BaseState, block: _Block, *, is_last: bool) -> _Played:
    """Play a block as one line that was wrapped, or else as lines that each have whole moves."""
    if len(block.lines) == 1:
        return _play(state, block.lines)
    joined = Line(block.lines[0].number, " ".join(line.text for line in block.lines))

    # Wrapped, if that gives the very text that `to_text` writes for a trick or a turn.
    with suppress(FormatError):
        played = _play(state, [joined])
        is_as_written = [str(move).lower() for move in played.moves] == move_texts(joined.text)
        if is_as_written and (is_last or _is_round_over(played.state)):
            return played
    try:
        return _play(state, block.lines)
    except FormatError as error:
        with suppress(FormatError):
            return _play(state, [joined])  # wrapped, in other words than `to_text`'s
        raise error from None


def _play(state: BaseState, lines: Sequence[Line]) -> _Played:
    moves: list[BaseMove] = []
    spans_rounds = False
    for line in lines:
        for text in move_texts(line.text):
            if moves and spec_of(state).is_between_rounds(state):
                spans_rounds = True
            try:
                move, state = play_stored(state, text)
            except CardRulesError as error:
                fault = Message(
                    "At {text:quoted}, by seat {seat}: {_fault}",
                    text=text,
                    seat=state.to_move,
                    _fault=reason_of(error),
                )
                raise bad_line(line.number, fault, error.cards) from None
            moves.append(move)
    return _Played(moves, state, spans_rounds)


def _is_round_over(state: BaseState) -> bool:
    """Whether no trick or turn is half played."""
    return state.is_over or spec_of(state).is_between_rounds(state)


def play_lines_before_chat(start: BaseState, lines: Sequence[Line]) -> Record[BaseState, BaseMove]:
    """Play the lines that are moves, and ignore the chat or the next deal's title after them."""
    words_of_moves = {"to", "and", *spec_of(start).move_types.values()}
    sure = 1  # how many lines are surely moves; the first is what follows "moves:"
    for number, line in enumerate(lines, 1):
        if _NUMBERED.match(line.text) or _is_notation(line.text, words_of_moves):
            sure = number
    with suppress(FormatError):
        record = play_lines(start, lines[:sure])
        if record.state.is_over:  # so whatever follows is chat, even about a card
            return record

    end = sure
    while end < len(lines) and _may_be_a_move(lines[end].text, start):
        end += 1
    return play_lines(start, lines[:end])


def _is_notation(text: str, words_of_moves: set[str]) -> bool:
    """Whether a line has only words that the notation of moves has."""
    words = re.findall(r"[^\s,;]+", text)
    if all(word.isdigit() for word in words):
        return False  # a year or a table's number; `_may_be_a_move` keeps a meld's
    return all(word in words_of_moves or word.isdigit() or _is_any_card(word) for word in words)


def _is_any_card(word: str) -> bool:
    return word == "jk" or is_a_card(word)


def _may_be_a_move(text: str, start: BaseState) -> bool:
    """Whether a line is a move in other words, a piece of one, or one with a slip in it."""
    if _CARD_BUT_NO_ACE.search(text) or _MELD_NUMBER.fullmatch(text):
        return True
    pieces = move_texts(text)
    return bool(pieces) and passes(spec_of(start).game.parse_move, start, pieces[0])
