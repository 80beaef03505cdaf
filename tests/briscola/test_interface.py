"""What a table's buttons and panels ask."""

import pytest

from cardrules import briscola
from cardrules.briscola import BISCA_RULES, BRISCA_RULES, Rules, SwapTrump, observe, position
from tests.support import cards

MAY_SWAP = position(BRISCA_RULES, hands=["Kd 7c 4h", 3], trump="Ac", taken=[2, 0])


@pytest.mark.parametrize(
    ("selected", "moves"),
    [
        ("Kd", cards("Kd")),
        ("ten of coins", cards("Kd")),
        ("7c", (*cards("7c"), SwapTrump())),
        ("Kd 4h", ()),
        ("Ac", ()),
        ("", ()),
    ],
)
def test_a_selected_card_may_be_played_or_given_for_the_turned_one(selected, moves):
    assert briscola.moves_for(observe(MAY_SWAP, 0), selected) == moves


@pytest.mark.parametrize(
    ("rules", "words", "other_rules"),
    [
        (Rules(players=3), "each for themselves", Rules(players=4)),
        (Rules(players=4), "two sides", Rules(players=3)),
        (BRISCA_RULES, "you may swap", Rules()),
        (Rules(open_hands=True), "Every hand is face up", Rules()),
        (Rules(match_points="cards"), "adds up the points, usually to 120", Rules()),
        (Rules(), "counts the deals won, usually to 2", BISCA_RULES),
    ],
)
def test_a_rule_is_explained_only_where_it_holds(rules, words, other_rules):
    assert words in briscola.explain(rules)
    assert words not in briscola.explain(other_rules)
