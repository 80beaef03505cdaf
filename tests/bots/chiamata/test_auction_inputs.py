"""What the network is told of an auction, and which bids and calls it thinks of.

Seats are counted from the viewer, who is seat 0 here. Numbers are scaled as they were in training.
"""

from random import Random

import pytest

from cardrules import bots, chiamata
from cardrules._core.tricks import PACK
from cardrules.bots._chiamata import inputs as layout
from cardrules.bots._chiamata.network import question_for
from cardrules.chiamata._spec import LADDERS
from tests.bots.chiamata.parts import cards_at, climbed, marked, part, rows
from tests.bots.chiamata.positions import in_auction, to_bid, to_call
from tests.bots.tricks.positions import at_chiamata, view_of

KINDS = {"ranks": layout.BY_RANKS, "points": layout.BY_POINTS, "two": layout.FOR_A_TWO}
HAND = "Ah 2h 3h 4h As 2s 6c 5d"  # with its suits from the best


# The bids and calls


@pytest.mark.parametrize("bidding", KINDS)
def test_a_level_has_the_target_of_its_bid(bidding):
    ladder = LADDERS[chiamata.Bidding(bidding)]
    targets = [layout.target_of(KINDS[bidding], level) for level in range(len(ladder))]
    assert targets == [bid.target for bid in ladder]


@pytest.mark.parametrize(
    ("bidding", "over"),
    [("ranks", "2"), ("points", "61"), ("two", "119")],
)
def test_the_highest_level_is_that_of_the_highest_legal_bid(bidding, over):
    view = to_bid("", over, bidding)
    ladder = LADDERS[view.rules.bidding]
    highest = max(ladder.index(move) for move in view.legal_moves if move in ladder)
    assert layout.highest_bid(KINDS[bidding]) == highest


@pytest.mark.parametrize(
    ("bidding", "over", "bids"),
    [
        ("points", None, ["bid 61", "bid 62", "bid 64"]),
        ("points", "116", ["bid 117", "bid 118", "bid 120"]),
        ("points", "117", ["bid 118", "bid 119"]),
        ("points", "119", ["bid 120"]),
        ("points", "120", []),
        ("ranks", "3", ["bid K", "bid Q", "bid 7"]),
        ("ranks", "5", ["bid 4", "bid 2"]),
    ],
)
def test_the_network_thinks_of_passing_and_of_raising_by_one_two_or_four(bidding, over, bids):
    moves = question_for(to_bid("", over, bidding)).moves
    by_output = {output: str(move) for move, output in moves.items()}
    assert by_output == dict(enumerate(["pass", *bids], start=len(PACK)))


@pytest.mark.parametrize(
    ("bidding", "bid", "called"),
    [
        ("points", "61", "Kh 3s Ac Ad"),
        ("points", "80", "Kh 3s Ac Ad"),
        ("two", "61", "2h 2s 2c 2d"),
        ("ranks", "A", "Ah As Ac Ad"),
        ("ranks", "Q", "Qh Qs Qc Qd"),
        ("ranks", "4", "4h 4s 4c 4d"),
        ("ranks", "2", "5h 4s 2c 2d"),
    ],
)
def test_the_network_thinks_of_one_call_in_each_suit(bidding, bid, called):
    moves = question_for(to_call(HAND, bid, bidding)).moves
    by_output = {output: str(move.card) for move, output in moves.items()}
    assert by_output == dict(enumerate(called.split(), start=layout.FIRST_CALL))


# The inputs


@pytest.mark.parametrize(
    ("hand", "suits"),
    [
        (HAND, "hscd"),
        # A card counts for eight points, and equal suits go by their highest rank.
        ("Ah 2s 4s Kc Qc 2d 4d 5d", "dchs"),
        ("Kh Qh Jh 2s 4s 5s 6s 2c", "hscd"),
        ("Kh Qh 2h 2s 4s 5s 6s 2c", "shcd"),
        ("Kh 5h 6h Qs 2s 4s 7c 2d", "hscd"),
    ],
)
def test_a_bidders_suits_come_from_the_best(hand, suits):
    assert set(cards_at(to_bid(hand), layout._BIDDERS_HAND, suits).split()) == set(hand.split())


def test_each_suit_is_summed_up_with_the_card_that_the_next_bid_would_call():
    view = to_bid(HAND, "A", "ranks")
    assert cards_at(view, layout._TO_CALL, "hscd") == "3s 3c 3d"
    # Its length, its points, whether the card is in hand, and else how many ranks it beats.
    assert rows(view, layout._SUIT_SUMMARIES, 4, 4) == [
        [4 / 3, 21 / 16, 1, 0],
        [2 / 3, 11 / 16, 0, 8 / 5],
        [1 / 3, 0, 0, 8 / 5],
        [1 / 3, 0, 0, 8 / 5],
    ]


def test_a_caller_is_shown_the_cards_of_the_bid_that_won():
    assert cards_at(to_call(HAND, "A", "ranks"), layout._TO_CALL, "hscd") == "Ac Ad"


def test_each_kind_of_auction_has_an_input_for_a_bid_and_one_for_the_call():
    found = []
    for bidding, bid in [("ranks", "A"), ("points", "61"), ("two", "61")]:
        for view in (to_bid("", bid, bidding), to_call("", bid, bidding)):
            found += marked(view, layout._KIND, 6)
    assert found == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("bidding", "bids", "places"),
    [
        ("ranks", [], [0]),
        ("ranks", ["bid A"], [1]),
        ("ranks", ["bid 4"], [9]),
        ("ranks", ["bid 2"], [10]),
        ("ranks", ["bid 2", "bid 2 70"], [10]),
        ("points", ["bid 62"], []),
        ("two", ["bid 62"], []),
    ],
)
def test_the_rank_that_stands_is_marked_where_ranks_are_bid(bidding, bids, places):
    view = in_auction("", bids, bidding, first=-len(bids) % 5)
    assert marked(view, layout._LEVEL, 11) == places


def test_each_seat_is_shown_to_have_passed_to_have_bid_and_to_lead_the_auction():
    bids = ["bid 61", "pass", "bid 62", "bid 63", "bid 64", "pass", "bid 65"]
    view = in_auction("", bids, first=2)
    assert view.to_move == 0
    by_seat = [[0, 1, 0], [0, 1, 0], [1, 1, 0], [1, 0, 0], [0, 1, 1]]
    assert rows(view, layout._BIDDERS, 5, 3) == by_seat
    assert marked(view, layout._STILL_IN, 5) == [2]
    assert marked(view, layout._FIRST_SEAT, 5) == [2]


def test_nobody_leads_an_auction_without_a_bid():
    assert marked(to_bid(""), layout._BIDDERS, 15) == []


@pytest.mark.parametrize(
    ("target", "steps"),
    [
        (61, []),
        (62, [1 / 3]),
        (66, [1, 2 / 3]),
        (69, [1, 1, 2 / 3]),
        (70, [1] * 3),
        (71, [1] * 4),
        (74, [1] * 4 + [3 / 4]),
        (80, [1] * 6),
        (81, [1] * 7),
        (84, [1] * 7 + [1 / 3]),
        (105, [1] * 8 + [1 / 2]),
    ],
)
def test_a_target_is_told_in_steps_to_a_bidder_a_caller_and_a_player(target, steps):
    bidder = to_bid("", str(target - 1) if target > 61 else None)
    assert climbed(part(bidder, layout._BID_TARGET, 9)) == steps
    assert climbed(part(to_call("", str(target), "points"), layout._BID_TARGET, 9)) == steps
    player = at_chiamata("4h 5h", caller=0, partner=1, target=target)
    assert climbed(part(player, layout._TARGET, 9)) == steps


@pytest.mark.parametrize("bidding", KINDS)
def test_a_deal_looks_the_same_whichever_seat_speaks_first(bidding):
    rules = chiamata.Rules(bidding=bidding)
    record = bots.play(chiamata.new_game(rules, seed=1), [bots.level(1)] * 5, Random(0))
    turned = chiamata.new_game(rules, seed=1, first=3)
    assert record.state.called
    for state, move in zip(record.states(), record.moves, strict=False):
        assert question_for(view_of(turned)) == question_for(view_of(state))
        turned = chiamata.apply_move(turned, move)
