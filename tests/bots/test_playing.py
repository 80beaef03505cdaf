"""Letting bots play: `play`, `take_turn` and `advance`, and what becomes of a bot that fails."""

from itertools import pairwise
from random import Random, SystemRandom

import pytest

from cardrules import briscola, burraco
from cardrules.bots import (
    BotError,
    advance,
    expert_bot,
    greedy_bot,
    heuristic_bot,
    hint,
    level,
    passive_bot,
    play,
    random_bot,
    take_turn,
)
from cardrules.bots._players import _BY_GAME
from tests.support import error_of

START = briscola.new_game(seed=1)
BUILT_IN = [passive_bot, greedy_bot, heuristic_bot, expert_bot, level(1), level(4)]


def failure_of(bot, rng):
    with pytest.raises(BotError) as caught:
        play(START, [random_bot, bot], rng)
    return caught.value


def test_a_bot_may_give_its_move_as_text():
    def typist(view, rng):
        return str(greedy_bot(view, rng))

    assert play(START, [typist] * 2, Random(0)) == play(START, [greedy_bot] * 2, Random(0))


def test_a_failure_names_the_bot_the_seat_and_the_cause():
    def divider(view, rng):
        return 1 / 0

    error = failure_of(divider, Random(0))
    assert str(error).startswith("The bot divider failed in seat 1, with ZeroDivisionError: ")
    assert isinstance(error.__cause__, ZeroDivisionError)
    assert (error.record.start, len(error.record.moves)) == (START, 1)


def test_a_long_cause_is_cut_short():
    def talker(view, rng):
        raise ValueError("no " * 1000)

    assert 100 < len(str(failure_of(talker, Random(0)))) < 300


def test_a_failure_has_the_generator_as_it_was_unless_that_cannot_be_wound_back():
    def cheat(view, rng):
        return "swap"

    assert failure_of(cheat, Random(5)).rng.random() == Random(5).random()
    system = SystemRandom()
    assert failure_of(cheat, system).rng is system


@pytest.mark.parametrize("match", [briscola.new_match(seed=1), briscola.new_record(START)])
def test_take_turn_plays_one_turn_even_if_the_same_seat_leads_next(match):
    seats = []
    while not match.state.is_over:
        seats.append(match.state.to_move)
        match = take_turn(match, greedy_bot, Random(0))
    assert len(seats) == 40
    assert (0, 0) in pairwise(seats)


def test_advance_goes_on_through_the_turns_of_every_bot():
    match = briscola.new_match(briscola.Rules(players=4), seed=1)
    bots = dict.fromkeys(range(3), greedy_bot)
    assert len(advance(match, bots, Random(0)).record.moves) == 3
    assert len(advance(match.record, bots, Random(0)).moves) == 3


def test_a_bot_is_told_the_standing_only_in_a_match():
    standings = []

    def bot(view, rng):
        standings.append(view.standing)
        return passive_bot(view, rng)

    match = burraco.new_match(seed=1)
    take_turn(match, bot, Random(0))
    take_turn(match.record, bot, Random(0))
    assert standings == [match.standing_before()] * 2 + [None] * 2


@pytest.mark.parametrize("bot", BUILT_IN)
def test_a_game_with_no_bots_of_its_own_is_played_at_random(monkeypatch, bot):
    monkeypatch.delitem(_BY_GAME, "briscola")
    view = briscola.observe(START, 0)
    for seed in range(5):
        assert bot(view, Random(seed)) == random_bot(view, Random(seed))
    assert error_of(hint, view).code == "unknown_game"


@pytest.mark.parametrize("bot", [random_bot, *BUILT_IN])
def test_a_bot_takes_only_the_view_of_the_player_to_move(bot):
    with pytest.raises(TypeError, match="A bot takes a view"):
        bot(START, Random(0))
    assert error_of(bot, briscola.observe(START, 1), Random(0)).code == "not_your_turn"


@pytest.mark.parametrize("bot", [heuristic_bot, expert_bot, level(4)])
def test_a_forced_move_is_made_without_thought(monkeypatch, bot):
    monkeypatch.setitem(_BY_GAME, "briscola", object())
    view = briscola.observe(briscola.position(hands=["Ah", 1], trump="c"), 0)
    assert str(bot(view, Random(0))) == "Ah"


def test_the_random_bot_makes_each_move_as_often_as_the_next():
    view = briscola.observe(START, 0)
    rng = Random(0)
    moves = [random_bot(view, rng) for _ in range(300)]
    assert [moves.count(card) for card in view.hand] == pytest.approx([100] * 3, abs=25)


@pytest.mark.parametrize(("n", "bot"), [(2, greedy_bot), (3, heuristic_bot)])
def test_briscolas_middle_levels_are_the_named_bots(n, bot):
    assert play(START, [level(n)] * 2, Random(0)) == play(START, [bot] * 2, Random(0))


def test_an_effort_is_from_one_to_a_million():
    solved = briscola.observe(briscola.position(hands=["Ah", 1], trump="c"), 0)
    assert hint(solved, effort=1) == hint(solved, effort=1_000_000)
    for effort in (0, 1_000_001):
        assert "effort" in str(error_of(hint, solved, effort=effort))


def test_an_effort_in_the_place_of_the_generator_is_refused():
    with pytest.raises(TypeError, match="Random"):
        hint(briscola.observe(START, 0), 100)
