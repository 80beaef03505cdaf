"""Which card the rules of thumb discard."""

import pytest

from cardrules import burraco
from tests.bots.burraco.seated import FOUR, drawn, move_in


def discard(hand, own=(), theirs=(), **more):
    return move_in(drawn(hand, own, theirs, **more)).removeprefix("discard ")


@pytest.mark.parametrize(
    ("hand", "card"),
    [
        ("9c 9d 4s", "4s"),
        ("9c 10c 4s", "4s"),
        ("9c Jc 4s", "4s"),
        ("9c Qc 4s", "9c"),
        ("9c 10d 4s", "9c"),
    ],
)
def test_it_keeps_two_cards_that_could_share_a_meld(hand, card):
    assert discard(hand) == card


def test_it_breaks_a_run_with_a_gap_before_a_pair_and_a_pair_before_neighbours():
    assert discard("3c 3d 5h 7h") == "5h"
    assert discard("3c 4c 7d 7h") == "7d"


def test_a_pair_is_nothing_where_only_runs_are_played():
    assert discard("9c 9d 4s", rules=burraco.ABERTO_RULES) == "9c"


def test_with_two_players_it_lets_the_dearest_card_go_and_with_four_the_cheapest():
    assert discard("4c 9d As") == "As"
    assert discard("4c 9d") == "9d"
    assert discard("Ac 9d 4s", rules=FOUR) == "4s"
    assert discard("9d 4s", rules=FOUR) == "4s"


def test_it_keeps_a_pair_of_kings_before_two_cheap_cards_with_a_gap_but_not_a_pair_of_aces():
    assert discard("Kc Kd 5h 7h") == "5h"
    assert discard("5c 7c Ad Ah") == "Ad"


def test_it_keeps_a_wild_before_any_natural_card_and_a_joker_before_a_2():
    assert discard("2c Kd", [], ["8d 9d 10d Jd Qd"]) == "Kd"
    assert discard("JK 2s") == "2s"


@pytest.mark.parametrize(
    ("meld", "card", "is_kept"),
    [
        ("5h 6h 7h", "9h", True),
        ("5h 6h 7h", "10h", False),
        ("5h 6h 7h", "9d", False),
        ("8h 9h 10h", "9h", False),  # the run has one
        ("9c 9d 9h", "10d", False),
        ("3h 4h 5h 6h 7h 8h", "10h", True),
        ("2h 3h 4h 5h 6h 7h JK", "10h", False),
        ("5h JK 7h", "9h", True),
        ("5h 2c 7h", "9h", True),
        ("8h 2c 10h", "8c", False),
    ],
)
def test_it_keeps_a_card_that_is_one_step_from_a_run_that_is_no_burraco_yet(meld, card, is_kept):
    assert discard(f"{card} 4s", [meld]) == ("4s" if is_kept else card)


def test_it_breaks_up_neighbours_rather_than_feed_a_meld():
    assert discard("Kc 4s 5s", [], ["Kd Kh Ks"]) == "4s"
    assert discard("Kc 4s 5s", [], ["7d 8d 9d", "Kd Kh Ks"]) == "4s"
    assert discard("Kc 4s 5s", [], ["Qd Qh Qs"]) == "Kc"


def test_with_four_players_it_feeds_a_short_meld_rather_than_break_up_neighbours():
    assert discard("7c 4s 5s", [], ["7d 7h 7s"], rules=FOUR) == "7c"
    assert discard("7c Ks", [], ["7d 7h 7s"], rules=FOUR) == "Ks"


@pytest.mark.parametrize(
    ("run", "card"),
    [
        ("6c 7c 8c 9c", "10c"),
        ("5c 6c 7c 8c 9c", "4s"),
        ("4c 5c 6c 7c 8c 9c", "4s"),
        ("3c 4c 5c 6c 7c 8c 9c", "10c"),
    ],
)
def test_if_it_must_feed_a_meld_it_avoids_one_that_is_nearly_a_burraco(run, card):
    assert discard("10c 4s", [], [run, "5s 6s 7s"]) == card


def test_it_feeds_two_short_melds_rather_than_one_that_is_nearly_a_burraco():
    theirs = ["5c 6c 7c 8c 9c", "5s 6s 7s", "4c 4d 4h"]
    assert discard("10c 4s", [], theirs) == "4s"


def test_it_keeps_what_goes_with_the_cards_that_the_next_player_took():
    assert discard("Kc 4s", known=["", "Kd"]) == "4s"
    assert discard("Kc 4s", known=["", "Qd"]) == "Kc"
    assert discard("Kc 4s", known=["", "Kd Qc 5s"]) == "4s"
    assert discard("Kc 4s", known=["", "Kd Kh Qc 5s 4d"]) == "4s"


def test_it_breaks_a_pair_to_keep_such_a_card_with_two_players_but_not_with_four():
    assert discard("4c 6h 6s", known=["", "4d"]) == "6h"
    assert discard("4c 6h 6s", rules=FOUR, known=["", "4d", "", ""]) == "4c"


def test_a_fourth_card_that_the_next_player_took_makes_no_difference():
    assert discard("Kc 4s", known=["", "Kd Kh Qc Jc 5s 4d 4h"]) == "Kc"


@pytest.mark.parametrize("seat", range(4))
def test_with_four_players_it_minds_only_the_one_who_follows(seat):
    def discard_if_known_to(holder):
        hands = ["4c Ks" if other == seat else 11 for other in range(4)]
        known = ["4d" if other == holder % 4 else "" for other in range(4)]
        return move_in(
            burraco.position(FOUR, hands=hands, known=known, to_move=seat, has_drawn=True)
        )

    assert discard_if_known_to(seat + 1) == "discard Ks"
    assert discard_if_known_to(seat + 2) == "discard 4c"
    assert discard_if_known_to(seat + 3) == "discard 4c"
