"""The trained networks still see a position as they did in training.

A network whose inputs have changed places plays on, a little worse, and a duel would need thousands
of deals to notice. So some deals are recorded, with the advice given at each move.

Only after training a network anew: python -m tests.bots.test_networks
"""

import json
from importlib.resources import files
from math import log
from operator import mul
from random import Random

import numpy as np
import pytest
import safetensors.numpy
from hypothesis import given
from hypothesis import strategies as st

from cardrules import GAMES
from cardrules.bots._network import Network, chance_of, read_weights
from cardrules.bots._players import coach_for
from tests.support import DATA, played

RECORDED = DATA / "advice.jsonl"
DEALS = [json.loads(line) for line in RECORDED.read_text(encoding="utf-8").splitlines()]
RULE_SETS = [
    ("briscola", {"players": 2}),
    ("briscola", {"players": 4}),
    ("chiamata", {}),
    ("chiamata", {"bidding": "points"}),
]
MOST_BYTES = 2_700_000  # of all the weights, so that the wheel stays under 3 MB


def chances_of_the_moves(game, options, seed, moves):
    """For each move of a deal, the chance that its player was told that it had."""
    state = game.new_game(game.Rules(**options), seed=seed)
    chances = []
    for text in moves:
        view = game.observe(state, state.to_move)
        (rating,) = coach_for(view).rate(view, [game.parse_move(view, text)], Random(0), 1)
        chances.append(rating.chance)
        state = game.apply_move(state, text)
    return chances


@pytest.mark.parametrize("deal", DEALS, ids=lambda deal: f"{deal['game']} {deal['options']}")
def test_the_advice_through_a_recorded_deal_is_unchanged(deal):
    game = GAMES[deal["game"]]
    chances = chances_of_the_moves(game, deal["options"], deal["seed"], deal["moves"])
    assert chances == pytest.approx(deal["chances"], abs=0.0005)


def test_every_rule_set_is_recorded():
    recorded = [(deal["game"], deal["options"]) for deal in DEALS]
    assert recorded == RULE_SETS


@given(seed=st.integers())
def test_the_packed_network_gives_the_plain_sums(seed):
    rng = Random(seed)
    layers = [
        [[rng.uniform(-3, 3) for _ in range(width)] for _ in range(height + 1)]
        for height, width in [(9, 7), (7, 3)]
    ]
    inputs = values = [rng.choice([0, 1, rng.uniform(-4, 4)]) for _ in range(9)]
    for rows in layers:
        sums = [sum(map(mul, column, [*values, 1])) for column in zip(*rows, strict=True)]
        values = [max(it, 0) for it in sums]
    assert Network(layers)(inputs) == pytest.approx(sums, abs=0.002)


def test_a_row_gives_the_same_outputs_alone_as_after_others():
    rng = Random(0)
    network = Network([[[rng.uniform(-3, 3) for _ in range(4)] for _ in range(5)]] * 2)
    rows = [[0, 1, 0, -2.5], [0, 1, 0.3, -2.5], [0, 1, 0.3, -2.5], [0, 0, 0, 0], [0.7, 0, 1, 4]]
    assert network.each(rows) == [network(row) for row in rows]


def test_a_network_passes_on_only_what_is_above_zero_however_small():
    to_both_signs = [[1, -1], [0, 0]]
    weighted_sum = [[2], [-3], [0.5]]
    network = Network([to_both_signs, weighted_sum])
    small = 2**-16
    outputs = [network([value]) for value in (4, -4, 0, small)]
    assert outputs == [[8.5], [-11.5], [0.5], [0.5 + 2 * small]]


@pytest.mark.parametrize(
    ("logit", "chance"), [(0, 1 / 2), (log(3), 3 / 4), (-log(9), 1 / 10), (1e4, 1), (-1e4, 0)]
)
def test_a_logit_is_the_logarithm_of_the_odds(logit, chance):
    assert chance_of(logit) == pytest.approx(chance)


def test_the_weights_are_small_and_say_how_they_were_made():
    size = 0
    for game in ("briscola", "chiamata", "burraco"):
        folder = files(f"cardrules.bots._{game}")
        shipped = [it.read_bytes() for it in folder.iterdir() if it.name.endswith(".safetensors")]
        assert shipped
        for data in shipped:
            command = read_weights(data).facts["command"]
            assert command.startswith(f"python -m examples.training.{game} ")
            assert "--seed" in command
            size += len(data)
    assert size < MOST_BYTES


def test_weights_are_read_as_the_safetensors_library_writes_them():
    layer = np.array([[1, -2], [0.5, 3], [0, 4]], np.float16)
    tensors = {"layer1": layer[:2], "layer0": layer, "habits": layer[2:]}
    facts, layers, matrices = read_weights(safetensors.numpy.save(tensors, {"seed": "1"}))
    assert facts == {"seed": "1"}
    assert layers == [[(1, -2), (0.5, 3), (0, 4)], [(1, -2), (0.5, 3)]]
    assert matrices == {"habits": [(0, 4)]}


@pytest.mark.parametrize(
    ("dtype", "name"), [("f4", "F32"), ("f8", "F64"), ("i2", "I16"), ("?", "BOOL")]
)
def test_weights_of_another_dtype_are_refused(dtype, name):
    data = safetensors.numpy.save({"layer0": np.ones((3, 2), dtype)})
    with pytest.raises(ValueError, match=f"layer0 are {name}, and must be F16"):
        read_weights(data)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", "not in a safetensors file"),
        (b"version 1 of a pointer to a large file", "not in a safetensors file"),
        (b"\x02\0\0\0\0\0\0\0[]", "not in a safetensors file"),
        (safetensors.numpy.save({"layer0": np.ones(3, "f2")}), "must be a matrix"),
        (safetensors.numpy.save({"layer0": np.ones((1, 2, 3), "f2")}), "must be a matrix"),
        (safetensors.numpy.save({"layer0": np.ones((3, 2), "f2")})[:-2], "cut short"),
    ],
    ids=["empty", "text", "list", "vector", "cube", "short"],
)
def test_a_damaged_file_of_weights_is_refused(data, fault):
    with pytest.raises(ValueError, match=fault):
        read_weights(data)


def record_deal(name, options, seed):
    game = GAMES[name]
    record = played(game.new_game(game.Rules(**options), seed=seed), greed=0.95)
    moves = [str(move) for move in record.moves]
    chances = [round(it, 5) for it in chances_of_the_moves(game, options, seed, moves)]
    return {"game": name, "options": options, "seed": seed, "moves": moves, "chances": chances}


if __name__ == "__main__":
    with RECORDED.open("w", encoding="utf-8") as file:
        for seed, rule_set in enumerate(RULE_SETS):
            print(json.dumps(record_deal(*rule_set, seed)), file=file)
