"""Hypothesis strategies, for testing code that uses `cardrules`. It needs the `testing` extra."""

from functools import partial
from random import Random
from typing import Any

import attrs

from cardrules import burraco
from cardrules._core.cards import ALL_CARDS, Card
from cardrules._core.extras import needs_extra
from cardrules._core.game import Game, R, S
from cardrules._core.options import choices_of
from cardrules._core.turns import passes
from cardrules.bots import greedy_bot, random_bot
from cardrules.burraco._spec import every_meld

with needs_extra("testing"):
    from hypothesis import strategies as st

__all__ = ["cards", "melds", "rules", "states"]


def cards() -> st.SearchStrategy[Card]:
    """Any of the fifty-two cards, or the joker.

    ```pycon
    >>> from hypothesis import find
    >>> from cardrules import testing
    >>> find(testing.cards(), lambda card: card.suit == "hearts").suit.symbol
    '♥'

    ```
    """
    return st.sampled_from(ALL_CARDS)


def melds() -> st.SearchStrategy[burraco.Meld]:
    """Any meld of Burraco.

    ```pycon
    >>> from hypothesis import find
    >>> from cardrules import testing
    >>> len(find(testing.melds(), lambda meld: meld.grade is not None).cards) >= 7
    True

    ```
    """
    every = [*every_meld()]
    return st.one_of(
        [
            st.sampled_from([meld for meld in every if meld.kind is kind])
            for kind in burraco.MeldKind
        ]
    )


def rules(game: Game[R, Any, Any, Any]) -> st.SearchStrategy[R]:
    """Any table and any options of `game`.

    ```pycon
    >>> from hypothesis import find
    >>> from cardrules import briscola, testing
    >>> find(testing.rules(briscola), lambda rules: rules.players > 4).players
    6

    ```
    """
    options = {field.name: st.sampled_from(choices_of(field)) for field in attrs.fields(game.Rules)}
    drawn = st.fixed_dictionaries(options).filter(
        lambda chosen: passes(partial(game.Rules, **chosen))
    )
    return drawn.map(lambda chosen: game.Rules(**chosen))


_any_rules = rules


def states(game: Game[R, S, Any, Any], rules: R | None = None) -> st.SearchStrategy[S]:
    """A state from anywhere in a deal, the start and the end too, under `rules` or under any.

    The players mix random moves with greedy ones, since random play seldom closes a deal of Burraco.

    ```pycon
    >>> from hypothesis import find
    >>> from cardrules import briscola, testing
    >>> find(testing.states(briscola), lambda state: state.rules.players == 4).sides
    ((0, 2), (1, 3))

    ```
    """

    def pick(table: R, seed: int, first: int, greed: float, place: int) -> S:
        rng, deal = Random(seed), [game.new_game(table, seed=seed, first=first % table.players)]
        while not (state := deal[-1]).is_over:
            bot = greedy_bot if rng.random() < greed else random_bot
            deal.append(game.apply_move(state, bot(game.observe(state, state.to_move), rng)))
        return deal[round((len(deal) - 1) * min(max(Random(place).uniform(-0.03, 1.08), 0), 1))]

    tables = _any_rules(game) if rules is None else st.just(rules)
    seeds = st.integers(0, 2**32)
    return st.builds(
        pick, tables, seeds, st.integers(0, 11), st.sampled_from([0.0, 0.7, 0.95]), seeds
    )
