"""The rules of Briscola, Briscola chiamata and Burraco."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardrules._core.bases import BaseRules, BaseState, BaseView, Event, Score, Standing
from cardrules._core.cards import JOKER, Card, CardsLike, Rank, Suit
from cardrules._core.json_values import BaseMove
from cardrules._core.packs import french_deck, italian_deck
from cardrules._core.sides import Sides
from cardrules.errors import CardRulesError, FormatError, IllegalMoveError, ParseError, SetupError

__all__ = [
    "GAMES",
    "JOKER",
    "PRESETS",
    "Adjustment",
    "AnyGame",
    "BaseMove",
    "BaseRules",
    "BaseState",
    "BaseView",
    "Card",
    "CardRulesError",
    "CardsLike",
    "Event",
    "FormatError",
    "Game",
    "IllegalMoveError",
    "Match",
    "News",
    "ParseError",
    "PlacesLike",
    "Rank",
    "Record",
    "Score",
    "SetupError",
    "Sheet",
    "Sides",
    "Standing",
    "Storable",
    "Suit",
    "Turn",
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
    from cardrules._games import GAMES, PRESETS, game_of, get_game
    from cardrules._match.match import Match
    from cardrules._match.news import News
    from cardrules._match.record import Record, Turn
    from cardrules._match.sheet import Adjustment, Sheet
    from cardrules._shared.game import AnyGame, Game
    from cardrules._storage.documents import Storable, from_dict, to_dict
    from cardrules._storage.pasted import parse_record, parse_records
    from cardrules._storage.schemas import json_schema
    from cardrules._storage.text import dumps, loads
    from cardrules._text.reading.notation import parse_card, parse_cards
    from cardrules._text.reading.positions import PlacesLike, shuffled
else:
    # These load on first use, so that a program pays only for what it calls. So do the games.
    _HOMES = {
        "AnyGame": "_shared.game",
        "Game": "_shared.game",
        "Match": "_match.match",
        "News": "_match.news",
        "Record": "_match.record",
        "Turn": "_match.record",
        "Adjustment": "_match.sheet",
        "Sheet": "_match.sheet",
        "parse_card": "_text.reading.notation",
        "parse_cards": "_text.reading.notation",
        "shuffled": "_text.reading.positions",
        "PlacesLike": "_text.reading.positions",
        "Storable": "_storage.documents",
        "GAMES": "_games",
        "PRESETS": "_games",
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
