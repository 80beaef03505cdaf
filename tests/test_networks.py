"""The trained networks still see the table as they did in training.

A network whose inputs have changed places plays on, a little worse, and a duel would need thousands
of deals to notice. So some deals are recorded, with the advice given at each move.

Only after training a network anew: python -m tests.test_networks
"""

import json
from pathlib import Path
from random import Random

import pytest

from cardrules import GAMES, bots
from tests.support import played

RECORDED = Path(__file__).parent / "data" / "advice.jsonl"
DEALS = [json.loads(line) for line in RECORDED.read_text(encoding="utf-8").splitlines()]
# Greedy players close their deals. Careless ones take big piles, and then hold rare hands.
GREEDY, CARELESS = 0.9, 0.3
TABLES = [
    ("briscola", {"players": 2}, GREEDY),
    ("briscola", {"players": 4}, GREEDY),
    ("burraco", {"players": 2}, GREEDY),
    ("burraco", {"players": 2, "pile": "must_meld", "sets": "aces_and_threes"}, GREEDY),
    ("burraco", {"players": 3}, GREEDY),
    ("burraco", {"players": 4}, GREEDY),
    ("burraco", {"players": 4, "clean_to_close": True}, GREEDY),
    ("burraco", {"players": 2, "stall_rounds": 10}, CARELESS),
    ("burraco", {"players": 3, "soloist": False}, CARELESS),
]


def chances_of_the_moves(game, options, seed, moves):
    """For each move of a deal, the chance that its player was told that it had."""
    state = game.new_game(game.Rules(**options), seed=seed)
    chances = []
    for text in moves:
        advice = bots.analyse(game.observe(state, state.to_move), Random(0), effort=1)
        by_move = {str(it.move): it.chance for it in advice}
        chances.append(by_move[text])
        state = game.apply_move(state, text)
    return chances


@pytest.mark.parametrize("deal", DEALS, ids=lambda deal: f"{deal['game']} {deal['options']}")
def test_the_advice_through_a_recorded_deal_is_unchanged(deal):
    game = GAMES[deal["game"]]
    chances = chances_of_the_moves(game, deal["options"], deal["seed"], deal["moves"])
    assert chances == pytest.approx(deal["chances"], abs=0.0005)


def test_every_table_is_recorded():
    recorded = [(deal["game"], deal["options"]) for deal in DEALS]
    assert recorded == [(name, options) for name, options, _ in TABLES]


def record_deal(name, options, greed, seed):
    game = GAMES[name]
    record = played(game.new_game(game.Rules(**options), seed=seed), greed=greed)
    moves = [str(move) for move in record.moves]
    chances = [round(it, 5) for it in chances_of_the_moves(game, options, seed, moves)]
    return {"game": name, "options": options, "seed": seed, "moves": moves, "chances": chances}


if __name__ == "__main__":
    with RECORDED.open("w", encoding="utf-8") as file:
        for seed, table in enumerate(TABLES):
            print(json.dumps(record_deal(*table, seed)), file=file)
