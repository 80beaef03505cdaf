"""The compiled loops over a batch's tables. They are the same for every game."""

from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

import attrs
import numpy as np
from numpy.typing import NDArray

from cardrules._core.type_variables import R, S
from cardrules.envs._compiled.compiling import entry_point, kernel
from cardrules.envs._compiled.records import (
    Array,
    BaseCompiledRules,
    BaseTable,
    Floats,
    Int8s,
    Int64s,
)
from cardrules.envs._compiled.tools import NONE, below, clear, has_bit

T = TypeVar("T", bound=BaseTable)
C = TypeVar("C", bound=BaseCompiledRules)

# An order for a table is an action, or one of these.
WAIT = -1  # do nothing
LOOK = -2  # only write its observation and its mask
DEAL = -3  # deal afresh

WORD = 64  # the bits in each item of `legal`
_MOST_TRIES = 1000  # to deal hidden cards that fit the play so far


class Kernels(NamedTuple, Generic[T, C]):
    """What a game compiles. Most take a table, the compiled rules and the game's `lookup`.

    A last argument of whole numbers is a scratch array, with a place for each action.
    """

    deal: Callable[[T, C, int], None]
    """Shuffles and deals. Its last argument is for `first_seat`."""
    is_over: Callable[[T], bool]
    list_actions: Callable[[T, C, Array, Int64s], int]
    """Writes the legal actions into its last argument, and says how many there are."""
    act: Callable[[T, C, Array, int], None]
    """Makes the move of a legal action."""
    observe: Callable[[T, C, Array, int, Floats], None]
    """Counts what a seat sees into an observation that is all zeros. It does not scale them."""
    write_margins: Callable[[T, C, Array, Floats], None]
    """Writes each seat's lead in a finished deal. The sign of a lead is the payoff."""
    play_out: Callable[[T, C, Array, Int64s], None]
    """Finishes the deal at random. Only `is_over`, `write_margins` and `deal` may follow."""
    greedy_action: Callable[[T, C, Array, Int64s], int]
    """The action that `bots.greedy_bot` would choose."""
    redeal: Callable[[T, C, Array, int, Int64s], bool]
    """Shuffles the hidden cards among their places, and says whether they fit the play so far.

    Its fourth argument has a bit for each seat whose hand is hidden, apart from its known cards.
    """


class Advance(Protocol):
    def __call__(
        self,
        rules_array: Array,
        lookup: Array,
        actions: Int64s,
        tables: Array,
        orders: Int64s,
        legal: Int64s,
        observations: Floats,
        masks: Int8s,
        to_move: Int64s,
        rewards: Floats,
        done: NDArray[np.bool_],
        scales: Int64s,
        viewer: int,
        first: int,
        pays_margin: bool,
    ) -> None: ...


# Each loop takes the rules (an array of one record), the lookup, a scratch array and the tables.
Choose: TypeAlias = Callable[[Array, Array, Int64s, Array, NDArray[np.bool_], Int64s], None]
Finish: TypeAlias = Callable[[Array, Array, Int64s, Array], None]
Sample: TypeAlias = Callable[[Array, Array, Int64s, Array, Array, int], None]


class Loops(NamedTuple):
    """A game's kernels in loops that Python can call. Each is compiled when it is first used."""

    advance: Advance
    choose_at_random: Choose
    choose_greedily: Choose
    finish: Finish
    sample: Sample


@attrs.frozen(kw_only=True)
class CompiledGame(Generic[T, C, R, S]):
    """What a game gives the engine: its kernels, and the way between its values and its records."""

    table_class: type[T]
    kernels: Kernels[T, C]
    compile_rules: Callable[[R], C]
    """The rules as a record. The engine copies it, and fills in the layout."""
    lookup: Callable[[R], Array]
    """A large table of facts, which all batches with these rules share."""
    write: Callable[[T, S], None]
    """Writes a sound state that is not over into a table that is all zeros."""
    read: Callable[[T, R], S]
    loops: Loops = attrs.field(init=False)

    @loops.default
    def _loops(self) -> Loops:
        return loops_for(self.kernels)


def loops_for(kernels: Kernels[T, C]) -> Loops:
    return Loops(
        advance=_advance_loop(kernels),
        choose_at_random=_random_loop(kernels),
        choose_greedily=_greedy_loop(kernels),
        finish=_finish_loop(kernels),
        sample=_sample_loop(kernels),
    )


def _advance_loop(kernels: Kernels[T, C]) -> Advance:
    # Numba can call a function that a closure names, but not one that a tuple holds.
    deal = kernels.deal
    is_over = kernels.is_over
    list_actions = kernels.list_actions
    act = kernels.act
    observe = kernels.observe
    write_margins = kernels.write_margins

    @entry_point
    def advance(
        rules_array: Array,
        lookup: Array,
        actions: Int64s,
        tables: Array,
        orders: Int64s,
        legal: Int64s,
        observations: Floats,
        masks: Int8s,
        to_move: Int64s,
        rewards: Floats,
        done: NDArray[np.bool_],
        scales: Int64s,
        viewer: int,
        first: int,
        pays_margin: bool,
    ) -> None:
        """Carry out each table's order, and write its row of each array from `legal` to `done`.

        A finished table is dealt afresh; or, with a `viewer`, it stays and is shown to that seat.
        """
        rules: C = rules_array[0]
        for index in range(len(tables)):
            table: T = tables[index]
            order = orders[index]
            if order == WAIT:
                continue

            # The kernels check no index, so they never get an illegal action, whoever calls.
            if _is_legal(legal[index], order):
                act(table, rules, lookup, order)

            done[index] = order != DEAL and is_over(table)
            clear(rewards[index])
            if done[index]:
                write_margins(table, rules, lookup, rewards[index])
                if not pays_margin:
                    _keep_signs(rewards[index])
            if order == DEAL or (done[index] and viewer == NONE):
                deal(table, rules, first)

            to_move[index] = table.to_move
            clear(observations[index])
            seat = viewer if is_over(table) else table.to_move
            observe(table, rules, lookup, seat, observations[index])
            _scale(observations[index], scales)

            count = list_actions(table, rules, lookup, actions)
            _mark_legal(actions[:count], legal[index], masks[index])

    return advance


def _random_loop(kernels: Kernels[T, C]) -> Choose:
    list_actions = kernels.list_actions

    @entry_point
    def choose_at_random(
        rules_array: Array,
        lookup: Array,
        actions: Int64s,
        tables: Array,
        asked: NDArray[np.bool_],
        orders: Int64s,
    ) -> None:
        for index in range(len(tables)):
            if asked[index]:
                count = list_actions(tables[index], rules_array[0], lookup, actions)
                orders[index] = actions[below(tables[index], count)]

    return choose_at_random


def _greedy_loop(kernels: Kernels[T, C]) -> Choose:
    is_over = kernels.is_over
    greedy_action = kernels.greedy_action

    @entry_point
    def choose_greedily(
        rules_array: Array,
        lookup: Array,
        scratch: Int64s,
        tables: Array,
        asked: NDArray[np.bool_],
        orders: Int64s,
    ) -> None:
        for index in range(len(tables)):
            if asked[index] and not is_over(tables[index]):
                orders[index] = greedy_action(tables[index], rules_array[0], lookup, scratch)

    return choose_greedily


def _finish_loop(kernels: Kernels[T, C]) -> Finish:
    play_out = kernels.play_out

    @entry_point
    def finish(rules_array: Array, lookup: Array, scratch: Int64s, tables: Array) -> None:
        for index in range(len(tables)):
            play_out(tables[index], rules_array[0], lookup, scratch)

    return finish


def _sample_loop(kernels: Kernels[T, C]) -> Sample:
    redeal = kernels.redeal

    @entry_point
    def sample(
        rules_array: Array, lookup: Array, scratch: Int64s, tables: Array, model: Array, hidden: int
    ) -> None:
        """Make each table a copy of the one in `model`, with the hidden cards dealt afresh."""
        for index in range(len(tables)):
            table: T = tables[index]
            for tries in range(_MOST_TRIES + 1):
                rng = table.rng
                tables[index] = model[0]
                table.rng = rng
                # If next to no hand lets the mover go on, the model's own will do.
                hands = hidden if tries < _MOST_TRIES else hidden & ~(1 << table.to_move)
                if redeal(table, rules_array[0], lookup, hands, scratch):
                    break

    return sample


@kernel
def _is_legal(legal: Int64s, action: int) -> bool:
    """`legal` has a bit for each action of one table."""
    if not 0 <= action < WORD * len(legal):
        return False
    return has_bit(legal[action // WORD], action % WORD)


@kernel
def _mark_legal(actions: Int64s, legal: Int64s, mask: Int8s) -> None:
    clear(legal)
    clear(mask)
    for action in actions:
        legal[action // WORD] |= 1 << action % WORD
        mask[action] = 1


@kernel
def _keep_signs(margins: Floats) -> None:
    for seat in range(len(margins)):
        margins[seat] = np.sign(margins[seat])


@kernel
def _scale(observation: Floats, scales: Int64s) -> None:
    """Each row of `scales` is the start of a slice, its end, and what to divide its counts by."""
    for row in range(len(scales)):
        counts = observation[scales[row, 0] : scales[row, 1]]
        most = np.float32(scales[row, 2])
        for place in range(len(counts)):
            counts[place] /= most


@entry_point
def find_illegal(legal: Int64s, actions: Int64s, is_illegal: NDArray[np.bool_]) -> None:
    """Mark each table whose action is not legal."""
    for index in range(len(actions)):
        is_illegal[index] = not _is_legal(legal[index], actions[index])
