"""Moves as numbers and views as NumPy arrays. Every adapter uses these, and any of their extras brings NumPy."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import accumulate
from random import Random
from types import MappingProxyType
from typing import Any, SupportsIndex, TypeAlias

from cardrules._core.arguments import as_int, check_type
from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.game import AnyGame
from cardrules._core.options import check_choice
from cardrules._core.quoting import quote
from cardrules._core.turns import hand_to_play
from cardrules._core.values import BaseRules, BaseView
from cardrules._games import SPECS, rules_for
from cardrules.bots import Bot
from cardrules.envs._games import CODECS, codec_of
from cardrules.envs._slices import Numbering, Slice
from cardrules.errors import IllegalMoveError, SetupError

with needs_extra("gymnasium"):
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["Encoding"]

VERSIONS = (0, 1)

Policy: TypeAlias = Callable[[NDArray[np.float32], NDArray[np.int8]], SupportsIndex]


@cache
def _numbering(name: str, version: int) -> tuple[Numbering, Mapping[str, Any]]:
    """The game's numbering, and each move that has a number by its text."""
    moves = SPECS[name].every_move()
    return (CODECS[name].NUMBERING if version else Numbering)(moves), {
        str(move): move for move in moves
    }


class Encoding:
    """The numbers of a game's moves, and its observations under `rules` (by default, the usual game).

    Version 0 never changes. Version 1 is made for learning: its actions depend on the table, so `action` and
    `move` need the view.

    ```pycon
    >>> from cardrules import briscola
    >>> from cardrules.envs.encoding import Encoding
    >>> encoding, view = Encoding("briscola", version=1), briscola.observe(briscola.new_game(seed=7), 0)
    >>> {encoding.move(action, view) for action in encoding.mask(view).nonzero()[0]} == set(view.hand)
    True
    >>> float(encoding.observation(view)[encoding.slices["hand"]].sum())
    3.0

    ```

    Raises:
        SetupError: There is no such game or version, or the rules are another game's.
    """

    rules: BaseRules
    """The options."""
    version: int
    """0 or 1."""
    moves: tuple[Any, ...]
    """A move for each action, whatever the options. In version 1 clubs stand for trumps, and a meld for its slot."""
    slices: Mapping[str, slice]
    """Where each part of an observation is."""
    size: int
    """The length of an observation."""

    def __init__(
        self, name: str | AnyGame, rules: BaseRules | None = None, *, version: int = 0
    ) -> None:
        self.rules, self.version = (
            rules_for(name, rules),
            check_choice(version, "version", VERSIONS, "bad_argument"),
        )
        self._name, self._view_class = spec_of(self.rules).name, spec_of(self.rules).game.View
        parts: list[Slice] = codec_of(self.rules).slices(self.rules, self.version)
        self._numbering, self._by_text = _numbering(self._name, self.version)
        self.moves = self._numbering.moves
        *starts, self.size = accumulate((part.size for part in parts), initial=0)
        self._parts = list(zip(starts, parts, strict=True))
        self.slices = MappingProxyType(
            {part.name: slice(start, start + part.size) for start, part in self._parts}
        )
        self._most = np.repeat([part.most for part in parts], [part.size for part in parts]).astype(
            np.float32
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Encoding, version=self.version), (self._name, self.rules)

    def __deepcopy__(self, _: object) -> "Encoding":
        return self  # it never changes, and search copies environments all the time

    def action(self, move: object, view: BaseView | None = None) -> int:
        """The number of a move, given as itself or as `str(move)`.

        Raises:
            SetupError: It has none, like a whole meld or another game's move; or version 1 lacks the view
                (`bad_argument`).
        """
        move = self._by_text.get(move) if isinstance(move, str) else move
        if (action := self._numbering.action(move, self._table(view))) is None:
            raise SetupError(
                "bad_argument",
                "Only the moves that legal_moves lists, and their exact text, have a number.",
            )
        return action

    def move(self, action: SupportsIndex, view: BaseView | None = None) -> Any:
        """The move with that number.

        Raises:
            IllegalMoveError: There is none (`bad_action`).
            SetupError: Version 1 lacks the view (`bad_argument`).
        """
        number = as_int(action)
        if number is None or not 0 <= number < len(self.moves):
            given = quote(action if number is None else number)
            raise IllegalMoveError(
                "bad_action", f"An action is a whole number below {len(self.moves)}, not {given}."
            )
        return self._numbering.move(number, self._table(view))

    def mask(self, view: BaseView) -> NDArray[np.int8]:
        """1 for each of the viewer's legal moves, by action, and 0 for the others."""
        check_type(view, self._view_class)
        mask, action = bytearray(len(self.moves)), self._numbering.action
        for move in view.legal_moves:
            mask[action(move, view)] = 1  # type: ignore[index]  # a listed move has one
        return np.frombuffer(mask, np.int8)

    def observation(self, view: BaseView) -> NDArray[np.float32]:
        """The view as numbers from 0 to 1, with seats counted from the viewer's.

        Raises:
            SetupError: The view has other rules (`bad_rules`).
        """
        check_type(view, self._view_class)
        if view.rules is not self.rules and view.rules != self.rules:
            raise SetupError("bad_rules", "The view has other rules than this encoding.")
        counts = bytearray(
            self.size
        )  # every count fits a byte, and NumPy is slow at one item at a time
        for start, (_, size, _, read, sparse) in self._parts:
            if sparse:
                for place in read(view):
                    counts[start + place] += 1
            else:
                counts[start : start + size] = read(view)
        return np.frombuffer(counts, np.uint8).astype(np.float32) / self._most

    def bot(self, policy: Policy) -> Bot:
        """A bot, from a function `(observation, mask) -> action`.

        ```pycon
        >>> from random import Random
        >>> from cardrules import bots, burraco
        >>> bot = Encoding("burraco", version=1).bot(lambda observation, mask: mask.argmax())
        >>> bots.play(burraco.new_game(seed=1), [bot, bots.greedy_bot], Random(1)).state.is_over
        True

        ```
        """
        if not callable(policy):
            raise TypeError(
                f"policy must be a function (observation, mask) -> action, not {quote(policy)}."
            )
        return partial(_play_policy, self, policy)

    def _table(self, view: Any) -> Any:
        """The adapters give a state, which has the same public facts."""
        if self.version and view is None:
            raise SetupError(
                "bad_argument", "In version 1 an action depends on the table: pass the view too."
            )
        if self.version:
            check_type(view, self._view_class, spec_of(self.rules).game.State)
        return view


def _play_policy(encoding: Encoding, policy: Policy, view: BaseView, rng: Random) -> Any:
    observation = encoding.observation(view)
    hand_to_play(view, None)
    return encoding.move(policy(observation, encoding.mask(view)), view)
