"""The network's inputs are those that its weights were trained on.

After a change of the inputs, train again, and renew the stored sums with
`python -m tests.bots.burraco.test_inputs`.
"""

import json
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from cardrules import bots, burraco
from cardrules.bots._burraco.forecasts import inputs_after
from cardrules.bots._burraco.inputs import INPUTS
from cardrules.bots._network import shipped_network

STORED = Path(__file__).with_name("input_sums.json")
RULE_SETS = [
    burraco.Rules(),
    burraco.Rules(players=3, clean_to_close=True),
    burraco.INTERNATIONAL_RULES,
    burraco.Rules(players=4),
]
HAND_SIZE_AGAIN = 112  # the one input that repeats another


def hoarder(view, rng):
    """Greedy, but it lets piles grow and holds them back, so that every input has a use."""
    if not view.has_drawn:
        return view.legal_moves[-1] if len(view.discards) > 6 else burraco.Draw()
    if rng.random() < 0.5:
        return view.legal_moves[-1]
    return bots.greedy_bot(view, rng)


def input_sums():
    """Each input, summed with random weights over the positions of some deals."""
    rng = Random(0)
    sums = [0.0] * INPUTS
    for rules in RULE_SETS:
        for seed, bot in enumerate([bots.greedy_bot] * 2 + [hoarder] * 3):
            start = burraco.new_game(rules, seed=seed)
            record = bots.play(start, [bot] * rules.players, Random(seed))
            for state, move in zip(record.states(), record.moves, strict=False):
                [row] = inputs_after(burraco.observe(state, state.to_move), state, [move])
                weight = rng.random()
                sums = [total + weight * value for total, value in zip(sums, row, strict=True)]
    return sums


def test_each_input_is_as_it_was_in_training():
    assert input_sums() == pytest.approx(json.loads(STORED.read_text()), abs=1e-4)


def test_the_stored_sums_tell_any_two_inputs_apart():
    sums = json.loads(STORED.read_text())
    del sums[HAND_SIZE_AGAIN]
    assert min(abs(one - other) for one, other in combinations(sums, 2)) > 2e-4


@pytest.mark.parametrize("players", [2, 4])
def test_a_network_reads_every_input_and_gives_a_turns_rows_what_it_gives_each_alone(players):
    state = burraco.apply_move(burraco.new_game(burraco.Rules(players=players), seed=1), "take")
    view = burraco.observe(state, 0)
    rows = inputs_after(view, state, view.legal_moves)
    network = shipped_network("cardrules.bots._burraco", f"burraco-{players}")
    assert network.each(rows) == [network(row) for row in rows]
    assert network([*rows[0][:-1], 9.0]) != network(rows[0])


if __name__ == "__main__":
    STORED.write_text(json.dumps([round(total, 5) for total in input_sums()], indent=0) + "\n")
