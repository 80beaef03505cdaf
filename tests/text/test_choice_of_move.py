"""What the reader does when several moves fit a text, or none."""

from itertools import repeat

import pytest

from cardrules import briscola, burraco, chiamata, parse_card, parse_cards
from cardrules._text.reading.said import most_helpful
from cardrules._text.reading.setting import NoMoveError, not_a_card
from cardrules.briscola._reading import BriscolaReader
from tests.support import cards, error_of
from tests.support.readings import read_as, read_without_a_hand

HAND = "3c 3d 3h 3s Kc Kd Kh Ks Qc 5h 6h 2h JK 9d"
TURN = burraco.position(hands=[HAND, 11], melds=[["9s 10s Js"], []], has_drawn=True)


def refusal(state, text, lang="en"):
    return error_of(burraco.apply_move, state, text, seat=0, lang=lang)


def test_up_to_four_moves_that_fit_are_listed_in_the_message():
    assert str(refusal(TURN, "discard the king")) == (
        "More than one move fits: say 'discard K♣', 'discard K♦', 'discard K♥' or 'discard K♠'."
    )
    error = refusal(TURN, "discard a face card")
    assert len(error.candidates) == 5
    assert str(error) == "More than one move fits: say exactly which you mean."


def test_ten_candidates_are_offered_at_most():
    hand = "3c 3d 3h 3s Kc Kd Kh Ks 7c 7d 7h 7s"  # each rank makes five sets
    error = refusal(burraco.position(hands=[hand, 11], has_drawn=True), "meld a set")
    assert (error.code, len(error.candidates)) == ("ambiguous", 10)


def test_an_ambiguous_text_gives_the_cards_that_it_named_in_full():
    assert refusal(TURN, "meld Kc Kd and a king").cards == cards("Kc Kd")


def test_where_every_move_that_fits_is_illegal_the_rules_say_why():
    state = burraco.position(hands=[HAND, 11])
    assert refusal(state, "discard the king").code == refusal(state, "discard Kc").code


@pytest.mark.parametrize(
    "text", ["meld a set 5h 6h JK", "meld a clean 5h 6h JK", "meld 5h 6h natural 2h"]
)
def test_a_legal_meld_is_refused_if_it_is_not_as_described(text):
    assert str(refusal(TURN, text)) == "Those cards do not make the meld that you describe."


@pytest.mark.parametrize(
    ("text", "code", "named"),
    [
        ("meld a set 7h 8h 9h", "not_in_hand", "7h"),
        ("meld a set 5h 6h Kd", "not_a_meld", "Kd 5h 6h"),
        ("meld 5 6 9", "not_a_meld", "9d 5h 6h"),
        ("meld 7 8 10", "not_in_hand", ""),
    ],
)
def test_a_refusal_names_only_cards_that_were_typed_or_are_held(text, code, named):
    error = refusal(TURN, text)
    assert (error.code, sorted(error.cards)) == (code, sorted(cards(named)))


def test_where_nothing_fits_the_reading_that_names_its_cards_is_taken():
    assert read_without_a_hand(TURN, "attach the 4s to 1") == "attach 4s to 1"  # not the fours


def test_of_several_faults_the_first_that_names_a_cause_is_raised():
    vague, first, second = NoMoveError(), not_a_card("x"), not_a_card("y")
    assert most_helpful([vague, first, second]) is first


def test_a_search_that_is_cut_short_does_not_take_the_one_move_that_it_found():
    king = parse_card("Kd")
    view = briscola.observe(briscola.position(hands=["Kd 4h 3s", 3], trump="6d"), 0)

    def read(vain_tries):
        class Searching(BriscolaReader):
            def fits(self, state, said, hand):
                return [king, *repeat(None, vain_tries)]

        return Searching().parse(view, "play the king", "en")

    assert read(150) == king
    assert error_of(read, 10_000).code == "ambiguous"


@pytest.mark.parametrize(
    ("text", "candidates"), [("meld 3c 3d 3h", ["meld 3c 3d 3h"]), ("meld 4c 4d 4h", [])]
)
def test_notation_with_a_c_among_english_letters_is_in_doubt_in_italian(text, candidates):
    error = refusal(TURN, text, "it")
    assert (error.code, list(map(str, error.candidates))) == ("ambiguous", candidates)
    assert "letter c" in str(error)
    assert read_without_a_hand(TURN, text, "it") == "ambiguous"


@pytest.mark.parametrize(
    ("hand", "answer"),
    [
        ("As 4h 3s", "As"),
        ("Ah 4h 3s", "Ah"),
        ("As Ah 3s", "ambiguous"),
        ("Kd 4h 3s", "not_in_hand"),
    ],
)
def test_in_portuguese_the_notation_of_the_ace_of_spades_is_also_any_ace(hand, answer):
    state = briscola.position(hands=[hand, 3], trump="6d")
    assert read_as(state, "As", "pt") == answer
    assert read_without_a_hand(state, "As", "pt") == "As"


def test_a_doubt_that_is_not_about_a_letter_asks_for_the_suit():
    state = briscola.position(hands=["As Ah 3s", 3], trump="6d")
    error = error_of(briscola.apply_move, state, "As", seat=0, lang="pt")
    assert str(error) == "More than one move fits: name each card with its suit."


@pytest.mark.parametrize("text", ["play the kings", "play the natural king", "play the 4 for 70"])
def test_a_trick_takes_one_card_with_nothing_said_of_melds_or_points(text):
    assert read_as(briscola.position(hands=["Kd 4h 3s", 3], trump="6d"), text) == "bad_move"


def test_a_card_that_is_not_held_is_named_only_if_it_was_typed_in_full():
    state = briscola.position(hands=["Kd 4h 3s", 3], trump="6d")
    for text, named in [("play the jack", ""), ("play the jack of hearts", "Jh")]:
        error = error_of(briscola.apply_move, state, text, seat=0)
        assert (error.code, error.cards) == ("not_in_hand", cards(named))


def test_after_the_auction_a_rank_is_no_bid_even_with_no_hand_to_settle_its_suit():
    state = chiamata.position(hands=[8] * 5, bids=["bid J", *["pass"] * 4], called="Js")
    assert read_without_a_hand(state, "vado col re", "it") == "bad_card"


def test_a_move_has_eighty_words_at_most():
    assert read_as(TURN, "discard Kc" + " please" * 78) == "discard Kc"
    assert read_as(TURN, "discard Kc" + " please" * 79) == "too_long"
    assert read_as(TURN, "meld" + " 3h" * 400) == "too_long"


def test_in_a_list_the_letter_a_before_a_number_is_the_ace():
    assert parse_cards("a 4 of hearts") == cards("Ah 4h")
