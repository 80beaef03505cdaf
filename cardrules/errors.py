"""The errors that `cardrules` raises."""

from __future__ import annotations

import typing
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Generic, NoReturn

if TYPE_CHECKING:
    from typing_extensions import TypeVar

    from cardrules._core.cards import Card
    from cardrules._core.json_values import BaseMove
    from cardrules._core.messages import Message

    M_co = TypeVar("M_co", covariant=True, default="BaseMove")
else:
    M_co = typing.TypeVar("M_co", covariant=True)

__all__ = ["CardRulesError", "FormatError", "IllegalMoveError", "ParseError", "SetupError"]


class CardRulesError(ValueError, Generic[M_co]):
    """The base class of the library's errors.

    `str(error)` is one sentence in English, and `message` gives it to a player.

    ```pycon
    >>> from cardrules import CardRulesError, briscola
    >>> try:
    ...     briscola.apply_move(briscola.new_game(seed=7), "Ah")
    ... except CardRulesError as error:
    ...     print(error.code, error.details, error.message("it"), sep=" | ")
    not_in_hand | {'card': 'Ah', 'held': 0} | Non hai l'asso di coppe.

    ```
    """

    code: str
    """The cause, as a word that stays the same in every release, such as `"not_in_hand"`."""
    cards: tuple[Card, ...]
    """The cards concerned, if any."""

    candidates: tuple[M_co, ...] = ()
    """For `ambiguous` text, up to ten legal moves that it could mean, ready to be buttons.

    They may name cards of the speaker's hand, so show them to nobody else.
    """
    _home_pack = "french"  # the pack that its game is played with in Italy

    def __init__(self, code: str, message: str | Message, cards: Iterable[Card] = ()) -> None:
        self.code = code
        self.cards = tuple(cards)
        self._message = message  # it is worded only if somebody reads it

    def message(self, lang: str = "en", *, pack: str | None = None) -> str:
        """Write the error for a player.

        An error that only a programmer can cause stays in English.

        Args:
            lang: The language to write in: `"en"`, `"it"` or `"pt"`.
            pack: How to name the cards: `"french"` or `"italian"`. By default, as the speakers of
                that language do in this game.

        Returns:
            One sentence that names the cause.

        Raises:
            SetupError: There is no such language or pack (`bad_argument`).
        """
        from cardrules._text.writing.wording import Wording

        return Wording(lang, pack, self._home_pack, is_brief=True).say(self._message)

    @property
    def details(self) -> Mapping[str, Any]:
        """The facts of the sentence, fit for JSON, such as the `word` that was not understood."""
        if hasattr(self._message, "plain_facts"):  # a `Message`, which this module cannot import
            return _ReadOnly(self._message.plain_facts())
        return _ReadOnly()

    @property
    def args(self) -> tuple[Any, ...]:
        return (str(self),)

    @args.setter
    def args(self, args: tuple[Any, ...]) -> None:
        self._message = " ".join(map(str, args))

    def __str__(self) -> str:
        if hasattr(self._message, "plain_facts"):
            return self.message()
        return str(self._message)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self._message, self.cards), self.__dict__


class IllegalMoveError(CardRulesError):
    """The rules do not allow this move now."""


class ParseError(CardRulesError):
    """The text names no card or move, or more than one."""


class SetupError(CardRulesError):
    """The rules, deck, seat, position, meld or match cannot be set up as asked."""


class FormatError(CardRulesError):
    """The stored data is damaged, or is not what was expected."""


class _ReadOnly(dict[str, Any]):
    """A dict, since `json` takes no other mapping."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("An error's details are read-only.")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return _ReadOnly, (dict(self),)
