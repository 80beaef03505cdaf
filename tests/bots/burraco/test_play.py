"""How Burraco's bots play."""

from random import Random

import pytest

from cardrules import bots, burraco
from cardrules.arena import duel
from cardrules.bots._burraco import expert, forecasts, laying
from cardrules.bots._network import Network
from tests.bots.burraco.positions import view_of


def test_the_heuristic_weighs_few_of_a_huge_hands_lays(monkeypatch):
    weighed = []
    meld_worth = laying._meld_worth

    def counted(*arguments):
        weighed.append(arguments)
        return meld_worth(*arguments)

    monkeypatch.setattr(laying, "_meld_worth", counted)
    view = burraco.observe(burraco.position(hands=[11, 11], discards=60), 0)
    assert bots.heuristic_bot(view, Random(0)) == burraco.TakePile()
    assert 0 < len(weighed) <= 200


def choice(bot, **table):
    return str(bot(view_of(**table), Random(0)))


def test_greedy_takes_a_pile_that_it_can_use_and_discards_its_dearest_natural_card():
    assert choice(bots.greedy_bot, hands=["3h 4h Kc", 5], discards="5h") == "take"
    assert choice(bots.greedy_bot, hands=["3h 4h Kc", 5], discards="9d") == "draw"
    assert choice(bots.greedy_bot, hands=["3h As Kc JK", 5], has_drawn=True) == "discard As"


def test_the_heuristic_keeps_a_card_to_discard_and_throws_no_joker_away():
    table = {"melds": [["9d 10d Jd"], []], "pozzetto_taken": [True, False], "has_drawn": True}
    state = burraco.position(hands=["Qd JK JK", 11], **table)
    record = bots.take_turn(burraco.new_record(state), bots.heuristic_bot, Random(0))
    assert str(record.moves[-1]) == "discard Qd"


@pytest.mark.parametrize("players", [2, 4])
def test_the_heuristic_does_not_stall_against_itself(players):
    for seed in range(10):
        start = burraco.new_game(burraco.Rules(players=players), seed=seed)
        assert bots.play(start, [bots.heuristic_bot] * players, Random(0)).state.ending != "stall"


@pytest.mark.parametrize(
    ("better", "worse", "deals"),
    [
        (bots.greedy_bot, bots.random_bot, 16),
        (bots.heuristic_bot, bots.greedy_bot, 30),
        (bots.expert_bot, bots.heuristic_bot, 8),
    ],
)
def test_a_better_bot_wins(better, worse, deals):
    assert duel(burraco, better, worse, deals=deals).score > 0.6


@pytest.mark.parametrize(
    "table", [{"hands": [11, 11], "discards": 60}, {"hands": [70, 1], "has_drawn": True}]
)
def test_a_huge_pile_or_hand_costs_the_expert_few_positions(monkeypatch, table):
    judged = []
    judge = Network.each

    def counted(network, rows):
        judged.extend(rows)
        return judge(network, rows)

    monkeypatch.setattr(Network, "each", counted)
    view = view_of(**table)
    assert bots.expert_bot(view, Random(0)) in view.legal_moves
    assert 0 < len(judged) <= 60


def test_the_expert_starts_an_attachment_that_pays_only_as_a_whole(monkeypatch):
    def by_cards_laid(view, moves):
        chances = {1: 0.4, 3: 0.7}
        for move in moves:
            chance = chances.get(len(getattr(move, "cards", ())), 0.5)
            worth = 0 if isinstance(move, burraco.OpenMeld) else chance
            yield forecasts.Forecast(move, chance, 0, worth)

    monkeypatch.setattr(expert, "forecasts", by_cards_laid)
    monkeypatch.setattr(forecasts, "forecasts", by_cards_laid)
    table = {"melds": [["4h 5h 6h 7h"], []], "has_drawn": True}
    assert choice(bots.expert_bot, hands=["8h 9h 10h Kc 4s", 5], **table) == "attach 8h to 1"
    assert choice(bots.expert_bot, hands=["8h Kc 4s", 5], **table).startswith("discard")
