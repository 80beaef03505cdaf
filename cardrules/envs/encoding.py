"""Moves as numbers and views as NumPy arrays. Every adapter uses these, and any of their extras brings NumPy."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate
from types import MappingProxyType
from typing import Any, SupportsIndex

from cardrules._base.arguments import as_int, own_value
from cardrules._base.extras import needs_extra
from cardrules._base.text import quote
from cardrules._games import rules_for
from cardrules._history.protocol import AnyGame
from cardrules._table.values import BaseRules, BaseView
from cardrules.envs._games import codec_of
from cardrules.envs._slices import Slice
from cardrules.errors import IllegalMoveError, SetupError

with needs_extra("gymnasium"):
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["Encoding"]


@cache
def _numbering(list_moves: Any) -> tuple[tuple[Any, ...], dict[Any, int]]:
    moves = tuple(list_moves())
    return moves, {key: action for action, move in enumerate(moves) for key in (move, str(move))}


class Encoding:
    """The numbers of a game's moves, and its observations under `rules` (by default, the usual game).

    ```pycon
    >>> from cardrules import briscola
    >>> from cardrules.envs.encoding import Encoding
    >>> encoding, view = Encoding("briscola"), briscola.observe(briscola.new_game(seed=7), 0)
    >>> [encoding.move(action) for action in encoding.mask(view).nonzero()[0]] == sorted(view.hand)
    True
    >>> float(encoding.observation(view)[encoding.slices["hand"]].sum())
    3.0

    ```

    Raises:
        SetupError: There is no such game, or the rules are another game's.
    """

    rules: BaseRules
    """The options."""
    moves: tuple[Any, ...]
    """Every move that `legal_moves` can list. A move's action is its index here, whatever the options."""
    slices: Mapping[str, slice]
    """Where each part of an observation is."""
    size: int
    """The length of an observation."""

    def __init__(self, name: str | AnyGame, rules: BaseRules | None = None) -> None:
        self.rules = rules_for(name, rules)
        self._name, self._view_class = self.rules._spec.name, self.rules._spec.game.View
        self.moves, self._actions = _numbering(self.rules._spec.every_move)
        parts: list[Slice] = codec_of(self.rules).slices(self.rules)
        *starts, self.size = accumulate((part.size for part in parts), initial=0)
        self._parts = list(zip(starts, parts, strict=True))
        self.slices = MappingProxyType({part.name: slice(start, start + part.size) for start, part in self._parts})
        self._most = np.repeat([part.most for part in parts], [part.size for part in parts]).astype(np.float32)

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, (self._name, self.rules)

    def __deepcopy__(self, _: object) -> "Encoding":
        return self  # it never changes, and search copies environments all the time

    def action(self, move: object) -> int:
        """The number of a move, given as itself or as `str(move)`.

        Raises:
            SetupError: It has none, like a whole meld or another game's move (`bad_argument`).
        """
        if (action := self._actions.get(move)) is None:
            raise SetupError(
                "bad_argument", "Only the moves that legal_moves lists, and their exact text, have a number."
            )
        return action

    def move(self, action: SupportsIndex) -> Any:
        """The move with that number.

        Raises:
            IllegalMoveError: There is none (`bad_action`).
        """
        number = as_int(action)
        if number is None or not 0 <= number < len(self.moves):
            given = quote(action if number is None else number)
            raise IllegalMoveError("bad_action", f"An action is a whole number below {len(self.moves)}, not {given}.")
        return self.moves[number]

    def mask(self, view: BaseView) -> NDArray[np.int8]:
        """1 for each of the viewer's legal moves, by action, and 0 for the others."""
        own_value(view, self._view_class)
        mask = bytearray(len(self.moves))
        for move in view.legal_moves:
            mask[self._actions[move]] = 1
        return np.frombuffer(mask, np.int8)

    def observation(self, view: BaseView) -> NDArray[np.float32]:
        """The view as numbers from 0 to 1, with seats counted from the viewer's.

        Raises:
            SetupError: The view has other rules (`bad_rules`).
        """
        own_value(view, self._view_class)
        if view.rules is not self.rules and view.rules != self.rules:
            raise SetupError("bad_rules", "The view has other rules than this encoding.")
        counts = bytearray(self.size)  # every count fits a byte, and NumPy is slow at one item at a time
        for start, (_, size, _, read, sparse) in self._parts:
            if sparse:
                for place in read(view):
                    counts[start + place] += 1
            else:
                counts[start : start + size] = read(view)
        return np.frombuffer(counts, np.uint8).astype(np.float32) / self._most
