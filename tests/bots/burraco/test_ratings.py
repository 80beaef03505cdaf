"""How the coach turns the network's forecasts, here made up, into a rating of each move."""

from math import sqrt
from random import Random

import pytest

from cardrules import Standing, bots, burraco
from cardrules.bots._burraco import ratings
from cardrules.bots._burraco.kinds import Kind, kind_of
from cardrules.burraco import STBL_RULES, Discard, Rules
from tests.bots.burraco.positions import BURRACO, DOUBLED, READY, make_up_forecasts, view_of

RUN = {"melds": [["4h 5h 6h"], []], "has_drawn": True}
QUICK = 1  # an effort at which the coach does not play the turn out


def rated(view, move, effort=100):
    [rating] = ratings.rate(view, [burraco.parse_move(view, move)], Random(0), effort)
    return rating


def remark_on(move, **table):
    record = burraco.new_record(burraco.position(**table)).play(move)
    [remark] = bots.review(record, 0)
    return remark


# The network's figures


@pytest.mark.parametrize(
    ("chance", "error"), [(0.5, 0.11), (0.9, 0.066), (0.2, 0.088), (0.99999, 0.005)]
)
def test_the_error_is_widest_in_an_even_deal_and_never_vanishes(monkeypatch, chance, error):
    make_up_forecasts(monkeypatch, {}, otherwise=(chance, 45))
    for advice in bots.analyse(view_of(hands=["Kc 9d", 11], has_drawn=True)):
        assert (advice.chance, advice.points, advice.error) == pytest.approx((chance, 45, error))


def test_a_lead_is_given_in_the_points_of_the_house(monkeypatch):
    make_up_forecasts(monkeypatch, {}, otherwise=(0.5, 45.25))
    view = view_of(DOUBLED, hands=["Kc 9d", 11], has_drawn=True)
    assert rated(view, "discard Kc").points == pytest.approx(90.5)


@pytest.mark.parametrize(("rules", "points"), [(Rules(), 6), (DOUBLED, 12)])
def test_six_usual_points_are_worth_one_percentage_point(rules, points):
    assert points * ratings.point_worth(view_of(rules, hands=[11, 11])) == pytest.approx(0.01)


# Gaps


@pytest.mark.parametrize(
    ("move", "kind"),
    [
        ("attach 3h", Kind.NATURAL_LAY),
        ("meld 9c 9d 9s", Kind.NATURAL_LAY),
        ("attach JK", Kind.WILD_LAY),
        ("meld 9c 9d JK", Kind.WILD_LAY),
        ("discard 9c", Kind.DISCARD),
        ("discard 3h", Kind.FITTING_DISCARD),
        ("discard JK", Kind.WILD_DISCARD),
    ],
)
def test_the_kind_of_a_move(move, kind):
    view = view_of(hands=["3h 9c 9d 9s JK Kc", 11], **RUN)
    assert kind_of(view, burraco.parse_move(view, move)) is kind


@pytest.mark.parametrize(
    ("move", "best", "share"),
    [
        ("discard JK", "discard Kc", 1),
        ("discard JK", "attach JK to 1", 1),
        ("discard Kc", "attach JK to 1", 0.2),
        ("attach 3h to 1", "attach JK to 1", 0.2),
        ("attach 3h to 1", "discard Kc", 0.35),
        ("discard Kc", "attach 3h to 1", 0.45),
        ("discard 3h", "discard Kc", 0.45),
        ("attach JK to 1", "discard Kc", 0.8),
        ("attach 3h to 1", "attach 7h to 1", 0.8),
        ("draw", "take", 0.6),
        ("take", "draw", 0.6),
    ],
)
def test_a_move_keeps_only_a_share_of_its_gap_to_the_best(monkeypatch, move, best, share):
    make_up_forecasts(monkeypatch, {best: (0.7, 150)}, otherwise=(0.3, 50))
    table = RUN | {"has_drawn": move not in ("draw", "take")}
    view = view_of(hands=["3h 7h JK Kc 9d Qs", 11], **table)
    assert rated(view, best, QUICK)[:2] == pytest.approx((0.7, 150))
    assert rated(view, move, QUICK)[:2] == pytest.approx((0.7 - share * 0.4, 150 - share * 100))


@pytest.mark.parametrize(("lead", "best"), [(50, "discard 9d"), (70, "discard Kc")])
def test_the_best_move_is_so_by_its_chance_and_its_points_together(monkeypatch, lead, best):
    figures = {"discard 9d": (0.6, 0), "discard Kc": (0.5, lead)}
    make_up_forecasts(monkeypatch, figures)
    view = view_of(hands=["Kc 9d", 11], has_drawn=True)
    found = ratings.rate(view, view.legal_moves, Random(0), 100)
    by_move = dict(zip(map(str, view.legal_moves), found, strict=True))
    assert [move for move in figures if by_move[move][:2] == pytest.approx(figures[move])] == [best]


def test_a_wild_that_the_network_would_discard_does_not_lift_the_other_moves(monkeypatch):
    make_up_forecasts(monkeypatch, {"discard JK": (0.9, 0)})
    view = view_of(hands=["Kc 9d JK", 11], has_drawn=True)
    assert rated(view, "discard Kc").chance == pytest.approx(0.5)


def test_half_of_the_gap_is_real_for_a_move_that_misses_the_pozzetto(monkeypatch):
    make_up_forecasts(monkeypatch, {"attach 3h to 1": (0.6, 0), "attach 7h to 1": (0.8, 0)})
    view = view_of(hands=["3h 7h", 11], **RUN)
    moves = [burraco.parse_move(view, it) for it in ("attach 3h", "attach 7h", "discard 3h")]
    # Either card can go first, and the turn is rated by the one that then goes last.
    found = ratings.rate(view, moves, Random(0), 100)
    assert [it.chance for it in found] == pytest.approx([0.8, 0.8 - 0.8 * 0.2, 0.8 - 0.5 * 0.3])


@pytest.mark.parametrize(
    ("chance", "grade"), [(0.61, "fine"), (0.59, "doubtful"), (0.51, "doubtful"), (0.49, "blunder")]
)
def test_ten_percentage_points_are_doubtful_and_twenty_a_blunder(monkeypatch, chance, grade):
    make_up_forecasts(monkeypatch, {"discard JK": (chance, 0)}, otherwise=(0.7, 0))
    remark = remark_on("discard JK", hands=["Kc 9d JK", 11], has_drawn=True)
    assert (remark.grade, remark.loss) == (grade, pytest.approx(0.7 - chance))


def test_only_the_discard_of_a_card_that_fits_must_win_by_a_wide_margin():
    view = view_of(hands=["3h Kc 9d", 11], **RUN)
    fitting, other = Discard("3h"), Discard("Kc")
    assert ratings.margin(view, fitting, other) == 0
    assert 0.2 < ratings.margin(view, other, fitting) < 1


# Playing the turn out


def test_with_enough_effort_a_lay_is_rated_by_the_discard_that_follows_it(monkeypatch):
    make_up_forecasts(monkeypatch, {"attach 3h to 1": (0.7, 0), "discard Kc": (0.6, 0)})
    view = view_of(hands=["3h Kc 9d", 11], **RUN)
    in_mid_turn, played_out = (rated(view, "attach 3h", effort) for effort in (49, 50))
    assert (in_mid_turn.chance, played_out.chance) == pytest.approx((0.7, 0.6))
    assert 0 < played_out.gap_error < in_mid_turn.gap_error < in_mid_turn.error


@pytest.mark.parametrize(("run", "chance"), [("4h 5h 6h 7h", 0.6), ("4h 5h 6h", 0.7)])
def test_a_turn_is_followed_for_six_more_moves(monkeypatch, run, chance):
    ranks = ["7", "8", "9", "10", "J", "Q", "K"][len(run.split()) - 3 :]
    figures = {f"attach {rank}h to 1": (0.7, 0) for rank in ranks}
    make_up_forecasts(monkeypatch, figures | {"discard 3c": (0.6, 0)})
    hand = [f"{rank}h" for rank in ranks] + ["3c", "9d"]
    view = view_of(hands=[hand, 11], melds=[[run], []], has_drawn=True)
    assert rated(view, f"attach {ranks[0]}h").chance == pytest.approx(chance)


@pytest.mark.parametrize(
    ("move", "table", "chance"),
    [
        ("draw", {"discards": "3h"}, 0.7),
        ("take", {"discards": "9s 3h"}, 0.6),
        ("take and attach 3h to 1", {"rules": STBL_RULES, "discards": "3h"}, 0.6),
        ("take and attach 3h to 1", {"rules": STBL_RULES, "discards": "9s 3h"}, 0.7),
        ("attach 3h to 1", {"hands": ["3h", 11], "has_drawn": True}, 0.7),
    ],
)
def test_a_turn_is_not_followed_past_a_hidden_card(monkeypatch, move, table, chance):
    make_up_forecasts(monkeypatch, {move: (0.7, 0), "discard Kc": (0.6, 0)})
    view = view_of(**{"hands": ["Kc 9d", 11], "melds": RUN["melds"], **table})
    assert rated(view, move).chance == pytest.approx(chance)


# Turns that end the deal

KNOWN = {"known": ["", "As 5d"], "has_drawn": True}


def test_a_move_that_forces_closing_is_counted_out_whatever_the_effort():
    view = view_of(hands=["Jh 4c", "As 5d"], **KNOWN, **READY)
    assert rated(view, "attach Jh", QUICK)[:3] == (1, 60 + 200 + 100 + 20, 0)


def test_the_last_turn_is_counted_out_whatever_the_effort_or_the_network(monkeypatch):
    make_up_forecasts(monkeypatch, {"discard 4c": (0.9, 0)})
    view = view_of(hands=["3h 7h Kc 4c", "As 5d"], stock_size=2, **KNOWN | RUN)
    # Both hearts are laid, the king is discarded, and the 4 is left in the hand.
    assert rated(view, "attach 3h", QUICK)[:3] == (1, 25 - 5 + 20, 0)


def test_a_gap_to_a_closing_is_not_cut_and_nor_is_a_closings_own(monkeypatch):
    view = view_of(hands=["Jh 4c", "As 5d"], **KNOWN, **READY)
    moves = [burraco.parse_move(view, it) for it in ("attach Jh", "discard 4c")]
    for figures in [(0.6, 100), (0.99, 900)]:
        make_up_forecasts(monkeypatch, {"discard 4c": figures})
        closing, waiting = ratings.rate(view, moves, Random(0), 100)
        assert (closing[:2], waiting[:2]) == ((1, 380), pytest.approx(figures))


@pytest.mark.parametrize(("effort", "samples"), [(1, 1), (24, 24), (1001, 1000)])
def test_samples_that_all_win_count_as_if_one_more_were_a_draw(effort, samples):
    view = view_of(hands=["4c", "As ?"], has_drawn=True, known=["", "As"], **READY)
    rating = rated(view, "discard 4c", effort)
    losing = 0.5 / (samples + 1)
    assert (rating.chance, rating.error) == pytest.approx(
        (1, sqrt(losing * (1 - losing) / samples))
    )


@pytest.mark.parametrize(
    ("known", "is_exact"),
    [(["As", "5d", ""], True), (["As", "", ""], False), (["", "5d", "4c"], False)],
)
def test_a_closing_is_exact_only_if_each_other_hand_is_known(known, is_exact):
    view = view_of(
        Rules(players=3, soloist=False),
        hands=["As", "5d", "4c"],
        known=known,
        melds=[[], [], [BURRACO]],
        pozzetto_taken=[True] * 3,
        to_move=2,
        has_drawn=True,
    )
    assert (rated(view, "discard 4c", 10).error == 0) == is_exact


def test_a_last_discard_that_takes_the_pozzetto_is_not_exact():
    view = view_of(hands=["4c", "As 5d"], stock_size=2, **KNOWN | RUN)
    assert rated(view, "discard 4c", 10).error > 0


# Where closing would decide the match

# Closing scores 360, and the other side 225.
RACE = {
    "hands": ["Jh 4c", "As 5d"],
    "melds": [[BURRACO], ["3s 4s 5s 6s 7s 8s 9s"]],
    "pozzetto_taken": [True, True],
    **KNOWN,
}


@pytest.mark.parametrize(("totals", "chance"), [((1700, 0), 1), ((0, 1800), 0)])
def test_a_closing_that_decides_the_match_has_the_matchs_chance(totals, chance):
    view = view_of(standing=Standing(totals, 2005), **RACE)
    assert rated(view, "attach Jh")[:3] == (chance, 360 - 225, 0)
    assert ratings.point_worth(view) == 0


def test_an_end_that_leaves_the_match_open_counts_as_half():
    # A discard would stall the deal, short of the target for want of the bonus for closing.
    table = RACE | {"idle_turns": 6, "standing": Standing((1700, 0), 2005)}
    assert rated(view_of(**table), "discard 4c").chance == 0.5


@pytest.mark.parametrize(
    ("rules", "totals", "lead", "chance"),
    [
        (Rules(), (1700, 1750), 50, 0.5),
        (Rules(), (1900, 1700), 50, 0.8413),
        (Rules(), (1500, 1900), -100, 0.0228),
        (DOUBLED, (1900, 1500), 50, 0.8413),
    ],
)
def test_playing_on_is_judged_by_the_lead_in_the_match(monkeypatch, rules, totals, lead, chance):
    """A final lead has a standard deviation of 250 usual points."""
    make_up_forecasts(monkeypatch, {"discard 4c": (0.99, lead)}, otherwise=(0.01, -900))
    view = view_of(rules, Standing(totals, 2005), **RACE)
    assert rated(view, "discard 4c").chance == pytest.approx(chance, abs=1e-4)
