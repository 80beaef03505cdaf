"""Counting points in Burraco. None of it needs a state, so it serves a real table too."""

from bisect import bisect_left
from collections.abc import Iterable
from typing import Any

import attrs

from cardrules._base.arguments import as_int, flag, own_rules, whole_number
from cardrules._base.text import LONGEST_TEXT
from cardrules._base.value import Value
from cardrules._cards.cards import Card, Cards, CardsLike
from cardrules._history.sheet import LARGEST
from cardrules._table import values
from cardrules._words.messages import Message, sentence
from cardrules._words.notation import as_cards
from cardrules._words.vocabulary import vocabulary
from cardrules.burraco._audit import check_side
from cardrules.burraco._melds.meld import Meld, points_in
from cardrules.burraco._rules import PACK, Rules
from cardrules.errors import SetupError

_CLOSING = 100
_NO_POZZETTO = -100

# By the number of deals, the largest difference for 10-10, 11-9, and so on up to 19-1.
_VICTORY_STEPS = {
    2: (40, 120, 200, 300, 400, 500, 620, 740, 870, 1000),
    3: (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500),
    4: (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000),
}


@attrs.frozen
class Tally(Value):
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
class Score(values.Score):
    """A `cardrules.Score` with each side's items."""

    tallies: tuple[Tally, ...]
    """The items, by side."""


def as_melds(melds: Iterable[Meld | CardsLike], lang: str = "en") -> tuple[Meld, ...]:
    """Melds that a caller gave as themselves or as their cards."""
    if isinstance(melds, str) or not isinstance(melds, Iterable):
        raise SetupError("bad_argument", "A side's melds must be a list, such as ['3h 4h 5h', '9c 9d 9s'].")
    return tuple(meld if isinstance(meld, Meld) else Meld(as_cards(meld, lang)) for meld in melds)


def tally(
    rules: Rules = Rules(),
    *,
    melds: Iterable[Meld | CardsLike] = (),
    in_hand: CardsLike | int = (),
    closed: bool = False,
    pozzetto_penalty: bool = False,
    check: bool = False,
    lang: str = "en",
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
        in_hand: The cards left in its hands, with a pozzetto taken but not played; or what they are worth.
        closed: Whether it closed.
        pozzetto_penalty: Whether it pays for a pozzetto not taken.
        check: Whether to refuse what no deal could leave, such as closing with no burraco.
        lang: The language of cards that are given as text.

    Raises:
        SetupError: A meld is none, an argument is of the wrong kind, or `check` finds a fault.
        ParseError: Some text is no card.
    """
    own_rules(rules, Rules)
    vocabulary(lang)
    laid = as_melds(melds, lang)
    closed, pozzetto_penalty = flag(closed, "closed"), flag(pozzetto_penalty, "pozzetto_penalty")
    held, worth = _read_hands(in_hand, lang)
    if flag(check, "check"):
        check_side(rules, laid, held, worth, closed=closed, pozzetto_penalty=pozzetto_penalty)
    items = (
        sum(meld.points for meld in laid),
        sum(map(rules._bonus, laid)),
        _CLOSING * closed,
        -worth,
        _NO_POZZETTO * pozzetto_penalty,
    )
    return Tally(*items, sum(items))


def _read_hands(in_hand: Any, lang: str) -> tuple[Cards, int]:
    """The cards left in hand, as far as they are named, and their worth."""
    if isinstance(in_hand, str) and in_hand.strip().isdecimal() and len(in_hand) < LONGEST_TEXT:
        in_hand = int(in_hand)
    if isinstance(in_hand, Card | Iterable):
        held = as_cards(in_hand, lang)
        return held, points_in(held)
    if (worth := as_int(in_hand)) is None or not 0 <= worth <= points_in(PACK):
        fault = sentence("The cards in hand are worth a whole number from 0 to {most}, not {value:quoted}.")
        raise SetupError("bad_argument", Message(fault, most=points_in(PACK), value=in_hand))
    return (), worth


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
