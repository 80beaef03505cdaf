"""The tables that the Briscolas are trained at follow the rules, and show what the bots see."""

from random import Random

import numpy as np
import pytest

from cardrules import Card, bots, briscola, chiamata
from cardrules._core.tricks import PACK_INDEX
from cardrules.bots._briscola.network import inputs_for
from cardrules.bots._briscola.solver import solve
from cardrules.bots._chiamata.network import question_for
from cardrules.bots._network import shipped_table
from cardrules.bots._tricks.masks import as_mask
from cardrules.chiamata._spec import LADDERS
from tests.support import played

torch = pytest.importorskip("torch", reason="It is in the training group.")

from examples.training import briscola as briscola_training  # noqa: E402
from examples.training import briscola_table, chiamata_table, learning, sparse, vectors  # noqa: E402
from examples.training import chiamata as chiamata_training  # noqa: E402


def look_at(training, table):
    """The inputs, and the move of each output that has one."""
    inputs = np.zeros(training.SHAPE.inputs, np.float32)
    moves = np.full(training.SHAPE.moves, -1)
    count = training.look(table, inputs, np.zeros(4, np.int64), moves)
    assert count == np.count_nonzero(moves >= 0)
    assert np.count_nonzero(inputs) <= sparse.MOST_ACTIVE
    return inputs, {int(move): output for output, move in enumerate(moves) if move >= 0}


def pack_for(record):
    """The order in which the training table must have its cards, to deal those of the record."""
    start = record.start
    pack = [card for cards in zip(*start.hands, strict=True) for card in cards]
    players = start.rules.players
    for state in record.states():
        if state.last_trick and not state.trick and state.stock:
            pack += [hand[-1] for hand in state.hands]
    return [PACK_INDEX[card] for card in (*pack, *start.stock[-players:])]


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("seed", range(10))
def test_briscolas_table(players, seed):
    likings = np.array(shipped_table("cardrules.bots._briscola", f"briscola-{players}", "tells"))
    record = played(briscola.new_game(briscola.Rules(players=players), seed=seed), seed, greed=0.5)
    table = np.zeros(1, briscola_table.TABLE)[0]
    table["pack"] = pack_for(record)
    briscola_table.start(table, players)
    states = iter(record.states())
    state = next(states)
    for card in record.moves:
        if table["is_over"]:
            break
        inputs, moves = look_at(briscola_training, table)
        expected, _ = inputs_for(briscola.observe(state, state.to_move))
        assert np.allclose(inputs, expected, atol=1e-5)
        assert set(moves) == {PACK_INDEX[held] for held in briscola.legal_moves(state)}
        briscola_table.play(table, PACK_INDEX[card], likings)
        state = next(states)
    assert table["is_over"]
    assert table["lead"] == 2 * solve(state, 0) - 120


def number_of(move, rules):
    if isinstance(move, Card):
        return PACK_INDEX[move]
    if isinstance(move, chiamata.Call):
        return chiamata_table.CALL + PACK_INDEX[move.card]
    if isinstance(move, chiamata.Bid):
        return chiamata_table.BID + LADDERS[rules.bidding].index(move)
    return chiamata_table.PASS


@pytest.mark.parametrize(("kind", "bidding"), [(0, "ranks"), (1, "points"), (2, "two")])
@pytest.mark.parametrize("seed", range(10))
def test_chiamatas_table(kind, bidding, seed):
    rules = chiamata.Rules(bidding=bidding)
    start = chiamata.new_game(rules, seed=seed)
    record = bots.play(start, [bots.random_bot, *[bots.level(1 + seed % 2)] * 4], Random(seed))
    table = np.zeros(1, chiamata_table.TABLE)[0]
    table["hands"] = [as_mask(hand) for hand in start.hands]
    chiamata_table.start(table, kind)
    for state, move in zip(record.states(), record.moves, strict=False):
        inputs, moves = look_at(chiamata_training, table)
        question = question_for(chiamata.observe(state, state.to_move))
        assert np.allclose(inputs, question.inputs)
        assert moves == {number_of(it, rules): output for it, output in question.moves.items()}
        assert set(question.moves) <= set(chiamata.legal_moves(state))
        chiamata_table.play(table, number_of(move, rules))
    assert table["is_over"]
    if record.state.called:
        won = [chiamata_table.match_points(table, seat) for seat in range(5)]
        assert won == list(chiamata.score(record.state).match_points)


def test_the_sparse_network_has_the_sums_and_the_gradients_of_a_plain_one():
    torch.manual_seed(0)
    layers = [torch.randn(shape).requires_grad_() for shape in [(101, 128), (129, 64), (65, 7)]]
    inputs = torch.randn(100) * (torch.rand(100) < 0.3)
    plain = inputs @ layers[0][:-1] + layers[0][-1]
    for layer in layers[1:]:
        plain = plain.relu() @ layer[:-1] + layer[-1]
    gradients = torch.autograd.grad(plain.sum(), layers)

    arrays = tuple(vectors.padded(layer.detach().numpy()) for layer in layers)
    scratch = sparse.scratch_for(arrays)
    row = vectors.padded(inputs.numpy())
    sparse.run(arrays, row, scratch)
    assert scratch.outputs[:7] == pytest.approx(plain.tolist(), abs=0.01)

    count = sparse.compress(row, scratch.indices, scratch.values)
    rows = sparse.Rows(scratch.indices[None], scratch.values[None], np.array([count]))
    sparse.outputs_for(layers, rows, np.array([0])).sum().backward()
    for layer, gradient in zip(layers, gradients, strict=True):
        assert torch.allclose(layer.grad, gradient, atol=0.01)


def test_training_writes_only_where_it_is_told_to(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["train", "--rounds", "1"])
    with pytest.raises(SystemExit):
        learning.train(briscola_training.PLAN)
    assert "required: --out" in capsys.readouterr().err
