"""From what was said to the one move that fits it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, NoReturn, TypeAlias

from cardrules._core.cards import Card, Cards
from cardrules._core.contract import spec_of
from cardrules._core.messages import Message
from cardrules._core.turns import hand_to_play, in_pack_of, passes
from cardrules._core.values import BaseState, BaseView
from cardrules._text.grammar import NoMoveError, Said, read_said
from cardrules._text.phrases import Setting, letter_in_doubt, needs_more
from cardrules._text.vocabulary import DEFAULT_LANG
from cardrules.errors import CardRulesError, IllegalMoveError, ParseError

Table: TypeAlias = BaseState | BaseView

_MOST_CANDIDATES = 10
_MOST_LISTED = 4
_MOST_FITS, _MOST_TRIES = 20, 200  # past these, text is too vague to be worth a search


class _Found(NamedTuple):
    readings: list[Said]  # those that are moves of this game at all, the likeliest first
    moves: list[Any]
    is_whole: bool  # whether the search ran to its end


class Reader:
    """Reads the moves of one game, whose `_reading` has the subclass that says which moves fit.

    `hand` is the speaker's, or `None` where it may not be read.
    """

    def setting(self, table: Any, lang: str) -> Setting:
        """What the table adds to the words."""
        return Setting(lang)

    def fits(self, table: Any, said: Said, hand: Cards | None) -> Iterable[Any]:
        """The moves that fit all that was said, legal or not. It raises if the words make no move of the game.

        A long search gives `None` for each thing that it tries in vain, so that it can be stopped.
        """
        raise NotImplementedError

    def nearest(self, table: Any, said: Said, hand: Cards | None) -> Any:
        """Where none fits: the move that comes nearest, for the rules to refuse."""
        return said.cards[0].options[0]

    def narrowed(self, table: Any, moves: list[Any]) -> list[Any]:
        """The moves, less those that public facts rule out."""
        return moves

    def examples(self, table: Any) -> list[Any]:
        """Moves to show to somebody who was not understood."""
        raise NotImplementedError

    def label(self, move: Any) -> Message:
        """What a button for the move says."""
        return Message("{card:list}", card=move)

    def parse(self, table: Table, text: str, lang: str) -> Any:
        """What `parse_move` does. A state's hands are never read; a view's own hand is."""
        hand = table.hand if isinstance(table, BaseView) and table.seat is not None else None
        try:
            return self._read(table, text, lang, hand)
        except (
            IllegalMoveError
        ) as error:  # the text fits several moves or none, and the rules allow none
            raise in_pack_of(table, ParseError(error.code, error._message, error.cards)) from None

    def read_for_mover(self, table: Table, text: str, seat: int | None, lang: str) -> Any:
        """The move that the player to move means. Where no seat was checked, anybody may have typed it."""
        hand, is_checked = (
            hand_to_play(table, seat),
            seat is not None or isinstance(table, BaseView),
        )
        if lang != DEFAULT_LANG:
            is_legal = partial(passes, spec_of(table).check_move, table)
            self._check_not_echoed(table, text, lang, is_legal, is_checked=is_checked)
        return self._read(table, text, lang, hand, is_discreet=not is_checked)

    def read_as_seen(
        self, view: BaseView, text: str, lang: str, could_happen: Callable[[Any], bool]
    ) -> Any:
        """The move that a viewer saw the player to move make."""
        if view.seat == view.to_move:
            return self.read_for_mover(view, text, None, lang)
        if lang != DEFAULT_LANG:
            self._check_not_echoed(view, text, lang, could_happen, is_checked=True)
        return self._read(view, text, lang, None)

    def _check_not_echoed(
        self,
        table: Table,
        text: str,
        lang: str,
        is_legal: Callable[[Any], bool],
        *,
        is_checked: bool,
    ) -> None:
        """Clients send back `str(move)`, whose suit letters are English: refuse it if `lang` reads it otherwise."""
        meanings = []
        for language in (DEFAULT_LANG, lang):
            with suppress(CardRulesError):
                meanings.append(self._read(table, text, language, None))
            if not meanings or str(meanings[0]) != text or not is_legal(meanings[0]):
                return
        if meanings[1:] != meanings[:1]:
            error = letter_in_doubt()
            error.candidates = tuple(filter(is_legal, meanings)) if is_checked else ()
            raise error

    def _read(
        self, table: Table, text: str, lang: str, hand: Cards | None, *, is_discreet: bool = False
    ) -> Any:
        is_secret = False  # whether a refusal could name cards that were not typed
        try:
            found = self._fitting(table, text, lang, hand)
            is_secret = is_discreet and not all(said.names_its_cards for said in found.readings)
            move = self._settle(table, found, hand)
            if is_secret:
                spec_of(table).check_move(table, move)
        except NoMoveError as fault:
            raise in_pack_of(table, self._no_move(table, text, fault.word)) from None
        except CardRulesError as error:
            raise in_pack_of(table, _discreet(error) if is_secret else error) from None
        return move

    def _fitting(self, table: Table, text: str, lang: str, hand: Cards | None) -> _Found:
        readings: list[Said] = []
        moves: dict[Any, None] = {}
        faults, tries = [], 0
        takes_bare_cards = isinstance(self.examples(table)[0], Card)
        for said in read_said(text, self.setting(table, lang), takes_bare_cards=takes_bare_cards):
            try:
                for move in self.fits(table, said, hand):
                    tries += 1
                    moves |= {} if move is None else {move: None}
                    if len(moves) > _MOST_FITS or tries > _MOST_TRIES:
                        return _Found([*readings, said], [*moves], is_whole=False)
            except (ParseError, NoMoveError) as fault:
                faults.append(fault)
                continue
            readings.append(said)
            if said.is_explicit and len(readings) == 1 and moves:
                break  # cards that each came with a suit are never read in another way
        if not readings:
            raise faults[0]
        return _Found(readings, self.narrowed(table, [*moves]), is_whole=True)

    def _settle(self, table: Table, found: _Found, hand: Cards | None) -> Any:
        moves, likeliest = found.moves, found.readings[0]
        if len(moves) == 1 and found.is_whole:
            return moves[0]
        if hand is None and not likeliest.is_complete:
            raise needs_more(next(named for named in likeliest.cards if not named.is_complete))
        if not moves and found.is_whole:
            move = self.nearest(table, likeliest, hand)
            return move if likeliest.names_its_cards else _refuse_guess(table, move, hand)
        if hand is None:
            raise self._ambiguous(moves, likeliest, ())
        check = spec_of(table).check_move
        legal = [*islice((move for move in moves if passes(check, table, move)), _MOST_CANDIDATES)]
        if moves and not legal:
            check(table, moves[0])
        if len(legal) == 1 and found.is_whole:
            return legal[0]
        raise self._ambiguous(legal, likeliest, legal)

    def _ambiguous(self, moves: list[Any], said: Said, candidates: Iterable[Any]) -> ParseError:
        if 1 < len(moves) <= _MOST_LISTED:
            fault = Message("More than one move fits: say {_moves:or}.", _moves=self._quoted(moves))
        else:
            fault = Message("More than one move fits: say exactly which you mean.")
        error = ParseError(
            "ambiguous", fault, [named.options[0] for named in said.cards if named.is_complete]
        )
        error.candidates = tuple(candidates)
        return error

    def _no_move(self, table: Table, text: str, word: str | None) -> ParseError:
        examples = self._quoted(self.examples(table))
        fault = Message(
            "{text:quoted} is not a move: try {_moves:or}.", text=text, word=word, _moves=examples
        )
        return ParseError("bad_move", fault)

    def _quoted(self, moves: Iterable[Any]) -> list[Message]:
        return [Message("'{move}'", move=self.label(move)) for move in moves]


def _refuse_guess(table: Table, move: Any, hand: Cards | None) -> NoReturn:
    """Nothing fits, and `move` is a guess. The rules say why, unless they would name a card that is not held."""
    if hand is not None:
        try:
            spec_of(table).check_move(table, move)
        except IllegalMoveError as error:
            if error.code != "not_in_hand":
                raise
    raise IllegalMoveError("not_in_hand", Message("You do not hold what that move needs."))


def _discreet(error: CardRulesError) -> CardRulesError:
    if error.code == "ambiguous":
        return ParseError(
            error.code, Message("More than one move fits: name each card with its suit.")
        )
    fault = Message("The rules do not allow that move: to learn why, name each card with its suit.")
    return type(error)(error.code, fault) if error.cards else error
