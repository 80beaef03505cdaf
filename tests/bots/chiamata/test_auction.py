"""How the quick bots bid and call, and the reasons that are given for a bid."""

from itertools import pairwise

import pytest

from cardrules import chiamata
from cardrules._text.writing.wording import Wording
from cardrules.bots import greedy_bot, heuristic_bot, level, passive_bot
from cardrules.bots._chiamata.auction import expected_points
from cardrules.bots._players import coach_for
from tests.bots.chiamata.positions import to_bid, to_call
from tests.bots.tricks.positions import choice
from tests.support import cards


@pytest.mark.parametrize(
    ("hand", "over", "bidding", "move"),
    [
        ("Ah 2h 4h 5h", None, "ranks", "bid 3"),
        ("3h 2h 4h 5h", None, "ranks", "bid A"),
        ("Ah 3h Kh 2h 4h", None, "ranks", "bid Q"),
        ("Ah 3h Kh", None, "ranks", "pass"),
        ("Kh Qh Jh 7h", None, "ranks", "pass"),
        ("Ah 2h 4h 5h", "6", "ranks", "pass"),
        ("Ah 2h 4h 5h", "64", "points", "bid 65"),
        ("Ah 2h 4h 5h", "65", "points", "pass"),
    ],
)
def test_the_greedy_bot_bids_up_to_65_on_four_of_a_suit_with_its_ace_or_three(
    hand, over, bidding, move
):
    assert choice(greedy_bot, to_bid(hand, over, bidding)) == move


@pytest.mark.parametrize(
    ("hand", "bid", "bidding", "called"),
    [
        ("Ah 3h Qh 2h", "61", "points", "Kh"),
        ("Ah 3h Qh 2h", "7", "ranks", "7h"),
        ("Ah 3h Qh 2h", "2", "ranks", "4h"),
        ("Ah 3h Qh 2h", "61", "two", "2h"),
        ("Ah 3h 2s 4s 5s 4d 5d 4c", "61", "points", "Kh"),
        ("Ah Jh 2s 6s 7s 4d 5d 4c", "61", "points", "As"),
    ],
)
def test_the_greedy_bot_calls_the_best_card_that_it_lacks_in_its_best_suit(
    hand, bid, bidding, called
):
    assert choice(greedy_bot, to_call(hand, bid, bidding)) == f"call {called}"


@pytest.mark.parametrize("bot", [passive_bot, heuristic_bot, level(1), level(2), level(3)])
@pytest.mark.parametrize(
    ("hand", "called"), [("Ah 3h Qh 2h", "Kh"), ("Kh Qh Jh 7h As 3s 4d 4c", "Ah")]
)
def test_the_other_bots_make_the_call_that_promises_most(bot, hand, called):
    assert choice(bot, to_call(hand, "61", "points")) == f"call {called}"


@pytest.mark.parametrize(
    ("hand", "bidding", "limit"),
    [
        ("Ah Kh", "points", 62),
        ("Ah Kh As", "points", 65),
        ("Ah Kh 2h", "points", 67),
        ("Ah 3h Kh 7h", "points", 77),
        ("Ah 3h Kh 7h", "two", 74),
        ("Ah 3h Kh Jh", "points", 79),
        ("3h Qh 6h 5h", "points", 72),
    ],
)
def test_the_heuristic_raises_by_one_as_far_as_its_hand_is_worth(hand, bidding, limit):
    assert choice(heuristic_bot, to_bid(hand, str(limit - 1), bidding)) == f"bid {limit}"
    assert choice(heuristic_bot, to_bid(hand, str(limit), bidding)) == "pass"


@pytest.mark.parametrize(
    ("hand", "over", "move"),
    [
        ("Ah Qh", None, "pass"),
        ("Ah Kh", None, "bid 3"),
        ("Ah Kh", "3", "pass"),
        ("Ah 3h Kh 7h", None, "bid Q"),
        ("Ah 3h Kh 7h", "4", "bid 2"),
        ("Ah 3h Kh 7h", "2", "bid 2 62"),
    ],
)
def test_the_heuristic_bids_the_highest_rank_that_gives_it_a_good_call(hand, over, move):
    assert choice(heuristic_bot, to_bid(hand, over, "ranks")) == move


def test_a_stronger_trump_promises_no_less_and_a_card_with_more_points_promises_more():
    view = to_bid("")
    calls = cards("2h 4h 5h 6h 7h Jh Qh Kh 3h Ah")
    for weaker, stronger in pairwise(calls):
        gain = expected_points(view, stronger) - expected_points(view, weaker)
        assert gain > 0 if stronger in calls[5:] else 0 <= gain < 1


WEAK = "2c 2d 2h 2s 4c 4d 4h 4s"


@pytest.mark.parametrize(
    ("n", "hand", "over", "move"),
    [
        (1, WEAK, None, "bid 61"),
        (1, WEAK, "61", "bid 65"),
        (1, WEAK, "65", "bid 70"),
        (1, WEAK, "70", "bid 75"),
        (1, "Ah 3h Kh Qh Jh", "75", "pass"),
        (2, WEAK, "61", "bid 65"),
        (2, WEAK, "65", "pass"),
        (2, "Ah 3h Kh Qh Jh", "65", "bid 70"),
        (2, "Ah 3h Kh Qh Jh", "70", "pass"),
        (3, WEAK, None, "pass"),
        (3, "Ah 2h", "61", "bid 65"),
        (3, "Ah Qh", "65", "pass"),
        (3, "Ah Kh", "65", "bid 70"),
        (3, "Ah 3h Kh Qh Jh", "70", "pass"),
    ],
)
def test_a_weak_level_overrates_its_hand_and_raises_by_fives(n, hand, over, move):
    assert choice(level(n), to_bid(hand, over)) == move


def test_the_passive_bot_passes_on_any_hand():
    assert choice(passive_bot, to_bid("Ah 3h Kh Qh Jh 7h Ac As")) == "pass"


@pytest.mark.parametrize(
    ("hand", "over", "move", "start"),
    [
        ("2h 4h 5h 6h", None, "bid 61", "You could make trumps"),
        ("2h 4h 5h 6h 7h", None, "bid 61", "You could make trumps"),
        ("3h 2h", None, "bid 61", "You could make trumps"),
        ("Kh Qh Jh", None, "bid 61", "It keeps you in the auction"),
        ("Kh Qh Jh", "61", "pass", "Your best suit has only 3 cards, worth 9 points"),
        ("Ah Kh", None, "pass", "Your good cards can win the deal"),
        ("Ah Kh", "61", "pass", "To outbid the others, you would have to promise 62 points"),
        ("Ah Kh", "120", "pass", "Your good cards can win the deal"),
    ],
)
def test_a_suit_is_called_strong_if_it_has_four_cards_or_ten_points(hand, over, move, start):
    view = to_bid(hand, over)
    reason = coach_for(view).reason(view, chiamata.parse_move(view, move))
    assert Wording("en").say(reason).startswith(start)


@pytest.mark.parametrize(
    ("called", "text"),
    [
        ("Ah", "You share a win with nobody, and your trumps are A♥ K♥."),
        ("3h", "Whoever holds 3♥ becomes your partner, and your own trumps are A♥ K♥."),
        ("As", "Whoever holds A♠ becomes your partner."),
    ],
)
def test_the_reason_for_a_call_names_the_callers_trumps(called, text):
    view = to_call("Kh Ah 2c 7c 2d 7d", "61", "points")
    reason = coach_for(view).reason(view, chiamata.parse_move(view, f"call {called}"))
    assert Wording("en").say(reason) == text
