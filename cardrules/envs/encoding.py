"""Moves as numbers and views as NumPy arrays. It needs NumPy.

`Batch` and all the environments use this encoding, and each of their extras installs NumPy.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from random import Random
from types import MappingProxyType
from typing import Any, SupportsIndex, TypeAlias

from cardrules._core.arguments import as_int, check_type
from cardrules._core.bases import BaseRules, BaseState, BaseView
from cardrules._core.extras import needs_extra
from cardrules._core.json_values import BaseMove
from cardrules._core.options import check_choice
from cardrules._core.quoting import quote
from cardrules._core.turns import hand_to_play
from cardrules._games import rules_for
from cardrules._shared.game import AnyGame
from cardrules.bots import Bot
from cardrules.envs._contract import Numbering
from cardrules.envs._games import ENCODERS, encoder_of
from cardrules.errors import IllegalMoveError, SetupError

with needs_extra("gymnasium"):
    import numpy as np
    from numpy.typing import NDArray

__all__ = ["Encoding"]


VERSION = 1

Policy: TypeAlias = Callable[[NDArray[np.float32], NDArray[np.int8]], SupportsIndex]


@cache
def _numbering(name: str) -> Numbering[BaseState | BaseView, BaseMove]:
    encoder = ENCODERS[name]
    return encoder.numbering(encoder.spec.every_move())


@cache
def _moves_by_text(name: str) -> Mapping[str, BaseMove]:
    return {str(move): move for move in ENCODERS[name].spec.every_move()}


class Encoding:
    """Converts moves to actions (whole numbers) and back, and views to observations (arrays).

    Positions that play alike get the same numbers: trumps are always the first suit, and melds are
    numbered by their suit or rank. So `action` and `move` need the view as well.

    ```pycon
    >>> from cardrules import briscola
    >>> from cardrules.envs.encoding import Encoding
    >>> encoding = Encoding("briscola")
    >>> view = briscola.observe(briscola.new_game(seed=7), 0)
    >>> actions = encoding.mask(view).nonzero()[0]
    >>> {encoding.move(action, view) for action in actions} == set(view.hand)
    True
    >>> float(encoding.observation(view)[encoding.slices["hand"]].sum())
    3.0

    ```

    Args:
        name: `"briscola"`, `"chiamata"` or `"burraco"`, or that game's module.
        rules: The game's `Rules`. By default, the usual ones.
        version: The version of the encoding. A version never changes, and 1 is the only one.

    Raises:
        SetupError: There is no such game (`unknown_game`) or version (`bad_argument`), or the
            rules are another game's or have Burraco's `pile="top_card"` (`bad_rules`).
    """

    rules: BaseRules
    """The rules that the observations are for."""
    version: int
    """The version of the encoding, which is 1."""
    moves: tuple[Any, ...]
    """A move for each action. The list is the same under all rules.

    In it, clubs stand for trumps, and an attachment's `meld` is a slot. Use `move` to get the move
    that an action means in a given view.
    """
    slices: Mapping[str, slice]
    """Where each part of an observation is, by its name, such as `"hand"`."""
    size: int
    """The length of an observation."""

    def __init__(
        self, name: str | AnyGame, rules: BaseRules | None = None, *, version: int = VERSION
    ) -> None:
        self.rules = rules_for(name, rules)
        self.version = check_choice(version, "version", [VERSION], "bad_argument")
        encoder = encoder_of(self.rules)
        encoder.check_rules(self.rules)
        self._name = encoder.spec.name
        self._view_class = encoder.spec.game.View
        self._state_class = encoder.spec.game.State
        self._numbering = _numbering(self._name)
        self.moves = self._numbering.moves

        parts = encoder.slices(self.rules)
        self._readers = [part.read for part in parts]
        slices = {}
        most: list[int] = []  # what to divide each count by
        for part in parts:
            start = len(most)
            slices[part.name] = slice(start, start + part.size)
            most += [part.most] * part.size
        self.slices = MappingProxyType(slices)
        self.size = len(most)
        self._most = np.array(most, np.float32)

    def __reduce__(self) -> tuple[Any, ...]:
        return Encoding, (self._name, self.rules)

    def __deepcopy__(self, _: object) -> "Encoding":
        return self  # it never changes, and search copies environments all the time

    def action(self, move: object, view: BaseView | BaseState | None = None) -> int:
        """Get the action that stands for a move.

        Args:
            move: One of the moves that `legal_moves` can list, or its `str`.
            view: The view or the state in which the move is made. It is required.

        Returns:
            The action, from 0 to `len(moves) - 1`. The move need not be legal.

        Raises:
            SetupError: The view is missing, or the move has no action (`bad_argument`). In Burraco
                only melds of three cards and attachments of one card have actions.
            TypeError: `view` is not a view or a state of this game.
        """
        position = self._checked(view)
        if isinstance(move, str):
            move = _moves_by_text(self._name).get(move)
        action = self._numbering.action(move, position) if isinstance(move, BaseMove) else None
        if action is None:
            raise SetupError(
                "bad_argument",
                "Only the moves that legal_moves lists, and their exact text, have a number.",
            )
        return action

    def move(self, action: SupportsIndex, view: BaseView | BaseState | None = None) -> Any:
        """Get the move that an action stands for.

        Args:
            action: A whole number from 0 to `len(moves) - 1`.
            view: The view or the state in which the move is made. It is required.

        Returns:
            The move, which need not be legal.

        Raises:
            IllegalMoveError: The action is out of range (`bad_action`).
            SetupError: The view is missing (`bad_argument`).
            TypeError: `view` is not a view or a state of this game.
        """
        number = as_int(action)
        if number is None or not 0 <= number < len(self.moves):
            given = quote(action if number is None else number)
            raise IllegalMoveError(
                "bad_action", f"An action is a whole number below {len(self.moves)}, not {given}."
            )
        return self._numbering.move(number, self._checked(view))

    def mask(self, view: BaseView) -> NDArray[np.int8]:
        """Mark the actions that the viewer may take.

        Args:
            view: A seat's view, or a spectator's.

        Returns:
            An array with 1 for each legal action and 0 for the others. It is all 0 unless the
                viewer is to move.

        Raises:
            SetupError: The view has Burraco's `pile="top_card"` (`bad_rules`).
            TypeError: `view` is not a view of this game.
        """
        check_type(view, self._view_class)
        if view.rules is not self.rules:
            ENCODERS[self._name].check_rules(view.rules)
        mask = bytearray(len(self.moves))
        action_of = self._numbering.action
        for move in view.legal_moves:
            action = action_of(move, view)
            assert action is not None
            mask[action] = 1
        return np.frombuffer(mask, np.int8)

    def observation(self, view: BaseView) -> NDArray[np.float32]:
        """Turn a view into the input of a neural network.

        Args:
            view: A seat's view, or a spectator's.

        Returns:
            An array of `size` numbers from 0 to 1. `slices` says where each part is.

        Raises:
            SetupError: The view has other rules than this encoding (`bad_rules`).
            TypeError: `view` is not a view of this game.
        """
        check_type(view, self._view_class)
        if view.rules is not self.rules and view.rules != self.rules:
            raise SetupError("bad_rules", "The view has other rules than this encoding.")
        counts = b"".join([read(view) for read in self._readers])
        return np.divide(np.frombuffer(counts, np.uint8), self._most)

    def bot(self, policy: Policy) -> Bot:
        """Turn a trained policy into a bot, to use in a duel or against a person.

        ```pycon
        >>> from random import Random
        >>> from cardrules import bots, burraco
        >>> bot = Encoding("burraco").bot(lambda observation, mask: mask.argmax())
        >>> record = bots.play(burraco.new_game(seed=1), [bot, bots.greedy_bot], Random(1))
        >>> record.state.is_over
        True

        ```

        Args:
            policy: A function that takes one observation and its mask, and returns an action.

        Returns:
            A bot for this encoding's rules.

        Raises:
            TypeError: `policy` is not callable.
        """
        if not callable(policy):
            raise TypeError(
                f"policy must be a function (observation, mask) -> action, not {quote(policy)}."
            )
        return partial(_play_policy, self, policy)

    def _checked(self, view: BaseView | BaseState | None) -> BaseView | BaseState:
        """A caller's `view`. A state will do, since actions depend only on public facts."""
        if view is None:
            raise SetupError("bad_argument", "An action depends on the table: pass the view too.")
        check_type(view, self._view_class, self._state_class)
        return view


def _play_policy(encoding: Encoding, policy: Policy, view: BaseView, rng: Random) -> Any:
    observation = encoding.observation(view)
    hand_to_play(view)  # refuses a view whose viewer is not to move
    return encoding.move(policy(observation, encoding.mask(view)), view)
