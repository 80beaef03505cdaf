"""Which cards of a Burraco hand a player means, when the words name them only in part."""

import pytest

from cardrules import burraco
from tests.support import error_of

HEARTS = "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh"


def view_of(hand, melds=()):
    """The view of a player who has drawn, and has cards to spare beside these."""
    hands = [f"{hand} 10c 7d", 11]
    return burraco.observe(burraco.position(hands=hands, melds=[melds, []], has_drawn=True), 0)


def check(view, text, answer):
    """The answer is a move, the code of a refusal, or a list of the moves that could be meant."""
    if isinstance(answer, list):
        error = error_of(burraco.parse_move, view, text)
        assert set(error.candidates) == {burraco.parse_move(view, move) for move in answer}
    elif " " in answer:
        assert burraco.parse_move(view, text) == burraco.parse_move(view, answer)
    else:
        assert error_of(burraco.parse_move, view, text).code == answer


@pytest.mark.parametrize(
    ("hand", "text", "answer"),
    [
        ("4h 5h 6h 4s 5s 6s", "meld a run of hearts", "meld 4h 5h 6h"),
        ("4h 5h 6h 4s 5s 6s", "meld a run", ["meld 4h 5h 6h", "meld 4s 5s 6s"]),
        ("Ah 2h 3h", "meld a run of hearts", "meld Ah 2h 3h"),
        ("Qh Kh Ah", "meld a run of hearts", "meld Qh Kh Ah"),
        ("4h 5h 6h 7h", "meld a run", ["meld 4h 5h 6h 7h", "meld 4h 5h 6h", "meld 5h 6h 7h"]),
        ("4h 5h JK", "meld a run of hearts", "not_in_hand"),
        ("4h 5h JK", "meld a run of hearts with the joker", "meld 4h 5h JK"),
        ("4h 6h JK", "meld a run with the joker", "meld 4h 6h JK"),
        ("4s 5s 2h", "meld a run of spades with the 2", "meld 4s 5s 2h"),
        ("4s 5s 2h", "meld a run of spades with the 2 of hearts", "meld 4s 5s 2h"),
        ("4s 5s 2h", "meld a run of hearts with the 2", "not_in_hand"),
        ("3h 4h 5h 6h 7h 8h 9h", "meld a burraco of hearts", "meld 3h 4h 5h 6h 7h 8h 9h"),
    ],
)
def test_a_run_that_is_named_by_its_suit(hand, text, answer):
    check(view_of(hand), text, answer)


@pytest.mark.parametrize(
    ("hand", "text", "answer"),
    [
        ("Kc Kd Kh Qc Qd Qh", "meld a set of kings", "meld Kc Kd Kh"),
        ("Kc Kd Kh Qc Qd Qh", "meld a set", ["meld Kc Kd Kh", "meld Qc Qd Qh"]),
        ("Kc Kd JK", "meld a set of kings", "not_in_hand"),
        ("Kc Kd JK", "meld a set of kings with the joker", "meld Kc Kd JK"),
        ("Kc Kd Kh Ks", "meld the kings", "meld Kc Kd Kh Ks"),
        ("Kc Kd Qh 2s", "meld the kings and the 2 of spades", "meld Kc Kd 2s"),
        ("Kc Kd Qh 2s", "meld two kings and the 2 of spades", "meld Kc Kd 2s"),
        ("Kc Kd Kh Ks", "meld four of a kind: Kc Kd Kh Ks", "meld Kc Kd Kh Ks"),
        ("Kc Kd Kh Ks JK", "meld three of a kind: Kc Kd JK", "meld Kc Kd JK"),
        ("Kc Kd Kh Ks", "meld four of a kind, kings", "meld Kc Kd Kh Ks"),
        ("Kc Kc Kd Kd Kh Kh Ks", "meld a burraco of kings", "meld Kc Kc Kd Kd Kh Kh Ks"),
        ("Kc Kc Kd", "meld three kings", "meld Kc Kc Kd"),
        ("Kc Kc Kd JK", "meld a set: K K joker", ["meld Kc Kc JK", "meld Kc Kd JK"]),
        ("Kc Kd", "meld the kings", "not_in_hand"),
        ("Kc JK", "meld the kings and the joker", "not_in_hand"),
        ("Kc Kd", "meld Kc and the kings", "not_in_hand"),
    ],
)
def test_a_set_that_is_named_by_its_rank(hand, text, answer):
    check(view_of(hand), text, answer)


@pytest.mark.parametrize(
    ("hand", "text", "answer"),
    [
        ("Kc Kd Kh", "meld three of a kind", "meld Kc Kd Kh"),
        ("Kc Kd Kh", "meld four of a kind", "not_in_hand"),
        ("Kc Kd Kh", "calo un poker", "not_in_hand"),
        ("Kc Kd Kh", "meld four of a kind, three kings", "bad_move"),
        ("Kc Kd Kh Ks Qc Qd Qh", "meld four of a kind", "meld Kc Kd Kh Ks"),
        ("Kc Kc Kd Kd", "meld three of a kind", ["meld Kc Kc Kd", "meld Kc Kd Kd"]),
        ("Kc Kd Kh JK", "meld four of a kind with the joker", "meld Kc Kd Kh JK"),
        ("Kc Kd JK", "meld four of a kind with the joker", "not_in_hand"),
        ("Kc Kd JK", "meld three of a kind with the joker", "meld Kc Kd JK"),
        ("Kc Kd Kh Ks JK", "meld four of a kind: the joker and kings", "meld Kc Kd Kh Ks JK"),
    ],
)
def test_a_set_that_is_named_by_its_size(hand, text, answer):
    check(view_of(hand), text, answer)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("attach JK to the four of a kind", "attach JK to 2"),
        ("attach Kc to the three of a kind", "attach Kc to 1"),
        ("attach Qs to the three of a kind", "attach Qs to 2"),
        ("attach four of a kind", "not_in_hand"),
        ("attach a set", "not_in_hand"),
    ],
)
def test_a_set_on_the_table_has_at_least_the_cards_that_its_name_says(text, answer):
    check(view_of("JK Kc Qs", ["Kd Kh Ks", "Qc Qd Qh Qh"]), text, answer)


@pytest.mark.parametrize(
    ("hand", "text", "answer"),
    [
        ("4h 5h 6h 4s 5s", "meld from 4 to 6", "meld 4h 5h 6h"),
        ("Qh Kh Ah", "meld from the queen to the ace", "meld Qh Kh Ah"),
        ("Qh Kh Ah", "meld from the ace to the queen of hearts", "meld Qh Kh Ah"),
        ("4h 6h 7h JK", "meld 4 to 7 of hearts with the joker", "meld 4h 6h 7h JK"),
        ("4h 6h 7h 2c", "meld from 4 to 7 with the wild", "meld 4h 6h 7h 2c"),
        ("4h 5h 6h JK", "meld 4 to 6 of hearts with the joker", "meld 4h 5h 6h JK"),
        ("2h 3h 5h JK", "meld from 2 to 5 with the joker", "meld 2h 3h 5h JK"),
        ("2h 3h 4h 6h JK", "meld from 3 to 6 with the 2 and the joker", "meld 2h 3h 4h 6h JK"),
        ("4h 5h 6h JK", "meld from 4 to 7 of hearts", "meld 4h 5h 6h 7h"),
        ("4h 5h 6h JK", "meld from 3 to 6", "not_in_hand"),
        (f"{HEARTS} JK", "meld from A to K with the joker", [f"meld {HEARTS} JK", "meld Kh Ah JK"]),
    ],
)
def test_a_range(hand, text, answer):
    check(view_of(hand), text, answer)


@pytest.mark.parametrize(
    ("hand", "text", "answer"),
    [
        ("3h 4h 5h", "meld a clean run: 3h 4h 5h", "meld 3h 4h 5h"),
        ("3h 4h JK", "meld clean 3h 4h JK", "bad_move"),
        ("2h 3h 5h JK", "meld the natural 2h, 3h, 5h and the joker", "meld 2h 3h 5h JK"),
        ("2h 5h 6h", "meld the natural 2h, 5h and 6h", "bad_move"),
    ],
)
def test_a_clean_meld_has_no_wild_but_a_natural_two_may_have_one_beside_it(hand, text, answer):
    check(view_of(hand), text, answer)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("attach 2 and 6h", "attach 2h 6h to 1"),
        ("attach 2 6h", "bad_card"),
        ("attach 6h and 7h 2", "bad_card"),
        ("attach JK 7", "bad_card"),
        ("attach JK and 7", "attach 7h JK to 1"),
    ],
)
def test_a_bare_number_beside_a_whole_card_may_be_the_number_of_a_meld(text, answer):
    check(view_of("2h 6h 7h JK", ["3h 4h 5h"]), text, answer)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("attach the king", "attach Kh to 1"),
        ("attach the kings", "not_in_hand"),
        ("attach Kh to the set of two kings", "attach Kh to 1"),
        ("attach Kh to the set of three kings", "no_such_meld"),
        ("attach 6h to the run of hearts with the 2", "attach 6h to 2"),
    ],
)
def test_an_attachment(text, answer):
    check(view_of("Kh 6h", ["Kc Kd JK", "4h 5h 2s"]), text, answer)


def test_with_no_hand_to_choose_from_a_suit_names_no_run():
    state = burraco.position(hands=["4h 5h 6h 10c 7d", 11], has_drawn=True)
    assert error_of(burraco.parse_move, state, "meld a run of hearts").code == "bad_card"
