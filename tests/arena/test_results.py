"""How a duel's deals are counted, and how sure its score is."""

from math import sqrt
from statistics import fmean, stdev

import pytest

from cardrules import arena, briscola, burraco, chiamata, game_of
from cardrules.arena import DuelResult, duel, simulate
from cardrules.bots import greedy_bot, passive_bot, play
from tests.support import cards, error_of


@pytest.fixture
def plays(monkeypatch):
    """The bots, the record and the generator's first state, for each deal that is played."""
    made = []

    def watched(start, bots, rng):
        before = rng.getstate()
        record = play(start, bots, rng)
        made.append((bots, record, before))
        return record

    monkeypatch.setattr(arena, "play", watched)
    return made


@pytest.mark.parametrize(
    ("rules", "deals"),
    [
        (briscola.Rules(), 4),
        (briscola.Rules(players=3), 6),
        (briscola.Rules(players=4), 4),
        (briscola.Rules(players=6), 2),
        (chiamata.Rules(), 4),
        (burraco.Rules(players=4), 2),
    ],
    ids=["two", "three", "four", "six", "chiamata", "burraco"],
)
def test_a_deal_is_won_by_the_bot_whose_seats_get_more_match_points_each(plays, rules, deals):
    game = game_of(rules)
    result = duel(game, greedy_bot, passive_bot, rules=rules, deals=deals)

    def lead(bots, by_seat):
        own = [value for bot, value in zip(bots, by_seat, strict=True) if bot is greedy_bot]
        other = [value for bot, value in zip(bots, by_seat, strict=True) if bot is passive_bot]
        return fmean(own) - fmean(other)

    match_leads, point_leads = [], []
    for bots, record, _ in plays:
        score = game.score(record.state)
        sides = [
            next(side for side, seats in enumerate(score.sides) if seat in seats)
            for seat in range(rules.players)
        ]
        columns = range(rules.players) if game is chiamata else sides
        match_leads.append(lead(bots, [score.match_points[column] for column in columns]))
        point_leads.append(lead(bots, [score.points[side] for side in sides]))
    assert result.wins == len([it for it in match_leads if it > 0])
    assert result.losses == len([it for it in match_leads if it < 0])
    assert result.wins + result.draws + result.losses == deals
    assert result.margin == pytest.approx(fmean(point_leads))


def test_each_shuffle_is_played_twice_with_the_seats_exchanged_and_the_same_luck(plays):
    a, b = greedy_bot, passive_bot
    duel(briscola, a, b, rules=briscola.Rules(players=3), deals=7)
    seatings, records, generators = zip(*plays, strict=True)
    starts = [record.start for record in records]
    assert seatings == ([a, b, a], [b, a, b]) * 4
    assert (starts[::2], generators[::2]) == (starts[1::2], generators[1::2])
    assert [start.to_move for start in starts[::2]] == [0, 1, 2, 0]
    assert len({start.stock for start in starts}) == len(set(generators)) == 4


@pytest.mark.parametrize(("asked", "played"), [(1, 2), (2, 2), (3, 4)])
def test_an_odd_number_of_deals_is_rounded_up(plays, capsys, asked, played):
    duel(briscola, passive_bot, passive_bot, deals=asked)
    assert len(plays) == played
    assert not capsys.readouterr().err


def test_the_progress_bar_counts_deals_and_not_shuffles(capsys):
    duel(briscola, passive_bot, passive_bot, deals=4, progress=True)
    assert " 4/4 " in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "least", "most"), [("deals", 1, 10_000_000), ("jobs", -1, 100_000)]
)
def test_the_limits_of_the_numbers(name, least, most):
    def prepare(number):
        return simulate(briscola, [passive_bot] * 2, **{"deals": 1, name: number})

    prepare(least)
    prepare(most)
    assert name in str(error_of(prepare, least - 1))
    assert name in str(error_of(prepare, most + 1))


def test_the_default_seed_deals_the_cards_that_it_did_in_the_release(plays):
    duel(briscola, passive_bot, passive_bot, deals=4)
    starts = [record.start for _, record, _ in plays[::2]]
    assert [it.hands[it.to_move] for it in starts] == [cards("Ks Ac 4d"), cards("Qh Kc Jc")]


def test_any_text_is_a_seed():
    starts = {
        next(simulate(briscola, [passive_bot] * 2, deals=1, seed=seed)).start
        for seed in ("", "città", "\ud800", "\ud801")
    }
    assert len(starts) == 4


def test_a_result_is_summed_up_in_one_line():
    result = DuelResult(wins=5, draws=1, losses=2, score=0.6875, interval=(0.35, 0.9), margin=4.06)
    assert str(result) == "68.8% (35.0% to 90.0%); 5 won, 1 drawn, 2 lost; margin +4.1"


@pytest.mark.parametrize(
    ("pairs", "trials"),
    [
        pytest.param([0.5], 1, id="one pair"),
        pytest.param([0.75] * 6, 6, id="pairs that all agree"),
        pytest.param([0.5, 1, 0.5, 1], 9, id="the variance of a mean of 9 trials, 1 in 48"),
    ],
)
def test_the_score_is_1_96_standard_errors_from_each_end_of_the_interval(pairs, trials):
    low, high = arena._interval(pairs)
    errors = [(end - fmean(pairs)) / sqrt(end * (1 - end) / trials) for end in (low, high)]
    assert errors == pytest.approx([-1.96, 1.96])


def test_the_interval_of_many_pairs_is_the_normal_one():
    pairs = [0.5, 1, 0.5, 0.75, 0] * 400
    reach = 1.96 * stdev(pairs) / sqrt(len(pairs))
    assert arena._interval(pairs) == pytest.approx((0.55 - reach, 0.55 + reach), abs=1e-4)


def test_the_interval_of_a_clean_sweep_ends_exactly_at_the_score():
    for count in range(1, 40):
        lost, won = (arena._interval([share] * count) for share in (0.0, 1.0))
        assert (lost[0], won[1]) == (0, 1)
        assert 0 < lost[1] == pytest.approx(1 - won[0])
