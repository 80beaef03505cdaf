"""When the rules of thumb take the pile."""

import pytest

from cardrules import burraco
from tests.bots.burraco.seated import BURRACO, FOUR, LOOSE, TWO, move_in, seated

# None of these could share a meld with another, or with a card of `LOOSE`.
USELESS = ["5h", "9h", "Kh", "6s", "10s", "As"]
HEARTS = ["4h 5h 6h"]
THEIR_BURRACO = ["3c 4c 5c 6c 7c 8c 9c"]


def takes(hand, pile, own=(), theirs=(), **more):
    return move_in(seated(hand, own, theirs, discards=pile, **more)).startswith("take")


def test_it_takes_a_card_that_makes_a_meld():
    assert takes(f"5h 6h {LOOSE}", "7h")
    assert not takes(f"5h 6h {LOOSE}", "9h")


def test_two_players_want_three_cards_to_lay_and_four_players_one():
    assert not takes(f"8h {LOOSE}", "7h", HEARTS)
    assert takes(f"8h 9h {LOOSE}", "7h", HEARTS)
    assert takes(LOOSE, "7h", HEARTS, rules=FOUR)
    assert not takes(LOOSE, "9h", HEARTS, rules=FOUR)


@pytest.mark.parametrize("rules", [TWO, FOUR])
@pytest.mark.parametrize("wild", ["JK", "2h"])
def test_it_takes_a_wild_that_it_cannot_lay_yet(rules, wild):
    assert takes(LOOSE, wild, rules=rules)


def test_with_two_players_it_takes_a_large_pile_for_its_size_alone():
    assert takes(LOOSE, USELESS)
    assert not takes(LOOSE, USELESS[:5])
    assert not takes(LOOSE, USELESS, rules=FOUR)


@pytest.mark.parametrize(
    ("hand", "pile", "is_taken"),
    [
        ("5c 6h Kc Qs", "5h Ks", True),  # two cards with two mates each
        ("5c 6h Kc 9d", "5h Ks", False),  # one of them has only one
        ("5c 6h 3h 9d", "5h Ks", False),  # a third mate does not make up for it
    ],
)
def test_it_takes_cards_that_go_with_its_hand(hand, pile, is_taken):
    assert takes(f"{hand} Jd 8c", pile) == is_taken


def test_four_players_leave_two_cards_with_a_mate_each_but_not_with_two():
    assert not takes("5c Kc 9d Jd", "5h Ks", rules=FOUR)
    assert takes("5c 6h Kc Qs", "5h Ks", rules=FOUR)


def test_a_single_card_that_it_cannot_lay_is_no_better_than_a_draw():
    short_of_cards = {"rules": FOUR, "taken": [True, False]}
    assert not takes("5c 6h Kd", "5h", **short_of_cards)
    assert takes("5c 6h Kd", "9s 5h", **short_of_cards)


def test_with_three_cards_left_it_stays_on_course_for_the_pozzetto():
    assert takes("4c 8c Qc 3d", USELESS)
    assert not takes("4c 8c Qc", USELESS)


def test_with_three_cards_left_and_no_burraco_it_needs_cards():
    after_the_pozzetto = {"taken": [True, False]}
    assert takes("4c 8c Qc", USELESS[:3], **after_the_pozzetto)
    assert not takes("4c 8c Qc", USELESS[:2], **after_the_pozzetto)
    assert not takes("4c 8c Qc 3d", USELESS[:3], **after_the_pozzetto)


def test_a_side_that_could_close_takes_no_cards_to_hold():
    own = ["4d 5d 6d 7d 8d 9d 10d"]
    assert takes("4c 8c Qc Jh", "6s 10s As 5h 9h Kd", own)
    assert not takes("4c 8c Qc Jh", "6s 10s As 5h 9h Kd", own, taken=[True, False])
    assert not takes("4c 8c Qc", USELESS, own, taken=[True, False])


def test_the_nearer_it_is_to_closing_the_less_it_will_hold_for_a_wild():
    ready = {"own": ["3d 4d 5d 6d 7d 8d JK"], "taken": [True, False]}
    assert takes("4c 8c Qc Ad", "5h Kh 2s", **ready)
    assert not takes("4c 8c Qc", "5h Kh 2s", **ready)


@pytest.mark.parametrize(
    ("theirs", "has_pozzetto", "cards", "is_taken"),
    [
        (THEIR_BURRACO, True, 3, False),
        (THEIR_BURRACO, True, 1, False),
        (THEIR_BURRACO, True, 4, True),
        (THEIR_BURRACO, False, 3, True),
        (["3c 4c 5c 6c 7c 8c"], True, 3, True),
    ],
)
def test_it_leaves_a_useless_pile_if_the_other_side_is_about_to_close(
    theirs, has_pozzetto, cards, is_taken
):
    assert takes(LOOSE, USELESS, [], theirs, taken=[False, has_pozzetto], other=cards) == is_taken


@pytest.mark.parametrize(("draws", "is_taken"), [(1, False), (2, False), (3, True)])
def test_it_leaves_a_useless_pile_if_the_stock_is_running_out(draws, is_taken):
    # The other hand has what the pozzetti, these twelve cards and the stock leave of the pack.
    stock = draws + 2
    assert takes(LOOSE, USELESS, other=108 - 22 - 12 - stock) == is_taken


@pytest.mark.parametrize(
    ("rules", "idle_turns", "is_taken"),
    [(TWO, 2, True), (TWO, 3, False), (TWO, 4, False), (FOUR, 4, True), (FOUR, 5, False)],
)
def test_after_more_than_a_round_of_idle_turns_it_draws(rules, idle_turns, is_taken):
    assert takes(LOOSE, "JK", rules=rules, idle_turns=idle_turns) == is_taken


def test_it_takes_any_pile_that_brings_the_pozzetto():
    assert takes("Kc", "7h", HEARTS)
    assert not takes("Kc 9d", "7h", HEARTS)


def test_it_takes_a_pile_with_which_its_wilds_bring_the_pozzetto():
    assert takes("5h Kc Kd JK 2c 9d", "6h")
    assert not takes("5h Kc Qd JK 2c 9d", "6h")
    assert takes("5h Kc Kd 8s 9s JK JK 2c 7d", "6h")
    assert takes("4h 5h 7h 9c 10c Qc JK JK Kd", "8h")


def test_it_takes_a_card_that_makes_a_meld_worth_a_wild():
    assert takes(f"5h JK {LOOSE}", "6h", rules=FOUR, taken=[True, False])
    assert not takes(f"5h JK {LOOSE}", "6h", rules=FOUR)


def test_where_the_taker_must_meld_it_leaves_a_pile_that_would_cost_a_wild():
    rules = burraco.INTERNATIONAL_RULES
    assert not takes(LOOSE, "Ks JK", HEARTS, rules=rules)
    assert takes(LOOSE, "7h JK", HEARTS, rules=rules)


def test_it_takes_a_closed_pile_with_natural_cards_but_not_with_a_wild():
    closed = {"rules": burraco.STBL_RULES}
    assert takes(f"5h 6h {LOOSE}", "7h", **closed)
    assert not takes(f"JK 6h {LOOSE}", "7h", **closed)


def test_it_takes_a_closed_pile_to_lay_its_last_cards_even_with_a_wild():
    closed = {"rules": burraco.STBL_RULES}
    assert takes("JK 6h", "7h", **closed)
    assert takes("JK 6h", "7h", [BURRACO], taken=[True, False], **closed)
