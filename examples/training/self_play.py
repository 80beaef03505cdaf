"""What the self-play of both Briscolas shares: its samples, and how it chooses moves."""

from typing import NamedTuple

import numpy as np

from cardrules.bots._tricks.masks import SUITS, lowest, place_of
from examples.training.compiled import Array, kernel
from examples.training.simd import padded
from examples.training.sparse_network import (
    MOST_ACTIVE,
    Layers,
    Rows,
    Scratch,
    compress,
    scratch_for,
)

DEALS_IN_A_ROUND = 500
NO_MOVE = -1
NO_GUESS = -1
_SHARPNESS = 2.0  # moves are drawn nearer to the favourite than the network's odds say
_CARELESS = 0.02  # the share of moves made at random
_BLIND = 1000.0  # noise that drowns any logit
_WORTH_A_TRY = 5.0  # a move whose logit is this far below the favourite's is mostly not tried
_THOROUGH = 0.15  # the share of turns at which every move is tried all the same


class Shape(NamedTuple):
    """A network's sizes.

    It answers with a logit for each move, then its values, and then its guesses at the hidden
    cards. The first value is the chance to win.
    """

    inputs: int
    hidden: tuple[int, int]  # in multiples of `simd.BLOCK`
    moves: int
    values: int
    guesses: int


class Buffers(NamedTuple):
    """The arrays for showing one table to a network, since a kernel can make none."""

    inputs: Array
    places: Array  # of the suits
    moves: Array  # of each output, or `NO_MOVE`
    values: Array
    scratch: Scratch


class Samples(NamedTuple):
    """What there is to learn: a row for each position."""

    rows: Rows
    worths: Array  # of each move, or NaN
    values: Array
    guesses: Array
    surprises: Array  # scratch: the values found, less those that the network gave
    seats: Array


def buffers_for(shape: Shape, layers: Layers) -> Buffers:
    return Buffers(
        inputs=padded(np.zeros(shape.inputs, np.float32)),
        places=np.zeros(SUITS, np.int64),
        moves=np.zeros(shape.moves, np.int64),
        values=np.zeros(shape.values, np.float32),
        scratch=scratch_for(layers),
    )


def samples_for(shape: Shape, most_in_a_deal: int) -> Samples:
    size = DEALS_IN_A_ROUND * most_in_a_deal
    rows = Rows(
        np.empty((size, MOST_ACTIVE), np.uint16),
        np.empty((size, MOST_ACTIVE), np.float32),
        np.empty(size, np.int64),
    )
    return Samples(
        rows=rows,
        worths=np.empty((size, shape.moves), np.float32),
        values=np.empty((size, shape.values), np.float32),
        guesses=np.empty((size, shape.guesses), np.float32),
        surprises=np.empty((size, shape.values), np.float32),
        seats=np.empty(size, np.int64),
    )


@kernel
def seed_self_play(seed: int) -> None:
    """Numba has a generator of its own."""
    np.random.seed(seed)


@kernel
def start_row(samples: Samples, row: int, buffers: Buffers, seat: int) -> None:
    """Keep the position that is in `buffers`, with nothing learned of it yet."""
    rows = samples.rows
    rows.counts[row] = compress(buffers.inputs, rows.indices[row], rows.values[row])
    samples.seats[row] = seat
    samples.worths[row] = np.nan
    samples.guesses[row] = NO_GUESS


@kernel
def offer_cards(hand: int, places: Array, moves: Array) -> int:
    """Write each card of the hand as the move of its output, and count them."""
    rest = hand
    while rest:
        card = lowest(rest)
        rest ^= 1 << card
        moves[place_of(card, places)] = card
    return hand.bit_count()


@kernel
def favourite(buffers: Buffers, noise: float = 0.0) -> int:
    """The output of the move with the highest logit, after Gumbel noise of this size."""
    best, most = 0, -np.inf
    for output, move in enumerate(buffers.moves):
        if move != NO_MOVE:
            logit = buffers.scratch.outputs[output]
            if noise:
                logit -= noise * np.log(-np.log(np.random.random()))
            if logit > most:
                best, most = output, logit
    return best


@kernel
def exploring_move(buffers: Buffers) -> int:
    noise = _BLIND if np.random.random() < _CARELESS else 1 / _SHARPNESS
    return int(buffers.moves[favourite(buffers, noise)])


@kernel
def least_logit_to_try(buffers: Buffers) -> float:
    if np.random.random() < _THOROUGH:
        return -np.inf
    return float(buffers.scratch.outputs[favourite(buffers)] - _WORTH_A_TRY)
