"""From what was said to the one move that fits it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import Generic, NamedTuple, NoReturn

from cardrules._core.bases import BaseState, BaseView
from cardrules._core.cards import Card, Cards
from cardrules._core.contract import spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.messages import Message, sentence
from cardrules._core.turns import Mover, hand_to_play, in_pack_of, passes
from cardrules._core.type_variables import M, S, V
from cardrules._text.reading.phrases import needs_more
from cardrules._text.reading.said import Said, most_helpful, read_said
from cardrules._text.reading.setting import NoMoveError, Setting, letter_in_doubt
from cardrules._text.vocabulary import DEFAULT_LANG, check_lang, vocabulary
from cardrules.errors import CardRulesError, IllegalMoveError, ParseError

_MOST_CANDIDATES = 10
_MOST_LISTED = 4
_LONGEST_NOTATION = 100
# Past these, text is too vague to be worth a search.
_MOST_FITS = 20
_MOST_TRIES = 200


class _Found(NamedTuple, Generic[M]):
    """The result of a search for the moves that fit a text."""

    readings: list[Said]
    """Those that are moves of this game at all."""
    moves: list[M]
    is_whole: bool
    """Whether the search ran to its end."""


class Reader(ABC, Generic[S, V, M]):
    """Reads the moves of one game, whose `_reading` has the subclass that says which moves fit.

    `state` may also be a view. `hand` is the speaker's, or `None` where it may not be read.
    A reading `is_discreet` if somebody else may have typed the text: then its errors name no card
    but those that were typed.
    """

    @abstractmethod
    def setting(self, state: S | V, lang: str) -> Setting:
        """What the table adds to the words."""

    @abstractmethod
    def fits(self, state: S | V, said: Said, hand: Cards | None) -> Iterable[M | None]:
        """The moves that fit all that was said, legal or not.

        It raises if the words make no move of the game. A long search gives `None` for each thing
        that it tries in vain, so that it can be stopped.
        """

    @abstractmethod
    def nearest(self, state: S | V, said: Said, hand: Cards | None) -> M:
        """Where none fits: the move that comes nearest, for the rules to refuse."""

    @abstractmethod
    def from_notation(self, state: S | V, words: Sequence[str]) -> M | None:
        """The move whose `str` may have these words. It spares such text the grammar."""

    @abstractmethod
    def examples(self, state: S | V) -> Sequence[M]:
        """Moves to show to somebody who was not understood."""

    @abstractmethod
    def label(self, move: M) -> Message:
        """What a button for the move says."""

    def narrowed(self, state: S | V, moves: list[M]) -> list[M]:
        """The moves, less those that public facts rule out."""
        return moves

    def parse(self, state: S | V, text: str, lang: str) -> M:
        """The move that the text means. A state's hands are never read; a view's own hand is."""
        hand = None
        is_legal = None
        if isinstance(state, BaseView) and state.seat is not None:
            hand = state.hand
            is_legal = partial(is_allowed, state)
        try:
            return self._read_in_lang(state, text, lang, hand, is_legal)
        except IllegalMoveError as error:  # several moves fit or none, and the rules allow none
            raise in_pack_of(state, ParseError(error.code, error._message, error.cards)) from None

    def read_for_mover(self, state: S | V, text: str, seat: Mover, lang: str) -> M:
        """The move that the player to move means. With no `seat`, anybody may have typed it."""
        hand = hand_to_play(state, seat)
        is_discreet = seat is ... and not isinstance(state, BaseView)
        is_legal = partial(is_allowed, state)
        return self._read_in_lang(state, text, lang, hand, is_legal, is_discreet=is_discreet)

    def read_as_seen(self, view: V, text: str, lang: str, could_happen: Callable[[M], bool]) -> M:
        """The move that a viewer saw the player to move make."""
        if view.seat == view.to_move:
            return self.read_for_mover(view, text, ..., lang)
        if " " not in text:  # a card in a log is no button's text
            return self._read_in_lang(view, text, lang, None, None)
        return self._read_in_lang(view, text, lang, None, could_happen)

    def _read_in_lang(
        self,
        state: S | V,
        text: str,
        lang: str,
        hand: Cards | None,
        is_legal: Callable[[M], bool] | None,
        *,
        is_discreet: bool = False,
    ) -> M:
        """The move that `text` means in `lang`, unless it is the exact `str` of a move.

        Clients send that back, in English, under any `lang`. It is ambiguous if it `is_legal` in
        English, and `lang` reads it otherwise.
        """
        lang = check_lang(lang)
        read_in_lang = partial(self._read, state, text, lang, hand, is_discreet=is_discreet)
        in_english = None
        if isinstance(text, str) and len(text) <= _LONGEST_NOTATION:
            in_english = self.from_notation(state, text.split(" "))
        if in_english is None or str(in_english) != text:
            return read_in_lang()
        if lang == DEFAULT_LANG:
            return in_english
        if not isinstance(in_english, Card) and DEFAULT_LANG not in vocabulary(lang).also_reads:
            return in_english  # only the notation has English verbs

        # The text is notation, and `lang` may have its own reading of it.
        try:
            in_lang = read_in_lang()
        except CardRulesError as error:
            if is_legal is None and error.code != "ambiguous":
                return in_english
            if is_legal is None or not is_legal(in_english):
                raise
            meanings = [in_english]
        else:
            if in_lang == in_english or is_legal is None or not is_legal(in_english):
                return in_lang
            meanings = [in_english, in_lang]

        # The c is the one suit letter that means two things.
        doubt = letter_in_doubt() if "c" in text else _name_each_card()
        if not is_discreet:
            doubt.candidates = tuple(move for move in meanings if is_legal(move))
        raise doubt

    def _read(
        self, state: S | V, text: str, lang: str, hand: Cards | None, *, is_discreet: bool = False
    ) -> M:
        is_secret = False  # whether a refusal could name cards that were not typed
        try:
            found = self._fitting(state, text, lang, hand)
            is_secret = is_discreet and not all(said.names_its_cards for said in found.readings)
            move = self._settle(state, found, hand)
            if is_secret:
                _check(state, move)
        except NoMoveError as fault:
            raise in_pack_of(state, self._no_move(state, text, fault.word)) from None
        except CardRulesError as error:
            raise in_pack_of(state, _discreet(error) if is_secret else error) from None
        return move

    def _fitting(self, state: S | V, text: str, lang: str, hand: Cards | None) -> _Found[M]:
        """The moves that fit any reading of the text, legal or not."""
        readings: list[Said] = []
        moves: dict[M, None] = {}
        faults: list[Exception] = []
        tries = 0
        takes_bare_cards = isinstance(self.examples(state)[0], Card)
        for said in read_said(text, self.setting(state, lang), takes_bare_cards=takes_bare_cards):
            try:
                for move in self.fits(state, said, hand):
                    tries += 1
                    if move is not None:
                        moves[move] = None
                    if len(moves) > _MOST_FITS or tries > _MOST_TRIES:
                        return _Found([*readings, said], list(moves), is_whole=False)
            except (ParseError, NoMoveError) as fault:
                faults.append(fault)
            else:
                readings.append(said)
        if not readings:
            raise most_helpful(faults)
        # That the 2 of "attach 6 2" is in doubt says more than that the hand lacks six 2s.
        is_vague = not any(said.names_its_cards or said.target for said in readings)
        if is_vague and not moves and any(isinstance(fault, ParseError) for fault in faults):
            raise most_helpful(faults)
        return _Found(readings, self.narrowed(state, list(moves)), is_whole=True)

    def _settle(self, state: S | V, found: _Found[M], hand: Cards | None) -> M:
        """The one move that fits, or else the one legal move that does."""
        moves = found.moves
        if len(moves) == 1 and found.is_whole:
            return moves[0]
        said = min(found.readings, key=_vagueness)
        if hand is None and not said.is_complete:
            raise needs_more(next(named for named in said.cards if not named.is_complete))
        if not moves and found.is_whole:
            guess = self.nearest(state, said, hand)
            if said.names_its_cards and not _is_described(said):
                return guess
            _refuse_guess(state, guess, hand, names_its_cards=said.names_its_cards)
        if hand is None:
            raise self._ambiguous(moves, said, ())

        legal = list(islice(filter(partial(is_allowed, state), moves), _MOST_CANDIDATES))
        if moves and not legal:
            _check(state, moves[0])
        if len(legal) == 1 and found.is_whole:
            return legal[0]
        raise self._ambiguous(legal, said, legal)

    def _ambiguous(self, moves: list[M], said: Said, candidates: Iterable[M]) -> ParseError:
        if 1 < len(moves) <= _MOST_LISTED:
            fault = Message("More than one move fits: say {_moves:or}.", _moves=self._quoted(moves))
        else:
            fault = Message("More than one move fits: say exactly which you mean.")
        cards = [named.options[0] for named in said.cards if named.is_complete]
        error = ParseError("ambiguous", fault, cards)
        error.candidates = tuple(candidates)
        return error

    def _no_move(self, state: S | V, text: str, word: str | None) -> ParseError:
        examples = self._quoted(self.examples(state))
        fault = sentence("{text:quoted} is not a move: try {_moves:or}.")
        return ParseError("bad_move", Message(fault, text=text, word=word, _moves=examples))

    def _quoted(self, moves: Iterable[M]) -> list[Message]:
        return [Message("'{move}'", move=self.label(move)) for move in moves]


def is_allowed(state: BaseState | BaseView, move: BaseMove) -> bool:
    """Whether the player to move may make the move."""
    return passes(_check, state, move)


def _check(state: BaseState | BaseView, move: BaseMove) -> None:
    spec_of(state).check_move(state, move)


def _vagueness(said: Said) -> tuple[bool, bool]:
    """The least vague reading gives the most useful refusal."""
    return not said.is_complete, any(named.is_in_range for named in said.cards)


def _is_described(said: Said) -> bool:
    """Whether the words say something of the meld that a move with the same cards may not meet."""
    is_natural = any(named.is_natural for named in said.cards)
    return said.shape is not None or said.is_clean or is_natural or said.closes


def _refuse_guess(
    state: BaseState | BaseView, move: BaseMove, hand: Cards | None, *, names_its_cards: bool
) -> NoReturn:
    """Nothing fits, and `move` is a guess. The rules say why, unless they would name a guess."""
    if hand is not None:
        try:
            _check(state, move)
        except IllegalMoveError as error:
            if names_its_cards or error.code != "not_in_hand":
                raise
    if names_its_cards:
        raise ParseError("bad_move", Message("Those cards do not make the meld that you describe."))
    raise IllegalMoveError("not_in_hand", Message("You do not hold what that move needs."))


def _name_each_card() -> ParseError:
    fault = Message("More than one move fits: name each card with its suit.")
    return ParseError("ambiguous", fault)


def _discreet(error: CardRulesError) -> CardRulesError:
    """The error, less the cards that it took from the hand."""
    if error.code == "ambiguous":
        return _name_each_card()
    if not error.cards:
        return error
    fault = Message("The rules do not allow that move: to learn why, name each card with its suit.")
    return type(error)(error.code, fault)
