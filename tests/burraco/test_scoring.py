import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import SetupError, burraco, testing
from cardrules.burraco import HOME_RULES, Rules, Tally, position, tally, victory_points
from tests.support import after, error_of, played

CLEAN = "3s 4s 5s 6s 7s 8s 9s"
THIRTEEN, EIGHT = "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh", "Kc Kc Kd Kd Kh Kh Ks Ks"
ROYAL = Rules(royal_bonuses=True)


@pytest.mark.parametrize(
    ("meld", "usual", "home", "royal"),
    [
        ("3s 4s 5s 6s 7s 8s", 0, 0, 0),
        ("3s 4s 5s 6s 7s 8s JK", 100, 100, 100),
        (CLEAN + " JK", 150, 100, 150),
        (CLEAN, 200, 200, 200),
        (CLEAN + " 10s", 200, 200, 200),
        (THIRTEEN, 200, 200, 300),
        (EIGHT, 200, 200, 250),
        (EIGHT + " JK", 150, 100, 150),
    ],
)
def test_the_bonus_of_a_burraco(meld, usual, home, royal):
    assert [tally(rules, melds=[meld]).burracos for rules in (Rules(), HOME_RULES, ROYAL)] == [
        usual,
        home,
        royal,
    ]
    states = [
        position(rules, hands=[5, 5], melds=[[meld], []]) for rules in (Rules(), HOME_RULES, ROYAL)
    ]
    assert [burraco.score(state).tallies[0].burracos for state in states] == [usual, home, royal]


def test_the_home_rules():
    assert Rules(semi_clean=False, allow_rediscard=True, allow_duplicate_sets=True) == HOME_RULES
    state = position(HOME_RULES, hands=[5, 5], melds=[[CLEAN + " JK"], []])
    assert "(dirty burraco)" in burraco.render(burraco.observe(state, 0))


def test_a_tally_has_signed_items():
    assert tally(
        melds=[CLEAN], in_hand="JK 2c", closed=True, pozzetto_penalty=True, check=False
    ) == Tally(45, 200, 100, -50, -100, 195)
    assert tally() == Tally(0, 0, 0, 0, 0, 0)


@pytest.mark.parametrize(
    ("name", "value"), [("melds", CLEAN), ("closed", "no"), ("pozzetto_penalty", 1)]
)
def test_a_tally_refuses_what_it_cannot_count(name, value):
    error = error_of(tally, **{name: value})
    assert (type(error), error.code, f"{name} must" in str(error)) == (
        SetupError,
        "bad_argument",
        True,
    )


@pytest.mark.parametrize(
    ("options", "code"), [({"melds": ["3h 4h 6h"]}, "not_a_meld"), ({"rules": None}, "bad_rules")]
)
def test_a_tally_refuses_a_false_meld_and_false_rules(options, code):
    error = error_of(tally, **options)
    assert (type(error), error.code) == (SetupError, code)


def test_closing_counts_the_partners_hand_and_the_other_sides_pozzetto():
    hands = ["Kc", "Ah", "JK 3d", "4d"]
    state = position(
        Rules(players=4),
        hands=hands,
        melds=[[CLEAN], []],
        pozzetto_taken=[True, False],
        has_drawn=True,
    )
    score = burraco.score(after(state, "discard Kc"))
    assert score.tallies == (Tally(45, 200, 100, -35, 0, 310), Tally(0, 0, 0, -20, -100, -120))
    assert (score.points, score.match_points) == ((310, -120), (310, -120))
    assert (score.winner, score.payoffs) == (0, (1, -1, 1, -1))


def test_a_pozzetto_taken_with_the_last_discard_costs_only_its_cards():
    state = position(hands=["Kc", "4d"], pozzetto_taken=[False, True], has_drawn=True, stock_size=2)
    cost = sum(map(burraco.card_points, state.pozzetti[0]))
    assert burraco.score(after(state, "discard Kc")).tallies[0] == Tally(0, 0, 0, -cost, 0, -cost)


@pytest.mark.parametrize(("option", "points"), [(False, -5), (True, -105)])
def test_when_nobody_took_a_pozzetto_nobody_pays_unless_the_rules_say_so(option, points):
    state = position(
        Rules(penalty_if_none_taken=option), hands=["Kc 3c", "4d"], has_drawn=True, stock_size=2
    )
    score = burraco.score(after(state, "discard Kc"))
    assert (score.points, score.winner, score.payoffs) == ((points, points), None, (0, 0))


def test_two_against_a_soloist_get_half_each_rounded_up_and_that_decides_the_winner():
    options = {
        "soloist_seat": 1,
        "pozzetto_taken": [True, True],
        "has_drawn": True,
        "stock_size": 2,
    }
    state = position(Rules(players=3), hands=["Kc JK", "JK", "Ah Kd"], **options)
    score = burraco.score(after(state, "discard Kc"))
    assert (score.points, score.match_points) == ((-30, -55), (-27, -30, -27))
    assert (score.winner, score.payoffs) == (1, (1, -1, 1))
    assert burraco.describe(state, "discard Kc", names=list("ABC")).endswith(
        "Match points: A (-27), B (-30), C (-27)."
    )


def test_three_who_took_no_pozzetto_score_their_own():
    state = position(Rules(players=3), hands=["Kc JK", "3d", "Ah"], has_drawn=True, stock_size=2)
    assert burraco.score(after(state, "discard Kc")).match_points == (-30, -5, -15)


def test_a_match_goes_to_2005_and_each_deal_starts_fresh():
    match = burraco.new_match(seed=1)
    for move in played(match.state, greed=1).moves:
        match = match.play(move)
    assert (match.sheet.target, any(match.state.pozzetto_taken)) == (2005, True)
    assert (match.next_deal().state.pozzetto_taken, match.next_deal().state.melds) == (
        (False, False),
        ((), ()),
    )


@pytest.mark.parametrize(
    ("deals", "steps"),
    [
        (2, "40 120 200 300 400 500 620 740 870 1000"),
        (3, "50 150 250 350 500 650 800 1000 1250 1500"),
        (4, "100 300 500 700 900 1100 1300 1500 1700 2000"),
    ],
)
def test_victory_points(deals, steps):
    assert victory_points(0, deals) == (10, 10)
    for lead, largest in enumerate(map(int, steps.split())):
        assert victory_points(largest, deals) == (10 + lead, 10 - lead)
        assert (
            victory_points(largest + 1, deals)
            == victory_points(-largest - 1, deals)[::-1]
            == (11 + lead, 9 - lead)
        )


@pytest.mark.parametrize(("difference", "deals"), [(0, 1), (0, 5), ("5", 3)])
def test_victory_points_need_two_to_four_deals(difference, deals):
    assert error_of(victory_points, difference, deals).code == "bad_argument"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"melds": ["3h 4h 5h"], "closed": True}, "without a burraco"),
        (
            {"rules": Rules(clean_to_close=True), "melds": [CLEAN + " JK"], "closed": True},
            "without a burraco",
        ),
        ({"melds": [CLEAN], "closed": True, "pozzetto_penalty": True}, "has taken its pozzetto"),
        ({"melds": ["3h 4h JK"], "in_hand": "JK JK JK JK"}, "only 4 of JK"),
        ({"melds": ["3h 4h 5h", "3h 4h 5h"], "in_hand": "4h"}, "only 2 of 4♥"),
        ({"melds": ["9c 9c 9d", "9h 9h 9s"]}, "more sets"),
        ({"in_hand": 33}, "worth 33"),
    ],
)
def test_a_tally_refuses_what_no_deal_could_leave(options, cause):
    assert tally(check=False, **options).total
    error = error_of(tally, **options)
    assert (type(error), cause in str(error)) == (SetupError, True)


@given(testing.states(burraco), st.integers())
def test_the_end_of_any_real_deal_passes_the_check(state, seed):
    end = played(state, seed, greed=1).state
    for seats, melds, items in zip(end.sides, end.melds, burraco.score(end).tallies, strict=True):
        held = [card for seat in seats if seat not in end.unplayed for card in end.hands[seat]]
        told = {
            "melds": melds,
            "closed": bool(items.closing),
            "pozzetto_penalty": bool(items.pozzetto),
            "check": True,
        }
        assert (
            tally(end.rules, in_hand=held, **told)
            == tally(end.rules, in_hand=-items.in_hand, **told)
            == items
        )


def test_the_cards_in_hand_may_be_given_as_points():
    assert (
        tally(in_hand=35)
        == tally(in_hand=" 35 ")
        == tally(in_hand="JK 3h")
        == Tally(0, 0, 0, -35, 0, -35)
    )
    assert {error_of(tally, in_hand=points).code for points in (-1085, 1085, 3.5, True)} == {
        "bad_argument"
    }


def test_a_side_that_closed_may_have_a_partners_cards_left():
    assert tally(melds=[CLEAN], closed=True, in_hand=5).total == 340


def test_a_club_may_have_its_own_scale_of_victory_points():
    scale = range(100, 1001, 100)
    shared = [victory_points(lead, table=scale) for lead in (100, 101, -1000, 1001)]
    assert shared == [(10, 10), (11, 9), (1, 19), (20, 0)]
    assert victory_points(101, 7, table=scale) == (11, 9)


@pytest.mark.parametrize(
    "scale", [None, range(9), range(11), range(-1, 9), [5] * 10, "0123456789", [*range(9), 9.5]]
)
def test_a_scale_of_victory_points_is_ten_rising_numbers(scale):
    assert error_of(victory_points, 100, table=scale).code == "bad_argument"


def test_a_deal_has_no_match_points_until_it_is_over():
    score = burraco.score(burraco.position(hands=[5, 5], melds=[["3h 4h 5h"], []]))
    assert (score.match_points, score.winner) == ((0, 0), None)
