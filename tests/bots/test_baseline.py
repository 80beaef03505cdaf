"""`greedy_bot` is the baseline of every figure, so its moves never change."""

import json
from random import Random

import pytest

from cardrules import GAMES, bots
from tests.support import DATA

RECORDED = DATA / "greedy-moves.jsonl"
DEALS = [json.loads(line) for line in RECORDED.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("deal", DEALS, ids=lambda deal: f"{deal['game']} {deal['seed']}")
def test_the_greedy_bot_plays_its_recorded_deals_move_for_move(deal):
    game = GAMES[deal["game"]]
    start = game.new_game(game.Rules(**deal["options"]), seed=deal["seed"])
    record = bots.play(start, [bots.greedy_bot] * start.rules.players, Random(deal["seed"]))
    assert [str(move) for move in record.moves] == deal["moves"]
