"""Points, as the bots count them.

The rules of thumb and the networks were tuned under the usual scores. A house's points are scaled
to about that size, so that what is dear at that table is dear to the bots too.
"""

from functools import lru_cache

from cardrules._core.cards import ALL_CARDS, Card
from cardrules.burraco import Rules, State, card_points, score
from cardrules.burraco._spec import points_in


@lru_cache(maxsize=16)
def scale_of(rules: Rules) -> float:
    """What a point of these rules is worth, in usual points."""
    return _stakes(Rules()) / max(_stakes(rules), 1)


def _stakes(rules: Rules) -> int:
    """The points of one of each thing that a side plays for."""
    scoring = rules.scoring
    bonuses = scoring.dirty + scoring.clean + scoring.closing + scoring.no_pozzetto
    return points_in(ALL_CARDS, rules) + bonuses


def scaled(points: int, rules: Rules) -> int:
    return round(points * scale_of(rules))


@lru_cache(maxsize=16)
def scaled_cards(rules: Rules) -> dict[Card, int]:
    """What each card is worth, in usual points."""
    return {card: scaled(card_points(card, rules=rules), rules) for card in ALL_CARDS}


def final_lead(state: State, seat: int) -> int:
    """In a finished deal, the lead of a seat's side over the best other, in the rules' points."""
    row = score(state).match_points
    points = [row[seats[0] % len(row)] for seats in state.sides]
    own = points.pop(state.side_of(seat))
    return own - max(points)
