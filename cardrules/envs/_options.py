"""The options that the adapters share."""

from collections.abc import Sequence

from cardrules import burraco, chiamata
from cardrules._text import listing, quote
from cardrules._values import BaseState, find_side
from cardrules.errors import SetupError

REWARDS = ("payoff", "margin")
RENDER_MODES = (None, "ansi")


def check_choice(value: object, name: str, choices: Sequence[object]) -> None:
    """Refuse a value that is not among `choices`."""
    if value not in choices:
        raise SetupError("bad_argument", f"{name} must be {listing(map(quote, choices), 'or')}, not {quote(value)}.")


def rewards(state: BaseState, kind: str) -> list[float]:
    """By seat, the reward for reaching `state`: the payoff, or the lead in points over the best other side."""
    if not state.is_over:
        return [0.0] * state.rules.players
    score = state.rules._game.score(state)
    if kind == "payoff":
        return list(map(float, score.payoffs))
    points = score.points
    if isinstance(state, chiamata.State) and state.called:  # or overbidding would cost nothing
        points = points[0] + 0.5, state.target
    elif isinstance(state, burraco.State):  # two against a soloist share their points
        points = tuple(score.match_points[seats[0]] for seats in score.sides)
    sides = [find_side(score.sides, seat) for seat in range(state.rules.players)]
    return [float(points[side] - max(points[:side] + points[side + 1 :])) for side in sides]
