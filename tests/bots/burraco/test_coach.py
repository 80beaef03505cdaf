"""Burraco's hints, ratings and reviews."""

from random import Random

import attrs
import pytest

from cardrules import bots, burraco, loads, parse_card
from cardrules.bots._burraco import hints, ratings
from cardrules.burraco import Attach, Discard, OpenMeld, is_wild
from tests.bots.burraco.positions import READY, RULE_SETS, states_at, view_of
from tests.support import DATA


def hinted(rules=None, **table):
    return str(bots.hint(view_of(rules, **table), Random(0)).move)


def test_a_hint_opens_the_whole_meld():
    hands = ["3h 4h 5h 6h 7h 8h 9h Kc Qd 4s", 11]
    assert hinted(hands=hands, has_drawn=True) == "meld 3h 4h 5h 6h 7h 8h 9h"


def test_a_review_does_not_blame_a_natural_meld_that_the_expert_would_hold_back():
    state = burraco.position(hands=["3h 4h 5h 6h Kc Qd 9s", 11], has_drawn=True)
    assert str(bots.hint(burraco.observe(state, 0), Random(0)).move) == "meld 3h 4h 5h 6h"
    assert reviewed(state, OpenMeld("3h 4h 5h 6h")).grade in ("best", "fine")


def test_in_the_last_turn_of_a_deal_each_move_is_counted_out():
    table = {"hands": ["3h Kc 9d 5s", "As"], "known": ["", "As"], "melds": [["4h 5h 6h"], []]}
    view = view_of(stock_size=2, has_drawn=True, **table)
    points = {str(it.move): it.points for it in bots.analyse(view, Random(0))}
    assert (points["attach 3h to 1"], points["discard Kc"]) == (20 - 15 + 15, 15 - 20 + 15)
    assert str(bots.hint(view, Random(0)).move) == "attach 3h to 1"


def test_a_hint_attaches_all_that_fits_and_the_wild_that_makes_a_burraco():
    table = {"melds": [["4h 5h 6h 7h"], ["Kc Kd Kh Ks"]], "pozzetto_taken": [True, False]}
    move = hinted(hands=["8h 9h JK Qd", 3], has_drawn=True, **table)
    assert move == "attach 8h 9h JK to 1"


def test_a_hint_takes_a_closed_pile_with_the_whole_meld():
    move = hinted(burraco.STBL_RULES, hands=["6h 7h 8h 9h Kc Qd", 11], discards="2c 9c 5h")
    assert move == "take and meld 5h 6h 7h 8h 9h"


@pytest.mark.parametrize("table", RULE_SETS)
def test_no_natural_card_could_join_the_meld_of_a_hint(table):
    for state in states_at(table)[::7]:
        view = burraco.observe(state, state.to_move)
        move = bots.hint(view, Random(0)).move
        assert burraco.is_legal(view, move)
        if isinstance(move, OpenMeld | Attach):
            for card in view.hand:
                longer = attrs.evolve(move, cards=(*move.cards, card))
                assert is_wild(card) or not burraco.is_legal(view, longer)


def test_a_whole_meld_is_rated_about_as_its_last_step_is():
    state = burraco.position(hands=["3h 4h 5h 6h Kc Qd", 11], has_drawn=True)
    [whole] = bots.analyse(burraco.observe(state, 0), Random(0), moves=[OpenMeld("3h 4h 5h 6h")])
    begun = burraco.observe(burraco.apply_move(state, "meld 3h 4h 5h"), 0)
    [step] = bots.analyse(begun, Random(0), moves=[Attach(0, "6h")])
    assert whole.chance == pytest.approx(step.chance, abs=0.03)
    assert 0.01 < whole.error < 0.15


def test_a_closing_is_exact_only_where_every_hand_is_known():
    table = {"hands": ["Kc", "As 5d"], "has_drawn": True, **READY}
    [exact] = bots.analyse(view_of(known=["", "As 5d"], **table), Random(0))
    assert (exact.chance, exact.points, exact.error) == (1, 50 + 200 + 100 + 20, 0)
    [sampled] = bots.analyse(view_of(**table), Random(0))
    assert sampled.chance == 1
    assert 0 < sampled.error < 0.01


def test_the_error_of_a_close_closing_covers_its_spread():
    melds = [
        ["4h 5h 6h 7h 8h 9h 10h"],
        ["4s 5s 6s 7s 8s 9s 10s", "Ac Ac Ad Ad Ah As", "Kd Kh Ks Kd"],
    ]
    view = view_of(hands=["Kc", 3], melds=melds, pozzetto_taken=[True, True], has_drawn=True)
    [many] = bots.analyse(view, Random(0), effort=1000)
    assert 0.2 < many.chance < 0.8
    few = [ratings.rate(view, view.legal_moves, Random(seed), 25)[0] for seed in range(20)]
    misses = [abs(it.chance - many.chance) / it.error for it in few]
    assert 0.4 < sum(misses) / len(misses) < 1.3


def reviewed(state, move):
    record = burraco.new_record(state).play(move)
    [remark] = bots.review(record, state.to_move, Random(0))
    return remark


def test_a_joker_thrown_to_the_other_sides_run_is_a_blunder():
    melds = [["9c 9d 9s"], ["4h 5h 6h 7h 8h"]]
    state = burraco.position(hands=["JK 4c 7d Qs Kc 5s", 6], melds=melds, has_drawn=True)
    assert reviewed(state, Discard("JK")).grade == "blunder"


@pytest.mark.parametrize("table", ["usual", "soloist", "stbl"])
def test_a_review_is_the_same_whatever_the_hidden_cards_are(table):
    for state in states_at(table)[::7]:
        view = burraco.observe(state, state.to_move)
        if len(view.legal_moves) > 1:
            twin = burraco.sample_state(view, Random(1))
            assert twin != state
            assert reviewed(twin, view.legal_moves[-1]) == reviewed(state, view.legal_moves[-1])


def saved(name):
    return loads((DATA / "coach" / f"burraco-{name}.json").read_text(encoding="utf-8"))


def rest_of_turn_by_hints(match):
    seat = match.record.state.to_move
    moves = []
    while match.record.state.to_move == seat:
        moves.append(bots.hint(match.view(seat)).move)
        match = match.play(moves[-1])
    return moves


def test_a_hint_does_not_throw_away_the_wild_that_the_network_would():
    assert not is_wild(rest_of_turn_by_hints(saved("hint-throws-wild"))[-1].card)


def test_a_hint_attaches_the_7_that_the_network_would_discard():
    *lays, discard = rest_of_turn_by_hints(saved("hint-throws-fitting-card"))
    assert parse_card("7s") in [card for lay in lays for card in lay.cards]
    assert discard == Discard("8c")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_review_blames_none_of_these_natural_attachments(seat):
    remarks = bots.review(saved("false-blunders").record, seat)
    attachments = [it for it in remarks if isinstance(it.move, Attach)]
    grades = [it.grade for it in attachments if not any(map(is_wild, it.move.cards))]
    assert len(grades) > 5
    assert set(grades) <= {"best", "fine"}


def test_the_order_of_a_turns_moves_costs_nothing():
    melds = [["4h 5h 6h 7h 8h 9h", "4s 5s 6s 7s 8s 9s"], []]
    view = view_of(hands=["10h 10s 4c 9d Qc 6d", 4], melds=melds, has_drawn=True)
    first, second = bots.analyse(view, moves=["attach 10h to 1", "attach 10s to 2"])
    assert (first.chance, first.points) == (second.chance, second.points)


def test_a_hint_keeps_the_only_clean_burraco_clean():
    view = view_of(burraco.ABERTO_RULES, hands=["2c Qh Kh 4c 9d", 3], has_drawn=True, **READY)
    assert any(isinstance(move, Attach) for move in view.legal_moves)
    assert not any(isinstance(move, Attach) for move in hints.choices(view))


def test_a_review_blames_a_player_who_could_have_taken_the_pozzetto():
    remarks = {it.number: it for it in bots.review(saved("false-blunders").record, 1)}
    assert remarks[137].grade == "blunder"
    assert remarks[137].text().endswith("and take the pozzetto.")


def test_a_move_is_rated_alike_alone_and_among_the_others():
    view = saved("hint-throws-fitting-card").view(0)
    (alone,) = bots.analyse(view, moves=["attach 7s to 2"])
    among_all = {it.move: it for it in bots.analyse(view)}
    assert alone.points == among_all[alone.move].points
