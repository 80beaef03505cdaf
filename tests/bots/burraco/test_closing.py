"""What closing would do to the match, and what a bot makes of that."""

import pytest

from cardrules import Standing, burraco
from cardrules.bots._burraco.closing import calls_for_closing, margin_calls_for_closing, narrowed
from cardrules.bots._burraco.standing import Result, lead_in_match, result_of
from cardrules.burraco import Attach, Discard
from tests.bots.burraco.positions import make_up_forecasts
from tests.bots.burraco.seated import BURRACO, FOUR, drawn, every_score, seated, seen

READY = {"own": [BURRACO], "taken": [True, True]}
# Closing scores 380, and the other side -10.
OPEN_HANDS = {"other": "Kd", "known": ["", "Kd"], **READY}
IN_A_ROUND = Standing((0, 0), deals_left=3)


def result_of_closing(standing, **more):
    state = drawn("As 4c", **OPEN_HANDS, **more)
    end = burraco.apply_move(burraco.apply_move(state, "attach As"), "discard 4c")
    return result_of(seen(state, standing), end)


@pytest.mark.parametrize(
    ("standing", "result"),
    [
        (Standing((1625, 0), target=2005), Result.WON),
        (Standing((1630, 0), target=2005), Result.WON),
        (Standing((1620, 0), target=2005), Result.OPEN),
        (Standing((0, 2015), target=2005), Result.LOST),
        (Standing((0, 2010), target=2005), Result.OPEN),
        (Standing((1700, 2085), target=2005), Result.WON),
        (Standing((1700, 2090), target=2005), Result.OPEN),  # level, so they play on
        (Standing((1700, 2095), target=2005), Result.LOST),
        (Standing((0, 385), deals_left=1), Result.WON),
        (Standing((0, 390), deals_left=1), Result.OPEN),
        (Standing((0, 395), deals_left=1), Result.LOST),
        (Standing((0, 990), deals_left=1), Result.LOST),
        (Standing((0, 991), deals_left=1), Result.OPEN),  # only the margin was at stake
        (Standing((5000, 0), deals_left=2), Result.OPEN),
    ],
)
def test_a_deal_decides_a_match_that_it_ends_with_one_side_ahead(standing, result):
    assert result_of_closing(standing) is result


def test_what_is_out_of_reach_is_counted_in_the_houses_points():
    rules = every_score(10)
    assert result_of_closing(Standing((0, 9900), deals_left=1), rules=rules) is Result.LOST
    assert result_of_closing(Standing((0, 9950), deals_left=1), rules=rules) is Result.OPEN


@pytest.mark.parametrize("seat", range(4))
def test_partners_share_a_column(seat):
    state = burraco.position(
        FOUR,
        hands=[1, 1, 1, 1],
        melds=[[BURRACO], [BURRACO]],
        pozzetto_taken=[True, True],
        to_move=seat,
        has_drawn=True,
    )
    view = seen(state, Standing((2500, 100), target=2005))
    end = burraco.apply_move(state, view.legal_moves[-1])
    assert result_of(view, end) is [Result.WON, Result.LOST][seat % 2]
    assert lead_in_match(view) == [2400, -2400][seat % 2]


@pytest.mark.parametrize(("seat", "lead"), [(0, -400), (1, 200), (2, -200)])
def test_the_lead_in_a_match_of_three_is_over_the_better_of_the_others(seat, lead):
    state = burraco.position(burraco.Rules(players=3), hands=[11] * 3, to_move=seat)
    assert lead_in_match(seen(state, Standing((100, 500, 300), target=2005))) == lead


@pytest.mark.parametrize(("their_total", "answer"), [(2100, True), (2180, None), (2260, False)])
def test_the_match_has_a_say_only_if_closing_would_probably_decide_it(their_total, answer):
    # Closing brings the side to 2,080. Ten unseen cards cost the other about 100, give or take 20.
    state = drawn("As 4c", other=10, **READY)
    assert calls_for_closing(seen(state, Standing((1700, their_total), 2005))) is answer


@pytest.mark.parametrize("ask", [calls_for_closing, margin_calls_for_closing])
def test_the_match_has_no_say_without_a_score_a_way_to_close_or_anything_at_stake(ask):
    assert ask(seen(drawn("As 4c", **READY))) is None
    assert ask(seen(drawn("9d 4c", **READY), Standing((2000, 0), 2005))) is None
    assert ask(seen(drawn("9d 4c", **READY), IN_A_ROUND)) is None
    assert ask(seen(drawn("As 4c", **READY), Standing((0, 0), 2005))) is None


# Playing on, this side would soon have three more burracos, and the other is far from closing.
PROMISING = {
    "own": [BURRACO, "4h 5h 6h 7h 8h 9h", "4d 5d 6d 7d 8d 9d", "9c 10c Jc Qc Kc Ac"],
    "taken": [True, True],
    "other": 3,
}
# Here it is the other side that would.
THREATENED = {"theirs": PROMISING["own"][1:], "other": 11, **READY}


@pytest.mark.parametrize("times", [1, 10])
@pytest.mark.parametrize(("table", "closes"), [(PROMISING, False), (THREATENED, True)])
def test_in_a_round_it_closes_unless_playing_on_promises_a_larger_margin(table, closes, times):
    table = {"rules": every_score(times), **table}
    after_the_draw = drawn("As 4c", **table)
    before_it = seated("4c", discards="As", **table)
    assert margin_calls_for_closing(seen(after_the_draw, IN_A_ROUND)) is closes
    assert margin_calls_for_closing(seen(before_it, IN_A_ROUND)) is closes


@pytest.mark.parametrize("times", [1, 10])
@pytest.mark.parametrize(("lead", "closes"), [(385, True), (395, False)])
def test_closing_390_ahead_is_weighed_against_the_best_discard(monkeypatch, times, lead, closes):
    make_up_forecasts(monkeypatch, {"discard 4c": (0.5, lead)})
    state = drawn("As 4c", rules=every_score(times), **OPEN_HANDS)
    assert margin_calls_for_closing(seen(state, IN_A_ROUND)) is closes


def test_in_a_round_it_closes_when_it_cannot_play_on():
    last_card = drawn("4c", **PROMISING)
    last_turn = drawn("As 4c", stock_size=2, **PROMISING)
    assert margin_calls_for_closing(seen(last_card, IN_A_ROUND)) is True
    assert margin_calls_for_closing(seen(last_turn, IN_A_ROUND)) is True


def test_an_answer_leaves_the_moves_that_agree_with_it():
    view = seen(drawn("As 4c", **READY))
    assert narrowed(view, None).legal_moves == view.legal_moves
    assert narrowed(view, True).legal_moves == (Attach(0, "As"),)
    assert narrowed(view, False).legal_moves == (Discard("4c"), Discard("As"))


def test_an_answer_that_no_move_agrees_with_leaves_them_all():
    assert len(narrowed(seen(drawn("9d 4c", **READY)), True).legal_moves) == 2
    assert narrowed(seen(drawn("4c", **READY)), False).legal_moves == (Discard("4c"),)
