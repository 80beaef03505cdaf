"""Burraco's options. The rules are the Italian federation's (FIBUR), as pagat.com and others retell them."""

import attrs

from cardrules._cards import Cards
from cardrules._decks import french_deck
from cardrules._text import quote
from cardrules._values import BaseRules, Sides, usual_sides
from cardrules.errors import SetupError

PACK = french_deck(packs=2, jokers=4)
HAND_SIZE = 11
NEVER_DRAWN = 2  # the last cards of the stock
MOST_STALL_ROUNDS = 10


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """Burraco's options. `Rules()` is the federation's game for two.

    Raises:
        SetupError: An option has a value that it cannot have (`bad_rules`).
    """

    players: int = 2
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
    stall_rounds: int = 3
    """After how many rounds with no draw from the stock and no meld the deal ends: 1 to 10."""
    soloist: bool = True
    """With three players, whether the first to take a pozzetto plays against the other two."""

    _tables = (2, 3, 4)
    _match_target = 2005

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if type(self.stall_rounds) is not int or not 1 <= self.stall_rounds <= MOST_STALL_ROUNDS:
            fault = (
                f"stall_rounds must be a whole number from 1 to {MOST_STALL_ROUNDS}, not {quote(self.stall_rounds)}."
            )
            raise SetupError("bad_rules", fault)

    @property
    def _pack(self) -> Cards:
        return PACK


HOME_RULES = Rules(semi_clean=False, allow_rediscard=True, allow_duplicate_sets=True)
"""The game as beginners learn it: only clean and dirty burracos, and no tournament bans."""


def has_soloist(rules: Rules) -> bool:
    """Whether the first pozzetto sets one player against the other two."""
    return rules.players == 3 and rules.soloist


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


def stall_turns(rules: Rules) -> int:
    """How many idle turns in a row end the deal."""
    return rules.stall_rounds * rules.players
