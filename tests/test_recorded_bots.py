"""The bots make the moves that they made when they were tuned and their strength was measured.

A slip in a rule of thumb costs a point or two in a hundred, which no quick duel can show.

After a change that is meant, and has won its duels: python -m tests.test_recorded_bots
"""

import json
from pathlib import Path
from random import Random

import pytest

from cardrules import GAMES, bots

RECORDED = Path(__file__).parent / "data" / "bots.jsonl"
DEALS = [json.loads(line) for line in RECORDED.read_text(encoding="utf-8").splitlines()]
# Each bot, and how many deals it plays at each table.
BOTS = {
    "greedy": (bots.greedy_bot, 2),
    "heuristic": (bots.heuristic_bot, 6),
    "expert": (bots.expert_bot, 1),
    "search": (bots.SearchBot(effort=12), 1),
}
TABLES = [
    ("briscola", {"players": 2}),
    ("briscola", {"players": 2, "ranking": "bisca", "open_hands": True}),
    ("briscola", {"players": 3, "swap_trump": True}),
    ("briscola", {"players": 4}),
    ("chiamata", {}),
    ("chiamata", {"bidding": "points"}),
    ("burraco", {"players": 2}),
    ("burraco", {"players": 3}),
    ("burraco", {"players": 4, "pile": "must_meld", "clean_to_close": True}),
]


def moves_of(bot_name, game_name, options, seed):
    """The moves of a deal with that bot in every seat."""
    game = GAMES[game_name]
    bot, _ = BOTS[bot_name]
    start = game.new_game(game.Rules(**options), seed=seed)
    record = bots.play(start, [bot] * start.rules.players, Random(seed))
    return [str(move) for move in record.moves]


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(("game", "options"), TABLES, ids=str)
def test_a_bot_plays_its_recorded_deals_move_for_move(bot, game, options):
    deals = [it for it in DEALS if (it["bot"], it["game"], it["options"]) == (bot, game, options)]
    assert deals
    for deal in deals:
        assert moves_of(bot, game, options, deal["seed"]) == deal["moves"]


def record_deals():
    for bot, (_, number) in BOTS.items():
        for table, (game, options) in enumerate(TABLES):
            for seed in range(10 * table, 10 * table + number):
                moves = moves_of(bot, game, options, seed)
                yield {"bot": bot, "game": game, "options": options, "seed": seed, "moves": moves}


if __name__ == "__main__":
    lines = [json.dumps(deal) + "\n" for deal in record_deals()]
    RECORDED.write_text("".join(lines), encoding="utf-8")
