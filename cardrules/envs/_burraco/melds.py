"""Every meld that there is, with what the plain rules say of it: the lookup of Burraco's kernel."""

from functools import cache, lru_cache

import numpy as np

from cardrules._core.cards import INDEX, Cards, in_order, mask_of
from cardrules.burraco import Meld, MeldKind, Rules
from cardrules.burraco._spec import (
    accepted_by,
    allows_set,
    bonus_of,
    every_meld,
    lets_close,
    under,
)
from cardrules.envs._burraco.encoder import GRADES
from cardrules.envs._burraco.records import MeldRow, Melds
from cardrules.envs._burraco.slots import FIRST_SLOT, key_of
from cardrules.envs._compiled.tools import NONE

MELDS = sorted(every_meld(Rules(ace_to_ace=True)), key=key_of)
"""By row. Under other rules no move leads to a run from ace to ace."""
_ROWS = {in_order(meld.cards): row for row, meld in enumerate(MELDS)}


def row_of(cards: Cards) -> int:
    """The row of the meld that has these cards. How it lies depends on nothing else."""
    return _ROWS[in_order(cards)]


@lru_cache(maxsize=8)
def lookup(rules: Rules) -> Melds:
    melds = _shapes(rules.ace_to_ace).copy()
    judged = [under(rules, meld) for meld in MELDS]
    melds["points"] = [meld.points + bonus_of(rules, meld) for meld in judged]
    melds["grade"] = [NONE if meld.grade is None else GRADES.index(meld.grade) for meld in judged]
    melds["closes"] = [lets_close(rules, meld) for meld in judged]
    melds["bars"] = [_bars(rules, meld) for meld in judged]
    return melds


@cache
def _shapes(ace_to_ace: bool) -> Melds:
    """The rows, but for what depends on the other options."""
    melds = np.zeros(len(MELDS), MeldRow.DTYPE)
    rules = Rules(ace_to_ace=ace_to_ace)
    accepted = [accepted_by(under(rules, meld)) for meld in MELDS]
    melds["takes"] = [mask_of(cards) for cards in accepted]
    melds["first_slot"] = [FIRST_SLOT[key_of(meld).group] for meld in MELDS]
    melds["length"] = [len(meld.cards) for meld in MELDS]
    melds["low"] = [key_of(meld).low for meld in MELDS]
    melds["has_wild"] = [meld.wild is not None for meld in MELDS]
    cards = melds["cards"]
    following = melds["next"]
    for row, meld in enumerate(MELDS):
        cards[row, : len(meld.cards)] = [INDEX[card] for card in meld.cards]
        for card in accepted[row]:
            following[row, INDEX[card]] = row_of((*meld.cards, card))
    return melds


def _bars(rules: Rules, meld: Meld) -> int:
    """The bit of the meld's group, if its side may not open another set of that rank; else 0."""
    key = key_of(meld)
    if meld.kind is MeldKind.SET and not allows_set(rules, key.low, (meld,)):
        return 1 << key.group
    return 0
