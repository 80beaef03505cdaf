import copy
import os
import pickle
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import given

import cardrules
from cardrules import (
    JOKER,
    Card,
    ParseError,
    Rank,
    Suit,
    french_deck,
    italian_deck,
    parse_card,
    parse_cards,
    shuffled,
    testing,
)
from tests.support import error_of

QUEEN = Card(Rank.QUEEN, Suit.HEARTS)


@given(testing.cards())
def test_there_is_one_object_per_card_and_every_name_parses_back(card):
    assert (
        Card(card.rank, card.suit)
        is pickle.loads(pickle.dumps(card))
        is copy.deepcopy(card)
        is card
    )
    names = [card.name(lang, pack=pack) for lang in ("en", "it") for pack in ("french", "italian")]
    for text in (str(card), card.symbol, *names):
        assert parse_card(text) is parse_card(text.upper(), lang="en") is card
    assert {parse_card(text, lang="it") for text in (card.symbol, *names)} == {card}


def test_the_names_of_a_card():
    assert (str(QUEEN), str(JOKER), JOKER.suit, QUEEN.symbol) == ("Qh", "JK", None, "Q♥")
    assert [
        QUEEN.name(),
        QUEEN.name("it"),
        QUEEN.name(pack="italian"),
        QUEEN.name("it", pack="italian"),
    ] == [
        "queen of hearts",
        "donna di cuori",
        "knight of cups",
        "cavallo di coppe",
    ]
    assert error_of(QUEEN.name, "fr").code == "bad_argument"


@pytest.mark.parametrize(
    ("rank", "suit"), [(Rank.ACE, None), (Rank.JOKER, Suit.CLUBS), (15, Suit.CLUBS), ([], [])]
)
def test_a_card_that_does_not_exist(rank, suit):
    assert error_of(Card, rank, suit).code == "bad_card"


def test_cards_sort_by_suit_then_rank_with_the_joker_last():
    assert " ".join(map(str, sorted(parse_cards("JK As Kh 2d Ad 10c")))) == "10c Ad 2d Kh As JK"


@pytest.mark.parametrize(
    "text",
    [
        "10h Q♠ JK",
        "th,qs,joker",
        "\ufeff10♥️\u00a0Q♠️\r\njolly",
        "ten of hearts, Donna di Picche, 🃏",
        "10♥Q♠ jk",
    ],
)
def test_cards_as_people_type_them(text):
    assert parse_cards(text) == (Card(Rank.TEN, Suit.HEARTS), Card(Rank.QUEEN, Suit.SPADES), JOKER)


def test_the_language_decides_only_the_suit_letters():
    assert parse_cards("3c 3q 3d 3f 3b 3p 3s", lang="it") == parse_cards("3h 3d 3d 3c 3c 3s 3s")
    assert "name or symbol" in str(error_of(parse_card, "3b"))
    assert (
        error_of(parse_cards, "3c 4h", lang="it").code
        == error_of(parse_card, "tre di c").code
        == "ambiguous"
    )
    assert error_of(parse_card, "3c", lang="de").code == "bad_argument"


@pytest.mark.parametrize("text", ["", "1h", "11h", "11 hearts", "A", "ace of stars", "Ah Kh", "h"])
def test_text_that_is_not_one_card(text):
    error = error_of(parse_card, text)
    assert (type(error), error.code) == (ParseError, "bad_card")


def test_cards_may_be_joined_by_and_but_never_share_a_suit():
    assert parse_cards("3h, 4h and 5h") == parse_cards("3♥, 4♥ e 5♥") == parse_cards("3h 4h 5h")
    assert error_of(parse_cards, "3c e 4c").code == "ambiguous"
    assert "'2' needs a suit of its own" in str(error_of(parse_cards, "2 re di cuori"))
    assert "'cuori' is only a suit" in str(error_of(parse_card, "cuori"))


@pytest.mark.parametrize("text", ["a spade", "il jolly a picche", "a hearts"])
def test_the_word_a_is_not_taken_for_an_ace(text):
    assert error_of(parse_cards, text).code == "ambiguous"
    assert parse_cards("a♠, as, a di picche") == parse_cards("As As As")


def test_a_set_of_cards_has_the_same_order_in_every_process():
    assert shuffled(set(italian_deck()), 1) == shuffled(italian_deck(), 1)


def test_an_error_quotes_its_input_short_and_harmless():
    message = str(error_of(parse_card, "\x1b[31m\u202e" + "z" * 900))
    assert ("\\x1b[31m\\u202e" in message, message.isprintable(), len(message) < 150) == (
        True,
        True,
        True,
    )
    assert parse_card("Qh".ljust(1000)) is QUEEN
    assert error_of(parse_card, "Qh".ljust(1001)).code == "too_long"


@pytest.mark.parametrize("name", cardrules.errors.__all__)
def test_errors_pickle(name):
    error = pickle.loads(pickle.dumps(getattr(cardrules, name)("code", "Why.", [QUEEN])))
    assert (type(error).__name__, error.code, str(error), error.cards) == (
        name,
        "code",
        "Why.",
        (QUEEN,),
    )
    assert isinstance(error, ValueError)


def test_the_decks():
    assert (len(set(italian_deck())), {8, 9, 10} & {card.rank for card in italian_deck()}) == (
        40,
        set(),
    )
    assert (len(set(french_deck())), len(french_deck(2, 4)), french_deck(2, 4).count(JOKER)) == (
        52,
        108,
        4,
    )
    assert error_of(french_deck, 0).code == "bad_deck"


def test_seeds_that_differ_shuffle_differently():
    assert (
        len(
            {
                shuffled(italian_deck(), seed)
                for seed in (1, -1, 0, "", "one", "\ud800", 2**200, None, None)
            }
        )
        == 9
    )
    assert {
        error_of(shuffled, "Ah", seed).code for seed in (1.0, True, b"1", "x" * 1001, 10**5000)
    } == {"bad_seed"}


def test_every_order_is_as_likely_as_the_next():
    orders = Counter(shuffled("Ah 2h 3h", seed) for seed in range(3000))
    assert (len(orders), min(orders.values()) > 430) == (6, True)


_DEALS = """
import hashlib, cardrules
print(*cardrules.shuffled(cardrules.italian_deck(), 7)[:6])
for game in cardrules.GAMES.values():
    matches = [game.new_match(seed=seed) for seed in (-1, "caffè")]
    states = [game.new_game(seed=seed) for seed in (0, -1, 2**70, "caffè")]
    states += [match.state for match in matches]
    text = str([(it.hands, getattr(it, "stock", ()), getattr(it, "pozzetti", ())) for it in states])
    print(*states[0].hands[0][:3], hashlib.sha256(text.encode()).hexdigest()[:16])
"""


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_a_seed_deals_the_same_cards_in_every_process_and_release(hash_seed):
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    run = subprocess.run(
        [sys.executable, "-c", _DEALS], env=environment, capture_output=True, text=True, check=True
    )
    assert run.stdout.splitlines() == [
        "2c Ah Kc As 7h Qs",
        "Jd Jh Kc 493761eba6c3eb2c",
        "Jd 6h 2h 803bad861295c050",
        "8c Jc 2d 97c266c6f2b90bb7",
    ]
