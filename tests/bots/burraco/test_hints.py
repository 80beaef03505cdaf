"""Which move the coach suggests and the expert makes, where the network's forecasts are made up."""

from random import Random

import attrs
import pytest

from cardrules import Standing, bots, burraco
from cardrules.bots._burraco import forecasts, hints
from cardrules.bots._burraco.guesses import guesses
from cardrules.burraco import ABERTO_RULES, FECHADO_RULES, STBL_RULES, Draw, Rules
from tests.bots.burraco.positions import BURRACO, READY, make_up_forecasts, view_of

GOOD = (0.7, 0)
BETTER = (0.8, 0)
RUN = {"melds": [["4h 5h 6h"], []], "has_drawn": True}


def choices(hand, rules=None, **table):
    return {str(move) for move in hints.choices(view_of(rules, hands=[hand, 11], **table))}


def suggested(hand, **table):
    return str(hints.suggest(view_of(**{"hands": [hand, 11], **table}), Random(0), 100))


# The choices


@pytest.mark.parametrize("has_pozzetto", [False, True])
def test_a_side_that_could_close_is_never_told_to_discard_a_card_that_fits(has_pozzetto):
    table = READY | {"pozzetto_taken": [has_pozzetto, False], "has_drawn": True}
    assert ("discard Jh" in choices("Jh Kc 9d", **table)) != has_pozzetto


def test_in_the_last_turn_any_card_may_be_discarded():
    table = READY | {"has_drawn": True}
    discards = {"discard Jh", "discard JK"}
    assert discards.isdisjoint(choices("Jh JK Kc 9d", **table))
    assert discards <= choices("Jh JK Kc 9d", stock_size=2, **table)


def test_each_choice_lays_all_the_natural_cards_that_fit_and_no_more_wilds():
    lays = {move for move in choices("3h 7h 8h JK Kc 9d", **RUN) if move.startswith("attach")}
    assert lays == {"attach 3h 7h 8h to 1", "attach 3h 7h 8h JK to 1"}


def test_a_choice_that_takes_a_closed_pile_lays_the_twin_of_its_top_card_too():
    found = choices("9c 9d 9s Kc 4h", FECHADO_RULES, discards="5h 9s")
    assert found == {"draw", "take and meld 9c 9d 9s 9s"}


@pytest.mark.parametrize(
    ("move", "step"),
    [("attach 7h 8h", "attach 7h"), ("meld 9c 10c Jc Qc", "meld 9c 10c Jc"), ("discard 8h",) * 2],
)
def test_the_first_step_of_a_move_is_a_listed_move(move, step):
    view = view_of(hands=["7h 8h 9c 10c Jc Qc Kd", 11], **RUN)
    assert hints.first_step(view, burraco.parse_move(view, move)) == burraco.parse_move(view, step)


# The suggestion


@pytest.mark.parametrize(
    ("hand", "move"), [("3h JK Kc 9d", "attach 3h to 1"), ("JK Kc 9d", "discard 9d")]
)
def test_natural_cards_are_laid_before_a_discard_but_a_wild_is_not(monkeypatch, hand, move):
    make_up_forecasts(monkeypatch, {"discard 9d": BETTER, "attach JK to 1": GOOD})
    assert suggested(hand, **RUN) == move


def test_a_lay_that_the_network_likes_best_is_suggested_though_it_uses_a_wild(monkeypatch):
    make_up_forecasts(monkeypatch, {"meld Kc Kd JK": BETTER, "attach 3h to 1": GOOD})
    assert suggested("3h JK Kc Kd 9d 4s", **RUN) == "meld Kc Kd JK"


@pytest.mark.parametrize(
    ("first", "then", "move"),
    [
        ("meld 9c 10c Jc", "attach JK to 3", "meld 9c 10c Jc Kc JK"),
        ("meld 9c 10c Jc", "attach JK to 2", "meld 9c 10c Jc"),
        ("attach 7h to 1", "attach JK to 1", "attach 7h JK to 1"),
        ("attach 7h to 1", "attach JK to 2", "attach 7h to 1"),
    ],
)
def test_a_wild_that_would_next_join_the_same_meld_is_laid_with_it(monkeypatch, first, then, move):
    make_up_forecasts(monkeypatch, {first: BETTER, then: GOOD, "discard 3s": (0.6, 0)})
    table = {"melds": [["4h 5h 6h", "Ac Ad As"], []], "has_drawn": True}
    assert suggested("7h 9c 10c Jc Kc JK 3s 8d", **table) == move


@pytest.mark.parametrize(
    ("hand", "move"), [("Kc 4c 7s", "discard Kc"), ("Kc Ac 4c 7s", "discard Ac")]
)
@pytest.mark.parametrize("theirs", [[], ["3s 4s 5s 6s 7s 8s 9s"]])
def test_the_last_discard_is_the_dearest_card_whoever_wins(hand, move, theirs):
    table = {"hands": [hand, "As"], "known": ["", "As"], "melds": [["Qc Qd Qh Qs"], theirs]}
    assert suggested(hand, stock_size=2, has_drawn=True, **table) == move


def test_of_two_choices_the_better_is_suggested(monkeypatch):
    for move in ("draw", "take"):
        make_up_forecasts(monkeypatch, {move: GOOD})
        assert suggested("Kc 9d") == move


LOSING = {
    "melds": [[BURRACO, "9c 9d 9s"], ["3s 4s 5s 6s 7s 8s 9s"]],
    "pozzetto_taken": [True, True],
    "has_drawn": True,
    "standing": Standing((0, 2000), target=2005),
}


@pytest.mark.parametrize(
    ("hand", "whole", "step", "move"),
    [
        ("Jh Qh 4c", "attach Jh Qh to 1", "attach Jh to 1", "discard 4c"),
        # With no whole meld left, a part of one will do.
        ("9h 9c 9d", "attach 9c 9d to 2", "attach 9h to 2", "attach 9h to 2"),
    ],
)
def test_no_whole_meld_is_suggested_that_would_close_and_lose_the_match(
    monkeypatch, hand, whole, step, move
):
    make_up_forecasts(monkeypatch, {whole: BETTER, step: GOOD, "discard 4c": (0.6, 0)})
    table = LOSING | {"hands": [hand, 2]}
    assert suggested(hand, **table) == move
    assert suggested(hand, **table | {"standing": None}) == whole


def test_the_way_to_win_the_match_is_suggested_whole_and_from_its_start(monkeypatch):
    make_up_forecasts(monkeypatch, {"discard 4c": BETTER})
    table = LOSING | {"standing": Standing((2000, 0), target=2005)}
    assert suggested("Jh Qh 4c", **table) == "attach Jh Qh to 1"


# The expert


def experts_move(hand, **table):
    return str(bots.expert_bot(view_of(hands=[hand, 11], **table), Random(0)))


@pytest.mark.parametrize(("chance", "move"), [(0.73, "discard Kc"), (0.75, "attach 7h to 1")])
def test_the_expert_begins_a_whole_attachment_only_if_it_is_clearly_better(
    monkeypatch, chance, move
):
    make_up_forecasts(monkeypatch, {"discard Kc": GOOD, "attach 7h 8h to 1": (chance, 0)})
    assert experts_move("7h 8h JK Kc 9d", **RUN) == move


def test_the_expert_begins_the_best_whole_attachment_with_a_card_that_fits_now(monkeypatch):
    make_up_forecasts(monkeypatch, {"attach 7h 8h to 1": GOOD, "attach 7s 8s 9s to 2": BETTER})
    table = {"melds": [["4h 5h 6h", "10s Js Qs"], []], "has_drawn": True}
    assert experts_move("7h 8h 7s 8s 9s Kc 9d", **table) == "attach 9s to 2"


def test_the_expert_weighs_no_attachment_that_would_leave_it_without_a_discard(monkeypatch):
    make_up_forecasts(monkeypatch, {"discard Kc": GOOD, "attach 7h 8h to 1": BETTER})
    assert experts_move("7h 8h Kc", pozzetto_taken=[False, False], **RUN) == "attach 7h to 1"
    assert experts_move("7h 8h Kc", pozzetto_taken=[True, False], **RUN) == "discard Kc"


def test_the_expert_closes_in_the_last_turn_whatever_the_network_says(monkeypatch):
    make_up_forecasts(monkeypatch, {"discard 4c": BETTER})
    table = READY | {"has_drawn": True}
    assert experts_move("Jh 4c", **table) == "discard 4c"
    assert experts_move("Jh 4c", stock_size=2, **table) == "attach Jh to 1"


# The forecasts


@pytest.mark.parametrize(
    ("standing", "worth"),
    [(None, 0.7), (Standing((0, 0), target=2005), 0.7), (Standing((0, 0), deals_left=2), 0.2)],
)
def test_a_move_is_worth_its_chance_and_its_lead_or_in_a_round_its_lead(
    monkeypatch, standing, worth
):
    make_up_forecasts(monkeypatch, {"draw": (0.6, 60)})
    [forecast] = forecasts.forecasts(view_of(standing=standing, hands=[11, 11]), [Draw()])
    assert (forecast.chance, forecast.lead, forecast.worth) == pytest.approx((0.6, 60, worth))


@pytest.mark.parametrize(
    ("rules", "table", "is_guess"),
    [
        (STBL_RULES, {"discards": "9s 6h"}, True),
        (STBL_RULES, {"discards": "6h"}, False),
        (STBL_RULES, {"discards": "9s 6h", "has_drawn": True}, False),
        (ABERTO_RULES, {"discards": "9s 6h"}, False),
    ],
)
def test_only_buried_cards_that_could_be_taken_are_guessed_at_several_times(
    monkeypatch, rules, table, is_guess
):
    counts = []

    def counted(view, count):
        counts.append(count)
        return guesses(view, count)

    monkeypatch.setattr(forecasts, "guesses", counted)
    forecasts.ranked(view_of(rules, hands=["4h 5h Kc Qd", 11], **table))
    assert [count > 1 for count in counts] == [is_guess]


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (Rules(), "burraco-2"),
        (Rules(players=3), "burraco-3"),
        (burraco.INTERNATIONAL_RULES, "burraco-4"),
        (STBL_RULES, "burraco-2"),
        (attrs.evolve(FECHADO_RULES, players=4), "burraco-4"),
    ],
)
def test_the_italian_flow_and_a_closed_pile_have_burracos_networks(rules, name):
    assert forecasts.network_name(rules) == name
