"""The arithmetic of trying moves in samples, with made-up results."""

from collections import Counter

import pytest

from cardrules import briscola, burraco
from cardrules.bots._contract import Outlook
from cardrules.bots._samples import best_in, final_outlook, rate_in, standard_error


@pytest.mark.parametrize(
    ("taken", "outlooks"),
    [
        ("Ah Ad As 3h 3d 3s", [(1, 6), (0, -6)]),
        ("Ah Ad As 3h 3d Kh Qh 2h", [(0.5, 0), (0.5, 0)]),
    ],
)
def test_a_finished_deal_gives_each_seat_its_share_of_the_win_and_its_lead(taken, outlooks):
    deck = briscola.new_game(seed=0)
    cards = [str(card) for card in (*deck.hands[0], *deck.hands[1], *deck.stock)]
    own = taken.split()
    theirs = [card for card in cards if card not in (*own, "4h", "5h")]
    state = briscola.position(hands=["4h", "5h"], trump="clubs", taken=[own, theirs])
    end = briscola.apply_move(briscola.apply_move(state, "4h"), "5h")
    assert [final_outlook(end, seat) for seat in (0, 1)] == outlooks


def test_of_three_sides_the_lead_is_over_the_best_other():
    state = burraco.position(
        burraco.Rules(players=3, soloist=False),
        hands=["4c", "As", "Kd"],
        melds=[["4h 5h 6h 7h 8h 9h 10h"], [], []],
        pozzetto_taken=[True] * 3,
        has_drawn=True,
    )
    end = burraco.apply_move(state, "discard 4c")  # 350, -15 and -10
    assert [final_outlook(end, seat).points for seat in range(3)] == [360, -365, -360]


@pytest.mark.parametrize(
    ("results", "error"), [([1], 0.5), ([1, 1], 0), ([0, 4], 2), ([1, 1, 1, 7], 1.5)]
)
def test_the_standard_error_of_a_mean(results, error):
    assert standard_error(results) == pytest.approx(error)


def test_a_rating_is_the_mean_of_the_samples_and_is_never_exact():
    outlooks = {
        "risky": [Outlook(1, 30), Outlook(0.5, 0), Outlook(0.5, 0), Outlook(0.5, -10)],
        "safe": [Outlook(1, 2)] * 4,
    }
    risky, safe = rate_in(range(4), list(outlooks), lambda sample, move: outlooks[move][sample])
    assert risky[:3] == pytest.approx((0.625, 5, 0.125))
    assert risky.by_sample == tuple(outlooks["risky"])
    assert safe[:2] == (1, 2)
    assert 0 < safe.error < 0.01


@pytest.mark.parametrize(
    ("results", "best"),
    [
        ({"usual": [0], "other": [1]}, "usual"),  # one sample proves nothing
        ({"usual": [0, 0], "other": [0.1, 0.1]}, "other"),
        ({"usual": [1, 3], "other": [1, 3]}, "usual"),
        ({"usual": [2, 2], "other": [1, 1]}, "usual"),
        # A mean gain of 2, with an error of 2 and then of 1.
        ({"usual": [0, 0], "other": [0, 4]}, "usual"),
        ({"usual": [0, 0], "other": [1, 3]}, "other"),
        # The luck of a sample cancels.
        ({"usual": [10, 90], "other": [11, 91]}, "other"),
        # Of two gains, the one that is larger after its error; of equal ones, the first.
        ({"usual": [0, 0], "wild": [1, 9], "steady": [2, 2], "small": [1, 1]}, "steady"),
        ({"usual": [0, 0], "first": [1, 1], "second": [1, 1]}, "first"),
    ],
)
def test_another_move_must_gain_more_than_its_error(results, best):
    samples = range(len(results["usual"]))
    assert best_in(samples, list(results), lambda sample, move: results[move][sample]) == best


@pytest.mark.parametrize(
    ("gains", "tries"),
    [
        ([-0.1] * 48, 16),
        ([0] * 48, 48),
        ([-1.1, 0.9] * 24, 48),  # behind, but by less than its error
        ([0] * 16 + [-1] * 32, 32),
    ],
)
def test_a_move_is_given_up_once_it_is_behind_by_its_error(gains, tries):
    tried = Counter()

    def result(sample, move):
        tried[move] += 1
        return gains[sample] if move == "other" else 0

    assert best_in(range(48), ["usual", "other"], result) == "usual"
    assert tried == {"usual": tries, "other": tries}
