"""Hypothesis strategies, for testing code that uses `cardrules`. It needs the `testing` extra."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random

import attrs

from cardrules import burraco, get_game
from cardrules._core.arguments import check_rules
from cardrules._core.cards import ALL_CARDS, Card
from cardrules._core.contract import spec_of
from cardrules._core.extras import needs_extra
from cardrules._core.options import choices_of
from cardrules._core.turns import passes
from cardrules._core.type_variables import M, R, S, V
from cardrules._shared.game import Game
from cardrules.bots import greedy_bot, random_bot
from cardrules.burraco._spec import HIGHEST_SCORE, every_meld

with needs_extra("testing"):
    from hypothesis import strategies as st

__all__ = ["cards", "melds", "rules", "states"]

# How often a deal gives its first state, and how often its first or its last.
_AT_THE_START = 0.03
_AT_EITHER_END = 0.1


def cards() -> st.SearchStrategy[Card]:
    """Generate cards.

    ```pycon
    >>> from hypothesis import find
    >>> from cardrules import testing
    >>> find(testing.cards(), lambda card: card.suit == "hearts").suit.symbol
    '♥'

    ```

    Returns:
        A strategy for any of the fifty-two cards, or the joker.
    """
    return st.sampled_from(ALL_CARDS)


def melds() -> st.SearchStrategy[burraco.Meld]:
    """Generate melds of Burraco.

    ```pycon
    >>> from hypothesis import find
    >>> from cardrules import testing
    >>> len(find(testing.melds(), lambda meld: meld.grade is not None).cards) >= 7
    True

    ```

    Returns:
        A strategy for any meld that the usual rules allow.
    """
    every = every_meld(burraco.Rules())
    # Runs far outnumber sets, so the kind is drawn first.
    by_kind = [[meld for meld in every if meld.kind is kind] for kind in burraco.MeldKind]
    return st.one_of([st.sampled_from(of_kind) for of_kind in by_kind])


def rules(game: Game[R, S, V, M]) -> st.SearchStrategy[R]:
    """Generate the options of a game.

    ```pycon
    >>> from hypothesis import find
    >>> from cardrules import briscola, testing
    >>> find(testing.rules(briscola), lambda rules: rules.players > 4).players
    6

    ```

    Args:
        game: The game's module, such as `briscola`.

    Returns:
        A strategy for any valid `Rules`, with any number of players.

    Raises:
        SetupError: `game` is not a game (`unknown_game`).
    """
    return _any_rules(get_game(game).Rules)


def states(game: Game[R, S, V, M], rules: R | None = None) -> st.SearchStrategy[S]:
    """Generate states from anywhere in a deal, including its start and its end.

    The deals are played with a mix of random and greedy moves, since random players seldom close at
    Burraco.

    ```pycon
    >>> from hypothesis import find
    >>> from cardrules import briscola, testing
    >>> find(testing.states(briscola), lambda state: state.rules.players == 4).sides
    ((0, 2), (1, 3))

    ```

    Args:
        game: The game's module, such as `briscola`.
        rules: The options of the game. By default they are generated too.

    Returns:
        A strategy for a `State` that real play can reach.

    Raises:
        SetupError: `game` is not a game (`unknown_game`), or the rules are another game's
            (`bad_rules`).
    """
    game = get_game(game)
    if rules is None:
        rule_sets = _any_rules(game.Rules)
    else:
        check_rules(rules, game.Rules)
        rule_sets = st.just(rules)
    seeds = st.integers(0, 2**32)

    @st.composite
    def any_state(draw: st.DrawFn) -> S:
        chosen = draw(rule_sets)
        seed = draw(seeds)
        first = draw(st.integers(0, chosen.players - 1))
        greed = draw(st.sampled_from([0.0, 0.7, 0.95]))
        deal = _played_out(game.new_game(chosen, seed=seed, first=first), greed, Random(seed))
        return _somewhere_in(deal, Random(draw(seeds)))

    return any_state()


def _any_rules(cls: type[R]) -> st.SearchStrategy[R]:
    options = {field.name: _values_of(field) for field in attrs.fields(cls)}
    return st.fixed_dictionaries(options).map(partial(_as_far_as_allowed, cls))


def _values_of(option: "attrs.Attribute[object]") -> st.SearchStrategy[object]:
    if attrs.has(type(option.default)):
        return st.just(option.default) | _house_scores(type(option.default))
    return st.sampled_from(choices_of(option))


def _house_scores(cls: type) -> st.SearchStrategy[object]:
    numbers = {
        field.name: st.just(field.default) | st.integers(0, HIGHEST_SCORE)
        for field in attrs.fields(cls)
    }
    return st.builds(cls, **numbers)


def _as_far_as_allowed(make_rules: Callable[..., R], options: Mapping[str, object]) -> R:
    """Rules with each of the options that goes with those before it.

    Filtering would throw away most of what is drawn, which Hypothesis reports as a fault.
    """
    allowed: dict[str, object] = {}
    for _ in range(2):  # the second round is for an option that needs a later one
        for name, value in options.items():
            wanted = allowed | {name: value}
            if passes(make_rules, **wanted):
                allowed = wanted
    return make_rules(**allowed)


def _played_out(start: S, greed: float, rng: Random) -> list[S]:
    """Every state of a deal in which the share `greed` of the moves is greedy."""
    game = spec_of(start).game
    state = start
    deal = [state]
    while not state.is_over:
        bot = greedy_bot if rng.random() < greed else random_bot
        move = bot(game.observe(state, state.to_move), rng)
        state = game.apply_move(state, move)
        deal.append(state)
    return deal


def _somewhere_in(deal: list[S], rng: Random) -> S:
    """Any of the states. The first and the last, where faults gather, come more often."""
    luck = rng.random()
    if luck < _AT_THE_START:
        return deal[0]
    if luck < _AT_EITHER_END:
        return deal[-1]
    return rng.choice(deal)
