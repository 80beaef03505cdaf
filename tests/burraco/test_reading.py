"""Which move of Burraco a typed text is."""

import re

import pytest

from cardrules import burraco
from tests.support import cards, error_of
from tests.support.readings import read_as, read_without_a_hand

ITALIAN = burraco.Rules()
OPEN = burraco.ABERTO_RULES
CLOSED = burraco.FECHADO_RULES
BURRACO = "4h 5h 6h 7h 8h 9h 10h"


def before_the_draw(hand, discards, *melds, rules=ITALIAN, **options):
    return burraco.position(
        rules, hands=[hand, 11], discards=discards, melds=[melds, []], **options
    )


def after_the_draw(hand, *melds, rules=ITALIAN, **options):
    return burraco.position(rules, hands=[hand, 11], melds=[melds, []], has_drawn=True, **options)


def near_the_end(hand, rules=ITALIAN):
    return after_the_draw(hand, BURRACO, rules=rules, pozzetto_taken=[True, False])


@pytest.mark.parametrize(
    ("pile", "text", "answer"),
    [
        ("4c 9h Kd", "take the 3 cards from the pile", "take"),
        ("4c 9h Kd", "take the 2 cards from the pile", "bad_move"),
        ("4c 9h Kd", "take the 4 cards from the pile", "bad_move"),
        ("4c 9h Kd", "draw 3 cards from the stock", "bad_move"),
        ("4c 9h Kd", "take everything", "take"),
        ("4c 9h Kd", "take everything from the stock", "bad_move"),
        ("4c 9h Kd", "take one from the stock", "draw"),
        ("4c 9h Kd", "take Kd 4c 9h", "take"),
        ("4c 9h Kd", "take Kd 4c 9s", "bad_move"),
        ("4c 9h Kd", "take Kd", "bad_move"),
        ("4c 9h", "take a card from the pile", "bad_move"),
        ("4c 9h", "take the top discard", "bad_move"),
        ("Kd", "take a card from the pile", "take"),
        ("Kd", "take the top discard", "take"),
        ("Kd", "take the king", "take"),
        ("Kd", "take the queen", "bad_move"),
        ("Kd", "take Kd Kd", "bad_move"),
        ("Kd", "draw the king", "bad_move"),
        ("Kd", "draw the king from the pile", "take"),
        ("Kd", "draw the king from the stock", "bad_move"),
    ],
)
def test_what_is_said_of_the_pile_must_be_true_of_all_of_it(pile, text, answer):
    assert read_as(before_the_draw(11, pile), text) == answer


@pytest.mark.parametrize(
    ("pile", "text", "answer"),
    [
        ("4c 9h", "draw a card", "draw"),
        ("4c 9h", "draw the top card", "draw"),
        ("4c 9h", "take a card", "draw"),
        ("4c 9h", "take the top card", "bad_move"),
        ("4c 9h", "pick up a card", "draw"),
        ("4c 9h", "prendo", "ambiguous"),
        ("4c 9h", "prendo una carta", "draw"),
        ("4c 9h", "prendo la carta", "bad_move"),
        ("4c 9h", "raccolgo", "take"),
        ("4c 9h", "raccolgo una carta", "bad_move"),
        ("Kd", "draw a card", "draw"),
        ("Kd", "take a card", "ambiguous"),
        ("Kd", "prendo una carta", "ambiguous"),
    ],
)
def test_one_card_comes_from_the_stock_unless_the_pile_could_be_meant(pile, text, answer):
    assert read_as(before_the_draw(11, pile), text) == answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("take the pile and meld 5h 6h 7h", "take and meld 5h 6h 7h"),
        ("take the pile with 5h 6h", "take and meld 5h 6h 7h"),
        ("take the pile with 5h 6h 7h", "take and meld 5h 6h 7h"),
        ("take the pile with the 5 and the 6", "take and meld 5h 6h 7h"),
        ("take the pile and meld a new run", "take and meld 5h 6h 7h"),
        ("take the pile and attach", "take and attach 7h to 2"),
        ("take the pile and attach to 2", "take and attach 7h to 2"),
        ("take the pile and attach the 7", "take and attach 7h to 2"),
        ("take the pile with 6h to 2", "take and attach 6h 7h to 2"),
        ("take the pile and meld the kings", "top_card_unused"),
        ("take the pile with 5h Kc", "take and meld Kc 5h 7h"),
        ("take the pile and meld 5h 6h 7h and go out", "one_move_at_a_time"),
        ("take the top discard", "take"),
    ],
)
def test_a_closed_pile_is_taken_with_a_move_that_lays_its_top_card(text, answer):
    melds = ["Js Qs Ks", "8h 9h 10h"]
    state = before_the_draw("5h 6h Kc Kd Kh 3s", "4c 9d 7h", *melds, rules=CLOSED)
    assert read_as(state, text) == answer


def test_a_card_that_is_buried_in_a_closed_pile_is_never_the_one_that_is_named():
    state = before_the_draw("5h 6h Kc", "4c 7d 7h", "4d 5d 6d", rules=CLOSED)
    error = error_of(burraco.apply_move, state, "take the pile and attach the 7", seat=0)
    assert (error.code, error.cards) == ("does_not_fit", cards("7h"))


@pytest.mark.parametrize("text", ["take and meld 5h 6h 7h", "take the pile with 5h 6h"])
def test_an_open_pile_is_taken_by_a_move_of_its_own(text):
    assert read_as(before_the_draw("5h 6h Kc", "7h"), text) == "one_move_at_a_time"


@pytest.mark.parametrize(
    ("hand", "pile", "answer"),
    [
        ("5c 6c", "7c", "take and meld 5c 6c 7c"),
        ("5c 6c Kd", "7c", "one_move_at_a_time"),
        ("5c 6c", "Kd 7c", "one_move_at_a_time"),
    ],
)
def test_a_take_goes_out_only_if_it_lays_the_hand_and_the_pile(hand, pile, answer):
    state = before_the_draw(hand, pile, BURRACO, rules=CLOSED, pozzetto_taken=[True, False])
    text = "take the pile and meld 5c 6c 7c and go out"
    assert read_as(state, text) == read_without_a_hand(state, text) == answer


@pytest.mark.parametrize(
    ("hand", "text", "answer"),
    [
        ("Kc", "go out", "discard Kc"),
        ("Kc", "go out with the king", "discard Kc"),
        ("Kc", "go out with the queen", "not_in_hand"),
        ("Kc", "discard", "discard Kc"),
        ("Jh", "go out", "discard Jh"),
        ("Jh", "attach Jh and go out", "one_move_at_a_time"),
        ("Jh Kc", "go out", "bad_move"),
        ("Jh Kc", "discard Kc and go out", "bad_move"),
        ("Jh Kc", "attach Jh and go out", "one_move_at_a_time"),
        ("Kc Kc", "discard", "bad_move"),
        ("Kc Kd Kh", "go out with the kings", "bad_move"),
    ],
)
def test_in_italy_a_player_closes_by_discarding_the_last_card(hand, text, answer):
    assert read_as(near_the_end(hand), text) == answer


@pytest.mark.parametrize(
    ("hand", "text", "answer"),
    [
        ("Kc", "go out", "discard Kc"),
        ("Jh", "go out", "discard Jh"),
        ("Jh", "attach Jh and go out", "attach Jh to 1"),
        ("Jh", "go out with Jh to 1", "attach Jh to 1"),
        ("Kc", "go out with the queen", "not_in_hand"),
        ("Jh Qh", "go out", "attach Jh Qh to 1"),
        ("Jh Qh", "go out with Jh Qh", "attach Jh Qh to 1"),
        ("Jh Qh", "go out with Jh", "bad_move"),
        ("Jh Qh", "attach Jh and go out", "one_move_at_a_time"),
        ("Jh Qh", "discard Jh and go out", "bad_move"),
        ("Jh Kc", "go out", "bad_move"),
        ("3c 4c 5c", "go out", "meld 3c 4c 5c"),
        ("3c 4c 5c", "go out with a run", "meld 3c 4c 5c"),
        ("3c 4c 5c", "meld a run of clubs and go out", "meld 3c 4c 5c"),
        ("3c 4c 5c", "go out with a set", "bad_move"),
        ("3c 4c 5c 6c", "go out with a run", "meld 3c 4c 5c 6c"),
        ("3c 4c 5c Kd", "meld 3c 4c 5c and go out", "one_move_at_a_time"),
        ("3c 4c 5c Kd", "meld 3c 4c Kd and go out", "bad_move"),
    ],
)
def test_in_brazil_a_player_may_also_close_by_laying_the_whole_hand(hand, text, answer):
    assert read_as(near_the_end(hand, OPEN), text) == answer


def test_to_close_before_the_draw_is_refused_for_that_reason():
    state = before_the_draw("Jh Kc", "4c", BURRACO, pozzetto_taken=[True, False])
    assert read_as(state, "go out") == "wrong_phase"


@pytest.mark.parametrize("rules", [ITALIAN, OPEN], ids=["italian", "brazilian"])
@pytest.mark.parametrize(
    ("hand", "text", "answer"),
    [
        ("Kc", "go out", "bad_move"),
        ("Kc", "discard", "bad_move"),
        ("Kc", "go out with Kc", "discard Kc"),
        ("Jh Qh", "go out", "bad_move"),
        ("Kc Qh", "discard the king", "bad_card"),
    ],
)
def test_with_no_hand_to_look_at_the_text_must_name_its_card(rules, hand, text, answer):
    assert read_without_a_hand(near_the_end(hand, rules), text) == answer


@pytest.mark.parametrize(
    ("text", "count"), [("discard the kings", 2), ("discard Kc Kd", 2), ("discard Kc Kd Kh", 3)]
)
def test_a_discard_is_one_card(text, count):
    view = burraco.observe(after_the_draw("Kc Kd Kh 4s"), 0)
    assert f"not {count}" in str(error_of(burraco.parse_move, view, text))


def test_the_hand_settles_which_card_is_meant_even_if_it_may_not_be_discarded_yet():
    assert read_as(before_the_draw("Kd 4s", "4c"), "discard the king") == "discard Kd"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("Kc Kd Kh", "meld Kc Kd Kh"),
        ("Kc Kd Kh Ks", "meld Kc Kd Kh Ks"),
        ("6h 7h", "bad_move"),
        ("6h", "bad_move"),
        ("6h to 1", "attach 6h to 1"),
        ("a run of clubs", "meld 9c 10c Jc"),
        ("a run", "bad_move"),
        ("drop 6h", "discard 6h"),
        ("drop 6h on the run", "attach 6h to 1"),
        ("drop 6h 7h 8h", "meld 6h 7h 8h"),
        ("drop the kings", "meld Kc Kd Kh Ks"),
        ("meld a run", "ambiguous"),
        ("meld a set", "ambiguous"),
        ("meld a burraco", "bad_move"),
        ("play 6h 7h 8h", "meld 6h 7h 8h"),
        ("attach 6h 7h 8h", "attach 6h 7h 8h to 1"),
        ("play 6h 7h", "attach 6h 7h to 1"),
    ],
)
def test_cards_are_laid_only_if_the_words_cannot_mean_a_discard(text, answer):
    state = after_the_draw("6h 7h 8h 9c 10c Jc Kc Kd Kh Ks 4d", "3h 4h 5h")
    assert read_as(state, text) == answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("attach JK to the first", "attach JK to 1"),
        ("attach JK to the third", "attach JK to 3"),
        ("attach JK to the last", "attach JK to 4"),
        ("attach JK to the fifth", "no_such_meld"),
        ("attach JK to the last run", "attach JK to 3"),
        ("attach JK to the first set", "attach JK to 2"),
        ("attach JK to the second set", "ambiguous"),
        ("attach JK to the hearts", "attach JK to 1"),
        ("attach JK to the clubs", "no_such_meld"),
        ("attach JK to the nines", "attach JK to 2"),
        ("attach JK to the fours", "no_such_meld"),
        ("attach JK to the run with the 9", "attach JK to 3"),
        ("attach JK to the burraco", "no_such_meld"),
        ("attach JK to run 2", "no_such_meld"),
        ("attach JK", "ambiguous"),
        ("attach 4d", "does_not_fit"),
        ("attach the 4", "does_not_fit"),
        ("attach the 7", "not_in_hand"),
        ("attach 7d", "does_not_fit"),
        ("attach 4d to a run", "does_not_fit"),
        ("attach 4d to the nines", "attach 4d to 2"),
        ("attach 4d to meld 0", "attach 4d to 0"),
        ("attach 4d to meld 1", "attach 4d to 1"),
        ("attach 4d to meld 4", "attach 4d to 4"),
        ("attach 4d to meld 5", "attach 4d to 5"),
        ("attach 4d to run 4", "no_such_meld"),
        ("attach 4d to set 1", "no_such_meld"),
    ],
)
def test_a_meld_is_named_by_its_number_its_place_its_kind_or_its_cards(text, answer):
    state = after_the_draw("JK 4d Kd", "3h 4h 5h", "9c 9d 9s", "9s 10s Js", "Qc Qd Qs")
    assert read_as(state, text) == answer


def test_a_card_cannot_be_attached_while_the_side_has_no_meld():
    state = after_the_draw("6h Kc Kd")
    assert error_of(burraco.apply_move, state, "attach 6h").code == "no_such_meld"
    assert read_as(state, "attach 6h") == "attach 6h to 1"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("attach 7h to the clean run", "attach 7h to 2"),
        ("attach 7h to the burraco", "attach 7h to 1"),
        ("attach 7h", "ambiguous"),
        ("meld a clean run 2c 3c 4c", "meld 2c 3c 4c"),
        ("meld a clean run 2d 3c 4c", "bad_move"),
        ("meld 3c 4c and a natural 2", "meld 2c 3c 4c"),
        ("meld 3c 4c and a 2", "ambiguous"),
        ("meld a set 2c 3c 4c", "bad_move"),
    ],
)
def test_a_meld_that_is_called_clean_or_natural_has_no_wild_in_that_place(text, answer):
    state = after_the_draw("7h 2c 2d 3c 4c Kd", "8h 9h 10h Jh JK Kh Ah", "4h 5h 6h")
    assert read_as(state, text) == answer


@pytest.mark.parametrize(
    ("meld", "answer"),
    [
        ("3h 4h 5h", "attach 2h to 1"),
        ("3h 4h JK 6h", "attach 2h to 1"),
        ("2h 3h 4h", "attach 2h to 1"),
        ("6h 7h 8h", "not_in_hand"),
    ],
)
def test_a_natural_2_is_attached_only_where_it_lies_in_its_own_place(meld, answer):
    assert read_as(after_the_draw("2h 2c Kd 9s", meld), "attach the natural 2") == answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        # A first number could be that of a meld, or of a line in a list.
        ("attach 2", "ambiguous"),
        ("attach run 2", "bad_card"),
        ("2 3 4 of hearts", "meld 2h 3h 4h"),
        ("2 3h 4h", "bad_card"),
        ("2 4 5 of hearts", "bad_card"),
        ("two 4 5 of hearts", "meld 2h 4h 5h"),
        ("play 2 4 5 of hearts", "meld 2h 4h 5h"),
        ("play 2 3 of hearts 4 of hearts", "meld 2h 3h 4h"),
        ("play 2 Kc Kd", "bad_card"),
        # A last number could be that of a meld.
        ("attach 6 7", "attach 6s 7s to 1"),
        ("attach 6s 7", "bad_card"),
        ("attach 3h 4 5", "attach 3h 4h 5h to 2"),
        ("attach 3 4h 5", "bad_card"),
        ("attach the king 2", "bad_card"),
        ("play 6s 7", "bad_card"),
        ("play 3h 4h 5", "meld 3h 4h 5h"),
        ("play Kc Kd 2", "meld Kc Kd 2h"),
        ("play Kc Kd Kh 2", "meld Kc Kd 2h Kh"),
        ("play 4h 5h 2", "bad_card"),
        # The words leave no room for a meld's number.
        ("attach 6s 2 to 1", "attach 2h 6s to 1"),
        ("meld 4h 5h 2", "meld 2h 4h 5h"),
    ],
)
def test_a_bare_number_is_a_card_only_where_it_can_be_nothing_else(text, answer):
    state = after_the_draw("2h 3h 4h 5h 6s 7s Kc Kd Kh 9c", "3s 4s 5s", "6h 7h 8h")
    assert read_as(state, text) == answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("attach 6 2", "bad_card"),
        ("attach 2 6", "bad_card"),
        ("attach 6 1", "bad_card"),
        ("attach 3 9", "not_in_hand"),
        ("meld two 7", "not_in_hand"),
        ("attach meld 1", "bad_card"),
        ("attach run 1", "bad_card"),
        ("attacco gioco 2", "bad_card"),
        ("attach meld 3", "bad_card"),
        ("attach run 2 to 1", "bad_card"),
        ("attach number 4", "attach 4s to 3"),
        ("attach meld 1 the 6", "attach 6h to 1"),
        ("attach meld 2 the 6", "does_not_fit"),
        ("attach meld 2 6h", "attach 6h to 2"),
    ],
)
def test_a_number_that_may_be_a_melds_is_refused_for_want_of_a_suit(text, answer):
    state = after_the_draw("6h 2s 4s Ad Kc", "3h 4h 5h", "Jd Qd Kd", "5s 6s 7s")
    assert read_as(state, text) == answer


@pytest.mark.parametrize("lang", ["en", "it", "pt"])
@pytest.mark.parametrize("text", ["meld Kd Kh Ks", "attach 6h to 3", "take and attach 7h to 4"])
def test_the_notation_is_read_in_every_language(text, lang):
    assert read_without_a_hand(before_the_draw(11, "7h", rules=CLOSED), text, lang) == text


def test_every_example_that_a_refusal_offers_is_a_move():
    state = after_the_draw("3h 4h 5h 6h Kc Kd", "7h 8h 9h")
    examples = re.findall("'(.*?)'", str(error_of(burraco.parse_move, state, "fly")))[1:]
    moves = [burraco.parse_move(state, text) for text in examples]
    assert [burraco.is_legal(state, move) for move in moves] == [False, False, True, True, True]
    assert moves[:2] == [burraco.Draw(), burraco.TakePile()]
