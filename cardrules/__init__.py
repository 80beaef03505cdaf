"""The rules of Briscola, Briscola chiamata and Burraco."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardrules._core.cards import JOKER, Card, Rank, Suit
from cardrules._core.packs import french_deck, italian_deck
from cardrules._core.record import Record
from cardrules._core.sheet import Sheet
from cardrules._core.values import BaseRules, BaseState, BaseView, Event, Score
from cardrules.errors import CardRulesError, FormatError, IllegalMoveError, ParseError, SetupError

__all__ = [
    "GAMES",
    "JOKER",
    "AnyGame",
    "BaseRules",
    "BaseState",
    "BaseView",
    "Card",
    "CardRulesError",
    "Event",
    "FormatError",
    "Game",
    "IllegalMoveError",
    "Match",
    "News",
    "ParseError",
    "Rank",
    "Record",
    "Score",
    "SetupError",
    "Sheet",
    "Suit",
    "briscola",
    "burraco",
    "chiamata",
    "dumps",
    "french_deck",
    "from_dict",
    "game_of",
    "get_game",
    "italian_deck",
    "json_schema",
    "loads",
    "parse_card",
    "parse_cards",
    "parse_record",
    "parse_records",
    "shuffled",
    "to_dict",
]

if TYPE_CHECKING:
    from cardrules import briscola, burraco, chiamata
    from cardrules._core.game import AnyGame, Game
    from cardrules._core.match import Match
    from cardrules._core.news import News
    from cardrules._games import GAMES, game_of, get_game
    from cardrules._storage.documents import from_dict, to_dict
    from cardrules._storage.pasted import parse_record, parse_records
    from cardrules._storage.schemas import json_schema
    from cardrules._storage.text import dumps, loads
    from cardrules._text.notation import parse_card, parse_cards
    from cardrules._text.positions import shuffled
else:
    # These load on first use, so that a program pays only for what it calls. So do the games.
    _HOMES = {
        "AnyGame": "_core.game",
        "Game": "_core.game",
        "Match": "_core.match",
        "News": "_core.news",
        "parse_card": "_text.notation",
        "parse_cards": "_text.notation",
        "shuffled": "_text.positions",
        "GAMES": "_games",
        "game_of": "_games",
        "get_game": "_games",
        "dumps": "_storage.text",
        "loads": "_storage.text",
        "from_dict": "_storage.documents",
        "to_dict": "_storage.documents",
        "json_schema": "_storage.schemas",
        "parse_record": "_storage.pasted",
        "parse_records": "_storage.pasted",
    }

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'cardrules' has no attribute {name!r}")
        if name in _HOMES:
            value = getattr(import_module(f"cardrules.{_HOMES[name]}"), name)
        else:
            value = import_module(f"cardrules.{name}")
        globals()[name] = value
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
