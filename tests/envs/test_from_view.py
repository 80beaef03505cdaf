"""`Batch.from_view` deals what `sample_state` does."""

from collections import Counter
from math import sqrt
from random import Random

import attrs
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardrules import SetupError, briscola, burraco, chiamata, dumps, game_of, loads
from cardrules.envs.batch import Batch
from tests.envs.checks import check_in_step, states_of
from tests.envs.rule_sets import live_states, seeds
from tests.support import after, error_of, every_game, played


def check_deals_give(view, batch):
    game = game_of(view)
    for state in states_of(batch):
        assert game.observe(state, view.seat) == view
        assert loads(dumps(state)) == state  # which refuses an impossible state


@every_game
@given(data=st.data(), seed=seeds)
def test_every_deal_gives_the_view_and_plays_on_by_the_rules(game, data, seed):
    state = data.draw(live_states(game))
    seat = data.draw(st.sampled_from([None, *range(state.rules.players)]))
    view = game.observe(state, seat)
    batch = Batch.from_view(view, 3, seed=seed, reward="margin")
    check_deals_give(view, batch)
    check_in_step(batch, 4, np.random.default_rng(seed), greed=0.5)


def in_mid_deal(rules, moves, seat):
    game = game_of(rules)
    return game.observe(played(game.new_game(rules, seed=3)).states()[moves], seat)


TWO_IS_BID = ["bid 2", "pass", "pass", "pass", "pass"]
CALL_ABOVE_THE_TWO = after(
    chiamata.position(
        hands=["2c 4c 2d 4d 2h 4h 2s 4s", "5d 6d 7d Jd Qd Kd 3d Ad", 8, 8, 8], bids=TWO_IS_BID
    ),
    "call 5c",
)
MUST_CLOSE = burraco.position(
    hands=["Kc", 3],
    melds=[["4h 5h 6h 7h 8h 9h 10h"], []],
    pozzetto_taken=[True, False],
    has_drawn=True,
)
MUST_MELD = after(
    burraco.position(burraco.Rules(pile="must_meld"), hands=["8d 9d Kc Ks", 3], discards="10d"),
    "take",
)
VIEWS = {
    "briscola": in_mid_deal(briscola.Rules(), 25, 1),
    "briscola, watched": in_mid_deal(briscola.Rules(players=3), 28, None),
    "briscola, open hands": in_mid_deal(briscola.Rules(open_hands=True), 24, 0),
    "briscola, last hands": in_mid_deal(
        briscola.Rules(players=4, partners_see_last_hands=True), 29, 0
    ),
    "chiamata": in_mid_deal(chiamata.Rules(), -22, 2),
    "chiamata, a call above the 2": chiamata.observe(CALL_ABOVE_THE_TWO, 1),
    "burraco": in_mid_deal(burraco.Rules(players=3), 30, 0),
    "burraco, late in Brazil": in_mid_deal(burraco.ABERTO_RULES, -9, 1),
    "burraco, a rival must close": burraco.observe(MUST_CLOSE, 1),
    "burraco, a rival must meld": burraco.observe(MUST_MELD, 1),
}


def facts_of(state):
    """Where each card is, by hand and by its place in a pile, and which cards lie together."""
    places = {f"hand {seat}": hand for seat, hand in enumerate(state.hands)}
    stock = getattr(state, "stock", ())
    places |= {"stock": stock, "top": stock[:1], "next": stock[1:2], "bottom": stock[-2:-1]}
    for number, pozzetto in enumerate(getattr(state, "pozzetti", ())):
        places[f"pozzetto {number}"] = pozzetto
    facts = {("partner", getattr(state, "partner", None))}
    for place, cards in places.items():
        facts |= {(place, card, count) for card, count in Counter(cards).items()}
        facts |= {(place, *pair) for pair in Counter(card.suit for card in cards).items()}
    return facts


@pytest.mark.parametrize("view", VIEWS.values(), ids=list(VIEWS))
def test_the_deals_have_the_probabilities_of_sample_state(view):
    size = 1000
    rng = Random(0)
    plain, compiled = Counter(), Counter()
    for state in states_of(Batch.from_view(view, size, seed=0)):
        compiled.update(facts_of(state))
        plain.update(facts_of(game_of(view).sample_state(view, rng)))
    for fact in plain | compiled:
        share = (plain[fact] + compiled[fact]) / (2 * size)
        standard_error = sqrt(2 * size * share * (1 - share))
        assert abs(plain[fact] - compiled[fact]) <= 4.5 * standard_error, fact


@pytest.mark.parametrize("view", VIEWS.values(), ids=list(VIEWS))
def test_what_the_play_has_proved_holds_at_every_table(view):
    check_deals_give(view, Batch.from_view(view, 60, seed=0))


def test_a_hand_that_next_to_no_shuffle_gives_is_still_dealt():
    """The rival must meld the 7 of spades, and only one pair of the unseen cards allows it."""
    view = burraco.observe(
        burraco.position(
            burraco.Rules(pile="must_meld", jokers=False),
            hands=["5s 6s", "2c 2c 2d 2d 2h 2h 2s 2s 5s 6s 8s 8s 9s 9s 7c 7c 7d 7d 7h 7h"],
            discards="7s",
        ),
        1,
    )
    view = burraco.follow(view, "take")
    check_deals_give(view, Batch.from_view(view, 20, seed=0))


@every_game
def test_the_deals_follow_the_seed_and_not_the_threads(game):
    view = game.observe(game.new_game(seed=1), 0)
    usual = states_of(Batch.from_view(view, 7, seed=1))
    assert len(set(usual)) == 7
    assert states_of(Batch.from_view(view, 7, seed=1, threads=3)) == usual
    assert states_of(Batch.from_view(view, 7, seed=2)) != usual
    assert states_of(Batch.from_view(view, 7)) != states_of(Batch.from_view(view, 7))


def test_a_view_that_cannot_be_played_on_is_refused():
    state = briscola.new_game(seed=1)
    view = briscola.observe(state, 0)
    over = briscola.observe(briscola.playout(state, Random(0)), 0)
    assert "over" in str(error_of(Batch.from_view, over, 1))
    assert "size" in str(error_of(Batch.from_view, view, 0))
    impossible = attrs.evolve(view, hand_sizes=(3, 30))
    assert isinstance(error_of(Batch.from_view, impossible, 1), SetupError)
    closed_pile = burraco.observe(burraco.new_game(burraco.STBL_RULES), 0)
    assert "pile='top_card'" in str(error_of(Batch.from_view, closed_pile, 1))
    with pytest.raises(TypeError, match="View"):
        Batch.from_view(state, 1)
