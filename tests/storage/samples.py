"""A value of every stored kind, for every game."""

from functools import cache

from cardrules import GAMES, Sheet
from tests.burraco.tournament.evenings import tournament, with_margins
from tests.support import played
from tests.support.matches import play_deal


@cache
def values():
    """Values by name, from three quarters of the way through a deal and from its end."""
    evening = with_margins(tournament("abcde", "mitchell", "danese"), 900, -400)
    found = {
        "sheet": Sheet(target=2005).add([100, -20]),
        "tournament": evening.next_round().withdraw("a"),
    }
    for name, game in GAMES.items():
        match = game.new_match(seed="samples")
        record = played(match.state, greed=0.9)
        for move in record.moves[: len(record.moves) * 3 // 4]:
            match = match.play(move)
        found |= {
            f"{name}-rules": match.state.rules,
            f"{name}-state": match.state,
            f"{name}-record": match.record,
            f"{name}-match": match,
            f"{name}-view": match.view(match.state.to_move),
            f"{name}-final-view": game.observe(record.state, 0),
            f"{name}-final-state": record.state,
        }
    return found


def with_a_past(game):
    """A match in its second deal, with every kind of change in its history."""
    match = play_deal(game.new_match(seed="samples", deals=3)).next_deal()
    seat = match.state.to_move
    move = next(move for move in match.view(seat).legal_moves if str(move) != "draw")
    match = match.play(move).take_back(seat).adjust([1] * match.sheet.columns)
    return match.play(move).resign(0)
