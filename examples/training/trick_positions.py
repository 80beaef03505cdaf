"""What the training of both Briscolas needs from the tables and the rules of `Batch`."""

from collections.abc import Sequence

import numpy as np

from cardrules._core.bases import BaseRules
from cardrules.bots._tricks.masks import NO_CARD
from cardrules.envs._compiled.engine import setup_for
from cardrules.envs._tricks.records import TrickTable
from examples.training.compiled import Array, kernel


def compiled_rules(rule_sets: Sequence[BaseRules]) -> Array:
    """A record for each of the rule sets, as the kernels of `Batch` take it."""
    records = [setup_for(rules).rules[0] for rules in rule_sets]
    return np.array(records, records[0].dtype)


@kernel
def trick_of(table: TrickTable) -> int:
    """The cards of the trick that is under way, as a mask."""
    cards = 0
    for place in range(table.in_trick):
        cards |= 1 << table.trick[place]
    return cards


@kernel
def best_of(table: TrickTable) -> int:
    """The card that is winning the trick, or `NO_CARD` before the lead."""
    return table.best if table.in_trick else NO_CARD
