"""Every game's bots, and the play of those of the two Briscolas."""

import pickle
from math import log
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardrules import briscola, chiamata, game_of, testing
from cardrules._core.contract import unseen_by
from cardrules._core.tricks import PACK_INDEX
from cardrules.arena import duel
from cardrules.bots import (
    BotError,
    advance,
    expert_bot,
    greedy_bot,
    heuristic_bot,
    level,
    passive_bot,
    play,
    random_bot,
    take_turn,
)
from cardrules.bots._briscola.solver import solve
from cardrules.bots._tricks.guessing import guesses_at_trumps, likely_samples, recent_tricks
from tests.support import cards, error_of, every_game, played

BOTS = {
    "random": random_bot,
    "passive": passive_bot,
    "greedy": greedy_bot,
    "heuristic": heuristic_bot,
    "expert": expert_bot,
    **{f"level {n}": level(n) for n in (1, 2, 4)},
}


def choice(bot, game, **options):
    state = game.position(**options)
    return str(bot(game.observe(state, state.to_move), Random(0)))


@every_game
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), seed=st.integers())
def test_a_bot_gives_a_listed_move_and_the_same_for_the_same_generator(game, data, seed):
    state = data.draw(testing.states(game))
    view = game.observe(state, state.to_move)
    for name, bot in BOTS.items():
        if state.is_over:
            assert error_of(bot, view, Random(seed)).code == "game_over", name
        else:
            assert bot(view, Random(seed)) == bot(view, Random(seed)) in view.legal_moves, name


@every_game
@given(data=st.data(), seed=st.integers())
def test_the_heuristic_plays_whole_deals_under_any_rules(game, data, seed):
    rules = data.draw(testing.rules(game))
    record = play(game.new_game(rules, seed=seed), [heuristic_bot] * rules.players, Random(seed))
    assert record.state.is_over


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [
        ("2c Ah 4s", "", "4s"),
        ("2c Ah 4c", "", "Ah"),
        ("2c Ah 4s", "Kh", "Ah"),
        ("4c 2c 4s", "Kh", "2c"),
    ],
)
def test_greedy_leads_its_cheapest_card_and_answers_with_the_best_swing(hand, trick, card):
    hands = [hand, 2 if trick else 3]
    assert choice(greedy_bot, briscola, hands=hands, trick=trick, trump="7c") == card


@pytest.mark.parametrize(
    ("hand", "move"), [("Ah Kh 7h 2h 4c 5c 4d 5s", "bid 3"), ("Ah Kh 6c 6d 4c 5c 4d 5s", "pass")]
)
def test_greedy_bids_only_on_a_strong_suit(hand, move):
    assert choice(greedy_bot, chiamata, hands=[hand, 8, 8, 8, 8]) == move


@pytest.mark.parametrize("bot", [heuristic_bot, expert_bot])
@pytest.mark.parametrize(("trick", "is_fed"), [("4h Kh 5h", True), ("Kh 4h 5h", False)])
def test_a_good_bot_feeds_a_partner_and_not_the_other_side(bot, trick, is_fed):
    setup = {"rules": briscola.Rules(players=4), "hands": ["Ad 4s 5s", 2, 2, 2], "trump": "7c"}
    assert (choice(bot, briscola, trick=trick, **setup) == "Ad") == is_fed


def test_the_expert_solves_the_end_game():
    # Taking the 4 with the 5 keeps the ace of trumps to catch the 3.
    setup = {"hands": ["Ac 5h", "3c"], "trick": "4h", "trump": "c"}
    state = briscola.position(**setup)
    won = briscola.score(state).points[0]
    assert [solve(briscola.apply_move(state, card), 0) - won for card in ("5h", "Ac")] == [21, 11]
    assert choice(expert_bot, briscola, **setup) == "5h"


@pytest.mark.parametrize("bidding", list(chiamata.Bidding))
def test_the_expert_bids_on_a_strong_hand_and_leaves_a_wild_bid_to_its_maker(bidding):
    rules = chiamata.Rules(bidding=bidding)
    strong = "Ah 3h Kh Qh Jh 7h Ac As"
    assert choice(expert_bot, chiamata, rules=rules, hands=[strong, 8, 8, 8, 8]) != "pass"
    bids = ["bid 2", "bid 2 110"] if bidding == "ranks" else ["bid 61", "bid 110"]
    hands = [8, 8, "Ah Kh 7h 2h 4c 5c 4d 5s", 8, 8]
    assert choice(expert_bot, chiamata, rules=rules, hands=hands, bids=bids) == "pass"


@pytest.mark.parametrize(
    ("game", "rules", "better", "worse", "deals"),
    [
        (briscola, briscola.Rules(), greedy_bot, random_bot, 60),
        (briscola, briscola.Rules(), heuristic_bot, greedy_bot, 400),
        (briscola, briscola.Rules(players=4), heuristic_bot, greedy_bot, 300),
        (chiamata, chiamata.Rules(), heuristic_bot, greedy_bot, 600),
        (briscola, briscola.Rules(), expert_bot, heuristic_bot, 100),
        (briscola, briscola.BISCA_RULES, expert_bot, heuristic_bot, 100),
        (briscola, briscola.Rules(players=4), expert_bot, heuristic_bot, 100),
        (chiamata, chiamata.Rules(), expert_bot, greedy_bot, 100),
        (briscola, briscola.Rules(open_hands=True), expert_bot, greedy_bot, 30),
        (briscola, briscola.Rules(), level(1), random_bot, 100),
        (briscola, briscola.Rules(), level(2), level(1), 100),
        (chiamata, chiamata.Rules(), level(1), random_bot, 60),
        (chiamata, chiamata.Rules(), level(3), level(1), 100),
    ],
)
def test_a_better_bot_wins_its_duel(game, rules, better, worse, deals):
    assert duel(game, better, worse, rules=rules, deals=deals).interval[0] > 0.5


def test_the_top_level_is_the_expert():
    start = briscola.new_game(seed=3)
    assert play(start, [level(5)] * 2, Random(0)) == play(start, [expert_bot] * 2, Random(0))


def test_a_level_can_be_pickled_and_named():
    assert pickle.loads(pickle.dumps(level(2))) == level(2) != level(3)
    assert repr(level(2)) == "level(2)"


@pytest.mark.parametrize("n", [0, 6, 2.5, "3", None, True])
def test_there_are_five_levels(n):
    assert error_of(level, n).code == "bad_argument"


@every_game
def test_advance_plays_the_bots_until_a_person_is_to_move(game):
    def bot(view, rng):
        return greedy_bot(view, Random(0))  # the same move in the same position, in any game

    match = game.new_match(seed=1)
    others = dict.fromkeys(range(1, match.state.rules.players), bot)
    rng = Random(0)
    assert advance(match, others, rng) is match
    by_turns = match
    while not match.state.is_over:
        assert match.state.to_move == 0
        match = advance(take_turn(match, bot, rng), others, rng)
    while not by_turns.state.is_over:
        by_turns = take_turn(by_turns, bot, rng)
    assert match == by_turns
    assert advance(match, {0: bot, **others}, rng) is match


@pytest.mark.parametrize("bidding", list(chiamata.Bidding))
@pytest.mark.parametrize("n", [1, 2, 3])
def test_weak_bidders_do_not_drag_an_auction_out(bidding, n):
    for seed in range(5):
        start = chiamata.new_game(chiamata.Rules(bidding=bidding), seed=seed)
        end = play(start, [level(n)] * 5, Random(0)).state
        assert end.target <= 75
        assert len(end.bids) < 20


def test_advance_takes_a_record_and_leaves_a_finished_match_alone():
    both = {0: greedy_bot, 1: greedy_bot}
    match = briscola.new_match(seed=1)
    assert advance(match.record, both, Random(0)).state.is_over
    resigned = match.resign(0)
    assert advance(resigned, both, Random(0)) is resigned
    assert error_of(take_turn, resigned, greedy_bot, Random(0)).code == "game_over"


def test_advance_refuses_bad_seats_and_blames_a_bad_bot():
    match = briscola.new_match(seed=1)
    assert error_of(advance, match, {2: greedy_bot}, Random(0)).code == "bad_seat"
    with pytest.raises(TypeError, match="must map seats to bots"):
        advance(match, [greedy_bot, greedy_bot], Random(0))
    with pytest.raises(BotError, match="seat 0"):
        advance(match, {0: lambda view, rng: "swap"}, Random(0))


@pytest.mark.parametrize(
    ("game", "players"), [(briscola, 2), (briscola, 3), (briscola, 4), (briscola, 6), (chiamata, 5)]
)
def test_a_view_gives_away_who_played_what_in_every_trick(game, players):
    tricks = []
    for state in played(game.new_game(game.Rules(players=players), seed=2)).states():
        if state.last_trick and not state.trick:
            tricks.insert(0, (state.last_trick.leader, state.last_trick.cards))
        view = game.observe(state, None)
        assert recent_tricks(view) == [(view.leader, view.trick), *tricks]


def test_samples_follow_the_guesses():
    view = briscola.observe(briscola.position(hands=["2c 4h 4s", 3], trump="7c"), 0)
    (ace,) = cards("Ac")
    rng = Random(0)
    samples = likely_samples(lambda: briscola.sample_state(view, rng), {(1, ace): 2.4}, 500, rng)
    # Dealt evenly, the odds are 1 to 11. The guess makes them 11 times as good.
    assert len(samples) == 500
    assert sum(ace in sample.hands[1] for sample in samples) == pytest.approx(250, abs=40)


@pytest.mark.parametrize(
    "state",
    [
        briscola.position(briscola.Rules(players=4), hands=["2c 4h 4s", 3, 3, 3], trump="7c"),
        played(chiamata.new_game(seed=1), greed=1).states()[-40],
    ],
    ids=["with a stock", "without"],
)
def test_samples_give_a_trump_to_each_seat_as_often_as_the_network_says(state):
    game = game_of(state)
    view = game.observe(state, state.to_move)
    players = state.rules.players
    unseen = unseen_by(view)
    trump = next(card for card in unseen if card.suit is view.trump)

    # The other trumps are said to lie evenly. This one is mostly with the next seat.
    even = [
        view.hand_sizes[(view.seat + step) % players] / len(unseen) for step in range(1, players)
    ]
    chances = [[chance] * 10 for chance in even]
    for step, by_rank in enumerate(chances):
        by_rank[PACK_INDEX[trump] % 10] = 0.15 if step else 0.55
    outputs = [log(chance / (1 - chance)) for by_rank in chances for chance in by_rank]
    rng = Random(0)
    guesses = guesses_at_trumps(view, outputs)
    samples = likely_samples(lambda: game.sample_state(view, rng), guesses, 500, rng)
    held = sum(trump in sample.hands[(view.seat + 1) % players] for sample in samples)
    assert held / 500 == pytest.approx(0.55, abs=0.05)
