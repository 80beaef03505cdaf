import pytest

from cardrules import GAMES
from cardrules.bots._players import _BY_GAME

# A new game has no coach until it has bots.
every_coached_game = pytest.mark.parametrize(
    "game", [GAMES[name] for name in _BY_GAME], ids=list(_BY_GAME)
)
