"""When the points that are taken leave no doubt of the winner."""

import pytest

from cardrules import briscola, chiamata
from cardrules.bots import analyse, review
from cardrules.bots._contract import Rating
from cardrules.bots._judgement import Judgement
from cardrules.bots._tricks.decided import certain_chance
from tests.bots.tricks.positions import at_briscola, at_chiamata, view_of, with_points


@pytest.mark.parametrize(
    ("players", "points", "chance"),
    [
        (2, (60, 30), None),
        (2, (61, 30), 1),
        (2, (62, 30), 1),
        (2, (30, 60), None),
        (2, (30, 61), 0),
        (4, (61, 30), 1),
        (3, (20, 20, 61), 0),
    ],
)
def test_briscola_is_decided_by_61_points(players, points, chance):
    assert certain_chance(with_points(at_briscola("Ah 4s 5s", "", players), *points)) == chance


@pytest.mark.parametrize(
    ("caller", "partner", "points", "chance"),
    [
        # The caller, with seat 4, must take 70. So 51 defeat them.
        (0, 4, (40, 0, 0, 0, 29), None),
        (0, 4, (40, 0, 0, 0, 30), 1),
        (0, 4, (40, 0, 0, 0, 31), 1),
        (0, 4, (0, 20, 20, 10, 0), None),
        (0, 4, (0, 20, 20, 11, 0), 0),
        (0, 4, (0, 20, 20, 12, 0), 0),
        # A defender, against seats 3 and 4.
        (3, 4, (20, 20, 10, 0, 0), None),
        (3, 4, (20, 20, 11, 0, 0), 1),
        (3, 4, (0, 0, 0, 40, 29), None),
        (3, 4, (0, 0, 0, 40, 30), 0),
    ],
)
def test_chiamata_is_decided_by_the_target(caller, partner, points, chance):
    view = at_chiamata("4s 5s", "Ac", caller=caller, partner=partner, target=70)
    assert certain_chance(with_points(view, *points)) == chance


@pytest.mark.parametrize(
    ("caller", "partner", "points", "chance"),
    [
        (0, 4, (60, 0, 0, 0, 30), None),
        (0, 4, (61, 0, 0, 0, 0), 1),
        (3, 4, (59, 20, 20, 0, 0), None),
        (3, 4, (60, 0, 0, 0, 0), 1),
        (3, 4, (0, 0, 0, 60, 30), None),
        (3, 4, (0, 0, 0, 61, 0), 0),
        (3, 0, (30, 0, 0, 30, 0), None),
        (3, 0, (30, 0, 0, 31, 0), 1),
    ],
)
def test_only_the_points_of_those_whose_side_is_known_count(caller, partner, points, chance):
    view = at_chiamata("Ac 5s" if partner == 0 else "4s 5s", caller=caller, partner=partner)
    assert certain_chance(with_points(view, *points)) == chance


def test_nothing_is_decided_in_the_auction():
    assert certain_chance(view_of(chiamata.new_game(seed=1))) is None


@pytest.mark.parametrize(("side", "chance"), [(0, 1), (1, 0)])
def test_advice_in_a_decided_deal_has_an_exact_chance_and_still_counts_the_points(side, chance):
    taken = ["", ""]
    taken[side] = "Ac 3c As 3s Ad 3d"
    ace, four, _ = analyse(at_briscola("Ah 4s Ks", "Kh", taken=taken), effort=10)
    assert (ace.chance, ace.error, four.chance, four.error) == (chance, 0, chance, 0)
    assert ace.points > four.points


@pytest.mark.parametrize(
    ("thrown", "grade"),
    [("Jh", "fine"), ("Qh", "fine"), ("Kh", "doubtful"), ("3h", "blunder"), ("Ah", "blunder")],
)
def test_a_card_that_is_thrown_away_in_a_won_deal_is_graded_by_its_points(thrown, grade):
    # The picture or the load could have taken the 4 of hearts in the last trick.
    taken = ["Ac 3c As 3s Ad 3d", ""]
    state = briscola.position(hands=[f"{thrown} 2h", "4h"], trick="2c", trump="c", taken=taken)
    record = briscola.new_record(state).play(thrown)
    assert [remark.grade for remark in review(record, 0)] == [grade]


@pytest.mark.parametrize(("thrown", "is_blamed"), [("Kh", False), ("Ah", True)])
def test_a_thrown_ace_is_blamed_in_a_close_deal_even_if_the_chances_miss_it(thrown, is_blamed):
    view = at_briscola(f"{thrown} 2h 4h", "2c", 4)
    card, blank, _ = view.hand
    lost = 2 * briscola.card_points(card)
    gap = Judgement(view).compare(card, blank, Rating(0.5, -lost, 0), Rating(0.5, 0, 0))
    assert (gap.grade != "fine") == is_blamed
