"""Counting points in Burraco, from a state or at a real table."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import Any

from cardrules._core.arguments import as_int, check_rules, check_type, flag, whole_number
from cardrules._core.cards import Card, Cards, CardsLike
from cardrules._core.messages import Message, sentence
from cardrules._core.quoting import LONGEST_TEXT
from cardrules._core.sheet import LARGEST
from cardrules._core.sides import outcome
from cardrules._text.notation import as_cards
from cardrules._text.vocabulary import vocabulary
from cardrules.burraco._melds.layout import MeldKind
from cardrules.burraco._melds.meld import POINTS, Meld, Melds, points_in
from cardrules.burraco._rules import PACK, Rules, bonus_of, has_soloist, lets_close, why_no_set
from cardrules.burraco._state import Ending, Score, State, Tally
from cardrules.errors import SetupError


def closer(state: State) -> int | None:
    """The seat that closed, if any."""
    return (state.to_move - 1) % state.rules.players if state.ending is Ending.CLOSED else None


def score(state: State) -> Score:
    """The score, as if the deal ended now.

    With three players the match points are by seat, and two who play together get half each, rounded up.

    ```pycon
    >>> from cardrules import burraco
    >>> melds = [["4h 5h 6h 7h 8h 9h 10h"], []]
    >>> state = burraco.position(hands=["4c", "Kc Kd"], melds=melds, pozzetto_taken=[True, False], has_drawn=True)
    >>> burraco.score(burraco.apply_move(state, "discard 4c")).points
    (350, -120)

    ```
    """
    check_type(state, State)
    rules, sides = state.rules, state.sides
    penalty = rules.penalty_if_none_taken or any(state.pozzetto_taken)
    tallies = tuple(
        tally(
            rules,
            melds=melds,
            in_hand=[card for seat in seats for card in state.hands[seat]],
            closed=closer(state) in seats,
            pozzetto_penalty=penalty and not taken,
        )
        for seats, melds, taken in zip(sides, state.melds, state.pozzetto_taken, strict=True)
    )
    points = standing = row = tuple(items.total for items in tallies)
    if rules.players == 3:
        standing = tuple(
            -(-total // len(seats)) for total, seats in zip(points, sides, strict=True)
        )
        row = tuple(standing[state.side_of(seat)] for seat in range(rules.players))
    winner, payoffs = outcome(sides, standing, state.is_over)
    return Score(sides, points, winner, payoffs, row if state.is_over else (0,) * len(row), tallies)


_CLOSING = 100
_NO_POZZETTO = -100

# By the number of deals, the largest difference for 10-10, 11-9, and so on up to 19-1.
_VICTORY_STEPS = {
    2: (40, 120, 200, 300, 400, 500, 620, 740, 870, 1000),
    3: (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500),
    4: (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000),
}


def as_melds(melds: Iterable[Meld | CardsLike], lang: str = "en") -> tuple[Meld, ...]:
    """Melds that a caller gave as themselves or as their cards."""
    if isinstance(melds, str) or not isinstance(melds, Iterable):
        raise SetupError(
            "bad_argument", "A side's melds must be a list, such as ['3h 4h 5h', '9c 9d 9s']."
        )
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
    check_rules(rules, Rules)
    vocabulary(lang)
    laid = as_melds(melds, lang)
    closed, pozzetto_penalty = flag(closed, "closed"), flag(pozzetto_penalty, "pozzetto_penalty")
    held, worth = _read_hands(in_hand, lang)
    if flag(check, "check"):
        check_side(rules, laid, held, worth, closed=closed, pozzetto_penalty=pozzetto_penalty)
    items = (
        sum(meld.points for meld in laid),
        sum(bonus_of(rules, meld) for meld in laid),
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
        fault = sentence(
            "The cards in hand are worth a whole number from 0 to {most}, not {value:quoted}."
        )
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


def check_side(
    rules: Rules, melds: Melds, held: Cards, worth: int, *, closed: bool, pozzetto_penalty: bool
) -> None:
    """Refuse a side that no deal could leave so. Its hands are `worth` so much, and `held` are the cards named."""
    for card, copies in Counter(chain(held, *(meld.cards for meld in melds))).items():
        if copies > PACK.count(card):
            raise SetupError(
                "bad_position",
                Message(
                    "The packs have only {count} of {card:list}.", count=PACK.count(card), card=card
                ),
                [card],
            )
    if worth % min(POINTS.values()):
        raise SetupError(
            "bad_position", Message("No cards are worth {points} points.", points=worth)
        )
    check_sets(rules, melds, pooled=2 if has_soloist(rules) else 1)
    if closed and pozzetto_penalty:
        raise SetupError("bad_position", Message("A side that has closed has taken its pozzetto."))
    if closed and not any(lets_close(rules, meld) for meld in melds):
        raise SetupError(
            "needs_burraco", Message("A side cannot have closed without a burraco that allows it.")
        )
    if closed and worth and rules.players == 2:
        raise SetupError("bad_position", Message("A player who has closed has no card left."))


def check_sets(rules: Rules, melds: Melds, *, pooled: int) -> None:
    """Refuse sets that a side could not have. Its melds are those of so many players, `pooled`."""
    for index, meld in enumerate(melds):
        rank = meld.cards[0].rank
        earlier = tuple(
            other
            for other in melds[:index]
            if other.kind is meld.kind and other.cards[0].rank is rank
        )
        code = meld.kind is MeldKind.SET and why_no_set(rules, earlier[pooled - 1 :], rank)
        if code == "duplicate_set":
            raise SetupError(
                code, Message("A side has more sets of one rank than the rules allow.")
            )
        if code:
            raise SetupError(
                code,
                Message("These rules do not allow a set of {cards}.", cards=meld.cards),
                meld.cards,
            )
