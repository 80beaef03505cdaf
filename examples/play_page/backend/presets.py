"""What a player can choose for a new match: one of the library's presets, and how many play."""

from typing import Any

import attrs

from cardrules import GAMES, PRESETS, BaseRules, Match, SetupError, game_of

MOST_PLAYERS = 6


@attrs.frozen
class Choice:
    """A game's usual preset has the name of the game."""

    game: str = "briscola"
    preset: str = "briscola"
    players: int = 2


def offered() -> dict[str, dict[str, list[int]]]:
    """By game and preset, how many may play."""
    found: dict[str, dict[str, list[int]]] = {}
    for preset, rules in PRESETS.items():
        sizes = [size for size in range(2, MOST_PLAYERS + 1) if _for_players(rules, size)]
        found.setdefault(_game_name(rules), {})[preset] = sizes
    return found


def new_match(choice: Choice) -> Match[Any, Any]:
    rules = attrs.evolve(PRESETS[choice.preset], players=choice.players)
    return game_of(rules).new_match(rules)


def choice_of(rules: BaseRules) -> Choice:
    """The choice that gives these rules, or else their game's usual one."""
    game = _game_name(rules)
    for preset, named in PRESETS.items():
        if _for_players(named, rules.players) == rules:
            return Choice(game, preset, rules.players)
    return Choice(game, game, rules.players)


def choice_after_damage(save: str) -> Choice | None:
    """The usual choice for the game that a damaged save still names, if it names one."""
    for game in GAMES:
        if f'"{game}"' in save:
            return choice_of(PRESETS[game])
    return None


def _for_players(rules: BaseRules, players: int) -> BaseRules | None:
    """The same rules for this many players, if so many can play."""
    try:
        return attrs.evolve(rules, players=players)
    except SetupError:
        return None


def _game_name(rules: BaseRules) -> str:
    return next(name for name, game in GAMES.items() if game is game_of(rules))
