"""The table of games."""

from collections.abc import Mapping
from types import MappingProxyType

from cardrules import briscola, burraco, chiamata
from cardrules._match import Match
from cardrules._protocol import AnyGame
from cardrules._record import Record
from cardrules._text import listing, quote
from cardrules._values import BaseRules, BaseState, BaseView
from cardrules.errors import SetupError

GAMES: Mapping[str, AnyGame] = MappingProxyType({"briscola": briscola, "chiamata": chiamata, "burraco": burraco})
"""Each game's module, by name."""


def get_game(name: str | AnyGame) -> AnyGame:
    """The game of that name, in any letter case. A game's module gives itself.

    Raises:
        SetupError: There is none (`unknown_game`).
    """
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else name
    if game is None or game not in GAMES.values():
        raise SetupError("unknown_game", f"There is no game {quote(name)}: choose {listing(GAMES, 'or')}.")
    return game


def game_of(value: object) -> AnyGame:
    """The game of a `Rules`, `State`, `View`, `Record` or `Match`.

    ```pycon
    >>> from cardrules import burraco, game_of
    >>> game_of(burraco.new_match()) is burraco
    True

    ```

    Raises:
        TypeError: The value is none of those.
    """
    if isinstance(value, Match | Record):
        value = value.state
    if isinstance(value, BaseState | BaseView):
        value = value.rules
    if not isinstance(value, BaseRules):
        raise TypeError(f"Expected rules, a state, a view, a record or a match, not {quote(value)}.")
    game: AnyGame = value._game
    return game


def name_of(game: AnyGame) -> str:
    """A game's key in `GAMES`."""
    return next(name for name, module in GAMES.items() if module is game)
