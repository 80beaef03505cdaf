"""What the words for some cards say of each: shared suits, counts, headings, notes and ranges."""

import pytest

from cardrules import briscola, burraco, chiamata, parse_cards
from tests.support import cards, error_of
from tests.support.readings import read_as

NO_LIST = "are not a list of cards"


def check_list(lang, text, answer):
    """The answer is the cards in notation, or else some words of the refusal."""
    if answer.startswith("'") or answer[0].islower():
        assert answer in str(error_of(parse_cards, text, lang=lang))
    else:
        assert parse_cards(text, lang=lang) == cards(answer)


@pytest.mark.parametrize(
    ("lang", "text", "answer"),
    [
        ("en", "3 4 and the 2 of spades", "3s 4s 2s"),
        ("en", "K K 3 of spades", "Ks Ks 3s"),
        ("en", "3 and the joker of hearts", "3h JK"),
        ("en", "the joker of hearts", "'hearts' is only a suit"),
        ("en", "3 and 4 with the 5 of hearts", "needs a suit"),
        ("en", "K K and the 2 of spades", "'k' needs a suit"),
        ("en", "two kings and the 2 of spades", "'kings' needs a suit"),
        ("it", "coppia di re e il 2 di picche", "'re' needs a suit"),
        ("it", "3 e 4 e la pinella di cuori", "'3' needs a suit"),
        ("it", "il re, la pinella di cuori e il 5 di picche", "'re' needs a suit"),
    ],
)
def test_a_suit_serves_the_ranks_before_it_unless_it_may_be_only_the_wilds(lang, text, answer):
    check_list(lang, text, answer)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("hearts: 3 4 5", "3h 4h 5h"),
        ("hearts: 3 4 and the 2", "3h 4h 2h"),
        ("hearts: 3 4 with the 6", "3h 4h 6h"),
        ("hearts: 3 4 with the 2 of spades and the 6", "3h 4h 2s 6h"),
        ("hearts: 3 4 with the 2", "'2' needs a suit"),
        ("hearts: 3 4 5h", "3h 4h 5h"),
        ("hearts: 3 4 5d", "'hearts' is only a suit"),
    ],
)
def test_a_suit_that_comes_first_serves_every_card_but_the_wild(text, answer):
    check_list("en", text, answer)


@pytest.mark.parametrize(
    ("lang", "text", "answer"),
    [
        ("en", "the king of hearts, spades and clubs", "Kh Ks Kc"),
        ("en", "the king of hearts, hearts and clubs", "Kh Kh Kc"),
        ("en", "K♥ and ♠", "Kh Ks"),
        ("en", "K♥ and ♥", "Kh Kh"),
        ("en", "K♥, spades", "Kh Ks"),
        ("it", "pinella di cuori e di picche", "2h 2s"),
        ("it", "R C di spade", "'spade' is only a suit"),
        ("en", "K♥♠", "'♠' is only a suit"),
        ("en", "3h 4h 5h of hearts", "'hearts' is only a suit"),
        ("en", "3 4 and hearts", "'hearts' is only a suit"),
        ("en", "the king of hearts (spades)", "'spades' is only a suit"),
        ("en", "the king (hearts), hearts", "'hearts' is only a suit"),
        ("en", "3d and the king of hearts (hearts)", "3d Kh"),
    ],
)
def test_one_more_suit_is_one_more_card_unless_it_may_be_a_note(lang, text, answer):
    check_list(lang, text, answer)


@pytest.mark.parametrize(
    ("lang", "text", "answer"),
    [
        ("en", "the kings of hearts and spades", "Kh Ks"),
        ("en", "two kings of hearts and spades", "Kh Ks"),
        ("en", "three kings of hearts and spades", NO_LIST),
        ("it", "i re di cuori e di picche", "Kh Ks"),
        ("it", "poker di re di cuori, quadri, fiori e picche", "Kh Kd Kc Ks"),
        ("it", "poker di re di cuori, quadri e fiori", NO_LIST),
        ("en", "kings: Kc Kd", "Kc Kd"),
        ("it", "i re: Kf Kq", "Kc Kd"),
        ("it", "coppia di re: Kf Kq", "Kc Kd"),
        ("it", "tris di re: re di fiori, re di quadri, re di picche", "Kc Kd Ks"),
        ("it", "tris di re - Kf Kq Kp", "Kc Kd Ks"),
        ("en", "three kings: Kc Kd Kh", "Kc Kd Kh"),
        ("en", "three kings: Kc Kd JK", "Kc Kd JK"),
        ("en", "two kings: Kc Kd JK", "Kc Kd JK"),
        ("en", "two kings: Kc Kd Kh", NO_LIST),
        ("en", "four kings: Kc Kd Kh", NO_LIST),
        ("en", "two kings of spades, Kd, Kh", "Ks Ks Kd Kh"),
    ],
)
def test_a_heading_adds_no_card_and_its_count_must_be_true(lang, text, answer):
    check_list(lang, text, answer)


@pytest.mark.parametrize(
    ("lang", "text", "points"),
    [
        ("en", "set K K K K", 40),
        ("en", "three kings: K K K", 30),
        ("it", "tris di K: K K K", 30),
        ("en", "two kings, a king", 30),
        ("en", "two kings and K K", 40),
        ("it", "poker di re", 40),
        ("it", "poker di re e il jolly", 70),
        ("en", "four of a kind: three kings and the joker", 60),
        ("en", "four of a kind: K K K K", 40),
        ("en", "four of a kind: K K K and the joker", 60),
        ("en", "three of a kind: K K K and the joker", 60),
        ("it", "poker: due re di cuori e due re di picche", 40),
    ],
)
def test_the_size_of_a_set(lang, text, points):
    assert burraco.tally(melds=[text], lang=lang).melded == points


@pytest.mark.parametrize(
    "text",
    [
        "four of a kind: Kc Kd Kh",
        "four of a kind: Kc Kd Kh Qh",
        "four of a kind: Kc Kd JK",
        "three of a kind: K K K K",
        "four of a kind: three kings",
    ],
)
def test_the_cards_of_a_set_must_be_as_many_as_its_name_says(text):
    assert NO_LIST in str(error_of(burraco.tally, melds=[text]))


@pytest.mark.parametrize(
    "text", ["a set", "a run with the joker", "four of a kind with the 2 of spades"]
)
def test_the_name_of_a_meld_and_its_wild_are_no_list(text):
    check_list("en", text, NO_LIST)


@pytest.mark.parametrize("text", ["set: K, K, K, K", "set of K, K, K and the joker"])
def test_a_rank_that_could_be_a_heading_or_the_first_card_is_refused(text):
    assert NO_LIST in str(error_of(burraco.tally, melds=[text]))


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("2h (wild)", "2h"),
        ("2h (wild two)", "2h"),
        ("Kh (wild)", "'wild' may be another card"),
        ("the joker (wild two)", "'wild two' may be another card"),
        ("2h (2)", "'2' may be another card"),
        ("2h (wild two of hearts)", "'wild two' may be another card"),
        ("2h and the wild two of hearts", "2h 2h"),
    ],
)
def test_a_note_in_brackets_is_dropped_only_if_it_says_that_a_wild_is_wild(text, answer):
    check_list("en", text, answer)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("4 to 6 of hearts", "4h 5h 6h"),
        ("6 to 4 of hearts", "6h 5h 4h"),
        ("from 3h to 5", "3h 4h 5h"),
        ("3h to 5", NO_LIST),
        ("from the wild to the 5 of hearts", "'wild' to '5'"),
        ("both 3 to 5 of hearts", NO_LIST),
        ("from 3 to both 5 of hearts", NO_LIST),
        ("the joker and 4 to 6 of hearts", "JK 4h 5h 6h"),
        ("4 to 6 of hearts with the joker, Kd and Ks", "'joker' may be one of that run"),
        ("Ah to 3h, Ad to 3d, Ac to 3c", "in more than one way"),
        ("Ah to 3h, Ad to 3d, Ac to 3c, As to 3s", "in too many ways"),
    ],
)
def test_a_range(text, answer):
    check_list("en", text, answer)


@pytest.mark.parametrize(
    ("lang", "text", "answer"),
    [
        ("en", "king", "'king' needs a suit"),
        ("en", "kings of hearts", "'kings' could be several cards"),
        ("it", "i re di cuori", "'re' could be several cards"),
        ("it", "tutti re di cuori", "'re' could be several cards"),
        ("it", "i 3 e 4 di cuori", "3h 4h"),
        ("en", "wild", "'wild' could be the joker or a 2"),
        ("en", "wilds", "'wilds' could be several cards"),
        ("en", "face card", "'face card' could be several cards"),
        ("en", "face card of hearts", "could be J♥, Q♥ or K♥"),
    ],
)
def test_a_refusal_says_what_the_words_leave_open(lang, text, answer):
    check_list(lang, text, answer)


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("10 J♥", "10h Jh"),
        ("9 10 J Q♥", "9h 10h Jh Qh"),
        ("9 J K di cuori", "9h Jh Kh"),
        ("9♥ J 7♥", "could be a jack or the joker"),
        ("J Q Q", "could be a jack or the joker"),
    ],
)
def test_an_italian_j_may_be_the_jolly_unless_it_shares_a_suit(text, answer):
    check_list("it", text, answer)


@pytest.mark.parametrize(
    ("lang", "text", "points"),
    [
        ("it", "J J", 20),
        ("it", "coppia di J", 20),
        ("it", "J Q", 20),
        ("en", "J", 10),
        ("en", "1 king", 10),
        ("en", "from 4 to 6", 15),
    ],
)
def test_what_a_hand_with_no_suits_is_worth(lang, text, points):
    assert burraco.tally(in_hand=text, lang=lang).in_hand == -points


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("3 F R di spade", "in more than one way"),
        ("7 C R♠", "in more than one way"),
        ("fiori: 7 F", "in more than one way"),
        ("3 4 5 f", "3c 4c 5c"),
        ("3 f R p", "3c Ks"),
        ("3 p R di cuori", "3s Kh"),
        ("3 di f, R di spade", "3c Ks"),
        ("8 9 f e il 2 di picche", "8c 9c 2s"),
        ("f 3 4 5", "3c 4c 5c"),
    ],
)
def test_an_italian_f_or_c_among_ranks_may_be_a_rank_too(text, answer):
    check_list("it", text, answer)


def test_a_count_is_refused_if_a_letter_may_be_one_more_card():
    assert error_of(burraco.tally, in_hand="F R", lang="it").code == "ambiguous"
    assert error_of(briscola.card_points, "R F 2 di spade", lang="it").code == "ambiguous"
    assert burraco.tally(in_hand="3 4 5 f", lang="it").in_hand == -15


@pytest.mark.parametrize(
    ("hand", "text", "answer"),
    [
        ("Js Kh 3c", "gioco il F", "ambiguous"),
        ("Js Kh 3d", "gioco il F", "Js"),
        ("7s Kh 3c", "gioco f", "3c"),
        ("Qs Kh 3c", "gioco C", "ambiguous"),
        ("Js Kh 3d", "F", "bad_move"),
    ],
)
def test_the_hand_decides_whether_an_italian_f_or_c_is_a_rank_or_a_suit(hand, text, answer):
    assert read_as(briscola.position(hands=[hand, 3], trump="5d"), text, "it") == answer


def test_a_pack_of_forty_has_no_jolly_for_a_j_to_be():
    assert "needs a suit" in str(error_of(briscola.card_points, "J", lang="it"))


@pytest.mark.parametrize("text", ["J of hearts", "jack ♥"])
def test_a_card_with_any_word_spelled_out_is_a_call(text):
    state = chiamata.position(hands=[8] * 5, bids=["bid J", *["pass"] * 4])
    assert chiamata.parse_move(state, text) == chiamata.Call("Jh")
