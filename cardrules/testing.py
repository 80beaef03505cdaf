"""Hypothesis strategies, for testing code that uses `cardrules`. It needs the `testing` extra."""

from enum import StrEnum
from random import Random
from typing import Any

import attrs

from cardrules import burraco
from cardrules._cards import ALL_CARDS, Card, Suit
from cardrules._extras import needs_extra
from cardrules._protocol import Game, R, S
from cardrules.bots import greedy_bot, random_bot
from cardrules.burraco._melds import LARGEST_MELD
from cardrules.burraco._openings import SET_RANKS, runs_in, sets_in
from cardrules.burraco._rules import MOST_STALL_ROUNDS, PACK

with needs_extra("testing"):
    from hypothesis import strategies as st

__all__ = ["cards", "melds", "rules", "states"]


def cards() -> st.SearchStrategy[Card]:
    """Any of the fifty-two cards, or the joker."""
    return st.sampled_from(ALL_CARDS)


def melds() -> st.SearchStrategy[burraco.Meld]:
    """Any meld of Burraco."""
    runs = [cards for suit in Suit for cards in runs_in(PACK, suit, LARGEST_MELD)]
    sets = [cards for rank in SET_RANKS for cards in sets_in(PACK, rank, LARGEST_MELD)]
    return (st.sampled_from(runs) | st.sampled_from(sets)).map(burraco.Meld)


def rules(game: Game[R, Any, Any, Any]) -> st.SearchStrategy[R]:
    """Any table and any options of `game`."""
    numbers = {"players": game.Rules._tables, "stall_rounds": range(1, MOST_STALL_ROUNDS + 1)}

    def choices(name: str, default: object) -> list[Any]:
        return list(type(default) if isinstance(default, StrEnum) else numbers.get(name, (default, not default)))

    options = {field.name: st.sampled_from(choices(field.name, field.default)) for field in attrs.fields(game.Rules)}
    return st.builds(game.Rules, **options)


_any_rules = rules


def states(game: Game[R, S, Any, Any], rules: R | None = None) -> st.SearchStrategy[S]:
    """A state from anywhere in a deal, the start and the end too, under `rules` or under any.

    The players mix random moves with greedy ones, since random play seldom closes a deal of Burraco.
    """

    def pick(table: R, seed: int, first: int, greed: float, place: int) -> S:
        rng, deal = Random(seed), [game.new_game(table, seed=seed, first=first % table.players)]
        while not (state := deal[-1]).is_over:
            bot = greedy_bot if rng.random() < greed else random_bot
            deal.append(game.apply_move(state, bot(game.observe(state, state.to_move), rng)))
        return deal[round((len(deal) - 1) * min(max(Random(place).uniform(-0.03, 1.08), 0), 1))]

    tables = _any_rules(game) if rules is None else st.just(rules)
    seeds = st.integers(0, 2**32)
    return st.builds(pick, tables, seeds, st.integers(0, 11), st.sampled_from([0.0, 0.7, 0.95]), seeds)
