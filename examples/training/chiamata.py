"""Train the network of Briscola chiamata: python -m examples.training.chiamata --out FILE

At each turn, each move is played on in the same hidden cards until the mover has another choice,
where the network says what the position is worth. Luck then mostly cancels between the moves. And
since the hidden cards are the real ones, the network learns what the others' play says of them.
"""

import numpy as np
import torch

from cardrules.bots._chiamata import inputs as network
from cardrules.bots._tricks.masks import ALL_POINTS, CARDS
from cardrules.chiamata._spec import LOWEST_TARGET
from cardrules.envs._chiamata.kernel import is_over
from examples.training.chiamata_positions import (
    CHANCE,
    LEAD,
    Game,
    Table,
    banked,
    deal,
    look,
    new_game,
    play,
    reveal,
    settle,
    worth,
)
from examples.training.compiled import Array, kernel
from examples.training.learning import Plan, Stage, train
from examples.training.self_play import (
    DEALS_IN_A_ROUND,
    NO_MOVE,
    Buffers,
    Samples,
    Shape,
    buffers_for,
    exploring_move,
    favourite,
    least_logit_to_try,
    samples_for,
    start_row,
)
from examples.training.sparse_network import Layers, run

SHAPE = Shape(
    inputs=network.INPUTS,
    hidden=(192, 64),
    moves=network.CHANCE,
    values=network.GUESSES - network.CHANCE,
    guesses=network.OUTPUTS - network.GUESSES,
)
LONGEST_DEAL = 2 * CARDS + ALL_POINTS - LOWEST_TARGET  # moves
TRACE = 0.6  # how much of what happened later corrects a position's values: TD's lambda


@kernel
def _think(table: Table, game: Game, layers: Layers, buffers: Buffers) -> bool:
    """Whether the player has a choice. If so, `buffers` has the logits and the values."""
    buffers.inputs[:] = 0
    buffers.moves[:] = NO_MOVE
    if look(table, game, buffers.inputs, buffers.places, buffers.moves) == 1:
        return False
    run(layers, buffers.inputs, buffers.scratch)
    for number in range(len(buffers.values)):
        buffers.values[number] = buffers.scratch.outputs[network.CHANCE + number]
    buffers.values[CHANCE] = 1 / (1 + np.exp(-buffers.values[CHANCE]))
    buffers.values[LEAD] += banked(table, game)
    return True


@kernel
def _play_on(table: Table, game: Game, seat: int, layers: Layers, buffers: Buffers) -> None:
    """Play until `seat` has a choice, and leave its values in `buffers`."""
    while not is_over(table):
        if _think(table, game, layers, buffers) and table.to_move == seat:
            return
        play(table, game, buffers.moves[favourite(buffers)])
    settle(table, game, seat, buffers.values)


@kernel
def _study(
    tables: Array,
    game: Game,
    layers: Layers,
    all_buffers: tuple[Buffers, Buffers],
    samples: Samples,
    row: int,
) -> None:
    """Try the moves of the first table at the second, and write what came of them."""
    table = tables[0]
    buffers, trial = all_buffers
    start_row(samples, row, buffers, table.to_move)
    reveal(table, samples.guesses[row])
    least = least_logit_to_try(buffers)
    for output, move in enumerate(buffers.moves):
        if move == NO_MOVE or buffers.scratch.outputs[output] < least:
            continue
        tables[1] = table
        play(tables[1], game, move)
        _play_on(tables[1], game, table.to_move, layers, trial)
        samples.worths[row, output] = worth(trial.values)
        if output == favourite(buffers):
            for number, value in enumerate(trial.values):
                samples.values[row, number] = value
                samples.surprises[row, number] = value - buffers.values[number]
            samples.values[row, LEAD] -= banked(table, game)


@kernel
def _correct_by_what_followed(samples: Samples, start: int, stop: int) -> None:
    """Add to the values of each turn of a deal a part of the surprise at that seat's next turn."""
    for row in range(stop - 1, start - 1, -1):
        for later in range(row + 1, stop):
            if samples.seats[later] == samples.seats[row]:
                for number in range(samples.values.shape[1]):
                    correction = TRACE * samples.surprises[later, number]
                    samples.values[row, number] += correction
                    samples.surprises[row, number] += correction
                break


@kernel
def _gather(
    tables: Array,
    game: Game,
    layers: Layers,
    all_buffers: tuple[Buffers, Buffers],
    samples: Samples,
) -> int:
    table, buffers = tables[0], all_buffers[0]
    row = 0
    for _ in range(DEALS_IN_A_ROUND):
        start = row
        deal(table, game)
        while not is_over(table):
            if _think(table, game, layers, buffers):
                _study(tables, game, layers, all_buffers, samples, row)
                row += 1
            play(table, game, exploring_move(buffers))
        _correct_by_what_followed(samples, start, row)
    return row


@kernel
def _duel(
    tables: Array, game: Game, pairs: int, networks: tuple[Layers, Layers], buffers: Buffers
) -> float:
    table = tables[1]
    won = 0.0
    for _ in range(pairs):
        deal(tables[0], game)
        for seat in range(2):
            tables[1] = tables[0]
            while not is_over(table):
                _think(table, game, networks[(table.to_move + seat) % 2], buffers)
                play(table, game, buffers.moves[favourite(buffers)])
            settle(table, game, seat, buffers.values)
            won += buffers.values[CHANCE]
    return won / (2 * pairs)


class SelfPlay:
    def __init__(self, players: int) -> None:
        self.samples = samples_for(SHAPE, LONGEST_DEAL)
        self._tables = np.zeros(2, Table.DTYPE)
        self._game = new_game()

    def gather(self, layers: Layers, stage: Stage) -> int:
        all_buffers = buffers_for(SHAPE, layers), buffers_for(SHAPE, layers)
        return _gather(self._tables, self._game, layers, all_buffers, self.samples)

    def duel(self, layers: Layers, rival: Layers, deals: int) -> float:
        return _duel(
            self._tables, self._game, deals // 2, (layers, rival), buffers_for(SHAPE, layers)
        )

    def other_weights(self) -> dict[str, torch.Tensor]:
        return {}


PLAN = Plan("chiamata", SHAPE, SelfPlay, players=[network.SEATS], emphasis=(4, 1, 0.5, 1))

if __name__ == "__main__":
    train(PLAN)
