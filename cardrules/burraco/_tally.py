"""Counting points in Burraco. None of it needs a state, so it serves a real table too."""

from bisect import bisect_left
from collections.abc import Iterable

import attrs

from cardrules import _values
from cardrules._arguments import flag, own_rules, whole_number
from cardrules._cards import CardsLike
from cardrules._parsing import as_cards
from cardrules._sheet import LARGEST
from cardrules.burraco._layout import Grade, MeldKind
from cardrules.burraco._melds import Meld, points_in
from cardrules.burraco._rules import Rules
from cardrules.errors import SetupError

_CLOSING = 100
_NO_POZZETTO = -100
_ROYAL = {(MeldKind.RUN, 13): 300, (MeldKind.SET, 8): 250}

# By the number of deals, the largest difference for 10-10, 11-9, and so on up to 19-1.
_VICTORY_STEPS = {
    2: (40, 120, 200, 300, 400, 500, 620, 740, 870, 1000),
    3: (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500),
    4: (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000),
}


@attrs.frozen
class Tally:
    """One side's score, item by item. Each item has its sign."""

    melded: int
    """The cards of its melds."""
    burracos: int
    """The bonuses of its burracos."""
    closing: int
    """100 if it closed."""
    in_hand: int
    """Minus the cards left in its hands."""
    pozzetto: int
    """-100 if it pays for a pozzetto not taken."""
    total: int
    """The sum of the items."""


@attrs.frozen
class Score(_values.Score):
    """A `cardrules.Score` with each side's items."""

    tallies: tuple[Tally, ...]
    """The items, by side."""


def bonus(rules: Rules, meld: Meld) -> int:
    """What a meld scores as a burraco."""
    if meld.grade is Grade.CLEAN:
        return _ROYAL.get((meld.kind, len(meld.cards)), 200) if rules.royal_bonuses else 200
    if meld.grade is Grade.SEMI_CLEAN and rules.semi_clean:
        return 150
    return 100 if meld.grade else 0


def as_melds(melds: Iterable[Meld | CardsLike]) -> tuple[Meld, ...]:
    """Melds that a caller gave as themselves or as their cards."""
    if isinstance(melds, str) or not isinstance(melds, Iterable):
        raise SetupError("bad_argument", "A side's melds must be a list, such as ['3h 4h 5h', '9c 9d 9s'].")
    return tuple(meld if isinstance(meld, Meld) else Meld(meld) for meld in melds)


def tally(
    rules: Rules = Rules(),
    *,
    melds: Iterable[Meld | CardsLike] = (),
    in_hand: CardsLike = (),
    closed: bool = False,
    pozzetto_penalty: bool = False,
) -> Tally:
    """One side's score, for a scorekeeper who has no `State`.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.tally(melds=["3h 4h 5h 6h 7h 8h 9h", "Kc Kd JK"], in_hand="As 4c")
    Tally(melded=95, burracos=200, closing=0, in_hand=-20, pozzetto=0, total=275)

    ```

    Args:
        rules: The options, which decide the bonuses.
        melds: The side's melds.
        in_hand: The cards left in its hands, with a pozzetto taken but not played.
        closed: Whether it closed.
        pozzetto_penalty: Whether it pays for a pozzetto not taken.

    Raises:
        SetupError: A meld is none, or an argument is of the wrong kind.
        ParseError: Some text is no card.
    """
    own_rules(rules, Rules)
    laid = as_melds(melds)
    items = (
        sum(meld.points for meld in laid),
        sum(bonus(rules, meld) for meld in laid),
        _CLOSING * flag(closed, "closed"),
        -points_in(as_cards(in_hand)),
        _NO_POZZETTO * flag(pozzetto_penalty, "pozzetto_penalty"),
    )
    return Tally(*items, sum(items))


def victory_points(difference: int, deals: int) -> tuple[int, int]:
    """A tournament round's twenty victory points, from the difference in points after 2, 3 or 4 deals.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.victory_points(900, deals=3), burraco.victory_points(-900, deals=3)
    ((17, 3), (3, 17))

    ```

    Raises:
        SetupError: `difference` is no whole number, or `deals` is not 2, 3 or 4 (`bad_argument`).
    """
    steps = _VICTORY_STEPS[whole_number(deals, "deals", 2, 4)]
    difference = whole_number(difference, "difference", -LARGEST, LARGEST)
    lead = bisect_left(steps, abs(difference))
    return (10 + lead, 10 - lead) if difference > 0 else (10 - lead, 10 + lead)
