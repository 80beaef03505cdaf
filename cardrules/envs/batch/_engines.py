"""What carries out a batch's orders: a game's compiled kernel, or else its plain rules."""

from importlib import import_module
from random import Random
from typing import Any

import numpy as np

from cardrules._core.contract import spec_of
from cardrules.envs._options import rewards
from cardrules.envs.batch._tools import DEAL, FINISH, LOOK, NONE, WAIT, Array, Outputs
from cardrules.envs.encoding import Encoding

_COMPILED = ("briscola", "burraco")


class CompiledEngine:
    """Tables as records. The game's module has their type, its rules as tables of numbers, and its kernel."""

    def __init__(self, encoding: Encoding, seeds: Array, reward: str) -> None:
        self._rules, self._most = encoding.rules, encoding._most
        self.tables = np.zeros(len(seeds), self._game.TABLE)
        self.tables["rng"] = seeds
        self.rules = self._game.rules_row(encoding)
        self.rules["pays_margin"] = reward == "margin"
        self.lookup = self._game.lookup(encoding.rules)

    @property
    def _game(self) -> Any:
        return import_module(f"{__package__}._{spec_of(self._rules).name}")

    def run(self, orders: Array, viewer: int, outputs: Outputs, start: int, stop: int) -> None:
        part = (array[start:stop] for array in (self.tables, orders, *outputs))
        self._game.run(
            self.rules,
            self.lookup,
            self._most,
            np.empty(self._game.MOST_MOVES, np.int64),
            viewer,
            *part,
        )

    def get(self, index: int) -> Any:
        return self._game.to_state(self.tables[index], self._rules)

    def put(self, index: int, state: Any) -> None:
        seed = self.tables["rng"][index]
        self.tables[index] = 0
        self._game.from_state(self.tables[index], state)
        self.tables["rng"][index] = seed


class PlainEngine:
    """Tables as states, one at a time."""

    def __init__(self, encoding: Encoding, seeds: Array, reward: str) -> None:
        self._encoding, self._seeds, self._reward = encoding, seeds, reward
        self._states: list[Any] = [None] * len(seeds)

    def run(self, orders: Array, viewer: int, outputs: Outputs, start: int, stop: int) -> None:
        encoding, game = self._encoding, spec_of(self._encoding.rules).game
        for index in range(start, stop):
            if (order := int(orders[index])) == WAIT:
                continue
            state = self._after(index, order)
            outputs.rewards[index], outputs.done[index] = (
                rewards(state, self._reward),
                state.is_over,
            )
            state = self._states[index] = (
                self._after(index, DEAL) if state.is_over and viewer == NONE else state
            )
            view = game.observe(state, viewer if state.is_over else state.to_move)
            outputs.observations[index], outputs.masks[index] = (
                encoding.observation(view),
                encoding.mask(view),
            )
            outputs.to_move[index] = state.to_move

    def _after(self, index: int, order: int) -> Any:
        state, rules = self._states[index], self._encoding.rules
        game = spec_of(rules).game
        if order >= LOOK:
            return (
                state
                if order == LOOK
                else game.apply_move(state, self._encoding.move(order, state))
            )
        rng = Random(int(self._seeds[index]))
        self._seeds[index] = rng.getrandbits(64)
        if order == DEAL:
            return game.new_game(
                rules, seed=rng.getrandbits(128), first=rng.randrange(rules.players)
            )
        return (
            game.playout(state, rng)
            if order == FINISH
            else game.apply_move(state, rng.choice(game.legal_moves(state)))
        )

    def get(self, index: int) -> Any:
        return self._states[index]

    def put(self, index: int, state: Any) -> None:
        self._states[index] = state


def engine_for(encoding: Encoding, seeds: Array, reward: str) -> CompiledEngine | PlainEngine:
    return (CompiledEngine if spec_of(encoding.rules).name in _COMPILED else PlainEngine)(
        encoding, seeds, reward
    )


def offsets(encoding: Encoding, row: Array) -> None:
    """Write where each part of an observation starts into the fields `at_…` of a kernel's rules."""
    for name, part in encoding.slices.items():
        row[f"at_{name}"] = part.start
