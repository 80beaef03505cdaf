"""Training shows the networks of the Briscolas what the bots do, and scores deals by the rules."""

from random import Random

import numpy as np
import pytest

from cardrules import bots, briscola, chiamata
from cardrules._core.tricks import PACK_INDEX
from cardrules.bots._briscola.network import inputs_for
from cardrules.bots._briscola.solver import solve
from cardrules.bots._chiamata.network import question_for
from cardrules.bots._network import shipped_matrix
from cardrules.envs._chiamata.records import MOVES, OVER
from tests.support import played

torch = pytest.importorskip("torch", reason="It is in the training group.")

from examples.training import briscola as briscola_training  # noqa: E402
from examples.training import briscola_positions, chiamata_positions, learning, simd, sparse_network  # noqa: E402
from examples.training import chiamata as chiamata_training  # noqa: E402


def look_at(training, *table_and_game):
    """The inputs, and the move of each output that has one."""
    inputs = np.zeros(training.SHAPE.inputs, np.float32)
    moves = np.full(training.SHAPE.moves, -1)
    count = training.look(*table_and_game, inputs, np.zeros(4, np.int64), moves)
    assert count == np.count_nonzero(moves >= 0)
    assert np.count_nonzero(inputs) <= sparse_network.MOST_ACTIVE
    return inputs, {int(move): output for output, move in enumerate(moves) if move >= 0}


def deck_for(record):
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
def test_briscolas_inputs_and_results(players, seed):
    game = briscola_positions.game_for(players)
    game.play_logits[:] = np.array(
        shipped_matrix("cardrules.bots._briscola", f"briscola-{players}", "play_logits")
    )
    record = played(briscola.new_game(briscola.Rules(players=players), seed=seed), seed, greed=0.5)
    table = np.zeros(1, briscola_positions.Table.DTYPE)[0]
    briscola_positions.start(table, game, np.array(deck_for(record)))
    states = iter(record.states())
    state = next(states)
    for card in record.moves:
        if table.is_settled:
            break
        inputs, moves = look_at(briscola_training, table)
        expected, _ = inputs_for(briscola.observe(state, state.to_move))
        assert np.allclose(inputs, expected, atol=1e-5)
        assert set(moves) == {PACK_INDEX[held] for held in briscola.legal_moves(state)}
        briscola_positions.play(table, game, PACK_INDEX[card])
        state = next(states)
    assert table.is_settled
    assert table.lead == 2 * solve(state, 0) - 120


def number_of(move):
    return MOVES.index(move)  # which for a card is its place in the pack


@pytest.mark.parametrize(("kind", "bidding"), [(0, "ranks"), (1, "points"), (2, "two")])
@pytest.mark.parametrize("seed", range(10))
def test_chiamatas_inputs_and_results(kind, bidding, seed):
    rules = chiamata.Rules(bidding=bidding)
    start = chiamata.new_game(rules, seed=seed)
    record = bots.play(start, [bots.random_bot, *[bots.level(1 + seed % 2)] * 4], Random(seed))
    game = chiamata_positions.new_game()
    table = np.zeros(1, chiamata_positions.Table.DTYPE)[0]
    table.deck = [PACK_INDEX[card] for hand in start.hands for card in hand]
    chiamata_positions.start(table, game, kind)
    for state, move in zip(record.states(), record.moves, strict=False):
        inputs, moves = look_at(chiamata_training, table, game)
        question = question_for(chiamata.observe(state, state.to_move))
        assert np.allclose(inputs, question.inputs)
        assert moves == {number_of(it): output for it, output in question.moves.items()}
        assert set(question.moves) <= set(chiamata.legal_moves(state))
        chiamata_positions.play(table, game, number_of(move))
    assert table.phase == OVER
    if record.state.called:
        won = [chiamata_positions.match_points(table, game, seat) for seat in range(5)]
        assert won == list(chiamata.score(record.state).match_points)


def test_the_sparse_network_has_the_sums_and_the_gradients_of_a_plain_one():
    torch.manual_seed(0)
    layers = [torch.randn(shape).requires_grad_() for shape in [(101, 128), (129, 64), (65, 7)]]
    inputs = torch.randn(100) * (torch.rand(100) < 0.3)
    plain = inputs @ layers[0][:-1] + layers[0][-1]
    for layer in layers[1:]:
        plain = plain.relu() @ layer[:-1] + layer[-1]
    gradients = torch.autograd.grad(plain.sum(), layers)

    arrays = tuple(simd.padded(layer.detach().numpy()) for layer in layers)
    scratch = sparse_network.scratch_for(arrays)
    row = simd.padded(inputs.numpy())
    sparse_network.run(arrays, row, scratch)
    assert scratch.outputs[:7] == pytest.approx(plain.tolist(), abs=0.01)

    count = sparse_network.compress(row, scratch.indices, scratch.values)
    rows = sparse_network.Rows(scratch.indices[None], scratch.values[None], np.array([count]))
    sparse_network.outputs_for(layers, rows, np.array([0])).sum().backward()
    for layer, gradient in zip(layers, gradients, strict=True):
        assert torch.allclose(layer.grad, gradient, atol=0.01)


def test_training_writes_only_where_it_is_told_to(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["train", "--rounds", "1"])
    with pytest.raises(SystemExit):
        learning.train(briscola_training.PLAN)
    assert "required: --out" in capsys.readouterr().err
