"""Burraco's options. The rules are the Italian federation's (FIBUR), as pagat.com and others retell them."""

from typing import Literal

import attrs

from cardrules._core.arguments import check_type
from cardrules._core.cards import Rank
from cardrules._core.options import choices
from cardrules._core.packs import french_deck
from cardrules._core.sides import Sides, usual_sides
from cardrules._core.values import BaseRules
from cardrules.burraco._melds.layout import Grade, MeldKind
from cardrules.burraco._melds.meld import Meld, Melds

PACK = french_deck(packs=2, jokers=4)
HAND_SIZE = 11
NEVER_DRAWN = 2  # the last cards of the stock
_BONUS = {Grade.DIRTY: 100, Grade.SEMI_CLEAN: 150, Grade.CLEAN: 200, None: 0}
_ROYAL = {(MeldKind.RUN, 13): 300, (MeldKind.SET, 8): 250}


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """Burraco's options. `Rules()` is the federation's game for two.

    Raises:
        SetupError: An option has a value that it cannot have (`bad_rules`).
    """

    players: int = attrs.field(default=2, metadata=choices([2, 3, 4]))
    """2, 3 or 4. Four play as even seats against odd."""
    semi_clean: bool = True
    """Whether a semi-clean burraco scores 150. If not, it scores 100, like a dirty one."""
    royal_bonuses: bool = False
    """Whether a clean run of thirteen scores 300, and a clean set of eight 250."""
    clean_to_close: bool = False
    """Whether closing needs a clean burraco."""
    allow_rediscard: bool = False
    """Whether the card of a one-card pile may go straight back."""
    allow_duplicate_sets: bool = False
    """Whether a side may open a second set of a rank."""
    penalty_if_none_taken: bool = False
    """Whether every side loses 100 when nobody took a pozzetto."""
    stall_rounds: int = attrs.field(default=3, metadata=choices(range(1, 11)))
    """After how many rounds with no draw from the stock and no meld the deal ends: 1 to 10."""
    soloist: bool = True
    """With three players, whether the first to take a pozzetto plays against the other two."""
    sets: Literal["any", "aces_and_threes", "none"] = "any"
    """Which sets may be opened."""
    pile: Literal["free", "must_meld"] = "free"
    """With `"must_meld"`, whoever takes the pile must open or attach before discarding."""
    strict_semi_clean: bool = False
    """Whether only a run with its wild at an end, or a set of exactly eight cards, can be semi-clean."""

    def grade(self, meld: Meld) -> Grade | None:
        """The meld's grade under these rules. `Meld.grade` is the one under the usual rules.

        ```pycon
        >>> from cardrules import burraco
        >>> meld = burraco.Meld("JK 3h 4h 5h 6h 7h 8h 9h")
        >>> str(meld.grade), str(burraco.HOME_RULES.grade(meld))
        ('semi_clean', 'dirty')

        ```
        """
        check_type(meld, Meld)
        if meld.grade is not Grade.SEMI_CLEAN:
            return meld.grade
        is_strict = (
            len(meld.cards) == 8
            if meld.kind is MeldKind.SET
            else meld.wild_index in (0, len(meld.cards) - 1)
        )
        return (
            Grade.SEMI_CLEAN
            if self.semi_clean and (is_strict or not self.strict_semi_clean)
            else Grade.DIRTY
        )


HOME_RULES = Rules(semi_clean=False, allow_rediscard=True, allow_duplicate_sets=True)
"""The game as beginners learn it: only clean and dirty burracos, and no tournament bans."""
INTERNATIONAL_RULES = Rules(
    players=4, sets="aces_and_threes", pile="must_meld", clean_to_close=True, semi_clean=False
)
"""Burraco Internazionale, the federation's other code."""


def pozzetto_sizes(rules: Rules) -> tuple[int, ...]:
    """The sizes of the pozzetti, in the order taken."""
    if has_soloist(rules):
        return (18, HAND_SIZE)
    return (HAND_SIZE,) * (3 if rules.players == 3 else 2)


def sides_for(rules: Rules, soloist_seat: int | None = None) -> Sides:
    """The seats of each side."""
    if soloist_seat is None:
        return usual_sides(rules.players)
    return (soloist_seat,), tuple(seat for seat in range(rules.players) if seat != soloist_seat)


def why_no_set(rules: Rules, melds: Melds, rank: Rank) -> str | None:
    """The code that keeps a side with these melds from opening a set of `rank`, if any."""
    if rules.sets == "none" or (
        rules.sets == "aces_and_threes" and rank not in (Rank.ACE, Rank.THREE)
    ):
        return "set_not_allowed"
    has_one = rank in [meld.cards[0].rank for meld in melds if meld.kind == "set"]
    return "duplicate_set" if has_one and not rules.allow_duplicate_sets else None


def bonus_of(rules: Rules, meld: Meld) -> int:
    """What a meld scores as a burraco."""
    grade = meld.grade and rules.grade(meld)
    if grade is Grade.CLEAN and rules.royal_bonuses:
        return _ROYAL.get((meld.kind, len(meld.cards)), _BONUS[grade])
    return _BONUS[grade]


def allows_set(rules: Rules, rank: Rank, melds: Melds = ()) -> bool:
    """Whether a side with these melds may open a set of `rank`."""
    return not why_no_set(rules, melds, rank)


def lets_close(rules: Rules, meld: Meld) -> bool:
    """Whether a side with this meld has the burraco that closing needs."""
    if rules.clean_to_close:
        return meld.grade is Grade.CLEAN
    return meld.grade is not None


def has_soloist(rules: Rules) -> bool:
    """Whether the first pozzetto sets one player against the other two."""
    return rules.players == 3 and rules.soloist


def stall_turns(rules: Rules) -> int:
    """How many idle turns in a row end the deal."""
    return rules.stall_rounds * rules.players
