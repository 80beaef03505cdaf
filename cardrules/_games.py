"""The list of games. Nothing else in the library has one, but for the tables of `bots`, `svg` and `envs`."""

from collections.abc import Mapping
from importlib import import_module
from types import MappingProxyType

from cardrules._base.arguments import own_rules
from cardrules._base.text import listing, quote
from cardrules._history.match import Match
from cardrules._history.protocol import AnyGame
from cardrules._history.record import Record
from cardrules._table.spec import GameSpec
from cardrules._table.values import BaseRules, BaseState, BaseView
from cardrules.errors import SetupError

_NAMES = (
    "briscola",
    "chiamata",
    "burraco",
)

SPECS: Mapping[str, GameSpec] = {name: import_module(f"cardrules.{name}._spec").SPEC for name in _NAMES}

GAMES: Mapping[str, AnyGame] = MappingProxyType({name: spec.game for name, spec in SPECS.items()})
"""Each game's module, by name."""


def get_game(name: str | AnyGame) -> AnyGame:
    """The game of that name, in any letter case. A game's module gives itself.

    ```pycon
    >>> from cardrules import burraco, get_game
    >>> get_game("Burraco") is burraco
    True

    ```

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
    game: AnyGame = rules_of(value)._spec.game
    return game


def rules_of(value: object) -> BaseRules:
    """The options of any value that `game_of` takes."""
    if isinstance(value, Match | Record):
        value = value.state
    if isinstance(value, BaseState | BaseView):
        value = value.rules
    if not isinstance(value, BaseRules):
        raise TypeError(f"Expected rules, a state, a view, a record or a match, not {quote(value)}.")
    return value


def rules_for(name: str | AnyGame, rules: BaseRules | None) -> BaseRules:
    """A caller's `rules`, which must be those of the game `name`; by default, its usual ones."""
    cls = get_game(name).Rules
    own_rules(rules := cls() if rules is None else rules, cls)
    return rules
