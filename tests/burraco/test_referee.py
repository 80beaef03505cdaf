"""Melds and their points equal those of a brute-force referee, model-written from the rules alone.

The suite takes the longest runs, where the options matter, and a sample of the rest.
`tests.benchmarks.referee_run` takes them all.
"""

from itertools import combinations, product
from random import Random

import attrs
import pytest

from cardrules import CardRulesError, burraco
from cardrules.burraco import Meld, Rules, Scoring
from cardrules.burraco._spec import accepted_by, every_meld
from tests.burraco import referee

TABLES = {
    "usual": Rules(),
    "royal": Rules(royal_bonuses=True, strict_semi_clean=True, sets="aces_and_threes"),
    "house": Rules(
        ace_to_ace=True,
        scoring=Scoring(
            joker=50, two=25, ace=11, high=7, low=1, dirty=3, semi_clean=0, clean=9, run_of_13=77
        ),
    ),
    "only_14": Rules(ace_to_ace=True, scoring=Scoring(run_of_14=900)),
    "fechado": burraco.FECHADO_RULES,
    "reale": burraco.REALE_RULES,
}
HEARTS = [f"{rank}h" for rank in referee.RANKS]
EXTRAS = ["", "JK", "2h", "2s", "5h", "JK 2h", "2h 2s", "JK JK"]
TO_ATTACH = [*HEARTS, "JK", "2s", "As", "Kc", "3d"]


def choices_of_hearts(sizes):
    """Each choice of so many hearts, with and without a second ace, wilds and a twin."""
    for size, extra, ace in product(sizes, EXTRAS, ["", "Ah"]):
        for chosen in combinations(HEARTS, size):
            yield [*chosen, *extra.split(), *ace.split()]


def choices_for_sets():
    for rank, size, extra in product(["A", "2", "3", "K"], range(9), ["", "JK", "2h", "2s JK"]):
        pool = [rank + suit for suit in "ccddhhss"]
        for chosen in dict.fromkeys(combinations(pool, size)):
            yield [*chosen, *extra.split()]


def or_none(call, cards, rules):
    try:
        return call(cards, rules=rules)
    except CardRulesError:
        return None


def check_same(meld, judged, rules, options):
    assert (meld is None) == (judged is None), (meld, judged)
    if meld is not None:
        count = burraco.tally(rules, melds=[meld])
        ours = (tuple(map(str, meld.cards)), meld.wild_index, rules.grade(meld))
        assert ours == (judged.cards, judged.wild, referee.grade(judged, options))
        assert count.melded == referee.points(judged, options)
        assert count.burracos == referee.bonus(judged, options)


def check_choices(rules, choices, rng):
    """Judge each choice as a meld, and then attachments to it. Gives how many were melds."""
    options = attrs.asdict(rules)
    melds = 0
    for cards in choices:
        meld = or_none(Meld, cards, rules)
        judged = referee.new_meld(cards, options)
        check_same(meld, judged, rules, options)
        if meld is None:
            continue
        melds += 1
        lacking = [card for card in HEARTS if card not in cards]
        several = [rng.sample([*lacking[:2], *lacking[-2:], "Ah", "JK", "2h"], n) for n in (2, 3)]
        for more in [*([card] for card in TO_ATTACH), *several]:
            grown = or_none(meld.attach, more, rules)
            check_same(grown, referee.attach(judged, more, options), rules, options)
    return melds


@pytest.mark.parametrize("table", TABLES)
def test_melds_and_their_points_are_the_referees(table):
    rng = Random(table)
    longest = rng.sample(list(choices_of_hearts([12])), 60) + list(choices_of_hearts([13]))
    others = rng.sample(list(choices_of_hearts([2, 3, 11])), 150)
    sets = rng.sample(list(choices_for_sets()), 25)
    assert check_choices(TABLES[table], longest + others + sets, rng) > 15


def test_the_fast_path_gives_a_second_ace_to_the_runs_that_the_referee_does():
    options = {"ace_to_ace": True}
    runs = [meld for meld in every_meld(Rules(ace_to_ace=True)) if len(meld.cards) >= 12]
    for meld in [meld for meld in runs if "9h" in str(meld) or "8h" in str(meld)]:
        judged = referee.new_meld(str(meld), options)
        takes = {str(card) for card in accepted_by(meld)}
        for card in ("Ah", "2h", "JK"):
            assert (card in takes) == bool(referee.attach(judged, [card], options)), (meld, card)
