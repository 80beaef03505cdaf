"""The trained bot, and advice."""

from importlib.resources import files
from operator import mul
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import briscola, burraco, chiamata, testing
from cardrules.arena import duel
from cardrules.bots import SearchBot, analyse, expert_bot, greedy_bot, heuristic_bot, play, random_bot
from cardrules.bots._network import Network, read_weights
from tests.support import error_of, every_game, played


@pytest.mark.parametrize(
    ("game", "rules", "deals"),
    [
        (briscola, briscola.Rules(), 150),
        (briscola, briscola.BISCA_RULES, 150),
        (briscola, briscola.Rules(players=4), 100),
        (burraco, burraco.Rules(), 30),
        (burraco, burraco.Rules(players=4), 80),
    ],
)
def test_the_expert_beats_the_heuristic(game, rules, deals):
    assert duel(game, expert_bot, heuristic_bot, rules=rules, deals=deals).interval[0] > 0.5


def test_the_expert_does_not_lose_to_the_heuristic_with_open_hands():
    assert duel(briscola, expert_bot, heuristic_bot, rules=briscola.Rules(open_hands=True), deals=60).score > 0.5


def test_search_plays_burraco_well():
    assert duel(burraco, SearchBot(effort=9), greedy_bot, deals=10).interval[0] > 0.5


def test_among_close_moves_in_burraco_search_mostly_agrees_with_the_expert():
    record = play(burraco.new_game(seed=1), [expert_bot] * 2, Random(0))
    views = [burraco.observe(state, state.to_move) for state in record.states()[:-1]]
    agreed = [SearchBot(effort=20)(view, Random(0)) == move for view, move in zip(views, record.moves, strict=True)]
    assert sum(agreed) > 0.6 * len(agreed)


def test_search_bids_in_chiamata_by_what_the_hand_can_make():
    hands = ["Ah 3h Kh Qh Jh 7h Ac As", "2h 4h 2c 4c 2d 4d 2s 4s"]
    views = [chiamata.observe(chiamata.position(hands=[hand, 8, 8, 8, 8]), 0) for hand in hands]
    assert [type(SearchBot()(view, Random(0))) for view in views] == [chiamata.Bid, chiamata.Pass]


@pytest.mark.parametrize(("bot", "most"), [(expert_bot, 60), (SearchBot(effort=10), 150), (SearchBot(), 750)])
@pytest.mark.parametrize("table", [{"hands": [11, 11], "discards": 60}, {"hands": [70, 1], "has_drawn": True}])
def test_a_huge_pile_or_hand_costs_a_bounded_number_of_positions(monkeypatch, bot, most, table):
    calls, judge = [], Network.__call__
    monkeypatch.setattr(Network, "__call__", lambda *arguments: calls.append(1) or judge(*arguments))
    view = burraco.observe(burraco.position(**table), 0)
    assert bot(view, Random(0)) in view.legal_moves
    assert 0 < len(calls) <= most


@given(seed=st.integers())
def test_the_packed_network_gives_the_plain_sums(seed):
    rng = Random(seed)
    layers = [[[rng.uniform(-3, 3) for _ in range(width)] for _ in range(size + 1)] for size, width in [(9, 7), (7, 3)]]
    inputs = values = [rng.choice([0, 1, rng.uniform(-4, 4)]) for _ in range(9)]
    for rows in layers:
        sums = [sum(map(mul, column, [*values, 1])) for column in zip(*rows, strict=True)]
        values = [max(it, 0) for it in sums]
    assert Network(layers)(inputs) == pytest.approx(sums, abs=0.002)


def test_the_weights_are_small_and_say_how_they_were_made():
    weights = {it.name: it.read_bytes() for it in files("cardrules.bots._trained").iterdir() if "-" in it.name}
    assert (len(weights), sum(map(len, weights.values())) < 10**6) == (5, True)
    for name, data in weights.items():
        game, players = name.removesuffix(".safetensors").split("-")
        command = read_weights(data)[0]["command"]
        assert command.startswith(f"python -m examples.training.{game} --players {players} ")


@every_game
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), seed=st.integers())
def test_advice_has_each_legal_move_once_with_a_chance_and_the_best_first(game, data, seed):
    state = data.draw(testing.states(game))
    view = game.observe(state, state.to_move)
    if state.is_over:
        assert error_of(analyse, view, Random(seed)).code == "game_over"
        return
    advice = analyse(view, Random(seed), effort=5)
    chances = [it.chance for it in advice]
    assert sorted(str(it.move) for it in advice) == sorted(map(str, view.legal_moves))
    assert 1 >= chances[0] >= chances[-1] >= 0
    assert (chances, advice) == (sorted(chances, reverse=True), analyse(view, Random(seed), effort=5))


def perfect_share(state, seat):
    if state.is_over:
        return (briscola.score(state).payoffs[seat] + 1) / 2
    shares = (perfect_share(briscola.apply_move(state, move), seat) for move in briscola.legal_moves(state))
    return (max if state.to_move == seat else min)(shares)


@given(seed=st.integers(), ranking=st.sampled_from(["briscola", "jack_high", "bisca"]))
def test_advice_is_exact_in_the_last_three_tricks_for_two(seed, ranking):
    for state in played(briscola.new_game(briscola.Rules(ranking=ranking), seed=seed)).states()[34:40]:
        for advice in analyse(briscola.observe(state, state.to_move), Random(0), effort=1):
            assert advice.chance == perfect_share(briscola.apply_move(state, advice.move), state.to_move)


@pytest.mark.parametrize(("game", "deals"), [(briscola, 60), (burraco, 14)])
def test_following_the_advice_beats_random_play(game, deals):
    result = duel(game, lambda view, rng: analyse(view, rng, effort=10)[0].move, random_bot, deals=deals)
    assert result.interval[0] > 0.6


def test_advice_out_of_turn_or_with_no_effort_is_refused():
    state = briscola.new_game()
    assert error_of(analyse, briscola.observe(state, 1), Random(0)).code == "not_your_turn"
    assert error_of(analyse, briscola.observe(state, 0), Random(0), effort=0).code == "bad_argument"
