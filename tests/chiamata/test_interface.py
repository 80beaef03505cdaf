"""What a table's buttons and panels ask, and what it says."""

import pytest

from cardrules import chiamata
from cardrules.chiamata import Call, observe
from tests.chiamata.deals import PASSES, POINTS, START, won
from tests.support import after, cards, error_of, seen
from tests.support.matches import match_from

NAMES = list("ABCDE")
HAND = "Ac 3c Kd Ah 3h Kh 4s 2s"
# Seat 2 is the partner. Seats 0, 1 and 2 have taken 11, 10 and 4 points.
IN_PLAY = won(
    "bid K",
    hands=["4c ? ? ? ?", "5c ? ? ? ?", "Kh ? ? ? ?", "6c ? ? ? ?", "7c ? ? ? ?"],
    called="Kh",
    taken=["Ac 2d 4d 5d 6d", "3c 2s 4s 5s 6s", "Kc 2h 4h 5h 6h", "", ""],
)


def menu(state):
    return [str(move) for move in chiamata.menu(observe(state, state.to_move))]


def test_the_menu_of_an_auction_has_the_next_five_bids_and_the_pass():
    assert menu(after(START, "bid K")) == ["bid Q", "bid J", "bid 7", "bid 6", "bid 5", "pass"]
    assert menu(after(START, "bid 4")) == ["bid 2", "pass"]


def test_the_menu_of_a_caller_who_bid_a_rank_has_every_call():
    assert menu(won("bid K", HAND)) == ["call Kc", "call Kd", "call Kh", "call Ks"]


def test_where_any_card_may_be_called_the_menu_has_the_three_best_lacking_in_each_suit():
    best = cards("Kc Qc Jc Ad 3d Qd Qh Jh 7h As 3s Ks")
    assert menu(won("bid 70", HAND, POINTS)) == [f"call {card}" for card in best]


def test_a_selected_ten_is_the_king():
    assert chiamata.moves_for(observe(won("bid K"), 0), "ten of coins") == (Call("Kd"),)


@pytest.mark.parametrize("seat", [None, 0, 1, 2])
def test_the_running_score_goes_by_side_only_once_everybody_knows_the_partner(seat):
    assert chiamata.points_so_far(observe(IN_PLAY, seat)) == (11, 10, 4, 0, 0)
    revealed = after(IN_PLAY, "4c", "5c", "Kh")
    assert chiamata.points_so_far(observe(revealed, seat)) == (15, 10)


@pytest.mark.parametrize(("holder", "line"), [(0, "Partner: none"), (2, "Partner: C")])
def test_the_holder_of_the_called_card_is_told_who_the_partner_is(holder, line):
    state = won("bid K", called="Kh", partner=holder)
    assert line in chiamata.render(observe(state, holder), names=NAMES).splitlines()


def test_only_the_fifth_card_of_a_trick_brings_the_event_of_a_trick():
    state = after(IN_PLAY, "4c", "5c", "Kh", "6c")
    assert seen(state, "7c") == [("play", 4, "7c"), ("trick", 2, "4c 5c Kh 6c 7c")]
    state = after(state, "7c")
    assert [kind for kind, _, _ in seen(state, state.hands[2][0])] == ["play"]


def test_the_called_card_is_announced_to_everybody_when_it_is_played():
    (story,) = match_from(IN_PLAY, "4c", "5c", "Kh").tell(0, names=NAMES)
    assert story == "A plays 4♣. B plays 5♣. C plays K♥. That is the called card."


def test_the_table_shows_the_auction_until_the_call_is_made():
    table = chiamata.render(observe(after(START, "bid K", *PASSES), None), names=NAMES)
    assert table.startswith("Auction: A: bid K; B: pass; ")


@pytest.mark.parametrize(
    ("state", "bid", "last"),
    [
        (after(START, "bid K"), "bid A", "'bid K'"),
        (after(START, "bid 2"), "bid 2", "'bid 2'"),
        (after(START, "bid 2", "bid 2 62"), "bid 2 62", "62 points"),
        (after(chiamata.new_game(POINTS, seed=1), "bid 61"), "bid 61", "61 points"),
    ],
)
def test_a_bid_that_is_too_low_is_told_the_one_to_beat(state, bid, last):
    assert str(error_of(after, state, bid)).endswith(f"which was {last}.")
