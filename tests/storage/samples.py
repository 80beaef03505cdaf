"""A value of every stored kind, for every game."""

from cardrules import GAMES
from tests.support import played


def values():
    """Values by name, from three quarters of the way through a deal and from its end."""
    found = {}
    for name, game in GAMES.items():
        match = game.new_match(seed="samples")
        record = played(match.state, greed=0.9)
        for move in record.moves[: len(record.moves) * 3 // 4]:
            match = match.play(move)
        kinds = {
            "rules": match.state.rules,
            "state": match.state,
            "record": match.record,
            "match": match,
        }
        kinds |= {
            "view": game.observe(match.state, match.state.to_move),
            "final-view": game.observe(record.state, 0),
        }
        found |= {
            f"{name}-{kind}": value
            for kind, value in {**kinds, "final-state": record.state}.items()
        }
    return found | {"sheet": match.sheet.add([100, -20])}
