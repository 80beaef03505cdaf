"""The list of games, and their named rule sets."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, overload

from cardrules import briscola, burraco, chiamata
from cardrules._core.arguments import check_rules
from cardrules._core.bases import BaseRules, BaseState, BaseView
from cardrules._core.contract import AnySpec, spec_for, spec_of
from cardrules._core.json_values import BaseMove
from cardrules._core.quoting import listing, quote
from cardrules._core.type_variables import M, R, S, V
from cardrules._match.match import Match
from cardrules._match.record import Record
from cardrules._shared.game import AnyGame, Game
from cardrules.errors import SetupError

_ALL: tuple[type[BaseRules], ...] = (
    briscola.Rules,
    chiamata.Rules,
    burraco.Rules,
)

SPECS: Mapping[str, AnySpec] = {spec.name: spec for spec in map(spec_for, _ALL)}

GAMES: Mapping[str, Game[BaseRules, BaseState, BaseView, BaseMove]] = MappingProxyType(
    {name: spec.game for name, spec in SPECS.items()}
)
"""Each game's module, by name."""

PRESETS: Mapping[str, BaseRules] = MappingProxyType(
    {
        "briscola": briscola.Rules(),
        "scoperta": briscola.Rules(open_hands=True),
        "brisca": briscola.BRISCA_RULES,
        "bisca": briscola.BISCA_RULES,
        "chiamata": chiamata.Rules(),
        "chiamata-points": chiamata.Rules(bidding="points"),
        "subito-al-due": chiamata.Rules(bidding="two"),
        "burraco": burraco.Rules(),
        "burraco-home": burraco.HOME_RULES,
        "internazionale": burraco.INTERNATIONAL_RULES,
        "reale": burraco.REALE_RULES,
        "aberto": burraco.ABERTO_RULES,
        "stbl": burraco.STBL_RULES,
        "fechado": burraco.FECHADO_RULES,
    }
)
"""The named rule sets of all the games, for a menu or a command line.

Each is a game's `Rules`. Most are for two players, but `internazionale` is for four and chiamata
is for five. `game_of` finds a preset's game, and `attrs.evolve` changes an option.

```pycon
>>> import attrs
>>> from cardrules import PRESETS, game_of
>>> rules = attrs.evolve(PRESETS["brisca"], players=4)
>>> game_of(rules).new_game(rules, seed=7).sides
((0, 2), (1, 3))

```
"""


@overload
def get_game(
    name: Literal["briscola"],
) -> Game[briscola.Rules, briscola.State, briscola.View, briscola.Move]: ...
@overload
def get_game(
    name: Literal["chiamata"],
) -> Game[chiamata.Rules, chiamata.State, chiamata.View, chiamata.Move]: ...
@overload
def get_game(
    name: Literal["burraco"],
) -> Game[burraco.Rules, burraco.State, burraco.View, burraco.Move]: ...
@overload
def get_game(name: Game[R, S, V, M]) -> Game[R, S, V, M]: ...
@overload
def get_game(name: str) -> Game[BaseRules, BaseState, BaseView, BaseMove]: ...
def get_game(name: str | AnyGame) -> AnyGame:
    """Find a game's module by its name, for a program that lets its user choose.

    ```pycon
    >>> from cardrules import burraco, get_game
    >>> get_game("Burraco") is burraco
    True

    ```

    Args:
        name: `"briscola"`, `"chiamata"` or `"burraco"`, in any letter case; or the module itself.

    Returns:
        The module.

    Raises:
        SetupError: There is no such game (`unknown_game`).
    """
    game = GAMES.get(name.strip().lower()) if isinstance(name, str) else name
    if game is None or game not in GAMES.values():
        raise SetupError(
            "unknown_game", f"There is no game {quote(name)}: choose {listing(GAMES, 'or')}."
        )
    return game


@overload
def game_of(
    value: briscola.Rules
    | briscola.State
    | briscola.View
    | Record[briscola.State, briscola.Move]
    | Match[briscola.State, briscola.Move],
) -> Game[briscola.Rules, briscola.State, briscola.View, briscola.Move]: ...
@overload
def game_of(
    value: chiamata.Rules
    | chiamata.State
    | chiamata.View
    | Record[chiamata.State, chiamata.Move]
    | Match[chiamata.State, chiamata.Move],
) -> Game[chiamata.Rules, chiamata.State, chiamata.View, chiamata.Move]: ...
@overload
def game_of(
    value: burraco.Rules
    | burraco.State
    | burraco.View
    | Record[burraco.State, burraco.Move]
    | Match[burraco.State, burraco.Move],
) -> Game[burraco.Rules, burraco.State, burraco.View, burraco.Move]: ...
@overload
def game_of(value: object) -> Game[BaseRules, BaseState, BaseView, BaseMove]: ...
def game_of(value: object) -> AnyGame:
    """Find the game that a value belongs to, for code that serves any game.

    ```pycon
    >>> from cardrules import burraco, game_of
    >>> game_of(burraco.new_match()) is burraco
    True

    ```

    Args:
        value: A game's `Rules`, `State` or `View`, or a `Record` or a `Match`.

    Returns:
        The game's module.

    Raises:
        TypeError: The value is none of those.
    """
    return spec_of(rules_of(value)).game


def rules_of(value: object) -> BaseRules:
    """The options of any value that `game_of` takes."""
    if isinstance(value, Match | Record):
        value = value.state
    if isinstance(value, BaseState | BaseView):
        value = value.rules
    if not isinstance(value, BaseRules):
        raise TypeError(
            f"Expected rules, a state, a view, a record or a match, not {quote(value)}."
        )
    return value


def rules_for(name: str | AnyGame, rules: BaseRules | None) -> BaseRules:
    """A caller's `rules`, which must be those of the game `name`; by default, its usual ones."""
    cls = get_game(name).Rules
    if rules is None:
        rules = cls()
    check_rules(rules, cls)
    return rules
