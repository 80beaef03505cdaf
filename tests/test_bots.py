import pickle
import threading
from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from joblib import parallel_config

from cardrules import briscola, burraco, chiamata, testing
from cardrules.arena import duel
from cardrules.bots import (
    BotError,
    SearchBot,
    _melding,
    expert_bot,
    greedy_bot,
    heuristic_bot,
    play,
    random_bot,
    take_turn,
)
from cardrules.bots._briscola.solver import solve
from tests.support import error_of, every_game


def choice(bot, game, **options):
    state = game.position(**options)
    return str(bot(game.observe(state, state.to_move), Random(0)))


@every_game
@pytest.mark.parametrize(
    "bot", [random_bot, greedy_bot, heuristic_bot, expert_bot, SearchBot(effort=9)], ids=lambda bot: None
)
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), seed=st.integers())
def test_a_bot_gives_a_listed_move_and_the_same_for_the_same_generator(game, bot, data, seed):
    state = data.draw(testing.states(game))
    view = game.observe(state, state.to_move)
    if state.is_over:
        assert error_of(bot, view, Random(seed)).code == "game_over"
    else:
        assert bot(view, Random(seed)) == bot(view, Random(seed)) in view.legal_moves


@every_game
@given(data=st.data(), seed=st.integers())
def test_the_heuristic_plays_whole_deals_under_any_rules(game, data, seed):
    rules = data.draw(testing.rules(game))
    assert play(game.new_game(rules, seed=seed), [heuristic_bot] * rules.players, Random(seed)).state.is_over


@pytest.mark.parametrize(
    ("hand", "trick", "card"),
    [("2c Ah 4s", "", "4s"), ("2c Ah 4c", "", "Ah"), ("2c Ah 4s", "Kh", "Ah"), ("4c 2c 4s", "Kh", "2c")],
)
def test_greedy_leads_its_cheapest_card_and_answers_with_the_best_swing(hand, trick, card):
    assert choice(greedy_bot, briscola, hands=[hand, 2 if trick else 3], trick=trick, trump="7c") == card


def test_greedy_takes_a_pile_that_it_can_use_and_discards_its_dearest_natural_card():
    assert [choice(greedy_bot, burraco, hands=["3h 4h Kc", 5], discards=it) for it in ("5h", "9d")] == ["take", "draw"]
    assert choice(greedy_bot, burraco, hands=["3h As Kc JK", 5], has_drawn=True) == "discard As"


def test_greedy_bids_only_on_a_strong_suit():
    hands = ["Ah Kh 7h 2h 4c 5c 4d 5s", "Ah Kh 6c 6d 4c 5c 4d 5s"]
    assert [choice(greedy_bot, chiamata, hands=[hand, 8, 8, 8, 8]) for hand in hands] == ["bid 3", "pass"]


def test_the_heuristic_feeds_a_partner_and_does_not_feed_the_other_side():
    table = {"rules": briscola.Rules(players=4), "hands": ["Ad 4s 5s", 2, 2, 2], "trump": "7c"}
    assert [choice(heuristic_bot, briscola, trick=it, **table) for it in ("4h Kh 5h", "Kh 4h 5h")] == ["Ad", "4s"]
    table = {"hands": ["6h Kc", 5], "has_drawn": True}
    assert choice(heuristic_bot, burraco, melds=[[], ["Kd Kh Ks"]], **table) == "discard 6h"


def test_the_heuristic_keeps_a_card_to_discard_and_throws_no_joker_away():
    table = {"melds": [["9d 10d Jd"], []], "pozzetto_taken": [True, False], "has_drawn": True}
    state = burraco.position(hands=["Qd JK JK", 11], **table)
    record = take_turn(burraco.new_record(state), heuristic_bot, Random(0))
    assert str(record.moves[-1]) == "discard Qd"


def test_the_heuristic_closes_only_a_deal_that_it_wins():
    own = ["4h 5h 6h 7h 8h 9h 10h"]
    rich = [" ".join(rank + suit for rank in "3456789") for suit in "cds"]
    table = {"hands": ["Jh 4c", 3], "pozzetto_taken": [True, True], "has_drawn": True}
    assert choice(heuristic_bot, burraco, melds=[own, []], **table) == "attach Jh to 1"
    assert choice(heuristic_bot, burraco, melds=[own, rich], **table).startswith("discard")


def test_search_solves_the_end_game():
    # Taking the 4 with the 5 keeps the ace of trumps to catch the 3.
    table = {"hands": ["Ac 5h", "3c"], "trick": "4h", "trump": "c"}
    state = briscola.position(**table)
    won = briscola.score(state).points[0]
    assert [solve(briscola.apply_move(state, card), 0) - won for card in ("5h", "Ac")] == [21, 11]
    assert choice(SearchBot(), briscola, **table) == "5h"


@pytest.mark.parametrize(
    ("game", "players", "deals"), [(briscola, 2, 400), (briscola, 4, 300), (chiamata, 5, 600), (burraco, 2, 120)]
)
def test_the_heuristic_beats_greedy(game, players, deals):
    assert duel(game, heuristic_bot, greedy_bot, rules=game.Rules(players=players), deals=deals).interval[0] > 0.5


@pytest.mark.parametrize(
    ("game", "players", "rival", "deals"),
    [(briscola, 2, greedy_bot, 120), (briscola, 4, random_bot, 40), (chiamata, 5, random_bot, 20)],
)
def test_search_beats_a_weaker_bot(game, players, rival, deals):
    assert duel(game, SearchBot(effort=9), rival, rules=game.Rules(players=players), deals=deals).interval[0] > 0.5


@pytest.mark.parametrize("game", [briscola, burraco])
def test_greedy_beats_random_play(game):
    assert duel(game, greedy_bot, random_bot, deals=60).interval[0] > 0.65


@pytest.mark.parametrize("players", [2, 4])
def test_the_heuristic_does_not_stall_against_itself(players):
    starts = [burraco.new_game(burraco.Rules(players=players), seed=seed) for seed in range(25)]
    assert "stall" not in {play(start, [heuristic_bot] * players, Random(0)).state.ending for start in starts}


@every_game
def test_a_bot_against_itself_scores_exactly_a_half(game):
    result = duel(game, random_bot, random_bot, deals=9)
    assert (result.score, result.margin, result.wins + result.draws + result.losses) == (0.5, pytest.approx(0), 10)
    assert result.interval[0] < 0.5 < result.interval[1]


def test_a_duel_depends_on_its_seed_and_not_on_its_jobs(capsys):
    one = duel(briscola, greedy_bot, random_bot, deals=60, progress=True)
    assert "60/60" in capsys.readouterr().err
    assert duel(briscola, greedy_bot, random_bot, deals=60, jobs=2) == one
    assert duel(briscola, greedy_bot, random_bot, deals=60, seed=1) != one


def test_the_interval_covers_the_true_score_as_often_as_it_says():
    def other(view, rng):
        return view.hand[0]  # as good as random, so the true score is a half

    intervals = [duel(briscola, other, random_bot, deals=30, seed=seed).interval for seed in range(100)]
    assert 88 <= sum(low <= 0.5 <= high for low, high in intervals) < 100


@attrs.frozen
class Clumsy:
    is_illegal: bool

    def __call__(self, view, rng):
        if rng.random() < 0.1:
            return "swap" if self.is_illegal else 1 / 0
        return view.hand[0]


@pytest.mark.parametrize(("is_illegal", "jobs", "cause"), [(True, 1, "swap"), (False, 2, "ZeroDivisionError")])
def test_a_bot_that_fails_is_named_and_the_error_reproduces_it(is_illegal, jobs, cause):
    with pytest.raises(BotError, match=f"Clumsy.*{cause}") as caught:
        duel(briscola, greedy_bot, Clumsy(is_illegal), jobs=jobs)
    error = pickle.loads(pickle.dumps(caught.value))
    assert Clumsy(True)(briscola.observe(error.record.state, error.record.state.to_move), error.rng) == "swap"


@pytest.mark.parametrize("options", [{"deals": 0}, {"jobs": 0}, {"rules": burraco.Rules()}, {"game": "scopa"}])
def test_a_bad_duel(options):
    error = error_of(duel, **{"game": briscola, "a": random_bot, "b": random_bot, **options})
    assert next(iter(options)) in str(error)


@pytest.mark.parametrize("backend", ["loky", "multiprocessing", "threading"])
def test_a_duel_runs_on_joblibs_back_ends_with_its_number_of_jobs(backend):
    with parallel_config(backend=backend, n_jobs=2):
        assert duel(briscola, greedy_bot, random_bot, deals=8) == duel(
            briscola, greedy_bot, random_bot, deals=8, jobs=1
        )


def test_the_n_jobs_of_joblib_counts_only_where_jobs_is_not_given():
    threads = set()

    def bot(view, rng):
        threads.add(threading.current_thread())
        return view.hand[0]

    with parallel_config(backend="threading", n_jobs=2):
        duel(briscola, bot, bot, deals=8, jobs=1)
        assert threads == {threading.current_thread()}
        duel(briscola, bot, bot, deals=8)
    assert len(threads) > 1


def test_the_heuristic_weighs_few_of_a_huge_hands_lays(monkeypatch):
    weighed, fill = [], _melding._filled
    monkeypatch.setattr(_melding, "_filled", lambda *arguments: weighed.append(1) or fill(*arguments))
    view = burraco.observe(burraco.position(hands=[11, 11], discards=60), 0)
    assert heuristic_bot(view, Random(0)) == burraco.TakePile()
    assert 0 < len(weighed) <= 160
