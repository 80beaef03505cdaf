"""Deals whose winner is certain, in both Briscolas. Only the points are left to play for."""

from cardrules import briscola, chiamata
from cardrules.bots._contract import Rating
from cardrules.bots._tricks.masks import ALL_POINTS, HALF
from cardrules.bots._tricks.thumb import TrickView, friendships

# Of chance. A card that is thrown to the other side moves the lead by twice its points, so
# throwing a king is doubtful, and throwing a 3 or an ace is a blunder.
DECIDED_POINT_WORTH = 0.006
# Until then points count too, since the networks' chances alone miss some thrown aces.
FREE_POINT_WORTH = 0.004


def certain_chance(view: TrickView) -> float | None:
    """1 or 0, if the viewer can tell from the points taken who has won."""
    if isinstance(view, briscola.View):
        if max(view.points) <= HALF:
            return None
        return 1.0 if view.points[view.side_of(view.to_move)] > HALF else 0.0
    if view.phase is not chiamata.Phase.PLAY:
        return None

    friends = friendships(view)
    own = sum(points for seat, points in enumerate(view.points) if friends[seat] == 1)
    rivals = sum(points for seat, points in enumerate(view.points) if friends[seat] == 0)
    is_callers_side = view.to_move in (view.caller, view.partner)
    needed = view.target if is_callers_side else ALL_POINTS - view.target + 1
    if own >= needed:
        return 1.0
    return 0.0 if ALL_POINTS - rivals < needed else None


def with_certainty(view: TrickView, ratings: list[Rating]) -> list[Rating]:
    """The ratings, with the exact chance if there is one. A network never says quite 0 or 1."""
    chance = certain_chance(view)
    if chance is None:
        return ratings
    exact = []
    for rating in ratings:
        by_sample = tuple(outlook._replace(chance=chance) for outlook in rating.by_sample)
        exact.append(Rating(chance, rating.points, 0.0, by_sample))
    return exact
