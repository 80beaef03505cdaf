"""Self-play in which every move is tried, for both Briscolas.

At each turn, each move is played on in the same hidden cards until the mover has another choice,
where the network says what the position is worth. Luck then mostly cancels between the moves. And
since the hidden cards are the real ones, the network learns what the others' play says of them.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cardrules.bots._masks import SUITS
from examples.training.compiled import Array, Table, kernel
from examples.training.sparse import MOST_ACTIVE, Layers, Rows, Scratch, compress, run, scratch_for
from examples.training.vectors import padded

NO_MOVE = -1
NO_GUESS = -1
_TRACE = 0.6  # how much of what happened later corrects a position's values: TD's lambda
_SHARPNESS = 2.0  # moves are drawn nearer to the favourite than the network's odds say
_CARELESS = 0.02  # the share of moves made at random
_BLIND = 1000.0  # noise that drowns any liking
_WORTH_A_TRY = 5.0  # a move that is liked this much less than the favourite is mostly not tried
_THOROUGH = 0.15  # the share of turns at which every move is tried all the same


class Game(NamedTuple):
    """A game's sizes, and its compiled functions of a table.

    A network answers with a liking for each move, then its values, and then its guesses at the
    hidden cards. The first value is the chance to win.
    """

    table: np.dtype[np.void]
    inputs: int
    moves: int
    values: int
    guesses: int
    longest_deal: int
    deal: Callable[[Table, int], None]
    """Start a deal for so many players."""
    look: Callable[[Table, Array, Array, Array], int]
    """Write the inputs, the suits' places, and the move of each output; count the moves."""
    play: Callable[[Table, int], None]
    settle: Callable[[Table, int, Array], None]
    """Write a seat's values at a table that `is_over`."""
    banked: Callable[[Table, int, Array], None]
    """Write the part of a seat's values that is won already, which the network leaves out."""
    worth: Callable[[Array], float]
    """The one number that a player wants most of, from their values."""
    reveal: Callable[[Table, Array, Array], None]
    """Write the right guesses, given the suits' places."""


class Samples(NamedTuple):
    """What there is to learn: a row for each turn that had a choice."""

    rows: Rows
    worths: Array  # of each move, or NaN
    values: Array
    guesses: Array
    surprises: Array  # scratch: the values found, less those that the network gave
    seats: Array


class Desk(NamedTuple):
    """The arrays that looking at one table needs."""

    inputs: Array
    places: Array
    moves: Array
    values: Array
    banked: Array
    scratch: Scratch


def _desk_for(game: Game, layers: Layers) -> Desk:
    return Desk(
        inputs=padded(np.zeros(game.inputs, np.float32)),
        places=np.zeros(SUITS, np.int64),
        moves=np.zeros(game.moves, np.int64),
        values=np.zeros(game.values, np.float32),
        banked=np.zeros(game.values, np.float32),
        scratch=scratch_for(layers),
    )


def _samples_for(game: Game, deals: int) -> Samples:
    size = deals * game.longest_deal
    rows = Rows(
        np.empty((size, MOST_ACTIVE), np.uint16),
        np.empty((size, MOST_ACTIVE), np.float32),
        np.empty(size, np.int64),
    )
    return Samples(
        rows=rows,
        worths=np.empty((size, game.moves), np.float32),
        values=np.empty((size, game.values), np.float32),
        guesses=np.empty((size, game.guesses), np.float32),
        surprises=np.empty((size, game.values), np.float32),
        seats=np.empty(size, np.int64),
    )


@kernel
def seed_tables(seed: int) -> None:
    """Numba has a generator of its own."""
    np.random.seed(seed)


@kernel
def _favourite(desk: Desk, noise: float) -> int:
    """The output of the move that is liked best, after Gumbel noise of this size."""
    best, most = 0, -np.inf
    for output, move in enumerate(desk.moves):
        if move != NO_MOVE:
            liking = desk.scratch.outputs[output]
            if noise:
                liking -= noise * np.log(-np.log(np.random.random()))
            if liking > most:
                best, most = output, liking
    return best


@kernel
def _read_values(desk: Desk) -> None:
    for number in range(len(desk.values)):
        desk.values[number] = desk.scratch.outputs[len(desk.moves) + number] + desk.banked[number]
    desk.values[0] = 1 / (1 + np.exp(-desk.values[0]))


@kernel
def _correct_by_what_followed(samples: Samples, start: int, stop: int) -> None:
    """Add to the values of each turn of a deal a part of the surprise at that seat's next turn."""
    for row in range(stop - 1, start - 1, -1):
        for later in range(row + 1, stop):
            if samples.seats[later] == samples.seats[row]:
                for number in range(samples.values.shape[1]):
                    correction = _TRACE * samples.surprises[later, number]
                    samples.values[row, number] += correction
                    samples.surprises[row, number] += correction
                break


class SelfPlay:
    """A game's compiled loops."""

    def __init__(self, game: Game, players: int, deals: int) -> None:
        self.game = game
        self.players = players
        self.deals = deals
        self.samples = _samples_for(game, deals)
        self._tables = np.zeros(2, game.table)
        self._gather, self._duel = _compile(game)

    def gather(self, layers: Layers) -> int:
        """Play the deals, write `samples`, and count its rows."""
        desks = (_desk_for(self.game, layers), _desk_for(self.game, layers))
        return self._gather(self._tables, self.players, self.deals, layers, desks, self.samples)

    def duel(self, layers: Layers, rival: Layers, deals: int) -> float:
        """The share of its deals that a seat wins, with `layers` in every other seat."""
        desk = _desk_for(self.game, layers)
        return self._duel(self._tables, self.players, deals // 2, (layers, rival), desk)


def _compile(game: Game) -> tuple[Callable[..., int], Callable[..., float]]:
    # Numba can call a compiled function that it finds in a closure, but not one in a tuple.
    deal, look, play, settle = game.deal, game.look, game.play, game.settle
    banked, worth, reveal = game.banked, game.worth, game.reveal

    @kernel
    def think(table: Table, layers: Layers, desk: Desk) -> bool:
        """Whether the player has a choice. If so, the desk has the network's answer."""
        desk.inputs[:] = 0
        desk.moves[:] = NO_MOVE
        if look(table, desk.inputs, desk.places, desk.moves) == 1:
            return False
        run(layers, desk.inputs, desk.scratch)
        return True

    @kernel
    def play_on(table: Table, seat: int, layers: Layers, desk: Desk) -> None:
        """Play until `seat` has a choice, and leave its values on the desk."""
        while not table.is_over:
            if think(table, layers, desk) and table.to_move == seat:
                banked(table, seat, desk.banked)
                _read_values(desk)
                return
            play(table, desk.moves[_favourite(desk, 0.0)])
        settle(table, seat, desk.values)

    @kernel
    def study(
        tables: Array, layers: Layers, desks: tuple[Desk, Desk], samples: Samples, row: int
    ) -> None:
        """Try each move of the first table at the second, and write what came of it."""
        desk, trial = desks
        table, rows = tables[0], samples.rows
        rows.counts[row] = compress(desk.inputs, rows.indices[row], rows.values[row])
        samples.seats[row] = table.to_move
        samples.guesses[row] = NO_GUESS
        reveal(table, desk.places, samples.guesses[row])
        banked(table, table.to_move, desk.banked)
        _read_values(desk)
        favourite = _favourite(desk, 0.0)
        samples.worths[row] = np.nan
        least = desk.scratch.outputs[favourite] - _WORTH_A_TRY
        is_thorough = np.random.random() < _THOROUGH
        for output, move in enumerate(desk.moves):
            if move == NO_MOVE or not (is_thorough or desk.scratch.outputs[output] > least):
                continue
            tables[1] = table
            play(tables[1], move)
            play_on(tables[1], table.to_move, layers, trial)
            samples.worths[row, output] = worth(trial.values)
            if output == favourite:
                for number, value in enumerate(trial.values):
                    samples.values[row, number] = value - desk.banked[number]
                    samples.surprises[row, number] = value - desk.values[number]

    @kernel
    def gather(
        tables: Array,
        players: int,
        deals: int,
        layers: Layers,
        desks: tuple[Desk, Desk],
        samples: Samples,
    ) -> int:
        table, desk = tables[0], desks[0]
        row = 0
        for _ in range(deals):
            start = row
            deal(table, players)
            while not table.is_over:
                if think(table, layers, desk):
                    study(tables, layers, desks, samples, row)
                    row += 1
                noise = _BLIND if np.random.random() < _CARELESS else 1 / _SHARPNESS
                play(table, desk.moves[_favourite(desk, noise)])
            _correct_by_what_followed(samples, start, row)
        return row

    @kernel
    def duel(
        tables: Array, players: int, pairs: int, networks: tuple[Layers, Layers], desk: Desk
    ) -> float:
        table = tables[1]
        won = 0.0
        for _ in range(pairs):
            deal(tables[0], players)
            for seat in range(2):
                tables[1] = tables[0]
                while not table.is_over:
                    think(table, networks[(table.to_move + seat) % 2], desk)
                    play(table, desk.moves[_favourite(desk, 0.0)])
                settle(table, seat, desk.values)
                won += desk.values[0]
        return won / (2 * pairs)

    return gather, duel
