"""Every bot plays under every kind of rules, and heeds them."""

from random import Random

import attrs
import pytest

from cardrules import bots, burraco
from cardrules.bots._burraco.forecasts import inputs_after, network_name
from cardrules.burraco import Rules, Scoring
from tests.bots.burraco.positions import RULE_SETS, states_at, view_of
from tests.bots.burraco.seated import every_score

BOTS = {
    "passive": bots.passive_bot,
    "greedy": bots.greedy_bot,
    "heuristic": bots.heuristic_bot,
    "expert": bots.expert_bot,
    "level 1": bots.level(1),
    "level 2": bots.level(2),
    "level 3": bots.level(3),
    "level 4": bots.level(4),
}


@pytest.mark.parametrize("table", RULE_SETS)
def test_every_bot_chooses_from_the_legal_moves(table):
    states = states_at(table)
    for state in (*states[::15], *states[-3:]):
        view = burraco.observe(state, state.to_move)
        for name, bot in BOTS.items():
            assert bot(view, Random(0)) in view.legal_moves, name


def test_every_bot_plays_where_nothing_scores():
    view = view_of(every_score(0), hands=["3h 4h 5h 9c Kd JK", 11], has_drawn=True)
    for bot in BOTS.values():
        assert bot(view, Random(0)) in view.legal_moves


def test_greedy_and_passive_count_cards_as_the_house_does():
    rules = Rules(scoring=Scoring(low=40))
    view = view_of(rules, hands=["4h 9c As", 11], has_drawn=True)
    assert str(bots.greedy_bot(view, Random(0))) == "discard 4h"
    assert str(bots.passive_bot(view, Random(0))) == "discard 9c"


def test_greedy_takes_a_closed_pile_without_a_wild_if_it_can():
    view = view_of(burraco.STBL_RULES, hands=["2c 6h 7h Kc Qd", 11], discards="9c 5h")
    assert str(bots.greedy_bot(view, Random(0))) == "take and meld 5h 6h 7h"


def test_scores_ten_times_as_large_look_the_same_to_the_network_and_come_back_as_large():
    table = {"hands": ["3h 4h 5h 9c Kd JK", 8], "melds": [["4s 5s 6s 7s 8s 9s 10s"], ["Ac Ad As"]]}
    usual, large = (view_of(every_score(times), has_drawn=True, **table) for times in (1, 10))
    inputs = [
        inputs_after(view, burraco.sample_state(view, Random(0)), view.legal_moves)
        for view in (usual, large)
    ]
    assert inputs[0] == inputs[1]
    leads = [bots.analyse(view, Random(0))[0].points for view in (usual, large)]
    assert leads[1] == pytest.approx(10 * leads[0], abs=5)


def test_scores_ten_times_as_large_change_no_grade_of_a_review():
    def grades(times):
        state = burraco.position(every_score(times), hands=["4h 5h 9c Kd As JK", 8], has_drawn=True)
        records = [burraco.new_record(state).play(move) for move in burraco.legal_moves(state)]
        return [bots.review(record, 0, Random(0))[0].grade for record in records]

    assert grades(10) == grades(1)
    assert {"best", "blunder"} < set(grades(1))


@pytest.mark.parametrize("name", ["greedy", "heuristic", "expert"])
def test_a_bot_lays_the_second_ace(name):
    run = "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh"
    table = {"hands": ["Ah 4c 9d Ks", 11], "melds": [[run], []], "has_drawn": True}
    assert str(BOTS[name](view_of(burraco.ABERTO_RULES, **table), Random(0))) == "attach Ah to 1"


@pytest.mark.parametrize("name", ["greedy", "heuristic", "expert"])
def test_a_bot_closes_without_a_discard_in_brazil(name):
    table = {"melds": [["4h 5h 6h 7h 8h"], []], "pozzetto_taken": [True, False], "has_drawn": True}
    state = burraco.position(burraco.ABERTO_RULES, hands=["9h 10h", 11], **table)
    record = bots.take_turn(burraco.new_record(state), BOTS[name], Random(0))
    assert record.state.ending == "closed"


@pytest.mark.parametrize(("players", "name"), [(2, "buraco-2"), (4, "buraco-4")])
def test_aberto_has_networks_of_its_own(players, name):
    rules = attrs.evolve(burraco.ABERTO_RULES, players=players)
    assert network_name(rules) == name
    view = burraco.observe(burraco.new_game(rules, seed=0), 0)
    assert bots.expert_bot(view, Random(0)) in view.legal_moves
