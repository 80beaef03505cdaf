"""Counting points in Burraco, from a state or at a real table."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from math import ceil, gcd

from cardrules._core.arguments import as_int, check_rules, check_type, flag, whole_number
from cardrules._core.cards import Card, Cards, CardsLike, in_order
from cardrules._core.messages import Message, sentence
from cardrules._core.quoting import LONGEST_TEXT
from cardrules._core.sheet import LARGEST
from cardrules._core.sides import outcome
from cardrules._text.notation import as_cards, cards_to_count
from cardrules._text.vocabulary import check_lang
from cardrules.burraco._legality import has_burraco
from cardrules.burraco._melds.layout import MeldKind
from cardrules.burraco._melds.meld import Meld, Melds, open_meld, set_not_allowed
from cardrules.burraco._rules import (
    Rules,
    allows_set,
    bonus_of,
    has_soloist,
    is_brazilian,
    pack_for,
    points_in,
    points_table,
)
from cardrules.burraco._state import Ending, Score, State, Tally
from cardrules.errors import SetupError

# By the number of deals, the largest difference for 10-10, 11-9, and so on up to 19-1.
_VICTORY_STEPS = {
    2: (40, 120, 200, 300, 400, 500, 620, 740, 870, 1000),
    3: (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500),
    4: (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000),
}
_LEVEL = 10  # each side's victory points in a level round


def closer(state: State) -> int | None:
    """The seat that closed, if any."""
    if state.ending is not Ending.CLOSED:
        return None
    return (state.to_move - 1) % state.rules.players


def score(state: State) -> Score:
    """The score, as if the deal ended now.

    With three players the match points are by seat, and two who play together get half each,
    rounded up.

    ```pycon
    >>> from cardrules import burraco
    >>> state = burraco.position(
    ...     hands=["4c", "Kc Kd"],
    ...     melds=[["4h 5h 6h 7h 8h 9h 10h"], []],
    ...     pozzetto_taken=[True, False],
    ...     has_drawn=True,
    ... )
    >>> burraco.score(burraco.apply_move(state, "discard 4c")).points
    (350, -120)

    ```
    """
    check_type(state, State)
    sides = state.sides
    tallies = tuple(_tally_of(state, side) for side in range(len(sides)))
    points = tuple(items.total for items in tallies)
    if state.rules.players == 3:
        standing = tuple(ceil(points[side] / len(seats)) for side, seats in enumerate(sides))
        row = tuple(standing[state.side_of(seat)] for seat in range(state.rules.players))
    else:
        standing = points
        row = points
    if not state.is_over:
        row = (0,) * len(row)
    winner, payoffs = outcome(sides, standing, state.is_over)
    return Score(sides, points, winner, payoffs, row, tallies)


def _tally_of(state: State, side: int) -> Tally:
    rules = state.rules
    seats = state.sides[side]
    counted = [state.hands[seat] for seat in seats if seat not in state.unplayed]
    if state.pozzetto_taken[side]:
        pays = any(seat in state.unplayed for seat in seats)
    else:
        pays = rules.penalty_if_none_taken or any(state.pozzetto_taken)
    in_hand = sum(points_in(hand, rules) for hand in counted)
    return count(rules, state.melds[side], in_hand, closed=closer(state) in seats, pays=pays)


def count(rules: Rules, melds: Melds, in_hand: int, *, closed: bool, pays: bool) -> Tally:
    melded = sum(meld.points for meld in melds)
    burracos = sum(bonus_of(rules, meld) for meld in melds)
    closing = rules.scoring.closing if closed else 0
    penalty = rules.scoring.no_pozzetto if pays else 0
    total = melded + burracos + closing - in_hand - penalty
    return Tally(melded, burracos, closing, -in_hand, -penalty, total)


def tally(
    rules: Rules = Rules(),
    *,
    melds: Iterable[Meld | CardsLike] = (),
    in_hand: CardsLike | int = (),
    closed: bool = False,
    pozzetto_penalty: bool = False,
    check: bool = True,
    lang: str = "en",
) -> Tally:
    """One side's score, for a scorekeeper who has no `State`.

    ```pycon
    >>> from cardrules import burraco
    >>> burraco.tally(melds=["3h 4h 5h 6h 7h 8h 9h", "Kc Kd JK"], in_hand="As 4c")
    Tally(melded=95, burracos=200, closing=0, in_hand=-20, pozzetto=0, total=275)

    ```

    Args:
        rules: The options, which decide the scores.
        melds: The side's melds. A set needs no suits: `"three kings"`, `"K K K joker"`.
        in_hand: The cards left in its hands, with or without suits, or what they are worth. A
            pozzetto that was taken but not played counts here in the Italian flow, and not in the
            Brazilian.
        closed: Whether it closed.
        pozzetto_penalty: Whether it pays for a pozzetto not taken or, in the Brazilian flow, not
            played.
        check: Whether to refuse what no deal could leave, such as closing with no burraco.
            A side that closed may have cards in hand, since they may be a partner's.
        lang: The language of cards that are given as text.

    Raises:
        SetupError: A meld is none, an argument is of the wrong kind, or `check` finds a fault.
        ParseError: Some text is no card.
    """
    check_rules(rules, Rules)
    check_lang(lang)
    laid, held, worth = _read_side(rules, melds, in_hand, lang)
    closed = flag(closed, "closed")
    pays = flag(pozzetto_penalty, "pozzetto_penalty")
    if flag(check, "check"):
        _check_cards(rules, laid, held, worth)
        check_sets(rules, laid, pooled=2 if has_soloist(rules) else 1)
        if closed:
            _check_closing(rules, laid, pays)
    return count(rules, laid, worth, closed=closed, pays=pays)


def as_melds(rules: Rules, melds: Iterable[Meld | CardsLike]) -> Melds:
    """Melds that a caller gave as themselves or as their cards."""
    return tuple(
        open_meld(in_order(as_cards(cards)), rules, SetupError) for cards in _cards_of(melds)
    )


def _cards_of(melds: Iterable[Meld | CardsLike]) -> list[CardsLike]:
    if isinstance(melds, str) or not isinstance(melds, Iterable):
        fault = "A side's melds must be a list, such as ['3h 4h 5h', '9c 9d 9s']."
        raise SetupError("bad_argument", fault)
    return [meld.cards if isinstance(meld, Meld) else meld for meld in melds]


def _read_side(
    rules: Rules, melds: Iterable[Meld | CardsLike], in_hand: CardsLike | int, lang: str
) -> tuple[Melds, Cards, int]:
    """A scorekeeper's melds, the cards left in hand as far as they are named, and their worth."""
    if isinstance(in_hand, str) and in_hand.strip().isdecimal() and len(in_hand) < LONGEST_TEXT:
        in_hand = int(in_hand)
    if isinstance(in_hand, Card | Iterable):
        laid, held = cards_to_count(_cards_of(melds), in_hand, lang)
        return as_melds(rules, laid), held, points_in(held, rules)
    laid, _ = cards_to_count(_cards_of(melds), (), lang)
    return as_melds(rules, laid), (), _check_worth(rules, in_hand)


def _check_worth(rules: Rules, in_hand: int) -> int:
    worth = as_int(in_hand)
    most = points_in(pack_for(rules), rules)
    if worth is None or not 0 <= worth <= most:
        fault = sentence(
            "The cards in hand are worth a whole number from 0 to {most}, not {value:quoted}."
        )
        raise SetupError("bad_argument", Message(fault, most=most, value=in_hand))
    return worth


def _check_cards(rules: Rules, melds: Melds, held: Cards, worth: int) -> None:
    """Refuse more copies of a card than there are, and a worth that no cards have."""
    pack = pack_for(rules)
    for card, copies in Counter(chain(held, *(meld.cards for meld in melds))).items():
        most = pack.count(card)
        if copies > most:
            fault = Message("The packs have only {count} of {card:list}.", count=most, card=card)
            raise SetupError("bad_position", fault, [card])
    points = points_table(rules)
    unit = gcd(*(points[card] for card in pack))
    if worth and worth % unit:
        fault = Message("No cards are worth {points} points.", points=worth)
        raise SetupError("bad_position", fault)


def _check_closing(rules: Rules, melds: Melds, pays: bool) -> None:
    """Refuse a side that cannot have closed."""
    if pays and not is_brazilian(rules):
        raise SetupError("bad_position", Message("A side that has closed has taken its pozzetto."))
    if not has_burraco(rules, melds):
        fault = Message("A side cannot have closed without a burraco that allows it.")
        raise SetupError("needs_burraco", fault)


def check_sets(rules: Rules, melds: Melds, *, pooled: int) -> None:
    """Refuse sets that a side could not have. So many players have `pooled` their own melds."""
    sets_by_rank: Counter[int] = Counter()
    for meld in melds:
        if meld.kind is not MeldKind.SET:
            continue
        rank = meld.cards[0].rank
        if not allows_set(rules, rank):
            raise set_not_allowed(meld)
        sets_by_rank[rank] += 1
        if sets_by_rank[rank] > pooled and not allows_set(rules, rank, (meld,)):
            fault = Message("A side has more sets of one rank than the rules allow.")
            raise SetupError("duplicate_set", fault)


def victory_points(difference: int, deals: int) -> tuple[int, int]:
    """A tournament round's twenty victory points, from the difference after 2, 3 or 4 deals.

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
    if difference < 0:
        lead = -lead
    return _LEVEL + lead, _LEVEL - lead
