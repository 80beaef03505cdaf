"""Burraco's options, and what follows from them.

The defaults are the Italian federation's (FIBUR) rules, as pagat.com and others retell them.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

import attrs

from cardrules._core.arguments import check_type, whole_number
from cardrules._core.bases import BaseRules
from cardrules._core.cards import ALL_CARDS, Card, Cards, Rank
from cardrules._core.contract import MatchLength
from cardrules._core.json_values import Value
from cardrules._core.options import choices
from cardrules._core.packs import french_deck
from cardrules._core.quoting import quote
from cardrules._core.sides import Sides, usual_sides
from cardrules.burraco._melds.layout import (
    LARGEST_MELD,
    SMALLEST_BURRACO,
    WHOLE_SET,
    WHOLE_SUIT,
    Grade,
    Layout,
    MeldKind,
)
from cardrules.errors import SetupError

if TYPE_CHECKING:
    from cardrules.burraco._melds.meld import Meld, Melds

PACK = french_deck(packs=2, jokers=4)
_PACK_WITHOUT_JOKERS = french_deck(packs=2)
HAND_SIZE = 11
_SOLOISTS_POZZETTO = 18
_NEVER_DRAWN = 2  # the last cards of the stock, in the Italian flow

ROYAL_RUN = 300
ROYAL_SET = 250
HIGHEST_SCORE = 10_000


@attrs.frozen(kw_only=True, cache_hash=True)
class Scoring(Value):
    """What cards and bonuses are worth. Each is a whole number from 0 to 10,000.

    ```pycon
    >>> from cardrules import burraco
    >>> house = burraco.Rules(scoring=burraco.Scoring(two=25, clean=300))
    >>> burraco.tally(house, melds=["2h 3h 4h 5h 6h 7h 8h"]).total
    360

    ```

    Raises:
        SetupError: A number is out of range (`bad_rules`).
    """

    joker: int = 30
    """A joker."""
    two: int = 20
    """A 2, wild or natural."""
    ace: int = 15
    """An ace."""
    high: int = 10
    """A card from the king down to the 8."""
    low: int = 5
    """A card from the 7 down to the 3."""
    dirty: int = 100
    """The bonus of a dirty burraco."""
    semi_clean: int = 150
    """The bonus of a semi-clean burraco."""
    clean: int = 200
    """The bonus of a clean burraco."""
    run_of_13: int | None = None
    """The bonus of a clean run of thirteen, in place of `clean`. With `None` it scores `clean`."""
    run_of_14: int | None = None
    """The bonus of a clean run from ace to ace; with `None` it scores as a run of thirteen."""
    closing: int = 100
    """The bonus for closing."""
    no_pozzetto: int = 100
    """What is taken off a side that has no pozzetto."""

    def __attrs_post_init__(self) -> None:
        for field in attrs.fields(Scoring):
            given = getattr(self, field.name)
            if given is None and field.default is None:
                continue
            number = whole_number(given, field.name, 0, HIGHEST_SCORE, "bad_rules")
            object.__setattr__(self, field.name, number)


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """Burraco's options. `Rules()` is the usual Italian game, for two players.

    Raises:
        SetupError: An option has a value that it cannot have, or two clash (`bad_rules`).
    """

    players: int = attrs.field(default=2, metadata=choices([2, 3, 4]))
    """2, 3 or 4. Four play as even seats against odd."""
    semi_clean: bool = True
    """Whether there are semi-clean burracos, which have seven natural cards beside their wild.

    Without them, every burraco with a wild is dirty.
    """
    royal_bonuses: bool = False
    """Whether a clean run of thirteen scores 300, and a clean set of eight 250."""
    clean_to_close: bool = False
    """Whether closing needs a clean burraco."""
    allow_rediscard: bool = False
    """Whether a player who takes a pile of one card may discard that card in the same turn."""
    allow_duplicate_sets: bool = False
    """Whether a side may open a second set of a rank."""
    penalty_if_none_taken: bool = False
    """Whether the penalty for a side without a pozzetto applies even if no side has taken one."""
    stall_rounds: int = attrs.field(default=3, metadata=choices(range(1, 11)))
    """The deal ends after this many rounds with no draw from the stock and no meld: 1 to 10."""
    soloist: bool = True
    """With three players, whether the first to take a pozzetto plays against the other two."""
    sets: Literal["any", "aces_and_threes", "none"] = "any"
    """Which ranks may be melded as a set. With `"none"`, only runs are played."""
    pile: Literal["free", "must_meld", "top_card"] = "free"
    """When a player may take the discard pile. With `"free"`, always.

    With `"must_meld"`, whoever takes it must meld or attach before discarding. With `"top_card"`
    the pile is closed: it is taken only by laying its top card, in the same move.
    """
    strict_semi_clean: bool = False
    """Whether only a run with its wild at an end, or a set of eight cards, can be semi-clean."""
    jokers: bool = True
    """Whether the two packs have their four jokers."""
    scoring: Scoring = Scoring()
    """What cards and bonuses are worth."""
    ace_to_ace: bool = False
    """Whether a run of fourteen cards may have an ace at both ends."""
    flow: Literal["italian", "brazilian"] = "italian"
    """How a deal starts and ends.

    With `"brazilian"` no card is turned up, a meld can close, the stock is drawn to its last card,
    and a pozzetto that is left becomes the next stock.
    """

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if not isinstance(self.scoring, Scoring):
            fault = f"scoring must be a burraco.Scoring, not {quote(self.scoring)}."
            raise SetupError("bad_rules", fault)
        if clash := _clash_in(self):
            raise SetupError("bad_rules", clash)

    def grade(self, meld: "Meld") -> Grade | None:
        """Grade a meld under these rules, whatever rules it was made with.

        ```pycon
        >>> from cardrules import burraco
        >>> meld = burraco.Meld("JK 3h 4h 5h 6h 7h 8h 9h")
        >>> str(meld.grade), str(burraco.HOME_RULES.grade(meld))
        ('semi_clean', 'dirty')

        ```

        Args:
            meld: The meld.

        Returns:
            Its grade as a burraco, or `None` if it has fewer than seven cards.

        Raises:
            TypeError: `meld` is not a `Meld`.
        """
        from cardrules.burraco._melds.meld import Meld, under  # that module imports this one

        check_type(meld, Meld)
        return under(self, meld).grade


def _clash_in(rules: Rules) -> str | None:
    """Why two of the options do not go together, if they do not."""
    if rules.flow == "brazilian" and rules.players == 3:
        return "flow='brazilian' is for 2 or 4 players, not 3."
    if rules.flow == "brazilian" and rules.pile == "must_meld":
        return "flow='brazilian' needs pile='free' or pile='top_card', not 'must_meld'."
    if rules.flow == "italian" and rules.pile == "top_card":
        return "pile='top_card' needs flow='brazilian'."
    if rules.royal_bonuses and rules.ace_to_ace:
        return "royal_bonuses does not go with ace_to_ace: give the bonuses in scoring."
    if rules.royal_bonuses and rules.scoring.run_of_13 is not None:
        return "royal_bonuses and scoring.run_of_13 both score a run of thirteen: give one."
    return None


HOME_RULES = Rules(semi_clean=False, allow_rediscard=True, allow_duplicate_sets=True)
"""The game as it is often played at home.

There are no semi-clean burracos, a side may have two sets of one rank, and the card of a one-card
pile may be discarded again at once.
"""
INTERNATIONAL_RULES = Rules(
    players=4, sets="aces_and_threes", pile="must_meld", clean_to_close=True, semi_clean=False
)
"""Burraco Internazionale, a stricter game for four.

Only aces and threes make sets, whoever takes the pile must meld, and closing needs a clean burraco.
"""
REALE_RULES = Rules(
    jokers=False,
    ace_to_ace=True,
    sets="none",
    semi_clean=False,
    clean_to_close=True,
    scoring=Scoring(two=10, run_of_13=500, run_of_14=1000),
)
"""Burraco Reale, as we read it: only runs, no jokers, and large bonuses for a whole suit."""
ABERTO_RULES = Rules(
    flow="brazilian",
    ace_to_ace=True,
    sets="none",
    semi_clean=False,
    clean_to_close=True,
    allow_rediscard=True,
    scoring=Scoring(joker=20, two=10, run_of_13=500, run_of_14=1000),
)
"""Brazil's Buraco aberto: only runs, an open pile, and a clean burraco to close."""
STBL_RULES = attrs.evolve(ABERTO_RULES, pile="top_card")
"""Buraco fechado STBL (*sem trinca, bate com limpa*): aberto, with the pile closed."""
FECHADO_RULES = attrs.evolve(
    STBL_RULES, sets="any", allow_duplicate_sets=True, clean_to_close=False
)
"""Buraco fechado: the pile is closed, sets are played, and any burraco lets a side close."""


# The table


def is_brazilian(rules: Rules) -> bool:
    """Whether deals start and end as in Brazil."""
    return rules.flow == "brazilian"


def has_closed_pile(rules: Rules) -> bool:
    """Whether only the top card of the pile is shown, and must be laid to take the pile."""
    return rules.pile == "top_card"


def has_soloist(rules: Rules) -> bool:
    """Whether the first pozzetto sets one player against the other two."""
    return rules.players == 3 and rules.soloist


def pack_for(rules: Rules) -> Cards:
    """The cards in play, in the order that a seed shuffles."""
    return PACK if rules.jokers else _PACK_WITHOUT_JOKERS


def pozzetto_sizes(rules: Rules) -> tuple[int, ...]:
    """The sizes of the pozzetti, in the order taken."""
    if has_soloist(rules):
        return (_SOLOISTS_POZZETTO, HAND_SIZE)
    if rules.players == 3:
        return (HAND_SIZE, HAND_SIZE, HAND_SIZE)
    return (HAND_SIZE, HAND_SIZE)


def last_pozzetto_sizes(rules: Rules, left: int) -> tuple[int, ...]:
    """The sizes of the pozzetti when so many are left."""
    sizes = pozzetto_sizes(rules)
    return sizes[len(sizes) - left :]


def pozzetti_not_taken(rules: Rules, pozzetto_taken: tuple[bool, ...]) -> int:
    """How many pozzetti no side has taken. In the Brazilian flow some may have become stock."""
    return len(pozzetto_sizes(rules)) - pozzetto_taken.count(True)


def sides_for(rules: Rules, soloist_seat: int | None = None) -> Sides:
    """The seats of each side."""
    if soloist_seat is None:
        return usual_sides(rules.players)
    others = tuple(seat for seat in range(rules.players) if seat != soloist_seat)
    return (soloist_seat,), others


def never_drawn(rules: Rules) -> int:
    """How many cards are left in a stock that has run out."""
    return 0 if rules.flow == "brazilian" else _NEVER_DRAWN


def stall_turns(rules: Rules) -> int:
    """How many idle turns in a row end the deal."""
    return rules.stall_rounds * rules.players


def match_length(rules: Rules) -> MatchLength:
    """How long a match is, unless the caller says."""
    return MatchLength(target=3000 if is_brazilian(rules) else 2005)


# Melds


def why_no_set(rules: Rules, melds: "Melds", rank: Rank) -> str | None:
    """The code that keeps a side with these melds from opening a set of `rank`, if any."""
    if rules.sets == "none":
        return "set_not_allowed"
    if rules.sets == "aces_and_threes" and rank not in (Rank.ACE, Rank.THREE):
        return "set_not_allowed"
    if not rules.allow_duplicate_sets:
        for meld in melds:
            if meld.cards[0].rank is rank and meld.kind is MeldKind.SET:
                return "duplicate_set"
    return None


def allows_set(rules: Rules, rank: Rank, melds: "Melds" = ()) -> bool:
    """Whether a side with these melds may open a set of `rank`."""
    return why_no_set(rules, melds, rank) is None


def allows_semi_clean(rules: Rules, way: Layout) -> bool:
    """Whether a burraco that is semi-clean under the usual rules is so under these."""
    if not rules.strict_semi_clean or not rules.semi_clean:
        return rules.semi_clean
    if way.kind is MeldKind.SET:
        return len(way.cards) == SMALLEST_BURRACO + 1
    return way.wild_index in (0, len(way.cards) - 1)


def lets_close(rules: Rules, meld: "Meld") -> bool:
    """Whether a side with this meld has the burraco that closing needs."""
    if rules.clean_to_close:
        return meld.grade is Grade.CLEAN
    return meld.grade is not None


# Points


def bonus_of(rules: Rules, meld: "Meld") -> int:
    """What a meld scores as a burraco."""
    if meld.grade is None:
        return 0
    if meld.grade is Grade.DIRTY:
        return rules.scoring.dirty
    if meld.grade is Grade.SEMI_CLEAN:
        return rules.scoring.semi_clean
    if meld.kind is MeldKind.RUN:
        return clean_run_bonus(rules, len(meld.cards))
    if rules.royal_bonuses and len(meld.cards) == WHOLE_SET:
        return ROYAL_SET
    return rules.scoring.clean


def clean_run_bonus(rules: Rules, length: int) -> int:
    """What a clean run of seven or more cards scores as a burraco."""
    scoring = rules.scoring
    if length == LARGEST_MELD and scoring.run_of_14 is not None:
        return scoring.run_of_14
    if length >= WHOLE_SUIT and scoring.run_of_13 is not None:
        return scoring.run_of_13
    if length == WHOLE_SUIT and rules.royal_bonuses:
        return ROYAL_RUN
    return scoring.clean


def points_by_card(rules: Rules) -> Mapping[Card, int]:
    """What each card is worth."""
    return _points_under(rules.scoring)


def points_in(cards: Cards, rules: Rules) -> int:
    """What the cards are worth together."""
    return sum(map(_points_under(rules.scoring).__getitem__, cards))


@lru_cache(maxsize=64)
def _points_under(scoring: Scoring) -> Mapping[Card, int]:
    by_rank = {rank: scoring.high if rank >= Rank.EIGHT else scoring.low for rank in Rank}
    by_rank[Rank.JOKER] = scoring.joker
    by_rank[Rank.TWO] = scoring.two
    by_rank[Rank.ACE] = scoring.ace
    return {card: by_rank[card.rank] for card in ALL_CARDS}
