"""Burraco's options. The rules are the Italian federation's (FIBUR), as pagat.com and others retell them."""

from typing import Literal

import attrs

from cardrules._base.arguments import own_value
from cardrules._cards.cards import Cards, Rank
from cardrules._cards.decks import french_deck
from cardrules._table.options import choices
from cardrules._table.sides import Sides, usual_sides
from cardrules._table.values import BaseRules
from cardrules.burraco._melds.layout import WILDS, Grade, MeldKind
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

    _wilds = WILDS
    _never_drawn = NEVER_DRAWN

    def grade(self, meld: Meld) -> Grade | None:
        """The meld's grade under these rules. `Meld.grade` is the one under the usual rules.

        ```pycon
        >>> from cardrules import burraco
        >>> meld = burraco.Meld("JK 3h 4h 5h 6h 7h 8h 9h")
        >>> str(meld.grade), str(burraco.HOME_RULES.grade(meld))
        ('semi_clean', 'dirty')

        ```
        """
        own_value(meld, Meld)
        if meld.grade is not Grade.SEMI_CLEAN:
            return meld.grade
        is_strict = len(meld.cards) == 8 if meld.kind is MeldKind.SET else meld.wild_index in (0, len(meld.cards) - 1)
        return Grade.SEMI_CLEAN if self.semi_clean and (is_strict or not self.strict_semi_clean) else Grade.DIRTY

    def _bonus(self, meld: Meld) -> int:
        """What a meld scores as a burraco."""
        grade = meld.grade and self.grade(meld)
        if grade is Grade.CLEAN and self.royal_bonuses:
            return _ROYAL.get((meld.kind, len(meld.cards)), _BONUS[grade])
        return _BONUS[grade]

    def _allows_set(self, rank: Rank, melds: Melds = ()) -> bool:
        """Whether a side with these melds may open a set of `rank`."""
        return not why_no_set(self, melds, rank)

    def _lets_close(self, meld: Meld) -> bool:
        """Whether a side with this meld has the burraco that closing needs."""
        return meld.grade is Grade.CLEAN if self.clean_to_close else meld.grade is not None

    @property
    def _pack(self) -> Cards:
        return PACK

    @property
    def _match_length(self) -> tuple[int | None, int | None]:
        return 2005, None

    @property
    def _has_soloist(self) -> bool:
        """Whether the first pozzetto sets one player against the other two."""
        return self.players == 3 and self.soloist

    @property
    def _stall_turns(self) -> int:
        """How many idle turns in a row end the deal."""
        return self.stall_rounds * self.players


HOME_RULES = Rules(semi_clean=False, allow_rediscard=True, allow_duplicate_sets=True)
"""The game as beginners learn it: only clean and dirty burracos, and no tournament bans."""
INTERNATIONAL_RULES = Rules(players=4, sets="aces_and_threes", pile="must_meld", clean_to_close=True, semi_clean=False)
"""Burraco Internazionale, the federation's other code."""


def pozzetto_sizes(rules: Rules) -> tuple[int, ...]:
    """The sizes of the pozzetti, in the order taken."""
    if rules._has_soloist:
        return (18, HAND_SIZE)
    return (HAND_SIZE,) * (3 if rules.players == 3 else 2)


def sides_for(rules: Rules, soloist_seat: int | None = None) -> Sides:
    """The seats of each side."""
    if soloist_seat is None:
        return usual_sides(rules.players)
    return (soloist_seat,), tuple(seat for seat in range(rules.players) if seat != soloist_seat)


def why_no_set(rules: Rules, melds: Melds, rank: Rank) -> str | None:
    """The code that keeps a side with these melds from opening a set of `rank`, if any."""
    if rules.sets == "none" or (rules.sets == "aces_and_threes" and rank not in (Rank.ACE, Rank.THREE)):
        return "set_not_allowed"
    has_one = rank in [meld.cards[0].rank for meld in melds if meld.kind == "set"]
    return "duplicate_set" if has_one and not rules.allow_duplicate_sets else None
