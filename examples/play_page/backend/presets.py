"""The tables that a player can choose from."""

from typing import Any

import attrs

from cardrules import BaseRules, Match, SetupError, briscola, burraco, chiamata, game_of, get_game

MOST_PLAYERS = 6


@attrs.frozen
class Preset:
    rules: BaseRules
    pack: str = "french"
    """The cards that it is usually played with."""

    def rules_for(self, players: int) -> BaseRules | None:
        """The same rules for this many players, if so many can play."""
        try:
            return attrs.evolve(self.rules, players=players)
        except SetupError:
            return None


PRESETS = {
    "briscola": {
        "usual": Preset(briscola.Rules(), "italian"),
        "open": Preset(briscola.Rules(open_hands=True), "italian"),
        "brisca": Preset(briscola.BRISCA_RULES, "italian"),
        "bisca": Preset(briscola.BISCA_RULES),
    },
    "chiamata": {
        "usual": Preset(chiamata.Rules(), "italian"),
        "points": Preset(chiamata.Rules(bidding="points"), "italian"),
        "two": Preset(chiamata.Rules(bidding="two"), "italian"),
    },
    "burraco": {
        "usual": Preset(burraco.Rules()),
        "home": Preset(burraco.HOME_RULES),
        "international": Preset(burraco.INTERNATIONAL_RULES),
        "reale": Preset(burraco.REALE_RULES),
        "aberto": Preset(burraco.ABERTO_RULES),
        "stbl": Preset(burraco.STBL_RULES),
        "fechado": Preset(burraco.FECHADO_RULES),
    },
}


@attrs.frozen
class Choice:
    """What a player picks for a new match."""

    game: str = "briscola"
    preset: str = "usual"
    players: int = 2


def offered() -> dict[str, dict[str, list[int]]]:
    """By game and preset, how many may play."""
    return {
        game: {name: _table_sizes(preset) for name, preset in presets.items()}
        for game, presets in PRESETS.items()
    }


def _table_sizes(preset: Preset) -> list[int]:
    return [players for players in range(2, MOST_PLAYERS + 1) if preset.rules_for(players)]


def new_match(choice: Choice) -> Match[Any, Any]:
    preset = PRESETS[choice.game][choice.preset]
    rules = attrs.evolve(preset.rules, players=choice.players)
    return get_game(choice.game).new_match(rules)


def choice_of(rules: BaseRules) -> Choice:
    """The choice that gives these rules, or else their game's usual one."""
    game = next(name for name in PRESETS if get_game(name) is game_of(rules))
    for name, preset in PRESETS[game].items():
        if preset.rules_for(rules.players) == rules:
            return Choice(game, name, rules.players)
    return Choice(game, "usual", rules.players)


def choice_after_damage(save: str) -> Choice | None:
    """The usual table of the game that a damaged save still names, if it names one."""
    for game, presets in PRESETS.items():
        if f'"{game}"' in save:
            return Choice(game, "usual", presets["usual"].rules.players)
    return None
