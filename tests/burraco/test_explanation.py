"""The rules in words say what holds at this table, and nothing that does not."""

import pytest

from cardrules import burraco
from cardrules.burraco import Rules

BRAZILIAN = {"flow": "brazilian"}


@pytest.mark.parametrize(
    ("option", "gained", "lost"),
    [
        ({"jokers": False}, "there are no jokers", "Jokers and 2s are wild"),
        ({"sets": "aces_and_threes"}, "all aces or all threes", "A set is cards of one rank"),
        ({"sets": "none"}, "There are no sets", "only one set of a rank"),
        ({"clean_to_close": True}, "With that and a clean burraco", "With that and a burraco"),
        ({"penalty_if_none_taken": True}, "no pozzetto loses 100.", "if another took one"),
        (BRAZILIAN, "by laying or discarding your last card", "which may not be wild"),
    ],
)
def test_an_option_replaces_the_usual_rule(option, gained, lost):
    usual, changed = burraco.explain(Rules()), burraco.explain(Rules(**option))
    assert (gained in usual, gained in changed) == (False, True)
    assert (lost in usual, lost in changed) == (True, False)


@pytest.mark.parametrize(
    ("rules", "words", "other_rules"),
    [
        (Rules(players=4), "Partners sit opposite", Rules(players=3)),
        (Rules(players=3), "of 18 cards, plays alone", Rules(players=3, soloist=False)),
        (Rules(pile="must_meld"), "you must meld or attach", Rules()),
        (Rules(), "cannot go straight back", Rules(allow_rediscard=True)),
        (Rules(ace_to_ace=True), "an ace at both ends", Rules()),
        (Rules(), "only one set of a rank", Rules(allow_duplicate_sets=True)),
        (Rules(royal_bonuses=True), "thirteen scores 300, and a clean set of eight 250", Rules()),
        (Rules(**BRAZILIAN), "A pozzetto that is never played", Rules()),
    ],
)
def test_a_rule_is_explained_only_where_it_holds(rules, words, other_rules):
    assert words in burraco.explain(rules)
    assert words not in burraco.explain(other_rules)
