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
from examples.training.chiamata_table import (
    CHANCE,
    LEAD,
    TABLE,
    banked,
    deal,
    look,
    play,
    reveal,
    settle,
    worth,
)
from examples.training.compiled import Array, Table, kernel
from examples.training.desk import (
    DEALS_IN_A_ROUND,
    NO_MOVE,
    Desk,
    Samples,
    Shape,
    desk_for,
    exploring_move,
    favourite,
    least_liking_to_try,
    samples_for,
    start_row,
)
from examples.training.learning import Plan, Stage, train
from examples.training.sparse import Layers, run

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
def _think(table: Table, layers: Layers, desk: Desk) -> bool:
    """Whether the player has a choice. If so, the desk has the network's answer, and its values."""
    desk.inputs[:] = 0
    desk.moves[:] = NO_MOVE
    if look(table, desk.inputs, desk.places, desk.moves) == 1:
        return False
    run(layers, desk.inputs, desk.scratch)
    for number in range(len(desk.values)):
        desk.values[number] = desk.scratch.outputs[network.CHANCE + number]
    desk.values[CHANCE] = 1 / (1 + np.exp(-desk.values[CHANCE]))
    desk.values[LEAD] += banked(table)
    return True


@kernel
def _play_on(table: Table, seat: int, layers: Layers, desk: Desk) -> None:
    """Play until `seat` has a choice, and leave its values on the desk."""
    while not table.is_over:
        if _think(table, layers, desk) and table.to_move == seat:
            return
        play(table, desk.moves[favourite(desk)])
    settle(table, seat, desk.values)


@kernel
def _study(
    tables: Array, layers: Layers, desks: tuple[Desk, Desk], samples: Samples, row: int
) -> None:
    """Try the moves of the first table at the second, and write what came of them."""
    table = tables[0]
    desk, trial = desks
    start_row(samples, row, desk, table.to_move)
    reveal(table, samples.guesses[row])
    least = least_liking_to_try(desk)
    for output, move in enumerate(desk.moves):
        if move == NO_MOVE or desk.scratch.outputs[output] < least:
            continue
        tables[1] = table
        play(tables[1], move)
        _play_on(tables[1], table.to_move, layers, trial)
        samples.worths[row, output] = worth(trial.values)
        if output == favourite(desk):
            for number, value in enumerate(trial.values):
                samples.values[row, number] = value
                samples.surprises[row, number] = value - desk.values[number]
            samples.values[row, LEAD] -= banked(table)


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
def _gather(tables: Array, layers: Layers, desks: tuple[Desk, Desk], samples: Samples) -> int:
    table, desk = tables[0], desks[0]
    row = 0
    for _ in range(DEALS_IN_A_ROUND):
        start = row
        deal(table)
        while not table.is_over:
            if _think(table, layers, desk):
                _study(tables, layers, desks, samples, row)
                row += 1
            play(table, exploring_move(desk))
        _correct_by_what_followed(samples, start, row)
    return row


@kernel
def _duel(tables: Array, pairs: int, networks: tuple[Layers, Layers], desk: Desk) -> float:
    table = tables[1]
    won = 0.0
    for _ in range(pairs):
        deal(tables[0])
        for seat in range(2):
            tables[1] = tables[0]
            while not table.is_over:
                _think(table, networks[(table.to_move + seat) % 2], desk)
                play(table, desk.moves[favourite(desk)])
            settle(table, seat, desk.values)
            won += desk.values[CHANCE]
    return won / (2 * pairs)


class SelfPlay:
    def __init__(self, players: int) -> None:
        self.samples = samples_for(SHAPE, LONGEST_DEAL)
        self._tables = np.zeros(2, TABLE)

    def gather(self, layers: Layers, stage: Stage) -> int:
        desks = desk_for(SHAPE, layers), desk_for(SHAPE, layers)
        return _gather(self._tables, layers, desks, self.samples)

    def duel(self, layers: Layers, rival: Layers, deals: int) -> float:
        return _duel(self._tables, deals // 2, (layers, rival), desk_for(SHAPE, layers))

    def tables(self) -> dict[str, torch.Tensor]:
        return {}


PLAN = Plan("chiamata", SHAPE, SelfPlay, players=[network.SEATS], emphasis=(4, 1, 0.5, 1))

if __name__ == "__main__":
    train(PLAN)
